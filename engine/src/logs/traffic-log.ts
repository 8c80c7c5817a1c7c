import { shorten } from "@hermes-tabs/shared-protocol";
import type { Protocol } from "devtools-protocol";
import { keepNewest } from "../bounded.ts";
import type { Tab } from "../tab/tab.ts";
import { type Provenance, provenanceOf } from "./provenance.ts";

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

/** Turns a tab's network events into exchanges, which it goes on filling in after `began`. It keeps no body. */
export function followTraffic(tab: Tab, isWanted: () => boolean, began: (exchange: Exchange) => void): void {
  const { cdp, tabId } = tab;
  /** The headers as they went over the wire, cookies among them, can be reported before the request itself. */
  const recent = new Map<string, { exchange?: Exchange; headers: Exchange["headers"] }>();
  const slotOf = (requestId: string): NonNullable<ReturnType<typeof recent.get>> => {
    const slot = recent.get(requestId) ?? { headers: { request: {}, response: {} } };
    recent.set(requestId, slot);
    keepNewest(recent, MAX_OPEN_REQUESTS);
    return slot;
  };
  const noteHeaders = (requestId: string, side: keyof Exchange["headers"], headers: Protocol.Network.Headers): void => {
    if (isWanted()) Object.assign(slotOf(requestId).headers[side], listed(headers));
  };
  const update = (requestId: string, facts: Partial<Exchange>, endedAtSeconds?: number): void => {
    const exchange = recent.get(requestId)?.exchange;
    if (!exchange) return;
    Object.assign(exchange, facts);
    if (endedAtSeconds) exchange.durationMs = Math.round((endedAtSeconds - exchange.startedAtSeconds) * 1000);
  };

  cdp.on("Network.requestWillBeSent", (event) => {
    const { requestId, request, redirectResponse: redirect, timestamp, type = "Other" } = event;
    if (redirect) {
      update(requestId, { status: redirect.status, receivedBytes: redirect.encodedDataLength }, timestamp);
      recent.delete(requestId);
    }
    if (!isWanted() || !request.url.startsWith("http")) return;
    const frame = tab.frames.get(event.frameId) ?? tab.frames.top;
    // A document is asked for by the frame above it, not by the page that it replaces.
    const askers = type === "Document" ? frame.lineage().slice(1, 2) : [frame];
    const slot = slotOf(requestId);
    slot.exchange = {
      tabId,
      provenance: provenanceOf(askers, event.documentURL),
      method: shorten(request.method, 20),
      url: shorten(request.url.replace(/^(https?:\/\/)[^/]*@/, "$1"), MAX_URL_CHARS),
      type: type.toLowerCase(),
      startedAtSeconds: timestamp,
      headers: slot.headers,
    };
    noteHeaders(requestId, "request", request.headers);
    began(slot.exchange);
  });
  cdp.on("Network.requestWillBeSentExtraInfo", ({ requestId, headers }) => noteHeaders(requestId, "request", headers));
  cdp.on("Network.responseReceivedExtraInfo", ({ requestId, headers }) => noteHeaders(requestId, "response", headers));
  cdp.on("Network.responseReceived", ({ requestId, response: { status, headers, encodedDataLength }, timestamp }) => {
    noteHeaders(requestId, "response", headers);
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
