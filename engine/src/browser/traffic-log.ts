import { keepNewest, shorten } from "@hermes-tabs/shared-protocol";
import type { Protocol } from "devtools-protocol";
import { type Provenance, provenanceOf } from "./provenance.ts";
import type { Tab } from "./tab.ts";

type Headers = Record<string, string>;

export interface Exchange {
  tabId: number;
  provenance: Provenance;
  method: string;
  url: string;
  type: string;
  startedAtSeconds: number;
  status?: number;
  failure?: string;
  durationMs?: number;
  receivedBytes?: number;
  headers: { request: Headers; response: Headers };
}

type Side = keyof Exchange["headers"];

/**
 * A request and its redirects, which share an id. The headers as they went over the wire, cookies among them, are
 * reported in order but apart from the rest, so they can be a hop ahead or behind.
 */
interface Trail {
  exchange?: Exchange;
  hop: number;
  headers: Exchange["headers"][];
  wireHop: Record<Side, number>;
}

const MAX_OPEN_REQUESTS = 1_000;
const MAX_URL_CHARS = 2_000;
const MAX_HEADER_CHARS = 200;
const LISTED_HEADERS = ["content-type", "content-length", "content-encoding", "cache-control", "retry-after"];
const REDACTED_HEADERS = ["authorization", "proxy-authorization", "cookie", "set-cookie"];

function listed(headers: Protocol.Network.Headers): Headers {
  return Object.fromEntries(
    Object.entries(headers).flatMap(([given, value]) => {
      const name = given.toLowerCase();
      if (REDACTED_HEADERS.includes(name)) return [[name, "<redacted>"]];
      return LISTED_HEADERS.includes(name) ? [[name, shorten(String(value), MAX_HEADER_CHARS)]] : [];
    }),
  );
}

function headersAt(trail: Trail, hop: number): Exchange["headers"] {
  trail.headers[hop] ??= { request: {}, response: {} };
  return trail.headers[hop];
}

/** A redirect from the cache, or of the browser's own making, never went over the wire. */
function followRedirect(trail: Trail, wentOverWire: boolean): void {
  trail.exchange = undefined;
  trail.hop++;
  if (wentOverWire) return;
  for (const side of ["request", "response"] as const) trail.wireHop[side] = Math.max(trail.wireHop[side], trail.hop);
}

/** Turns a tab's network events into exchanges, which it goes on filling in after `began`. It keeps no body. */
export function followTraffic(tab: Tab, isWanted: () => boolean, began: (exchange: Exchange) => void): void {
  const { cdp, tabId } = tab;
  const recent = new Map<string, Trail>();
  const trailOf = (requestId: string): Trail => {
    const trail = recent.get(requestId) ?? { hop: 0, headers: [], wireHop: { request: 0, response: 0 } };
    recent.set(requestId, trail);
    keepNewest(recent, MAX_OPEN_REQUESTS);
    return trail;
  };
  const noteWireHeaders = (requestId: string, side: Side, headers: Protocol.Network.Headers): void => {
    if (!isWanted()) return;
    const trail = trailOf(requestId);
    Object.assign(headersAt(trail, trail.wireHop[side]++)[side], listed(headers));
  };
  const update = (requestId: string, facts: Partial<Exchange>, endedAtSeconds?: number): void => {
    const exchange = recent.get(requestId)?.exchange;
    if (!exchange) return;
    Object.assign(exchange, facts);
    if (endedAtSeconds) exchange.durationMs = Math.round((endedAtSeconds - exchange.startedAtSeconds) * 1000);
  };

  cdp.on("Network.requestWillBeSent", (event) => {
    const { requestId, request, redirectResponse: redirect, timestamp, type = "Other" } = event;
    if (redirect && recent.has(requestId)) {
      update(requestId, { status: redirect.status, receivedBytes: redirect.encodedDataLength }, timestamp);
      followRedirect(trailOf(requestId), event.redirectHasExtraInfo);
    }
    if (!isWanted() || !request.url.startsWith("http")) return;
    const frame = tab.frames.get(event.frameId) ?? tab.frames.top;
    // A document is asked for by the frame above it, not by the page that it replaces.
    const askers = type === "Document" ? frame.lineage().slice(1, 2) : [frame];
    const trail = trailOf(requestId);
    trail.exchange = {
      tabId,
      provenance: provenanceOf(askers, event.documentURL),
      method: shorten(request.method, 20),
      url: shorten(request.url.replace(/^(https?:\/\/)[^/]*@/, "$1"), MAX_URL_CHARS),
      type: type.toLowerCase(),
      startedAtSeconds: timestamp,
      headers: headersAt(trail, trail.hop),
    };
    Object.assign(trail.exchange.headers.request, listed(request.headers));
    began(trail.exchange);
  });
  cdp.on("Network.requestWillBeSentExtraInfo", ({ requestId, headers }) =>
    noteWireHeaders(requestId, "request", headers),
  );
  cdp.on("Network.responseReceivedExtraInfo", ({ requestId, headers }) =>
    noteWireHeaders(requestId, "response", headers),
  );
  cdp.on("Network.responseReceived", ({ requestId, response: { status, headers, encodedDataLength }, timestamp }) => {
    if (isWanted()) Object.assign(recent.get(requestId)?.exchange?.headers.response ?? {}, listed(headers));
    // A body that the page never reads may never be reported as finished.
    update(requestId, { status, receivedBytes: encodedDataLength }, timestamp);
  });
  cdp.on("Network.loadingFinished", ({ requestId, encodedDataLength, timestamp }) =>
    update(requestId, { receivedBytes: encodedDataLength }, timestamp),
  );
  cdp.on("Network.loadingFailed", ({ requestId, errorText, canceled, timestamp }) => {
    const answered = recent.get(requestId)?.exchange?.status !== undefined;
    update(requestId, canceled && answered ? {} : { failure: errorText }, timestamp);
  });
}
