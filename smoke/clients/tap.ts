import { once } from "node:events";
import { createServer, request } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import type { Relay } from "../harness/index.ts";

export interface Tap {
  port: number;
  /** The JSON-RPC methods that the relay answered with 200. */
  answered: string[];
  close(): void;
}

/** A loopback proxy in front of the relay. `added` are headers for a client that cannot send them itself. */
export async function startTap(relay: Relay, added: Record<string, string> = {}): Promise<Tap> {
  const answered: string[] = [];
  const server = createServer(async (incoming, response) => {
    const body = await text(incoming);
    const options = { method: incoming.method, headers: { ...incoming.headers, ...added } };
    const forwarded = request(relay.url + incoming.url, options, (answer) => {
      if (answer.statusCode === 200) answered.push(/"method":\s*"(.+?)"/.exec(body)?.[1] ?? "");
      answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers));
    });
    forwarded.on("error", () => response.destroy()).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { port: (server.address() as AddressInfo).port, answered, close: () => server.close().closeAllConnections() };
}
