import {
  type BrowserEvent,
  CLOSE_CODES,
  DEFAULT_RELAY_ADDRESS,
  type ExtensionMessage,
  parseUrl,
  SILENCE_LIMIT_MS,
} from "@hermes-tabs/shared-protocol";
import type { Connection, LinkState } from "../messages.ts";
import { httpAddressOf } from "../relay-address.ts";
import { type Pairing, readPairing } from "./pairing.ts";
import { RelayPdfReader } from "./pdf-reader.ts";
import { RelaySocket } from "./relay-socket.ts";

type Outage = Exclude<LinkState, "connected">;
export type Request = { id: number; method: string; params: unknown };
export type Respond = (request: Request, signal: AbortSignal) => Promise<ExtensionMessage>;

const OUTAGE_BY_CLOSE_CODE: Record<number, Outage> = {
  [CLOSE_CODES.wrongSecret]: "wrongSecret",
  [CLOSE_CODES.wrongVersion]: "wrongVersion",
  [CLOSE_CODES.replaced]: "replaced",
};

/** The browser stretches this to 30 s for an extension from a store. */
const WAKE_INTERVAL_MS = 2_000;

const RETRY_MS: Record<Outage, number> = {
  unreachable: 500,
  unpaired: 5_000,
  wrongSecret: 3_000,
  wrongVersion: 10_000,
  // A copied profile has the same id, and the two would push each other out in turns.
  replaced: 25_000,
};

/** The browser delays a WebSocket by up to 5 s after a row of failed ones, so a plain request knocks first. */
function isListening(address: string, signal: AbortSignal): Promise<boolean> {
  const limit = AbortSignal.any([signal, AbortSignal.timeout(SILENCE_LIMIT_MS)]);
  return fetch(httpAddressOf(address), { method: "HEAD", credentials: "omit", redirect: "manual", signal: limit }).then(
    () => true,
    () => false,
  );
}

function pause(durationMs: number, signal: AbortSignal): Promise<unknown> {
  const over = AbortSignal.any([signal, AbortSignal.timeout(durationMs)]);
  return new Promise((resolve) => (over.aborted ? resolve(undefined) : over.addEventListener("abort", resolve)));
}

/** Keeps a connection to the relay for as long as the worker lives. */
export class RelayLink {
  readonly pdf = new RelayPdfReader();
  readonly #respond: Respond;
  readonly #listeners: (() => void)[] = [];
  #connection: Connection = { state: "unreachable", address: DEFAULT_RELAY_ADDRESS, name: "", entered: false };
  #announcedOrigins: string[] = [];
  /** Every verdict asks for them. */
  #ownOrigins: string[] | undefined;
  #trusted: RelaySocket | undefined;
  #attempt = new AbortController();

  constructor(respond: Respond) {
    this.#respond = respond;
    // If the browser ends the worker despite the pings, these listeners start it again.
    chrome.alarms.onAlarm.addListener(() => {});
    chrome.runtime.onStartup.addListener(() => {});
    void chrome.alarms.create("reconnect", { periodInMinutes: WAKE_INTERVAL_MS / 60_000 });
    void this.#stayConnected();
  }

  get connection(): Connection {
    return this.#connection;
  }

  ownOrigins(): string[] {
    if (this.#ownOrigins) return this.#ownOrigins;
    const dialled = parseUrl(httpAddressOf(this.#connection.address));
    this.#ownOrigins = dialled ? [dialled.origin, ...this.#announcedOrigins] : this.#announcedOrigins;
    return this.#ownOrigins;
  }

  onChange(listener: () => void): void {
    this.#listeners.push(listener);
  }

  notify(event: BrowserEvent): void {
    this.#trusted?.send({ type: "event", event });
  }

  redial(): void {
    this.#attempt.abort();
  }

  async #stayConnected(): Promise<never> {
    for (;;) {
      this.#attempt = new AbortController();
      const { signal } = this.#attempt;
      // Reading storage also counts as activity, which keeps the worker alive between attempts.
      const pairing = await readPairing();
      const outage = await this.#connect(pairing, signal);
      this.#report(outage, pairing);
      await pause(RETRY_MS[outage], signal);
    }
  }

  /** Resolves when the connection is over. */
  async #connect(pairing: Pairing, signal: AbortSignal): Promise<Outage> {
    if (!pairing.secret) return "unpaired";
    if (!(await isListening(pairing.address, signal))) return "unreachable";
    const running = new Map<number, AbortController>();
    const socket: RelaySocket = new RelaySocket(pairing, pairing.secret, {
      welcomed: ({ ownOrigins, readsPdfs }) => {
        this.#trusted = socket;
        this.pdf.useSocket(readsPdfs ? socket : undefined);
        this.#announcedOrigins = ownOrigins;
        this.#report("connected", pairing);
      },
      message: async (message) => {
        if (message.type === "cancel") running.get(message.id)?.abort();
        if (message.type === "pdfAnswer") this.pdf.receive(message);
        if (message.type !== "request") return;
        const request = new AbortController();
        running.set(message.id, request);
        socket.send(await this.#respond(message, request.signal));
        running.delete(message.id);
      },
    });
    signal.addEventListener("abort", () => socket.close());
    const code = await socket.ended;
    this.#trusted = undefined;
    // Nobody waits for these any more, so they must not go on typing or asking.
    for (const request of running.values()) request.abort();
    return OUTAGE_BY_CLOSE_CODE[code] ?? "unreachable";
  }

  #report(state: LinkState, { address, name, entered, welcome }: Pairing): void {
    const connection = { state, address, name, entered, welcome };
    this.#ownOrigins = undefined;
    if (JSON.stringify(connection) === JSON.stringify(this.#connection)) return;
    this.#connection = connection;
    for (const listener of this.#listeners) listener();
  }
}
