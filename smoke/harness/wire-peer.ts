import { createHmac, randomBytes } from "node:crypto";
import { once } from "node:events";
import { WebSocket } from "ws";
import type { Json, Relay } from "./relay.ts";
import { Changes } from "./waiting.ts";

/** The extension's side of the wire, written from PROTOCOL.md. It stands in for releases that do not exist, and for broken peers. */
export class WirePeer {
  readonly socket: WebSocket;
  readonly received: Json[] = [];
  readonly closed: Promise<{ code: number; reason: string }>;
  readonly #unread: Json[] = [];
  readonly #changes = new Changes();
  readonly #nonce = randomBytes(24).toString("hex");
  #browserId = "peer";
  #relayNonce: unknown;

  constructor(relay: Relay) {
    this.socket = new WebSocket(`ws://127.0.0.1:${relay.port}/ext`, { origin: "chrome-extension://stand-in" });
    this.closed = once(this.socket, "close").then(([code, reason]) => ({ code, reason: String(reason) }));
    this.socket.on("message", (data) => {
      const message = JSON.parse(String(data));
      this.received.push(message);
      this.#unread.push(message);
      this.#changes.announce();
    });
  }

  /** A peer that has been welcomed, and keeps its link alive. */
  static async connect(relay: Relay, hello: Json = {}, secret = relay.pairingSecret): Promise<WirePeer> {
    const peer = new WirePeer(relay);
    await peer.greet(hello);
    peer.send({ type: "proof", proof: peer.proof("extension", secret) });
    await peer.next("welcome");
    const pulse = setInterval(() => peer.send({ type: "ping" }), 2_000);
    peer.socket.on("close", () => clearInterval(pulse));
    return peer;
  }

  /** Says hello, and waits for the challenge. */
  async greet(hello: Json = {}): Promise<void> {
    await once(this.socket, "open");
    const message = { wire: 1, version: "0.0.1", browserId: "peer", name: "peer", launched: false, ...hello };
    this.#browserId = message.browserId;
    this.send({ type: "hello", nonce: this.#nonce, ...message });
    this.#relayNonce = (await this.next("challenge")).nonce;
  }

  proof(role: "extension" | "relay", secret: string): string {
    const signed = JSON.stringify(["hermes-tabs", role, this.#browserId, this.#nonce, this.#relayNonce]);
    return createHmac("sha256", secret).update(signed).digest("hex");
  }

  send(message: Json): void {
    this.socket.send(JSON.stringify(message));
  }

  /** Takes the next message of this type. */
  async next(type: string): Promise<Json> {
    const message = await this.#changes.until(
      () => this.#unread.find((unread) => unread.type === type),
      () => `No ${type} came, only ${JSON.stringify(this.received)}.`,
    );
    this.#unread.splice(this.#unread.indexOf(message), 1);
    return message;
  }

  /** Answers the next request, and gives it. */
  async answer(result: Json): Promise<Json> {
    const request = await this.next("request");
    this.send({ type: "result", id: request.id, result });
    return request;
  }

  async close(): Promise<void> {
    this.socket.close();
    await this.closed;
  }
}
