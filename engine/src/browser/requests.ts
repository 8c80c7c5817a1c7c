import { keepNewest, type Write } from "@hermes-tabs/shared-protocol";
import type { Clock } from "../base/clock.ts";
import { withoutQuery } from "../policy/urls.ts";
import type { Cdp } from "./cdp.ts";

export interface PageRequest {
  method: string;
  url: string;
  type: string;
  frameId: string | undefined;
  loaderId: string;
  startedAtMs: number;
  /** When the headers came. */
  answeredAtMs?: number;
  endedAtMs?: number;
  status?: number;
  failure?: string;
  /** Set where the page keeps asking this by itself, so that nobody waits for it. */
  poll?: { failedBefore: boolean };
  /** A reply has said that it is still running, so another owes its end. */
  toldAsRunning?: boolean;
  /** What was first sent and answered, where that was a redirect. */
  first?: Write;
}

/** Requests for one path that followed each other with no input between them. */
interface Series {
  length: number;
  last: PageRequest;
  /** How long the page waited before the last one. */
  pauseMs: number;
  inputCount: number;
}

/** The kinds whose answer can change the page. */
const AWAITED_TYPES = ["XHR", "Fetch", "Script", "Document"];
/** A longer series is polling, for as long as it keeps its pace. */
const POLLING_AFTER = 3;
const PACE_SLACK_MS = 1_000;
const MAX_REMEMBERED = 500;
/** What the browser opens to one server over HTTP/1.1. */
const MAX_CONNECTIONS = 6;
/** A response that has begun and goes on this long is a stream, or nobody reads it. */
export const STREAM_AFTER_MS = 250;

export function hasFailed({ failure, status = 0 }: PageRequest): boolean {
  return failure !== undefined || status >= 400;
}

/** With its status, a request's outcome is known, though its body may still be coming. */
function isOver({ status, endedAtMs }: PageRequest): boolean {
  return status !== undefined || endedAtMs !== undefined;
}

/** Follows the requests that start after a step's input, and tells the page's polling from them. */
export class Requests {
  private watched: PageRequest[] | undefined;
  /** Like `watched`, but it goes on until another step's input. */
  private latest: PageRequest[] = [];
  private inputCount = 0;
  /** A download has begun since the last step's input. */
  downloaded = false;
  private readonly recent = new Map<string, PageRequest>();
  /** Those whose end no step has seen. */
  private readonly untold = new Set<PageRequest>();
  private readonly series = new Map<string, Series>();

  constructor(
    cdp: Cdp,
    private readonly clock: Clock,
  ) {
    cdp.on("Network.requestWillBeSent", (event) => {
      const { requestId, type = "Other", frameId, loaderId, redirectResponse } = event;
      const { method, url } = event.request;
      if (!AWAITED_TYPES.includes(type) || !url.startsWith("http")) return;
      // The script that starts a worker has no loader, and only that worker hears of its end.
      if (type === "Script" && loaderId === "") return;
      const request: PageRequest = { method, url, type, frameId, loaderId, startedAtMs: clock.now() };
      // A redirect keeps the id, and takes the place of the request before it.
      const redirected = this.recent.get(requestId);
      if (redirected) {
        const first = { method: redirected.method, url: redirected.url, status: redirectResponse?.status };
        return void Object.assign(redirected, request, { first: redirected.first ?? first });
      }
      if (method === "GET" && type !== "Document") request.poll = this.pollOf(request);
      this.recent.set(requestId, request);
      keepNewest(this.recent, 2 * MAX_REMEMBERED);
      this.untold.add(request);
      keepNewest(this.untold, MAX_REMEMBERED);
      if (this.latest.length < MAX_REMEMBERED) this.latest.push(request);
    });
    cdp.on("Page.downloadWillBegin", () => {
      this.downloaded = true;
    });
    cdp.on("Network.responseReceived", ({ requestId, response: { status } }) => {
      this.update(requestId, { status, answeredAtMs: clock.now(), ...(status === 204 && { endedAtMs: clock.now() }) });
    });
    cdp.on("Network.loadingFinished", ({ requestId }) => this.update(requestId, { endedAtMs: clock.now() }));
    cdp.on("Network.loadingFailed", ({ requestId, errorText, canceled }) => {
      this.update(requestId, { endedAtMs: clock.now(), failure: canceled ? undefined : errorText });
    });
  }

  /** Input is about to go out. */
  watch(): void {
    this.inputCount++;
    if (this.watched) return;
    this.watched = this.latest = [];
    this.downloaded = false;
  }

  unwatch(): void {
    for (const request of this.watched ?? []) if (isOver(request)) this.untold.delete(request);
    this.watched = undefined;
  }

  /** Polling aside. */
  get hasUntold(): boolean {
    return [...this.untold].some((request) => isOver(request) && !request.poll);
  }

  /** Those that have come to an end outside any step's watch, without the polls that did as before. */
  takeUntold(): PageRequest[] {
    const over = [...this.untold].filter(isOver);
    for (const request of over) this.untold.delete(request);
    return over.filter((request) => !request.poll || (hasFailed(request) && !request.poll.failedBefore));
  }

  forgetUntold(): void {
    this.untold.clear();
  }

  /** In the order in which they started, and without polling. */
  seen(): PageRequest[] {
    return this.watched?.filter(({ poll }) => !poll) ?? [];
  }

  /** All since the last step's input, also after that step's end. */
  sinceInput(): readonly PageRequest[] {
    return this.latest;
  }

  running(): PageRequest[] {
    const isStream = ({ answeredAtMs }: PageRequest): boolean =>
      answeredAtMs !== undefined && this.clock.now() - answeredAtMs >= STREAM_AFTER_MS;
    return this.seen().filter((request) => request.endedAtMs === undefined && !isStream(request));
  }

  /** One document keeps every connection to the server waiting, with requests that only read. */
  pollsOnAllConnections(loaderId: string, { origin }: URL): boolean {
    const open = [...this.recent.values()].filter((each) => each.loaderId === loaderId && each.endedAtMs === undefined);
    const toServer = open.filter(({ url }) => url.startsWith(`${origin}/`));
    return toServer.length >= MAX_CONNECTIONS && open.every(({ method }) => method === "GET");
  }

  /** A step's own request may look like polling, so a failure is passed over only where the poll failed before too. */
  failed(): PageRequest[] {
    return this.watched?.filter((request) => hasFailed(request) && !request.poll?.failedBefore) ?? [];
  }

  private pollOf(request: PageRequest): PageRequest["poll"] {
    const path = withoutQuery(request.url);
    const earlier = this.series.get(path);
    const pauseMs = earlier ? request.startedAtMs - (earlier.last.endedAtMs ?? earlier.last.startedAtMs) : 0;
    const length = earlier && this.continues(earlier, request, pauseMs) ? earlier.length + 1 : 1;
    this.series.set(path, { length, last: request, pauseMs, inputCount: this.inputCount });
    keepNewest(this.series, MAX_REMEMBERED);
    if (!earlier || length <= POLLING_AFTER) return undefined;
    return { failedBefore: hasFailed(earlier.last) && earlier.last.url === request.url };
  }

  private continues(series: Series, request: PageRequest, pauseMs: number): boolean {
    if (series.length >= POLLING_AFTER) return pauseMs <= 2 * series.pauseMs + PACE_SLACK_MS;
    // One click may well load several pages of a list, which differ only in the query.
    return series.inputCount === this.inputCount && (!this.watched || series.last.url === request.url);
  }

  private update(requestId: string, facts: Partial<PageRequest>): void {
    const request = this.recent.get(requestId);
    if (request) Object.assign(request, facts);
  }
}
