import { ToolError } from "@hermes-tabs/shared-protocol";
import type { Aimed, Miss } from "../../../page/acting/aim.ts";
import type { Point } from "../../../page/dom/geometry.ts";
import { linkFrames } from "../../browser/discovery.ts";
import type { Frame } from "../../browser/frame.ts";
import { housekeeping } from "../../browser/page-call.ts";
import type { Visit } from "../../gate/visit.ts";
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
const RETRY_MS = 25;
const PAINT_WAIT_MS = 500;
const ALIGNMENTS = ["center", "end", "start"] as const;
/** Tries that may go on scrolling alone, whatever the time. */
const MIN_ATTEMPTS = 4;

function notActionable({ miss, mention, cover }: Miss): ToolError {
  const explanations = {
    hidden: { cause: `${mention} is not shown.`, next: "Open or hover over what holds it first." },
    disabled: { cause: `${mention} is disabled.`, next: "Do what enables it first." },
    covered: { cause: `${mention} is covered by ${cover}.`, next: "Close that first, then try again." },
    moving: { cause: `${mention} keeps moving.`, next: "Wait for it to rest, then try again." },
    outside: {
      cause: `${mention} is off screen or takes no pointer.`,
      next: "Open what holds it, or use the keyboard.",
    },
  };
  return new ToolError("not_actionable", explanations[miss]);
}

/** The browser routes input between processes by what was last painted. */
async function awaitPaint(visit: Visit): Promise<void> {
  await visit.within(housekeeping(visit.tab).twoFrames(), PAINT_WAIT_MS);
}

function spansProcesses(visit: Visit): boolean {
  return visit.tab.frames.all().some((frame) => frame.sessionId !== undefined);
}

async function liftToTop(visit: Visit, frame: Frame, aimed: Aimed, press: boolean): Promise<Aimed | Miss> {
  if (!frame.parent) return aimed;
  await linkFrames(visit, frame.parent);
  const { point, clear, cover, shifted } = await visit.page(frame.parent).liftPoint(frame.id, aimed.point, press);
  if (!clear) return { miss: cover ? "covered" : "outside", mention: aimed.mention, cover };
  return liftToTop(visit, frame.parent, { ...aimed, point, shifted: aimed.shifted || shifted }, press);
}

async function reachElement(visit: Visit, { frame, id }: Located, press: boolean, missed: boolean): Promise<InReach> {
  const startMs = Date.now();
  let align: (typeof ALIGNMENTS)[number] | undefined;
  let hiddenByParent = 0;
  let mustRest = missed;
  let restingSinceMs = startMs;
  for (let attempt = 1; ; attempt++) {
    const aimed = await visit.page(frame).aim({ id, press, align, mustRest });
    const aimedAtMs = Date.now();
    const isPatient = Date.now() - startMs < RESTLESS_TRY_MS;
    // What a scroll brings into view is laid out with the next frames, and could move the element in mid-click.
    const mustRepaint = "point" in aimed && aimed.shifted && (align !== undefined || isPatient);
    align = undefined;
    if (mustRepaint) {
      mustRest = isPatient;
      await awaitPaint(visit);
      continue;
    }
    const result = "miss" in aimed ? aimed : await liftToTop(visit, frame, aimed, press);
    if ("point" in result) {
      if (result.shifted && spansProcesses(visit)) await awaitPaint(visit);
      // An earlier try may have scrolled.
      return { ...result, frame, aimedAtMs, shifted: result.shifted || attempt > 1 };
    }
    if (result !== aimed) align = ALIGNMENTS[hiddenByParent++];
    mustRest = isPatient;
    if (result.miss === "moving") restingSinceMs = Date.now();
    const waitedMs = Date.now() - (result.miss === "moving" ? startMs : restingSinceMs);
    if (!align && attempt >= MIN_ATTEMPTS && waitedMs > PATIENCE_MS[result.miss]) throw notActionable(result);
    await visit.pause(RETRY_MS);
  }
}

async function reachPoint(visit: Visit, frame: Frame, point: Point, press: boolean): Promise<Omit<InReach, "point">> {
  await linkFrames(visit, frame);
  const landing = await visit.page(frame).landAt(point, press);
  const aimedAtMs = Date.now();
  if ("id" in landing) {
    if (landing.shifted) await awaitPaint(visit);
    return { ...landing, frame, aimedAtMs };
  }
  const child = visit.tab.frames.get(landing.frameId);
  if (child) return reachPoint(visit, child, landing.point, press);
  throw new ToolError("not_actionable", {
    cause: "That point is in a frame that cannot be inspected.",
    next: "Aim elsewhere.",
  });
}

/** Finds where the pointer has to go. With `press`, the target's frame then lets only that press through. */
export async function reach(visit: Visit, target: PointerTarget, press: boolean, missed = false): Promise<InReach> {
  await visit.painted();
  if ("frame" in target) return reachElement(visit, target, press, missed);
  return { ...(await reachPoint(visit, visit.top, target, press)), point: target };
}
