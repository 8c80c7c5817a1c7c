import { keepNewest } from "@hermes-tabs/shared-protocol";
import * as z from "zod";

export type RequestId = string | number;

/** A request and the notice that cancels it travel on separate connections, so they can change places by this much. */
export const REORDERING_MS = 2_000;
const MAX_REMEMBERED = 1_000;
const MAX_ID_CHARS = 200;

const noticeSchema = z.object({
  method: z.literal("notifications/cancelled"),
  params: z.object({ requestId: z.union([z.string(), z.number()]) }),
});

/** The requests that a POST cancels. Its body is one message, or a list of them. */
export function cancelledIn(body: unknown): RequestId[] {
  return [body].flat().flatMap((message) => noticeSchema.safeParse(message).data?.params.requestId ?? []);
}

/** As in JSON-RPC, `1` and `"1"` are different ids. */
function keyOf(client: string, id: RequestId): string {
  return JSON.stringify([client, typeof id === "string" ? id.slice(0, MAX_ID_CHARS) : id]);
}

/** Takes `notifications/cancelled` to the call that it names. Each POST has its own MCP server, so none of them can. */
export class Cancellations {
  /** Clients that share a session may use the same id. A notice then ends all such calls, as it must not miss its own. */
  readonly #running = new Map<string, Set<AbortController>>();
  /** What last happened to an id that has no running call, the oldest first. */
  readonly #recent = new Map<string, { event: "ended" | "cancelled"; atMs: number }>();
  readonly #nowMs: () => number;

  constructor(nowMs: () => number = () => performance.now()) {
    this.#nowMs = nowMs;
  }

  /** Runs a call with a signal that aborts when its client cancels it. */
  async during<Result>(
    client: string,
    id: RequestId,
    call: (cancelled: AbortSignal) => Promise<Result>,
  ): Promise<Result> {
    const key = keyOf(client, id);
    const controller = new AbortController();
    if (this.#recentEvent(key) === "cancelled") controller.abort();
    this.#recent.delete(key);
    const calls = this.#running.get(key) ?? new Set();
    this.#running.set(key, calls.add(controller));
    try {
      return await call(controller.signal);
    } finally {
      calls.delete(controller);
      if (calls.size === 0) this.#running.delete(key);
      this.#remember(key, "ended");
    }
  }

  cancel(client: string, id: RequestId): void {
    const key = keyOf(client, id);
    const calls = this.#running.get(key);
    if (calls) for (const call of calls) call.abort();
    // A notice that just missed its call must not strike the next one with that id.
    else if (this.#recentEvent(key) !== "ended") this.#remember(key, "cancelled");
  }

  #recentEvent(key: string): "ended" | "cancelled" | undefined {
    const recent = this.#recent.get(key);
    return recent && this.#nowMs() - recent.atMs < REORDERING_MS ? recent.event : undefined;
  }

  #remember(key: string, event: "ended" | "cancelled"): void {
    this.#recent.delete(key);
    this.#recent.set(key, { event, atMs: this.#nowMs() });
    keepNewest(this.#recent, MAX_REMEMBERED);
  }
}
