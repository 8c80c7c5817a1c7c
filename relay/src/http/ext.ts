import { CLOSE_CODES, messageOf, noteFault } from "@hermes-tabs/shared-protocol";
import type { FastifyInstance, FastifyRequest } from "fastify";
import type { WebSocket } from "ws";
import { CodeOffer } from "../browsers/extension/code-offer.ts";
import {
  HandshakeRefused,
  limitUntilProven,
  sendMessage,
  shakeHands,
  wrongSecret,
} from "../browsers/extension/handshake.ts";
import { ExtensionLink } from "../browsers/extension/link.ts";
import { say } from "../terminal.ts";
import { admit } from "./access.ts";
import { HttpError } from "./errors.ts";
import { ownOriginsOf } from "./own-origins.ts";
import type { RelayParts } from "./parts.ts";

async function fromExtensionOnly({ headers }: FastifyRequest): Promise<void> {
  if (headers.origin?.startsWith("chrome-extension://")) return;
  throw new HttpError(403, "/ext is for the browser extension alone. An agent connects to /mcp.");
}

export function addExtensionRoute(app: FastifyInstance, { config, tokens, browsers }: RelayParts): void {
  const secrets = tokens.agentMayPair ? [tokens.pairing, tokens.agent] : [tokens.pairing];
  const offer = new CodeOffer();
  // A refused extension keeps dialling, and the person needs to read the reason once.
  const reasonsSaid = new Set<string>();

  function refuse(socket: WebSocket, error: unknown): void {
    if (!(error instanceof HandshakeRefused)) noteFault(error);
    const refusal =
      error instanceof HandshakeRefused ? error : new HandshakeRefused("badMessage", "The handshake failed.");
    socket.close(refusal.closeCode, refusal.message);
    if (refusal.closeCode === CLOSE_CODES.badMessage || reasonsSaid.has(refusal.message)) return;
    reasonsSaid.add(refusal.message);
    say(`A browser was turned away. ${messageOf(error)}`);
  }

  async function accept(socket: WebSocket, request: FastifyRequest): Promise<void> {
    const liftLimit = limitUntilProven(request.socket);
    const { hello, secret, proof } = await shakeHands(socket, [...secrets, ...offer.standIns()]);
    const sealedSecret = offer.redeem(secret);
    if (!sealedSecret && !secrets.includes(secret)) throw wrongSecret();
    liftLimit();
    if (socket.readyState !== socket.OPEN) return;
    sendMessage(socket, {
      type: "welcome",
      proof,
      ownOrigins: ownOriginsOf(app, config.host),
      readsPdfs: true,
      sealedSecret,
    });
    const link = new ExtensionLink(socket, hello);
    socket.on("close", () => browsers.remove(link));
    const older = browsers.add(link);
    if (older instanceof ExtensionLink) await older.close(CLOSE_CODES.replaced, "A newer connection took over.");
  }

  app.post("/admin/pair", { onRequest: admit(tokens, "admin") }, async () => ({
    code: await offer.make(tokens.pairing),
  }));
  app.get("/ext", { websocket: true, onRequest: fromExtensionOnly }, (socket, request) =>
    accept(socket, request).catch((error) => refuse(socket, error)),
  );
}
