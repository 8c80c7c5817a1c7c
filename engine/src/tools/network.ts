import { type InputOf, parseUrl, quote, type readNetworkRequests } from "@hermes-tabs/shared-protocol";
import { mayShow } from "../browser/provenance.ts";
import type { Exchange } from "../browser/traffic-log.ts";
import { showUrl } from "../gate/compose.ts";
import type { TabHandler } from "../gate/handler.ts";
import type { Visit } from "../gate/visit.ts";
import { CAPTURE_MINUTES, type Capture, MAX_EXCHANGES } from "../steps/logs/captures.ts";
import { compilePattern } from "../steps/logs/pattern.ts";
import { firstPage, nextPage } from "../steps/reading/pager.ts";

type Input = InputOf<typeof readNetworkRequests>;

function showExchange({ method, url, status, failure, type, durationMs, receivedBytes, headers }: Exchange): string {
  const sent = Number(headers.request["content-length"] ?? 0);
  const facts = [
    `${method} ${showUrl(url)}`,
    status ?? (failure ? undefined : "pending"),
    failure && `failed ${quote(failure, 80)}`,
    type,
    durationMs !== undefined && `${durationMs} ms, sent ${sent} B, received ${receivedBytes ?? 0} B`,
    ...Object.entries(headers).map(([side, each]) => Object.keys(each).length > 0 && `${side}=${JSON.stringify(each)}`),
  ];
  return facts.filter(Boolean).join(" ");
}

function filterOf({ urlPattern, resourceType, onlyFailed }: Input): (exchange: Exchange) => boolean {
  const matches = compilePattern(urlPattern);
  const wantedType = resourceType?.trim().toLowerCase();
  return ({ url, type, failure, status = 0 }) =>
    (!wantedType || type === wantedType) && (!onlyFailed || failure !== undefined || status >= 400) && matches(url);
}

function listExchanges(
  { permit, tab }: Visit,
  capture: Capture,
  isWanted: (each: Exchange) => boolean,
  limit: number,
): string[] {
  const matching = capture.exchanges.filter(
    (each) =>
      mayShow(permit, each.provenance) &&
      permit.verdict(parseUrl(each.url), "read").kind !== "refuse" &&
      isWanted(each),
  );
  const here = matching.filter(({ tabId }) => tabId === tab.tabId);
  const elsewhere = new Set(matching.map(({ tabId }) => tabId).filter((tabId) => tabId !== tab.tabId));
  const notes = [
    here.length === 0 && "No matching requests in this tab.",
    here.length > limit && `The last ${limit} of ${here.length} requests; filter for others.`,
    capture.overflowed && `Only your last ${MAX_EXCHANGES} requests are kept.`,
    elsewhere.size > 0 && `There are also requests in tab ${[...elsewhere].join(", ")}.`,
  ];
  return [...notes.filter((note) => note !== false), ...here.slice(-limit).map(showExchange)];
}

export const readNetwork: TabHandler<typeof readNetworkRequests> = {
  async onTab(visit, input) {
    if (input.cursor) return { text: await nextPage(visit, input.cursor) };
    const { captures } = visit.services.logs;
    const { session } = visit.call;
    const isWanted = filterOf(input);
    const capture = captures.of(session);
    if (!capture && input.stop) return { text: "No capture is running." };
    if (!capture) {
      await visit.clear(visit.top);
      await captures.start(session);
      return {
        text: `Started capturing in all your tabs, for ${CAPTURE_MINUTES} minutes or until stop. Nothing from before is known: act or reload, then call again.`,
      };
    }
    const lines = listExchanges(visit, capture, isWanted, input.limit ?? 50);
    if (input.clear) capture.exchanges = capture.exchanges.filter(({ tabId }) => tabId !== visit.tab.tabId);
    if (input.stop) captures.stop(session);
    return { text: await firstPage(visit, input.stop ? ["Stopped capturing.", ...lines] : lines) };
  },
};
