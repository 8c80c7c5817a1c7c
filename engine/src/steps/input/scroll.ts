import type { Axis, ScrollPosition } from "../../../page/api.ts";
import type { Reader } from "../../gate/powers/reader.ts";
import type { Located } from "../reading/locate.ts";
import type { Action } from "../watching/action.ts";
import { type PointerTarget, reach } from "./reach.ts";
import { elementOf } from "./targets.ts";

export type Direction = "up" | "down" | "left" | "right";

const TICK_PX = 100;
/** Leaves a little of the last view in sight. */
const VIEW_SHARE = 0.9;

async function scrollerAt(
  powers: Reader,
  target: Located | undefined,
  axis: Axis,
): Promise<(Located & ScrollPosition) | undefined> {
  const frame = target?.frame ?? powers.top;
  const position = await powers.page(frame).findScroller(target?.id ?? null, axis);
  return position ? { ...position, frame } : undefined;
}

/** For what scrolls by script, such as a map or a code editor. */
async function turnWheel(
  action: Action<Reader>,
  target: PointerTarget | undefined,
  axis: Axis,
  distance: number,
): Promise<void> {
  const { powers } = action;
  const { width, height } = await powers.page().viewport();
  const at = await reach(powers, target ?? { x: width / 2, y: height / 2 }, false);
  action.watch(at.frame);
  await powers.movePointer(
    { kind: "scroll", frame: at.frame, element: at.mention, did: `Turned the wheel over ${at.mention}.` },
    { type: "mouseMoved", ...at.point },
    { type: "mouseWheel", ...at.point, deltaX: axis === "x" ? distance : 0, deltaY: axis === "y" ? distance : 0 },
  );
}

/** Gives where the scroller stands afterwards. */
export async function scroll(
  action: Action<Reader>,
  target: PointerTarget | undefined,
  direction: Direction,
  ticks: number | undefined,
): Promise<ScrollPosition | undefined> {
  const { powers } = action;
  const axis = direction === "up" || direction === "down" ? "y" : "x";
  const sign = direction === "up" || direction === "left" ? -1 : 1;
  const element = target && (await elementOf(powers, target));
  const scroller = await scrollerAt(powers, element, axis);
  if (!scroller) {
    await turnWheel(action, target, axis, sign * (ticks ?? 5) * TICK_PX);
    return undefined;
  }

  action.watch(scroller.frame);

  action.wait = { patienceMs: 0 };
  await powers
    .scrolling(scroller.frame, `Scrolled ${scroller.mention}.`)
    .scrollBy(scroller.id, axis, sign * (ticks === undefined ? scroller.viewSize * VIEW_SHARE : ticks * TICK_PX));
  const position = await powers.page(scroller.frame).scrollPosition(scroller.id, axis);
  const where = `${position.offset}/${position.maxOffset}`;
  action.did =
    position.offset === scroller.offset
      ? `Did not scroll: ${scroller.mention} is at its end, ${where}.`
      : `Scrolled ${scroller.mention} to ${where}.`;
  return position;
}
