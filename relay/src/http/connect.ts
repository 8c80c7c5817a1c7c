import { ToolError } from "@hermes-tabs/shared-protocol";
import type { FastifyInstance } from "fastify";
import * as z from "zod";
import type { Browser } from "../browsers/browser.ts";
import { admit } from "./access.ts";
import { HttpError } from "./errors.ts";
import { ownOriginsOf } from "./own-origins.ts";
import type { RelayParts } from "./parts.ts";
import { adminEntry, parseBody } from "./request.ts";

const connectBody = z.strictObject({ url: z.string().optional() });

/** A relay has one CDP browser at most, which takes the calls that name no browser for as long as it is there. */
export function addConnectRoutes(app: FastifyInstance, { config, tokens, browsers, audit }: RelayParts): void {
  const forAdmin = { onRequest: admit(tokens, "admin") };
  const current = (): Browser | undefined => browsers.all().find((one) => one.status().backend === "cdp");

  function drop(browser: Browser): Promise<void> {
    browsers.remove(browser);
    return browser.close();
  }

  app.post("/admin/connect", forAdmin, async (request, reply) => {
    const { url } = parseBody(request, connectBody);
    // The address may be that of the browser which the last `connect` launched, and which ends when it is replaced.
    const older = current();
    if (older?.status().launched) await drop(older);
    const { joinedBrowser } = await import("../browsers/cdp-backends.ts");
    const around = { config, ownOrigins: (): string[] => ownOriginsOf(app, config.host) };
    const browser = await joinedBrowser(url, "fail", around).catch((error: unknown) => {
      throw error instanceof ToolError ? new HttpError(502, error.message) : error;
    });
    await browsers.add(browser)?.close();
    audit.write({ ...adminEntry(reply, "connect"), browser: browser.status().name });
    return browser.status();
  });

  app.post("/admin/disconnect", forAdmin, async (_request, reply) => {
    const browser = current();
    if (!browser) throw new HttpError(409, "No CDP browser is connected. `connect` adds one.");
    await drop(browser);
    audit.write({ ...adminEntry(reply, "disconnect"), browser: browser.status().name });
    return { ...browser.status(), connected: false };
  });
}
