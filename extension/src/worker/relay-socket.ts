import {
  CLOSE_CODES,
  type Claim,
  type ExtensionMessage,
  newNonce,
  PING_INTERVAL_MS,
  parseMessage,
  prove,
  type RelayMessage,
  relayMessageSchema,
  SILENCE_LIMIT_MS,
  verifyProof,
  WIRE_VERSION,
} from "@hermes-tabs/shared-protocol";
import { takeTurns } from "../host/in-turn.ts";
import { keepSecret, type Pairing } from "./pairing.ts";

const NORMAL_CLOSE = 1000;

export interface SocketListener {
  welcomed(welcome: Extract<RelayMessage, { type: "welcome" }>): void;
  /** Only ever from a relay that has proven the secret. */
  message(message: RelayMessage): void;
}

/** One connection to the relay, from the handshake to its end. */
export class RelaySocket {
  readonly #socket: WebSocket;
  readonly #pairing: Pairing;
  readonly #secret: string;
  readonly #listener: SocketListener;
  readonly #nonce = newNonce();
  readonly #end = Promise.withResolvers<number>();
  readonly #pulse = setInterval(() => this.#beat(), PING_INTERVAL_MS);
  #relayNonce: string | undefined;
  #phase: "handshake" | "trusted" | "ended" = "handshake";
  /** Counted in beats, not by the clock, so that a busy or suspended machine does not look like a silent relay. */
  #silentBeats = 0;

  constructor(pairing: Pairing, secret: string, listener: SocketListener) {
    this.#pairing = pairing;
    this.#secret = secret;
    this.#listener = listener;
    this.#socket = new WebSocket(pairing.address);
    // The first request may arrive while the relay's proof is still being checked.
    const inTurn = takeTurns();
    this.#socket.onmessage = ({ data }) => void inTurn(() => this.#receive(data));
    this.#socket.onclose = ({ code }) => this.close(code);
    this.#socket.onopen = () => {
      const { browserId, name, launched } = pairing;
      const { version } = chrome.runtime.getManifest();
      this.send({ type: "hello", wire: WIRE_VERSION, version, browserId, name, launched, nonce: this.#nonce });
    };
  }

  /** Resolves to the close code. */
  get ended(): Promise<number> {
    return this.#end.promise;
  }

  send(message: ExtensionMessage): void {
    if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /** Ends at once: a dead peer would never answer the closing handshake. */
  close(code: number = NORMAL_CLOSE): void {
    this.#phase = "ended";
    clearInterval(this.#pulse);
    this.#socket.close(code >= CLOSE_CODES.badMessage ? code : NORMAL_CLOSE);
    this.#end.resolve(code);
  }

  #beat(): void {
    if (++this.#silentBeats * PING_INTERVAL_MS > SILENCE_LIMIT_MS) this.close();
    else if (this.#phase === "trusted") this.send({ type: "ping" });
  }

  async #receive(text: string): Promise<void> {
    this.#silentBeats = 0;
    const message = parseMessage(relayMessageSchema, text);
    if (this.#phase === "handshake") await this.#shakeHands(message);
    else if (this.#phase === "trusted" && message) this.#listener.message(message);
  }

  async #shakeHands(message: RelayMessage | undefined): Promise<void> {
    if (message?.type === "challenge" && !this.#relayNonce) {
      if (message.wire !== WIRE_VERSION) return this.close(CLOSE_CODES.wrongVersion);
      this.#relayNonce = message.nonce;
      return this.send({ type: "proof", proof: await prove(this.#secret, this.#claim("extension", message.nonce)) });
    }
    if (message?.type !== "welcome" || !this.#relayNonce) return this.close(CLOSE_CODES.badMessage);
    const proven = await verifyProof(this.#secret, this.#claim("relay", this.#relayNonce), message.proof);
    if (!proven) return this.close(CLOSE_CODES.wrongSecret);
    if (message.sealedSecret) await keepSecret(this.#pairing, message.sealedSecret);
    if (this.#phase === "ended") return;
    this.#phase = "trusted";
    this.#listener.welcomed(message);
  }

  #claim(role: Claim["role"], relayNonce: string): Claim {
    return { role, browserId: this.#pairing.browserId, extensionNonce: this.#nonce, relayNonce };
  }
}
