import { on } from "node:events";
import type { Socket } from "node:net";
import {
  CLOSE_CODES,
  type ExtensionMessage,
  extensionMessageSchema,
  newNonce,
  parseMessage,
  prove,
  type RelayMessage,
  SILENCE_LIMIT_MS,
  verifyProof,
  WIRE_VERSION,
} from "@hermes-tabs/shared-protocol";
import type { WebSocket } from "ws";
import { VERSION } from "../../version.ts";

export type Hello = Extract<ExtensionMessage, { type: "hello" }>;

/** A stranger's message is not worth parsing beyond this. */
const MAX_HANDSHAKE_BYTES = 4_096;

/** All that a stranger may send, so that none makes the relay hold a message of full size. */
const MAX_UNPROVEN_BYTES = 64 * 1_024;

/** The message is short enough for a WebSocket close frame. */
export class HandshakeRefused extends Error {
  readonly closeCode: number;

  constructor(reason: keyof typeof CLOSE_CODES, message: string) {
    super(message);
    this.closeCode = CLOSE_CODES[reason];
  }
}

export function wrongSecret(): HandshakeRefused {
  return new HandshakeRefused(
    "wrongSecret",
    "The pairing secret is wrong, or the code is. `hermes-tabs pair` prints the right one.",
  );
}

export function sendMessage(socket: WebSocket, message: RelayMessage): void {
  socket.send(JSON.stringify(message));
}

async function receive<Type extends ExtensionMessage["type"]>(
  socket: WebSocket,
  type: Type,
): Promise<Extract<ExtensionMessage, { type: Type }>> {
  const messages = on(socket, "message", { signal: AbortSignal.timeout(SILENCE_LIMIT_MS), close: ["close"] });
  for await (const [data] of messages) {
    const message = data.length <= MAX_HANDSHAKE_BYTES ? parseMessage(extensionMessageSchema, String(data)) : undefined;
    if (message?.type === type) return message as Extract<ExtensionMessage, { type: Type }>;
    if (message?.type !== "ping") break;
  }
  throw new HandshakeRefused("badMessage", `Expected a ${type} message.`);
}

/** Cuts a connection that sends too much. Gives the function that lifts the limit. */
export function limitUntilProven(connection: Socket): () => void {
  let bytes = 0;
  const check = (chunk: Buffer): void => {
    bytes += chunk.length;
    if (bytes > MAX_UNPROVEN_BYTES) connection.destroy();
  };
  connection.on("data", check);
  return () => connection.off("data", check);
}

function checkWireVersion({ wire }: Hello): void {
  if (wire === WIRE_VERSION) return;
  const older = wire < WIRE_VERSION ? "extension" : "relay";
  throw new HandshakeRefused("wrongVersion", `The ${older} is too old for the other side. Update the ${older}.`);
}

/**
 * Has the extension prove one of `secrets`, and gives the relay's proof of the same one. The extension goes first,
 * so that a stranger gets nothing to test guesses against.
 */
export async function shakeHands(
  socket: WebSocket,
  secrets: string[],
): Promise<{ hello: Hello; secret: string; proof: string }> {
  const hello = await receive(socket, "hello");
  const relayNonce = newNonce();
  sendMessage(socket, { type: "challenge", wire: WIRE_VERSION, version: VERSION, nonce: relayNonce });
  checkWireVersion(hello);
  const { proof } = await receive(socket, "proof");
  const signed = { browserId: hello.browserId, extensionNonce: hello.nonce, relayNonce };
  for (const secret of secrets) {
    if (await verifyProof(secret, { role: "extension", ...signed }, proof)) {
      return { hello, secret, proof: await prove(secret, { role: "relay", ...signed }) };
    }
  }
  throw wrongSecret();
}
