import { advise, type ElementName, quote, type RowSlice, ToolError } from "@hermes-tabs/shared-protocol";
import type { Prospect } from "../../../page/api.ts";
import type { Frame } from "../../browser/frame.ts";
import type { Reader } from "../../gate/powers/reader.ts";
import { askAllFrames } from "./frame-calls.ts";
import { prepareReading } from "./frames.ts";
import { locateIfNamed } from "./locate.ts";

/** One extraction in one frame. */
export interface Reading {
  frame: Frame;
  harvest: string;
  all: boolean;
  wanted: number;
}

/** A table that a script is still fetching gets this long to show. */
const APPEAR_WAIT_MS = 2_000;
/** A step hands over what it has by then, so that the job can tell its progress. */
const SLICE_MS = 2_000;
const SLICE_ROWS = 5_000;
const REQUEST_WAIT_MS = 25_000;
/** How long to wait for more rows while no request is out: a timer may bring them too. */
const PATIENCE_MS: Record<Exclude<Prospect, "ready">, number> = {
  unscrolled: 0,
  none: 700,
  growing: 2_000,
  undrawn: 3_000,
  busy: 4_000,
};
/** Where a "next" leads on, the page's own end is rarely the place where more is loaded. */
const PAGED_PATIENCE_MS = 60;

export async function findRows(
  reader: Reader,
  harvest: string,
  { ref, target, selector }: ElementName,
): Promise<Pick<RowSlice, "where" | "mentions">> {
  const named = await locateIfNamed(reader, { ref, target });
  const retrying = { waitsFor: "a table or list", limitMs: APPEAR_WAIT_MS, pauseMs: 200 };
  const best = await reader.progress.retry(retrying, async () => {
    const answers = await askAllFrames(reader, async (frame) => {
      if (named && frame !== named.frame) return null;
      await prepareReading(reader, frame);
      return reader.page(frame).findRows(harvest, { id: named?.id, selector });
    });
    const found = answers.flatMap(({ frame, value }) => (value ? { frame, ...value } : []));
    return found.sort((a, b) => b.score - a.score)[0];
  });
  if (best) return { where: { frameId: best.frame.id, like: best.like }, mentions: best.mentions };
  const where = ref ?? target ?? selector;
  throw new ToolError("not_actionable", {
    cause: `There is no table, grid or run of like items ${where ? `at ${quote(where, 120)}` : "on this page"}.`,
    next: advise`Give a selector that matches each item, or use ${"get_page_text"}.`,
  });
}

/** Gives whether it ended with a request still out. */
async function awaitRows(reader: Reader, { frame, harvest }: Reading): Promise<boolean> {
  const { progress, requests } = reader;
  let quietSinceMs = progress.now();
  let isPaged: boolean | undefined;
  const retrying = { waitsFor: "more rows", limitMs: REQUEST_WAIT_MS, pauseMs: 0 };
  const ended = await progress.retry(retrying, async () => {
    const prospect = await reader.page(frame).lookAtRows(harvest);
    if (prospect === "ready") return true;
    if (requests.running().length > 0) {
      quietSinceMs = progress.now();
      return undefined;
    }
    if (prospect === "none") isPaged ??= (await reader.page(frame).marginsOfRows(harvest)).next !== undefined;
    const patienceMs = prospect === "none" && isPaged ? PAGED_PATIENCE_MS : PATIENCE_MS[prospect];
    return progress.now() - quietSinceMs >= patienceMs ? true : undefined;
  });
  return !ended;
}

/** Reads on from where the extraction stands, until the page has no more rows or the step has had its time. */
export async function readOn(
  reader: Reader,
  reading: Reading,
): Promise<Pick<RowSlice, "batches" | "margins" | "setback">> {
  const { frame, harvest, all, wanted } = reading;
  const scrolling = reader.scrolling(frame);
  const effects = reader.watchSideEffects();
  const endMs = reader.progress.now() + SLICE_MS;
  const batches: RowSlice["batches"] = [];
  try {
    // A step ends only after it has got rows, so that no request which it set off is left unwatched.
    for (let count = 0; count < Math.min(wanted, SLICE_ROWS); ) {
      const isStuck = all && (await awaitRows(reader, reading));
      const batch = await scrolling.takeRows(harvest, all);
      if (!batch) {
        const { nextId: _, ...margins } = await reader.page(frame).marginsOfRows(harvest);
        if (all && !margins.next) await scrolling.restoreRows(harvest);
        const failed = reader.requests.seen().at(-1);
        const isCutShort = isStuck || failed?.failure !== undefined || (failed?.status ?? 0) >= 400;
        return { batches, margins, setback: isCutShort ? effects.requestLines().at(-1) : undefined };
      }
      batches.push(batch);
      count += batch.rows.length;
      if (batch.rows.length > 0 && reader.progress.now() > endMs && !(await hasStartedRequest(reader, frame))) break;
    }
    return { batches };
  } finally {
    effects.end();
  }
}

async function hasStartedRequest(reader: Reader, frame: Frame): Promise<boolean> {
  if (reader.progress.remainingMs() < REQUEST_WAIT_MS + SLICE_MS) return false;
  await reader.progress.within(reader.housekeeping(frame).twoFrames(), 200);
  return reader.requests.running().length > 0;
}
