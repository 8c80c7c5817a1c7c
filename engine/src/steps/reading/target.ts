import { advise, keepNewest, quote, ToolError } from "@hermes-tabs/shared-protocol";
import { bestFits, type Use } from "../../../common/search/fit.ts";
import { parseQuery } from "../../../common/search/query.ts";
import { parseTarget } from "../../../common/search/target.ts";
import type { Fitting } from "../../../page/api.ts";
import type { Frame } from "../../browser/frame.ts";
import { DocumentGone } from "../../browser/page-call.ts";
import type { Reader } from "../../gate/powers/reader.ts";
import { listMatches, searchFrames, withFrame } from "./search.ts";

interface Fitted extends Fitting {
  frame: Frame;
}

export interface Look {
  /** Those that fit best, or the first and the last of them. */
  fits: Fitted[];
  count: number;
}

const TARGET_WAIT_MS = 3_000;
/** A page on its way in may show "Save draft" before "Save". A wrong press cannot be taken back, so it waits longest. */
const INEXACT_AFTER_MS: Record<Use, number> = { press: 1_000, open: 1_000, fill: 250, read: 250 };
const MIN_PAUSE_MS = 40;
const MAX_CANDIDATES = 10;
const MAX_NEAR_MISSES = 5;
const MAX_REMEMBERED = 200;
const NOTHING: Look = { fits: [], count: 0 };

/** By a tab's top frame, the targets that have named their row in full there. */
const fullNames = new WeakMap<Frame, Set<string>>();

/** Once "row Ann" has meant Ann, it does not come to mean Ann Lee because Ann's row is gone. */
function meansAsBefore({ top }: Reader, words: string, { partOf }: Fitted): boolean {
  const known = fullNames.get(top) ?? new Set();
  if (partOf !== undefined) return !known.has(words);
  fullNames.set(top, known.add(words));
  keepNewest(known, MAX_REMEMBERED);
  return true;
}

/** What fits the words at this moment, in any frame. */
export async function lookForTarget(reader: Reader, words: string, use: Use): Promise<Look> {
  const terms = parseTarget(words);
  const { answers } = await searchFrames(reader, (frame, name) => reader.page(frame).fitLines(terms, use, ...name));
  const fits = bestFits(answers.flatMap(({ frame, answer }) => answer.fits.map((fit) => ({ ...fit, frame }))));
  const counts = answers.map(({ frame, answer }) => (fits.some((fit) => fit.frame === frame) ? answer.count : 0));
  const ordinal = terms.find((term) => term.ordinal !== undefined)?.ordinal;
  if (ordinal === undefined || fits.some(({ hasOrdinal }) => hasOrdinal))
    return { fits, count: counts.reduce((sum, count) => sum + count, 0) };
  // The order across frames is not the order that a person sees.
  const picked = fits.every(({ frame }) => frame === fits[0]?.frame) ? fits.at(ordinal) : undefined;
  return picked ? { fits: [picked], count: 1 } : NOTHING;
}

/** Undefined where nothing fits. Several are an error. */
export function onlyFit(words: string, { fits, count }: Look): Fitted | undefined {
  if (count <= 1) return fits[0];
  const lines = fits.slice(0, MAX_CANDIDATES).map(({ frame, text }) => withFrame(frame, text));
  throw new ToolError("not_actionable", {
    cause: `${quote(words, 120)} fits ${count} elements alike.`,
    next: `Use the ref of one, or add words from its row or section:\n${lines.join("\n")}`,
  });
}

async function noFit(reader: Reader, words: string): Promise<ToolError> {
  const { listings } = await listMatches(reader, [parseQuery(words)]);
  const lines = listings.flatMap((listing) => listing.lines).slice(0, MAX_NEAR_MISSES);
  return new ToolError("not_actionable", {
    cause: `Nothing clearly fitted ${quote(words, 120)} within ${TARGET_WAIT_MS / 1000} s.`,
    next:
      lines.length > 0
        ? `If one of these is meant, use its ref:\n${lines.join("\n")}`
        : advise`Use ${"read_page"} to see what the page shows.`,
  });
}

/** Waits for the one element that clearly fits the words. */
export async function locateTarget(
  reader: Reader,
  words: string,
  use: Use,
): Promise<Fitted & { again(): Promise<Fitted> }> {
  let look = NOTHING;
  const pauseMs = (lookMs: number): number => Math.max(MIN_PAUSE_MS, lookMs);
  const retrying = { waitsFor: "the target", limitMs: TARGET_WAIT_MS, pauseMs };
  await reader.progress.retry(retrying, async ({ number, waitedMs }) => {
    if (number > 0) await reader.enter();
    look = await lookForTarget(reader, words, use).catch((error: unknown) => {
      if (error instanceof DocumentGone) return NOTHING;
      throw error;
    });
    const isSure = look.fits[0]?.exact || waitedMs >= INEXACT_AFTER_MS[use];
    return look.count === 1 && isSure && !reader.top.pending ? true : undefined;
  });
  const only = onlyFit(words, look);
  if (only && meansAsBefore(reader, words, only)) return { ...only, again: () => locateTarget(reader, words, use) };
  throw await noFit(reader, words);
}

/** For an element whose turn comes later, by when it may have appeared or a better one may have. */
export async function locateTargetIfThere(reader: Reader, words: string, use: Use): Promise<Fitted | undefined> {
  const look = await lookForTarget(reader, words, use);
  return look.fits[0]?.exact ? onlyFit(words, look) : undefined;
}
