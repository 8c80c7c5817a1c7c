import { once } from "node:events";
import { WebSocket } from "ws";
import * as z from "zod";
import { CdpConnection, type Transport } from "./connection.ts";
import { BrowserTooOld, requireRecentBrowser } from "./version.ts";

const CONNECT_TIMEOUT_MS = 10_000;

function socketTransport(socket: WebSocket): Transport {
  return {
    send: (text) => socket.send(text),
    listen(onMessage, onClose) {
      socket.on("message", (data) => onMessage(data.toString()));
      socket.on("error", (error) => onClose(error.message));
      socket.on("close", (_code, reason) => onClose(reason.toString()));
    },
    close: () => socket.terminate(),
  };
}

async function discoverSocket(endpoint: URL): Promise<URL> {
  const versionUrl = new URL(endpoint);
  versionUrl.protocol = endpoint.protocol.replace("ws", "http");
  versionUrl.pathname = endpoint.pathname.replace(/(\/json(\/version)?)?\/?$/, "/json/version");
  const response = await fetch(versionUrl, { signal: AbortSignal.timeout(CONNECT_TIMEOUT_MS) });
  if (!response.ok) throw new Error(`/json/version answered ${response.status}`);
  const version = z.object({ webSocketDebuggerUrl: z.url() }).safeParse(await response.json().catch(() => undefined));
  if (!version.success) throw new Error("what listens there is no DevTools endpoint");
  const socketUrl = new URL(version.data.webSocketDebuggerUrl);
  // Hosted browser services take their token in the query, but leave it out of the socket address that they return.
  socketUrl.search ||= endpoint.search;
  return socketUrl;
}

async function dial(socketUrl: URL): Promise<CdpConnection> {
  const socket = new WebSocket(socketUrl, { handshakeTimeout: CONNECT_TIMEOUT_MS, perMessageDeflate: false });
  await once(socket, "open");
  const connection = new CdpConnection(socketTransport(socket)).closeWhenSilent();
  try {
    requireRecentBrowser((await connection.send("Browser.getVersion")).product);
    return connection;
  } catch (error) {
    connection.close();
    throw error;
  }
}

/** Takes a browser's socket address, or the address under which it serves `/json/version`. */
export async function connectTo(endpoint: URL): Promise<CdpConnection> {
  if (endpoint.protocol.startsWith("http")) return dial(await discoverSocket(endpoint));
  try {
    return await dial(endpoint);
  } catch (error) {
    // `ws://host:9222` is the socket itself at a hosted service. A plain browser has to be asked for its socket.
    if (endpoint.pathname !== "/" || error instanceof BrowserTooOld) throw error;
    return dial(await discoverSocket(endpoint).catch(() => Promise.reject(error)));
  }
}
