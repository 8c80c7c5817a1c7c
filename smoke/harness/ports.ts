import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** The port that a variable fixes, or undefined for any free one. */
export function fixedPort(name: "SMOKE_RELAY_PORT" | "SMOKE_PAGE_PORT" | "SMOKE_CDP_PORT"): number | undefined {
  return Number(process.env[name]) || undefined;
}
