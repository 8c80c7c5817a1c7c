import {
  type BrowserEvent,
  dropFailure,
  extensionMessageSchema,
  type PdfJob,
  parseMessage,
  REQUESTS,
  type RequestMethod,
  type RequestParams,
  type RequestResult,
  SILENCE_LIMIT_MS,
} from "@hermes-tabs/shared-protocol";
import type { WebSocket } from "ws";
import { readPdf } from "../../pdf/reader.ts";
import { type Browser, type BrowserStatus, NoAnswer, RequestFailed, throwIfGivenUp } from "../browser.ts";
import { type Hello, sendMessage } from "./handshake.ts";

const GOING_AWAY = 1001;

interface Waiter {
  resolve(result: unknown): void;
  reject(error: Error): void;
}

/** An extension at the far end of a socket, after the handshake. */
export class ExtensionLink implements Browser {
  readonly #socket: WebSocket;
  readonly #hello: Hello;
  readonly #waiters = new Map<number, Waiter>();
  readonly #listeners = new Set<(event: BrowserEvent) => void>();
  readonly #pdfJobs = new Map<number, AbortController>();
  #nextId = 1;
  #paused = false;

  constructor(socket: WebSocket, hello: Hello) {
    this.#socket = socket;
    this.#hello = hello;
    const silence = setTimeout(() => socket.terminate(), SILENCE_LIMIT_MS);
    socket.on("message", (data) => {
      silence.refresh();
      this.#onMessage(String(data));
    });
    socket.on("close", () => {
      clearTimeout(silence);
      this.#abandonRequests();
    });
  }

  status(): BrowserStatus {
    const { browserId, name, launched, version } = this.#hello;
    return { id: browserId, name, backend: "extension", connected: true, launched, version, paused: this.#paused };
  }

  async request<Method extends RequestMethod>(
    method: Method,
    params: RequestParams<Method>,
    signal: AbortSignal,
  ): Promise<RequestResult<Method>> {
    throwIfGivenUp(signal);
    const id = this.#nextId++;
    const cancel = (): void => {
      sendMessage(this.#socket, { type: "cancel", id });
      this.#waiters.get(id)?.reject(new NoAnswer("timeout"));
    };
    signal.addEventListener("abort", cancel);
    try {
      const result = await new Promise((resolve, reject) => {
        this.#waiters.set(id, { resolve, reject });
        sendMessage(this.#socket, { type: "request", id, method, params });
      });
      const parsed = REQUESTS[method].result.safeParse(result);
      if (parsed.success) return parsed.data as RequestResult<Method>;
      throw new RequestFailed({
        kind: "failed",
        message: `The relay cannot read the answer of extension ${this.#hello.version}. Update the older of the two.`,
      });
    } finally {
      signal.removeEventListener("abort", cancel);
      this.#waiters.delete(id);
    }
  }

  onEvent(listener: (event: BrowserEvent) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  async close(code = GOING_AWAY, reason = "The relay is stopping."): Promise<void> {
    this.#socket.close(code, reason);
    // A dead peer never answers the close frame, and its calls must not wait for that.
    this.#abandonRequests();
  }

  #abandonRequests(): void {
    for (const waiter of this.#waiters.values()) waiter.reject(new NoAnswer("disconnected"));
    for (const job of this.#pdfJobs.values()) job.abort();
  }

  async #doPdfJob(id: number, job: PdfJob): Promise<void> {
    const running = new AbortController();
    this.#pdfJobs.set(id, running);
    const answer = await dropFailure(readPdf(job, running.signal));
    this.#pdfJobs.delete(id);
    sendMessage(this.#socket, { type: "pdfAnswer", id, answer });
  }

  #onMessage(text: string): void {
    const message = parseMessage(extensionMessageSchema, text);
    switch (message?.type) {
      case "result":
        this.#waiters.get(message.id)?.resolve(message.result);
        break;
      case "failure":
        this.#waiters.get(message.id)?.reject(new RequestFailed(message.failure));
        break;
      case "event":
        if (message.event.kind === "pause") this.#paused = message.event.isOn;
        for (const listener of this.#listeners) listener(message.event);
        break;
      case "pdfJob":
        void this.#doPdfJob(message.id, message.job);
        break;
      case "pdfCancel":
        this.#pdfJobs.get(message.id)?.abort();
        break;
      case "ping":
        sendMessage(this.#socket, { type: "pong" });
        break;
    }
  }
}
