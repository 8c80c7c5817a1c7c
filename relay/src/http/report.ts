import { type Fault, noteFault, recentFaults, type SettingsView } from "@hermes-tabs/shared-protocol";
import type { FastifyInstance } from "fastify";
import { type Browser, NoAnswer, RequestFailed } from "../browsers/browser.ts";
import { withSourceLines } from "../home/fault-log.ts";
import { knownVariablesIn } from "../home/variable-names.ts";
import { withTimeLimit } from "../time-limit.ts";
import { VERSION } from "../version.ts";
import { admit } from "./access.ts";
import type { RelayParts } from "./parts.ts";

const ANSWER_LIMIT_MS = 5_000;

/** Stands in the report for what a browser did not give. */
function unavailable(error: unknown): string {
  if (error instanceof RequestFailed) return error.kind;
  if (error instanceof NoAnswer) return error.reason;
  noteFault(error);
  return "failed";
}

/** Lists of sites tell where the person browses, so only their lengths are given. */
function withoutSites(settings: SettingsView): Record<string, unknown> {
  const entries = Object.entries(settings).map(([name, value]) => [
    name,
    typeof value === "object" && value !== null ? { count: Object.keys(value).length } : value,
  ]);
  return Object.fromEntries(entries);
}

async function extensionFaults(browser: Browser, signal: AbortSignal): Promise<{ userAgent: string; faults: Fault[] }> {
  const { userAgent, faults } = await browser.request("readFaults", {}, signal);
  const isOurBuild = browser.status().version === VERSION;
  return { userAgent, faults: isOurBuild ? withSourceLines(faults, "extension") : faults };
}

async function reportOn(browser: Browser): Promise<object> {
  const { backend, version, connected, launched } = browser.status();
  const signal = withTimeLimit(undefined, ANSWER_LIMIT_MS);
  const [settings, extension] = await Promise.all([
    browser.request("readSettings", {}, signal).then(withoutSites, unavailable),
    // Any other backend runs in the relay's process, and its faults are among the relay's.
    backend === "extension" ? extensionFaults(browser, signal).catch(unavailable) : undefined,
  ]);
  return { backend, version, connected, launched, settings, extension };
}

/** The running relay's part of `doctor --report`. It holds no name, address or path. */
export function addReportRoute(app: FastifyInstance, { config, tokens, browsers }: RelayParts): void {
  app.get("/admin/report", { onRequest: admit(tokens, "admin") }, async () => ({
    release: VERSION,
    node: process.version,
    uptimeSeconds: Math.round(process.uptime()),
    variablesSet: knownVariablesIn(config.env),
    browsers: await Promise.all(browsers.all().map(reportOn)),
    faults: withSourceLines(recentFaults(), "relay"),
  }));
}
