import { ToolError } from "@hermes-tabs/shared-protocol";
import type { FastifyInstance, FastifyReply } from "fastify";
import * as z from "zod";
import type { Browser } from "../browsers/browser.ts";
import { Failure } from "../failure.ts";
import type { RelayParts } from "../relay.ts";
import { admit } from "./access.ts";
import { HttpError } from "./errors.ts";
import { ownOriginsOf } from "./ext.ts";

const connectBody = z.strictObject({ url: z.string().optional() }).default({});

/** A relay has one CDP browser at most, which takes the calls that name no browser for as long as it is there. */
export function addConnectRoutes(app: FastifyInstance, { config, tokens, browsers, audit }: RelayParts): void {
  const forAdmin = { onRequest: admit(tokens, "admin") };
  const log = (tool: string, browser: string, { elapsedTime }: FastifyReply): void =>
    audit.write({ session: "admin", tool, arguments: {}, outcome: "ok", durationMs: elapsedTime, browser });

  const current = (): Browser | undefined => browsers.all().find((one) => one.status().backend === "cdp");

  function drop(browser: Browser): Promise<void> {
    browsers.remove(browser);
    return browser.close();
  }

  app.post("/admin/connect", forAdmin, async (request, reply) => {
    const body = connectBody.safeParse(request.body);
    if (!body.success) throw new HttpError(400, 'Send {"url":"http://127.0.0.1:9222"}, or {} for that address.');
    // The address may be that of the browser which the last `connect` launched, and which ends when it is replaced.
    const older = current();
    if (older?.status().launched) await drop(older);
    const { joinedBrowser } = await import("../browsers/hosted/cdp-backends.ts");
    const around = { config, ownOrigins: (): string[] => ownOriginsOf(app, config.host) };
    const browser = await joinedBrowser(body.data.url, "fail", around).catch((error: unknown) => {
      if (error instanceof Failure) throw new HttpError(400, error.message);
      throw error instanceof ToolError ? new HttpError(502, error.message) : error;
    });
    await browsers.add(browser)?.close();
    log("connect", browser.status().name, reply);
    return browser.status();
  });

  app.post("/admin/disconnect", forAdmin, async (_request, reply) => {
    const browser = current();
    if (!browser) throw new HttpError(409, "No CDP browser is connected. `connect` adds one.");
    await drop(browser);
    log("disconnect", browser.status().name, reply);
    return { ...browser.status(), connected: false };
  });
}
