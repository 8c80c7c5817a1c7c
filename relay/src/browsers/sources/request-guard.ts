import { dropFailure, parseUrl } from "@hermes-tabs/shared-protocol";
import type { Protocol } from "devtools-protocol";
import type { CdpConnection, CdpEvent } from "../cdp/connection.ts";
import { addressRefusal, LINK_LOCAL_PATTERNS } from "../hosted/addresses.ts";
import { resolveName } from "../hosted/names.ts";

/** What a page can read the answer of. */
const READABLE_TYPES = ["Document", "XHR", "Fetch"] as const;

/**
 * Any name may point to a refused address, so every request is paused. Where that costs a round trip to a cloud, those
 * whose answer cannot be read are judged by their spelling alone.
 */
export async function pauseRequests(
  connection: CdpConnection,
  reachesPrivate: boolean,
  sessionId?: string,
  /** A session has one list of patterns, so those of its other user go in too. */
  others: Protocol.Fetch.RequestPattern[] = [],
): Promise<void> {
  const inCloud = [
    ...LINK_LOCAL_PATTERNS.map((urlPattern) => ({ urlPattern })),
    ...READABLE_TYPES.map((resourceType) => ({ resourceType })),
  ];
  const patterns = reachesPrivate ? [{ urlPattern: "*" }] : inCloud;
  await connection.send("Fetch.enable", { patterns: [...patterns, ...others] }, sessionId);
}

/**
 * A refused request is answered here and never leaves the browser. The tab then shows an empty page under that
 * address, which the gate refuses like any other: so a redirect fails with the same error as the address itself.
 */
export async function judgeRequest(
  connection: CdpConnection,
  reachesPrivate: boolean,
  { params: { requestId, request }, sessionId }: Extract<CdpEvent, { method: "Fetch.requestPaused" }>,
): Promise<void> {
  const url = parseUrl(request.url);
  if (url) await resolveName(url);
  const answer =
    url && !addressRefusal(url, reachesPrivate)
      ? connection.send("Fetch.continueRequest", { requestId }, sessionId)
      : connection.send("Fetch.fulfillRequest", { requestId, responseCode: 403, body: btoa("Blocked") }, sessionId);
  // Answering fails if the page has cancelled the request in the meantime.
  await dropFailure(answer);
}

/** Covers every tab, popup and worker of the browser, from their first request. */
export function guardBrowser(connection: CdpConnection, reachesPrivate: boolean): Promise<void> {
  connection.onEvent((event) => {
    if (event.method === "Fetch.requestPaused" && !event.sessionId)
      void judgeRequest(connection, reachesPrivate, event);
  });
  return pauseRequests(connection, reachesPrivate);
}
