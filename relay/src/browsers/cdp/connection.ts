import { setMaxListeners } from "node:events";
import { noteFault } from "@hermes-tabs/shared-protocol";
import type { ProtocolMapping } from "devtools-protocol/types/protocol-mapping.js";

type Commands = ProtocolMapping.Commands;
type Events = ProtocolMapping.Events;

/** An event whose `params` narrow with its `method`. */
export type CdpEvent = {
  [Method in keyof Events]: { method: Method; params: Events[Method][0]; sessionId?: string };
}[keyof Events];

/** Carries whole JSON messages to one browser. */
export interface Transport {
  send(text: string): void;
  listen(onMessage: (text: string) => void, onClose: (reason?: string) => void): void;
  close(): void;
}

interface Answer {
  id: number;
  result?: unknown;
  error?: { message: string };
}

interface Pending {
  sessionId: string | undefined;
  resolve(result: unknown): void;
  reject(error: Error): void;
}

const HEARTBEAT_MS = 20_000;
const CLOSED = "The connection to the browser closed";

/** One DevTools connection to a whole browser, with flat sessions. */
export class CdpConnection {
  readonly #transport: Transport;
  readonly #pending = new Map<number, Pending>();
  readonly #listeners = new Set<(event: CdpEvent) => void>();
  readonly #closing = new AbortController();
  #heartbeat: NodeJS.Timeout | undefined;
  #heard = true;
  #lastId = 0;

  constructor(transport: Transport) {
    this.#transport = transport;
    // Each message gets its own task. If an answer and an event came in one chunk, the event would otherwise be
    // handled before the code that awaits the answer.
    transport.listen(
      (text) => setImmediate(() => this.#receive(text)),
      (reason) => setImmediate(() => this.close(reason)),
    );
    setMaxListeners(0, this.closed);
  }

  /** Aborts when either side ends the connection. Its reason is what the other side said, often nothing. */
  get closed(): AbortSignal {
    return this.#closing.signal;
  }

  send<Method extends keyof Commands>(
    method: Method,
    params?: Commands[Method]["paramsType"][0],
    sessionId?: string,
  ): Promise<Commands[Method]["returnType"]> {
    return this.sendUntyped(method, params, sessionId) as Promise<Commands[Method]["returnType"]>;
  }

  sendUntyped(method: string, params: object | undefined, sessionId: string | undefined): Promise<unknown> {
    if (this.closed.aborted) return Promise.reject(new Error(CLOSED));
    const id = ++this.#lastId;
    return new Promise((resolve, reject) => {
      this.#pending.set(id, { sessionId, resolve, reject });
      this.#transport.send(JSON.stringify({ id, method, params, sessionId }));
    });
  }

  /** Gives a function that ends the subscription. */
  onEvent(listener: (event: CdpEvent) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** From now on, a browser that is silent from one heartbeat to the next is gone, though its transport is open. */
  closeWhenSilent(): this {
    if (!this.closed.aborted) this.#heartbeat = setInterval(() => this.#checkAlive(), HEARTBEAT_MS).unref();
    return this;
  }

  close(reason = ""): void {
    if (this.closed.aborted) return;
    clearInterval(this.#heartbeat);
    this.#transport.close();
    this.#closing.abort(reason);
    this.#failPending(() => true, CLOSED);
  }

  #checkAlive(): void {
    if (!this.#heard) this.close("it stopped answering");
    this.#heard = false;
    this.send("Browser.getVersion").catch(noteFault);
  }

  #receive(text: string): void {
    this.#heard = true;
    let message: Answer | CdpEvent;
    try {
      message = JSON.parse(text);
    } catch {
      this.close("it does not speak CDP");
      return;
    }
    if ("id" in message) {
      const pending = this.#pending.get(message.id);
      this.#pending.delete(message.id);
      if (message.error) pending?.reject(new Error(message.error.message));
      else pending?.resolve(message.result);
      return;
    }
    for (const listener of this.#listeners) listener(message);
    if (message.method === "Target.detachedFromTarget") {
      // The browser never answers the commands that were pending when their session ended.
      const { sessionId } = message.params;
      this.#failPending((pending) => pending.sessionId === sessionId, "Detached while handling command.");
    }
  }

  #failPending(matches: (pending: Pending) => boolean, reason: string): void {
    for (const [id, pending] of this.#pending) {
      if (!matches(pending)) continue;
      this.#pending.delete(id);
      pending.reject(new Error(reason));
    }
  }
}
