import { randomInt } from "node:crypto";
import { once } from "node:events";
import { createServer, type Server } from "node:net";

// Both ranges lie below the ports that systems hand out by themselves, which any connection may take at any moment.
const FIRST_PORT = 12_000;
const PORT_COUNT = 10_000;
const PORT_VARIABLES = ["SMOKE_RELAY_PORT", "SMOKE_PAGE_PORT", "SMOKE_CDP_PORT"] as const;

function listenOn(port: number): Promise<Server | undefined> {
  const server = createServer().listen(port, "127.0.0.1").unref();
  return once(server, "listening").then(
    () => server,
    () => undefined,
  );
}

/** A port that stays free, also while a relay restarts: its twin in the next range is held as a lock against other workers. */
export async function freePort(): Promise<number> {
  for (;;) {
    const port = FIRST_PORT + randomInt(PORT_COUNT);
    const probe = (await listenOn(port + PORT_COUNT)) && (await listenOn(port));
    if (!probe) continue;
    await once(probe.close(), "close");
    return port;
  }
}

/** The port that a variable fixes, or undefined for any free one. */
export function fixedPort(name: (typeof PORT_VARIABLES)[number]): number | undefined {
  return Number(process.env[name]) || undefined;
}

/** Then only one relay and one browser can run at a time. */
export function portsAreFixed(): boolean {
  return PORT_VARIABLES.some((name) => fixedPort(name));
}
