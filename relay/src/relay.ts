import type { AddressInfo } from "node:net";
import { messageOf } from "@hermes-tabs/shared-protocol";
import type { FastifyInstance } from "fastify";
import { openBackend } from "./browsers/backends.ts";
import { BrowserRegistry } from "./browsers/registry.ts";
import { AuditLog } from "./calls/audit.ts";
import { Dispatcher } from "./calls/dispatcher.ts";
import { Failure, systemCodeOf } from "./failure.ts";
import { noteAddress, runningRelayOrigin } from "./home/address.ts";
import { type Config, originOf } from "./home/config.ts";
import type { KnownBrowsers } from "./home/known-browsers.ts";
import { keepRemovingOldFiles } from "./home/old-files.ts";
import { loadTokens } from "./home/tokens.ts";
import { ownOriginsOf } from "./http/own-origins.ts";
import type { RelayParts } from "./http/parts.ts";
import { createServer } from "./http/server.ts";
import { commandLine } from "./installation.ts";

export interface Relay extends RelayParts {
  /** Where a client on this machine reaches it. */
  origin: string;
  /** The origin of a relay that already ran on this home folder. The extension and the commands stay with that one. */
  firstRelay: string | undefined;
  app: FastifyInstance;
  stop(): Promise<void>;
}

function portInUse(port: number, running: string | undefined): string {
  const status = `\`${commandLine("status")}\``;
  return running?.endsWith(`:${port}`)
    ? `Port ${port} is already in use by your own relay, which an MCP client may have started. Use that one (${status} shows it), or stop it first: ${commandLine("stop")}`
    : `Port ${port} is already in use by another program, or by a relay with another home folder. Stop that, or choose another --port.`;
}

async function listen(app: FastifyInstance, { host, port }: Config, running: string | undefined): Promise<string> {
  try {
    await app.listen({ host, port });
  } catch (error) {
    throw new Failure(
      systemCodeOf(error) === "EADDRINUSE"
        ? portInUse(port, running)
        : `Cannot listen on ${host}, port ${port} (${messageOf(error)}). Choose another --host or --port.`,
    );
  }
  return originOf(host, (app.server.address() as AddressInfo).port);
}

export async function startRelay(config: Config, known: KnownBrowsers): Promise<Relay> {
  const tokens = loadTokens(config);
  const browsers = new BrowserRegistry(known);
  const audit = new AuditLog([tokens.agent, tokens.admin, tokens.pairing], (line) => process.stdout.write(`${line}\n`));
  browsers.on("event", (browser, event) => {
    if (event.kind !== "settings") return;
    const { name } = browser.status();
    audit.write({
      session: "person",
      tool: "settings",
      arguments: event.change,
      outcome: "ok",
      durationMs: 0,
      browser: name,
    });
  });
  const dispatcher = new Dispatcher(config, browsers, audit);
  const parts = { config, tokens, browsers, audit, dispatcher, stopRequest: new AbortController() };
  const app = await createServer(parts);
  const hosted = await openBackend({ config, ownOrigins: () => ownOriginsOf(app, config.host) });
  if (hosted) browsers.add(hosted);
  const running = await runningRelayOrigin(config);
  const origin = await listen(app, config, running).catch(async (error: unknown) => {
    await browsers.close();
    throw error;
  });
  keepRemovingOldFiles(config.home);
  const firstRelay = running === origin ? undefined : running;
  const forgetAddress = firstRelay ? undefined : noteAddress(config, origin);
  return {
    ...parts,
    origin,
    firstRelay,
    app,
    async stop() {
      forgetAddress?.();
      dispatcher.jobs.close();
      // Browsers go first, so that calls under way still get to tell their agents what became of them.
      await browsers.close();
      await new Promise(setImmediate);
      await app.close();
    },
  };
}
