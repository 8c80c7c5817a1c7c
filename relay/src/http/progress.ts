import { isRecord, type JobProgress, wordProgress } from "@hermes-tabs/shared-protocol";
import type { FastifyReply } from "fastify";

const MIN_PAUSE_MS = 100;

/** Turns a reply into a stream of events, once a job has progress to tell and the client has asked for it. */
export class ProgressStream {
  isOpen = false;
  readonly #reply: FastifyReply;
  readonly #token: unknown;
  #last = { atMs: performance.now(), done: -1 };

  constructor(reply: FastifyReply) {
    const { body, headers } = reply.request;
    const meta = isRecord(body) && isRecord(body.params) ? body.params._meta : undefined;
    this.#reply = reply;
    this.#token = isRecord(meta) && headers.accept?.includes("text/event-stream") ? meta.progressToken : undefined;
  }

  tell(progress: JobProgress): void {
    const { done, total } = progress;
    const atMs = performance.now();
    // MCP wants each notice to be further on than the last.
    if (this.#token === undefined || done <= this.#last.done || atMs - this.#last.atMs < MIN_PAUSE_MS) return;
    this.#last = { atMs, done };
    const params = { progressToken: this.#token, progress: done, total, message: wordProgress(progress) };
    this.#send(JSON.stringify({ jsonrpc: "2.0", method: "notifications/progress", params }));
  }

  end(json: string): void {
    this.#send(json);
    this.#reply.raw.end();
  }

  #send(json: string): void {
    if (!this.isOpen) {
      this.isOpen = true;
      // The last header keeps nginx from holding the events back.
      const headers = { "content-type": "text/event-stream", "cache-control": "no-cache", "x-accel-buffering": "no" };
      this.#reply.hijack().raw.writeHead(200, headers);
    }
    this.#reply.raw.write(`event: message\ndata: ${json}\n\n`);
  }
}
