import { ToolError } from "@hermes-tabs/shared-protocol";
import type { Aimed, Miss, Point } from "../../../page/api.ts";
import type { Frame } from "../../browser/frame.ts";
import type { Reader } from "../../gate/powers/reader.ts";
import type { Located } from "../reading/locate.ts";

export type PointerTarget = Located | Point;

/** An element within the pointer's reach; `point` is in the top page's viewport. */
export interface InReach extends Aimed {
  frame: Frame;
  /** When the frame answered, and so raised its input filter. */
  aimedAtMs: number;
}

/** How long each obstacle gets to go away. A covered element should fail fast, and motion ends by itself. */
const PATIENCE_MS: Record<Miss["miss"], number> = {
  hidden: 1_000,
  disabled: 1_200,
  covered: 1_000,
  outside: 500,
  moving: 4_000,
};
/** After this long, what a script never lets rest is tried as it moves; the input filter catches a miss. */
const RESTLESS_TRY_MS = 3_000;
/** For an element that goes from one obstacle to the next. */
const REACH_LIMIT_MS = 20_000;
const RETRY_MS = 25;
const PAINT_WAIT_MS = 500;
const ALIGNMENTS = ["center", "end", "start"] as const;
/** Tries that may go on scrolling alone, whatever the time. */
const MIN_ATTEMPTS = 4;

function notActionable({ miss, mention, cover, coverTakesClicks }: Miss): ToolError {
  const explanations = {
    hidden: { cause: `${mention} is not shown.`, next: "Open or hover over what holds it first." },
    disabled: { cause: `${mention} is disabled.`, next: "Do what enables it first." },
    covered: {
      cause: `${mention} is covered by ${cover}.`,
      next: coverTakesClicks ? "A click there goes to that, so click it instead." : "Close that first, then try again.",
    },
    moving: { cause: `${mention} keeps moving.`, next: "Wait for it to rest, then try again." },
    outside: {
      cause: `${mention} is off screen or takes no pointer.`,
      next: "Open what holds it, or use the keyboard.",
    },
  };
  return new ToolError("not_actionable", explanations[miss]);
}

/** The browser routes input between processes by what was last painted. */
async function awaitPaint(reader: Reader): Promise<void> {
  await reader.progress.within(reader.housekeeping().twoFrames(), PAINT_WAIT_MS);
}

function spansProcesses(reader: Reader): boolean {
  return reader.frames.all().some((frame) => frame.sessionId !== undefined);
}

async function liftToTop(reader: Reader, frame: Frame, aimed: Aimed, press: boolean): Promise<Aimed | Miss> {
  if (!frame.parent) return aimed;
  await reader.linkFrames(frame.parent);
  const { point, clear, cover, shifted } = await reader.page(frame.parent).liftPoint(frame.id, aimed.point, press);
  if (!clear) return { miss: cover ? "covered" : "outside", mention: aimed.mention, cover };
  return liftToTop(reader, frame.parent, { ...aimed, point, shifted: aimed.shifted || shifted }, press);
}

/** Many rows show their buttons only under the pointer. Moving there is no part of what the step has done. */
async function pointAtRow(reader: Reader, frame: Frame, id: number): Promise<void> {
  const aimed = await reader.page(frame).aim({ id, press: false, mustRest: false });
  const lifted = "miss" in aimed ? aimed : await liftToTop(reader, frame, aimed, false);
  if ("miss" in lifted) return;
  await reader.movePointer({ kind: "hover", frame }, { type: "mouseMoved", ...lifted.point });
  reader.ledger.swallowed();
}

async function reachElement(reader: Reader, { frame, id }: Located, press: boolean, missed: boolean): Promise<InReach> {
  let align: (typeof ALIGNMENTS)[number] | undefined;
  let hiddenByParent = 0;
  let mustRest = missed;
  let restingSinceMs = 0;
  let miss: Miss | undefined;
  const retrying = {
    waitsFor: "the element to come within reach",
    limitMs: REACH_LIMIT_MS,
    pauseMs: () => (miss ? RETRY_MS : 0),
  };
  const reached = await reader.progress.retry(retrying, async ({ number, waitedMs }) => {
    const aimed = await reader.page(frame).aim({ id, press, align, mustRest });
    const aimedAtMs = reader.progress.now();
    const isPatient = waitedMs < RESTLESS_TRY_MS;
    // What a scroll brings into view is laid out with the next frames, and could move the element in mid-click.
    const mustRepaint = "point" in aimed && aimed.shifted && (align !== undefined || isPatient);
    align = miss = undefined;
    mustRest = isPatient;
    if (mustRepaint) return void (await awaitPaint(reader));
    const result = "miss" in aimed ? aimed : await liftToTop(reader, frame, aimed, press);
    if ("point" in result) {
      if (result.shifted && spansProcesses(reader)) await awaitPaint(reader);
      // An earlier try may have scrolled.
      return { ...result, frame, aimedAtMs, shifted: result.shifted || number > 0 };
    }
    miss = result;
    if (press && miss.rowId !== undefined && number === 0) await pointAtRow(reader, frame, miss.rowId);
    if (result !== aimed) align = ALIGNMENTS[hiddenByParent++];
    if (miss.miss === "moving") restingSinceMs = waitedMs;
    const obstructedMs = miss.miss === "moving" ? waitedMs : waitedMs - restingSinceMs;
    if (!align && number + 1 >= MIN_ATTEMPTS && obstructedMs > PATIENCE_MS[miss.miss]) throw notActionable(miss);
    return undefined;
  });
  if (reached) return reached;
  throw notActionable(miss ?? { miss: "moving", mention: "The element" });
}

async function reachPoint(reader: Reader, frame: Frame, point: Point, press: boolean): Promise<Omit<InReach, "point">> {
  await reader.linkFrames(frame);
  const landing = await reader.page(frame).landAt(point, press);
  const aimedAtMs = reader.progress.now();
  if ("id" in landing) {
    if (landing.shifted) await awaitPaint(reader);
    return { ...landing, frame, aimedAtMs };
  }
  const child = reader.frames.get(landing.frameId);
  if (child) return reachPoint(reader, child, landing.point, press);
  throw new ToolError("not_actionable", {
    cause: "That point is in a frame that cannot be inspected.",
    next: "Aim elsewhere.",
  });
}

/** Finds where the pointer has to go. With `press`, the target's frame then lets only that press through. */
export async function reach(reader: Reader, target: PointerTarget, press: boolean, missed = false): Promise<InReach> {
  await reader.painted();
  if ("frame" in target) return reachElement(reader, target, press, missed);
  return { ...(await reachPoint(reader, reader.top, target, press)), point: target };
}
