import type { Axis, ScrollPosition } from "../../../page/acting/scroll.ts";
import type { Visit } from "../../gate/visit.ts";
import type { Located } from "../reading/locate.ts";
import type { Action } from "../watching/action.ts";
import { type PointerTarget, reach } from "./reach.ts";
import { elementOf } from "./targets.ts";

export type Direction = "up" | "down" | "left" | "right";

const TICK_PX = 100;
/** Leaves a little of the last view in sight. */
const VIEW_SHARE = 0.9;

async function scrollerAt(
  visit: Visit,
  target: Located | undefined,
  axis: Axis,
): Promise<(Located & ScrollPosition) | undefined> {
  const frame = target?.frame ?? visit.top;
  const position = await visit.page(frame).findScroller(target?.id ?? null, axis);
  return position ? { ...position, frame } : undefined;
}

/** For what scrolls by script, such as a map or a code editor. */
async function turnWheel(
  action: Action,
  target: PointerTarget | undefined,
  axis: Axis,
  distance: number,
): Promise<void> {
  const { visit } = action;
  const { width, height } = await visit.page().viewport();
  const at = await reach(visit, target ?? { x: width / 2, y: height / 2 }, false);
  action.watch(at.frame);
  action.sending(`Turned the wheel over ${at.mention}.`);
  await visit.movePointer({ type: "mouseMoved", ...at.point });
  await visit.movePointer({
    type: "mouseWheel",
    ...at.point,
    deltaX: axis === "x" ? distance : 0,
    deltaY: axis === "y" ? distance : 0,
  });
}

/** Gives where the scroller stands afterwards. */
export async function scroll(
  action: Action,
  target: PointerTarget | undefined,
  direction: Direction,
  ticks: number | undefined,
): Promise<ScrollPosition | undefined> {
  const { visit } = action;
  const axis = direction === "up" || direction === "down" ? "y" : "x";
  const sign = direction === "up" || direction === "left" ? -1 : 1;
  const element = target && (await elementOf(visit, target));
  const scroller = await scrollerAt(visit, element, axis);
  if (!scroller) {
    await turnWheel(action, target, axis, sign * (ticks ?? 5) * TICK_PX);
    return undefined;
  }
  const page = visit.page(scroller.frame);
  action.watch(scroller.frame);
  action.sending(`Scrolled ${scroller.mention}.`);
  action.wait = { patienceMs: 0 };
  await page.scrollBy(
    scroller.id,
    axis,
    sign * (ticks === undefined ? scroller.viewSize * VIEW_SHARE : ticks * TICK_PX),
  );
  const position = await page.scrollPosition(scroller.id, axis);
  const where = `${position.offset}/${position.maxOffset}`;
  action.sending(
    position.offset === scroller.offset
      ? `Did not scroll: ${scroller.mention} is at its end, ${where}.`
      : `Scrolled ${scroller.mention} to ${where}.`,
  );
  return position;
}
