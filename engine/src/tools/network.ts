import type { Line } from "@hermes-tabs/shared-protocol";
import { type InputOf, quote, type readNetworkRequests, showUrl } from "@hermes-tabs/shared-protocol";
import type { Exchange } from "../browser/traffic-log.ts";
import type { Handler } from "../gate/handler.ts";
import type { Reader } from "../gate/powers/reader.ts";
import { CAPTURE_MINUTES, type Captures, MAX_EXCHANGES } from "../steps/logs/captures.ts";
import { compilePattern } from "../steps/logs/pattern.ts";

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

function listExchanges({ tabId: own }: Reader, matching: Exchange[], overflowed: boolean, limit: number): string[] {
  const here = matching.filter(({ tabId }) => tabId === own);
  const elsewhere = new Set(matching.map(({ tabId }) => tabId).filter((tabId) => tabId !== own));
  const notes = [
    here.length === 0 && "No matching requests in this tab.",
    here.length > limit && `The last ${limit} of ${here.length} requests; filter for others.`,
    overflowed && `Only your last ${MAX_EXCHANGES} requests are kept.`,
    elsewhere.size > 0 && `There are also requests in tab ${[...elsewhere].join(", ")}.`,
  ];
  return [...notes.filter((note) => note !== false), ...here.slice(-limit).map(showExchange)];
}

/** Undefined where no capture is running. */
async function list(reader: Reader, captures: Captures, input: Input): Promise<Line[] | undefined> {
  if (input.cursor) return reader.pager.next(input.cursor);
  const isWanted = filterOf(input);
  const capture = captures.read(reader, input.clear === true);
  if (!capture) return undefined;
  const lines = listExchanges(reader, capture.exchanges.filter(isWanted), capture.overflowed, input.limit ?? 50);
  if (input.stop) captures.stop(reader.session);
  return reader.pager.first(input.stop ? ["Stopped capturing.", ...lines] : lines);
}

export const readNetwork = (captures: Captures): Handler<typeof readNetworkRequests> => ({
  suitsAnyPage: () => true,
  read: async (reader, input) => ({ lines: (await list(reader, captures, input)) ?? ["No capture is running."] }),
  async act(actor, input) {
    const lines = await list(actor, captures, input);
    if (lines) return { lines };
    await captures.start(actor);
    return {
      lines: [
        `Started capturing in all your tabs, for ${CAPTURE_MINUTES} minutes or until stop. Nothing from before is known: act or reload, then call again.`,
      ],
    };
  },
});
