import { accessSync, constants, mkdirSync } from "node:fs";
import { join } from "node:path";
import { messageOf, noteFault, pairingFileSchema, quote, type SettingsView } from "@hermes-tabs/shared-protocol";
import { chooseBackend } from "../browsers/backends.ts";
import type { BrowserStatus } from "../browsers/browser.ts";
import { Failure } from "../failure.ts";
import { extensionAddressOf } from "../home/address.ts";
import { loadConfig } from "../home/config.ts";
import { readStored } from "../home/stored.ts";
import { describeIgnoredVariables } from "../home/variable-names.ts";
import type { RelayStatus } from "../http/admin.ts";
import { commandLine } from "../installation.ts";
import type { McpResult } from "../mcp/service.ts";
import { print } from "../terminal.ts";
import { VERSION } from "../version.ts";
import { type Checks, writeReport } from "./doctor/report.ts";
import { type ClientFlags, clientCommand, RelayClient, RelayNotRunning, RelayRefused } from "./relay-client.ts";

const MIN_NODE = 20;

const checks: Checks = {};

/** Prints one link of the chain. A broken one throws, as the links after it depend on it. */
async function link<Found>(
  name: string,
  check: () => Found | Promise<Found>,
  describe: (found: Found) => string = String,
): Promise<Found> {
  try {
    const found = await check();
    print(`ok    ${name}: ${describe(found)}`);
    checks[name] = "ok";
    return found;
  } catch (error) {
    checks[name] = "failed";
    if (error instanceof Failure) print(`FAIL  ${name}: ${error.message}`);
    throw error;
  }
}

function checkNode(): string {
  if (Number.parseInt(process.versions.node, 10) >= MIN_NODE) return process.version;
  throw new Failure(`${process.version} is too old. Install Node ${MIN_NODE} or newer.`);
}

function checkHome(flags: ClientFlags): string {
  const { home } = loadConfig(flags);
  try {
    mkdirSync(home, { recursive: true, mode: 0o700 });
    accessSync(home, constants.R_OK | constants.W_OK);
    return home;
  } catch (error) {
    throw new Failure(`Cannot write to ${home} (${messageOf(error)}). Set HERMES_TABS_HOME to a folder of your own.`);
  }
}

/** A refused token still shows that a relay has the port. */
function checkPort({ origin }: RelayClient, failure: unknown): string {
  if (!failure || (failure instanceof RelayRefused && failure.status === 401)) return origin;
  throw failure;
}

async function checkRelay(relay: RelayClient): Promise<RelayStatus> {
  const status = await relay.status();
  if (status.version === VERSION) return status;
  throw new Failure(
    `It runs version ${status.version}, and this command is ${VERSION}. Stop the relay and start it again.`,
  );
}

/** With a browser connected it is only a warning, as the address may be that of a proxy. */
function checkPairing({ browsers }: RelayStatus, { config, origin }: RelayClient): void {
  const path = join(config.home, "extension", "pairing.json");
  const address = readStored(path, pairingFileSchema)?.address;
  const expected = extensionAddressOf(origin);
  const plain = (text: string): string => text.replace("//localhost:", "//127.0.0.1:");
  if (!address || plain(address) === plain(expected)) return;
  const problem = `${path} points at ${quote(address, 200)}, but this relay is at ${expected}. Stop each relay on this home folder and start one, which writes the file anew.`;
  if (browsers.length === 0) throw new Failure(problem);
  print(`warn  pairing: ${problem}`);
}

function checkBrowser({ browsers }: RelayStatus, relay: RelayClient, wanted: string | undefined): BrowserStatus {
  const browser = browsers.find(
    ({ id, name }) => !wanted || id === wanted || name.toLowerCase() === wanted.toLowerCase(),
  );
  if (browser?.connected) return browser;
  if (browser) throw new Failure(`The backend ${browser.backend} cannot open a page. ${browser.problem}`);
  const missing = `There is no browser connected${wanted ? ` under the name ${quote(wanted)}` : ""}.`;
  if (browsers.length > 0) {
    throw new Failure(
      `${missing} Open it, or give --browser one of: ${browsers.map(({ name }) => quote(name)).join(", ")}.`,
    );
  }
  throw new Failure(
    [
      missing,
      `Open your browser, and on chrome://extensions turn on Developer mode and load unpacked: ${join(relay.config.home, "extension")}`,
      `If it is loaded, its options page says what is wrong; \`${commandLine("pair")}\` prints what to enter there.`,
      `For the trial browser, run \`${commandLine("stop")}\` and then: ${commandLine("start", "--launch")}`,
    ].join("\n      "),
  );
}

function checkExtension({ version }: BrowserStatus): string {
  if (version === VERSION) return version;
  throw new Failure(
    `It is version ${version}, and the relay is ${VERSION}. Update the older; then press the extension's reload button on chrome://extensions.`,
  );
}

async function checkSwitch(relay: RelayClient): Promise<string> {
  if ((await relay.admin<SettingsView>("/admin/settings")).enabled) return "on";
  throw new Failure(
    `It is off. Turn it on in the extension's options, or run: ${commandLine("settings", '{"enabled":true}')}`,
  );
}

async function checkCall(relay: RelayClient, { paused }: BrowserStatus): Promise<string> {
  if (paused) throw new Failure("All agents are paused. Press Resume in the browser's side panel.");
  const { isError, content } = await relay.mcp<McpResult>("tools/call", { name: "tabs_context" });
  if (isError) throw new Failure(content.map((part) => (part.type === "text" ? part.text : "")).join(""));
  return "tabs_context answered";
}

async function followChain(flags: ClientFlags): Promise<void> {
  await link("Node", checkNode);
  await link("home folder", () => checkHome(flags));
  for (const slip of describeIgnoredVariables(loadConfig(flags).env)) print(`warn  variables: ${slip}`);
  const relay = await link(
    "tokens",
    () => new RelayClient({ ...flags, session: "doctor" }),
    () => "three, all different",
  );
  const failure = await relay.status().then(
    () => undefined,
    (error: unknown) => error,
  );
  // A running relay has variables of its own, and speaks for its backend itself.
  if (failure instanceof RelayNotRunning && relay.config.backend !== "extension") {
    await link("backend", () => chooseBackend(relay.config)?.name);
  }
  await link("port", () => checkPort(relay, failure));
  const status = await link(
    "relay",
    () => checkRelay(relay),
    ({ version }) => version,
  );
  const browser = await link(
    "browser",
    () => {
      checkPairing(status, relay);
      return checkBrowser(status, relay, flags.browser);
    },
    ({ name }) => quote(name),
  );
  if (browser.backend === "extension") await link("extension", () => checkExtension(browser));
  await link("master switch", () => checkSwitch(relay));
  await link("call", () => checkCall(relay, browser));
  print(`All is well. To connect an agent: ${commandLine("config", "claude-code")}`);
}

export const doctor = clientCommand("doctor")
  .description("check each link from client to tab, and say how to mend the first broken one")
  .option("--browser <name>", "which browser, if several are connected")
  .option("--report", "also write a file for a bug report: versions, settings and recent faults")
  .action(async (flags: ClientFlags & { report?: boolean }) => {
    await followChain(flags).catch((error: unknown) => {
      if (flags.report) return noteFault(error);
      if (!(error instanceof Failure)) throw error;
      process.exitCode = 1;
    });
    if (!flags.report) return;
    const path = await writeReport(flags, checks);
    print(`\nAttach this file to your bug report. It holds no secrets, addresses or page text:\n${path}`);
  });
