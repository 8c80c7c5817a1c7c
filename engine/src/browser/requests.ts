import { keepNewest } from "@hermes-tabs/shared-protocol";
import { withoutQuery } from "../policy/urls.ts";
import type { Cdp } from "./cdp.ts";

export interface PageRequest {
  method: string;
  url: string;
  type: string;
  frameId: string | undefined;
  startedAtMs: number;
  /** When the headers came. */
  answeredAtMs?: number;
  endedAtMs?: number;
  status?: number;
  failure?: string;
}

/** The kinds whose answer can change the page. */
const AWAITED_TYPES = ["XHR", "Fetch", "Script", "Document"];
/** An address that the page has asked this often by itself is polling. */
const POLLING_COUNT = 3;
const MAX_REMEMBERED = 500;
/** A response that has begun and goes on this long is a stream, or nobody reads it. */
export const STREAM_AFTER_MS = 250;

export function isRunning({ endedAtMs, answeredAtMs }: PageRequest): boolean {
  return endedAtMs === undefined && (answeredAtMs === undefined || Date.now() - answeredAtMs < STREAM_AFTER_MS);
}

/** Follows the requests that start while an action is watched. It keeps nothing else of the page's traffic. */
export class Requests {
  private watched: Map<string, PageRequest> | undefined;
  private readonly unprompted = new Map<string, number>();

  constructor(cdp: Cdp) {
    cdp.on("Network.requestWillBeSent", ({ requestId, request: { method, url }, type = "Other", frameId }) => {
      if (!AWAITED_TYPES.includes(type) || !url.startsWith("http")) return;
      const address = withoutQuery(url);
      const repeats = method === "GET" && (!this.watched || this.seen().some((earlier) => earlier.url === url));
      const count = method === "GET" ? (this.unprompted.get(address) ?? 0) : 0;
      keepNewest(this.unprompted, MAX_REMEMBERED);
      if (repeats && type !== "Document") this.unprompted.set(address, count + 1);
      if (count < POLLING_COUNT && this.watched && this.watched.size < MAX_REMEMBERED) {
        this.watched.set(requestId, { method, url, type, frameId, startedAtMs: Date.now() });
      }
    });
    cdp.on("Network.responseReceived", ({ requestId, response: { status } }) => {
      this.update(requestId, { status, answeredAtMs: Date.now(), ...(status === 204 && { endedAtMs: Date.now() }) });
    });
    cdp.on("Network.loadingFinished", ({ requestId }) => this.update(requestId, { endedAtMs: Date.now() }));
    cdp.on("Network.loadingFailed", ({ requestId, errorText, canceled }) => {
      this.update(requestId, { endedAtMs: Date.now(), failure: canceled ? undefined : errorText });
    });
  }

  watch(): void {
    this.watched ??= new Map();
  }

  /** In the order in which they started. */
  seen(): PageRequest[] {
    return [...(this.watched?.values() ?? [])];
  }

  unwatch(): void {
    this.watched = undefined;
  }

  private update(requestId: string, facts: Partial<PageRequest>): void {
    const request = this.watched?.get(requestId);
    if (request) Object.assign(request, facts);
  }
}
