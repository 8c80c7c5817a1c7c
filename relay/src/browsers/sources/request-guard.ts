import { noteFault, parseUrl } from "@hermes-tabs/shared-protocol";
import type { CdpConnection, CdpEvent } from "../cdp/connection.ts";
import { addressRefusal, LINK_LOCAL_PATTERNS } from "../hosted/addresses.ts";

/** Pausing costs a round trip, so only requests that may have to be refused are paused. */
export async function pauseRequests(
  connection: CdpConnection,
  reachesPrivate: boolean,
  sessionId?: string,
): Promise<void> {
  const linkLocal = LINK_LOCAL_PATTERNS.map((urlPattern) => ({ urlPattern }));
  const patterns = reachesPrivate ? linkLocal : [...linkLocal, { resourceType: "Document" as const }];
  await connection.send("Fetch.enable", { patterns }, sessionId);
}

/**
 * A refused request is answered here and never leaves the browser. The tab then shows an empty page under that
 * address, which the gate refuses like any other: so a redirect fails with the same error as the address itself.
 */
export function judgeRequest(
  connection: CdpConnection,
  reachesPrivate: boolean,
  { params: { requestId, request }, sessionId }: Extract<CdpEvent, { method: "Fetch.requestPaused" }>,
): void {
  const url = parseUrl(request.url);
  const answer =
    url && !addressRefusal(url, reachesPrivate)
      ? connection.send("Fetch.continueRequest", { requestId }, sessionId)
      : connection.send("Fetch.fulfillRequest", { requestId, responseCode: 403, body: btoa("Blocked") }, sessionId);
  // Answering fails if the page has cancelled the request in the meantime.
  answer.catch(noteFault);
}

/** Covers every tab, popup and worker of the browser, from their first request. */
export function guardBrowser(connection: CdpConnection, reachesPrivate: boolean): Promise<void> {
  connection.onEvent((event) => {
    if (event.method === "Fetch.requestPaused" && !event.sessionId) judgeRequest(connection, reachesPrivate, event);
  });
  return pauseRequests(connection, reachesPrivate);
}
