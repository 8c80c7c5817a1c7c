import { spawn } from "node:child_process";
import { closeSync, openSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Failure } from "../../failure.ts";
import { CLI_PATH } from "../../installation.ts";
import { type RelayClient, RelayNotRunning } from "../relay-client.ts";

const IDLE_EXIT_SECONDS = 30;
const KEEP_ALIVE_MS = 10_000;
const START_LIMIT_MS = 15_000;
const POLL_MS = 50;

/**
 * Starts a relay that outlives this client, as others may share it, and that stops once the last has gone.
 * Where several clients start one at once, the port decides, and all use the one that got it.
 */
async function startSharedRelay(relay: RelayClient): Promise<void> {
  const { home, host } = relay.config;
  const logPath = join(home, "relay.log");
  writeFileSync(logPath, "", { mode: 0o600 });
  // The log is opened for appending, so that relays which start at once do not write over each other.
  const log = openSync(logPath, "a");
  const flags = [
    "--host",
    host,
    "--port",
    new URL(relay.origin).port || "80",
    "--idle-exit",
    String(IDLE_EXIT_SECONDS),
  ];
  spawn(process.execPath, [CLI_PATH, "start", ...flags], {
    detached: true,
    windowsHide: true,
    stdio: ["ignore", log, log],
  }).unref();
  closeSync(log);
  for (const endMs = Date.now() + START_LIMIT_MS; Date.now() < endMs; await sleep(POLL_MS)) {
    if (await relay.status().catch(() => undefined)) return;
  }
  throw new Failure(`The relay did not start. ${logPath} says why.`);
}

/** Gives a function that sends a request, starting a relay first if none runs. */
export function withSharedRelay(relay: RelayClient): <Answer>(send: () => Promise<Answer>) => Promise<Answer> {
  let starting: Promise<void> | undefined;
  setInterval(() => relay.status().catch(() => {}), KEEP_ALIVE_MS).unref();
  return async (send) => {
    try {
      return await send();
    } catch (error) {
      // Only a request that found nobody listening is safe to send again.
      if (!(error instanceof RelayNotRunning)) throw error;
      starting ??= startSharedRelay(relay).finally(() => {
        starting = undefined;
      });
      await starting;
      return send();
    }
  };
}
