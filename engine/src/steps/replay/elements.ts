import { type Clues, parseUrl, ToolError } from "@hermes-tabs/shared-protocol";
import type { Candidate } from "../../../page/api.ts";
import type { Frame } from "../../browser/frame.ts";
import { DocumentGone } from "../../browser/page-call.ts";
import type { Reader } from "../../gate/powers/reader.ts";
import { askAllFrames } from "../reading/frame-calls.ts";

export interface Found extends Candidate {
  frame: Frame;
}

const ELEMENT_WAIT_MS = 10_000;
/** A page on its way in may show something similar before the element itself. */
const SIMILAR_AFTER_MS = 700;
const TWINS_WAIT_MS = 1_500;
const LOOK_AGAIN_MS = 25;
/** Closed shadow roots take a slower search, made on every so many looks. */
const DEEP_LOOK_EVERY = 10;

function isRecordedFrame(frame: Frame, recorded: string | undefined): boolean {
  if (recorded === undefined || !frame.parent) return recorded === undefined && !frame.parent;
  return parseUrl(frame.url)?.pathname === parseUrl(recorded)?.pathname;
}

/** Asks every frame. A page on its way out gives no answers. */
export async function askPage<Value>(
  reader: Reader,
  ask: (frame: Frame) => Promise<Value>,
): Promise<{ frame: Frame; value: Value }[]> {
  try {
    await reader.enter();
    return await askAllFrames(reader, ask);
  } catch (error) {
    if (error instanceof DocumentGone) return [];
    throw error;
  }
}

export async function lookFor(reader: Reader, clues: Clues, fills: boolean, deep: boolean): Promise<Found[]> {
  const answers = await askPage(reader, async (frame) => {
    if (deep) await reader.discover(frame, "document");
    return reader.page(frame).matchClues(clues, fills);
  });
  const found = answers.flatMap(({ frame, value }) =>
    value.map((each) => ({ ...each, frame, exact: each.exact && isRecordedFrame(frame, clues.frame) })),
  );
  return found.some(({ exact }) => exact) ? found.filter(({ exact }) => exact) : found;
}

function failure(found: Found[]): ToolError {
  const next = "Nothing was done.";
  if (found.length > 1) {
    const cause = `Several elements fit alike: ${found.map(({ mention }) => mention).join(", ")}.`;
    return new ToolError("not_actionable", { cause, next });
  }
  const state = found[0] ? `${found[0].mention} stayed disabled` : "No element fitted";
  return new ToolError("not_actionable", { cause: `${state} for ${ELEMENT_WAIT_MS / 1000} s.`, next });
}

/** Waits until exactly one element fits and can be used. */
export async function findElement(reader: Reader, clues: Clues, fills: boolean): Promise<Found> {
  let found: Found[] = [];
  const retrying = { waitsFor: "the recorded element", limitMs: ELEMENT_WAIT_MS, pauseMs: LOOK_AGAIN_MS };
  const only = await reader.progress.retry(retrying, async ({ number, waitedMs }) => {
    found = await lookFor(reader, clues, fills, number % DEEP_LOOK_EVERY === 1);
    const [first, twin] = found;
    if (twin?.exact && waitedMs > TWINS_WAIT_MS) throw failure(found);
    const isSure = first?.exact || waitedMs > SIMILAR_AFTER_MS;
    return !twin && isSure && !first?.disabled && !reader.top.pending ? first : undefined;
  });
  if (only) return only;
  throw failure(found);
}
