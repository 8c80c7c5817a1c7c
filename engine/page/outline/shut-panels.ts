import { perRun } from "../dom/per-run.ts";
import { parentOf } from "../dom/tree.ts";
import { isPushedOff } from "../dom/visibility.ts";
import { fillsViewport } from "./covers.ts";
import { isSmall } from "./entry.ts";

/** A bar of buttons is lower than this. */
const MIN_PANEL_HEIGHT_PX = 40;
const ENTRIES = "a,button,li,[role^=menuitem],[role=option]";

/** Such as the buttons that a card shows over its picture under the pointer. */
function liesOnItsParent(element: Element, box: DOMRect): boolean {
  const parent = parentOf(element);
  if (!parent || parent === document.body || fillsViewport(parent)) return false;
  const { left, right, top, bottom } = parent.getBoundingClientRect();
  return box.left >= left && box.right <= right && box.top >= top && box.bottom <= bottom;
}

/** A menu that waits at no opacity or far beside the page. Tab and screen readers still reach what is in it. */
export const isShutPanel = perRun((element: Element): boolean => {
  const { opacity, position } = getComputedStyle(element);
  if (!/absolute|fixed/.test(position) || !(opacity === "0" || isPushedOff(element)) || !isSmall(element)) return false;
  const isOpening = element.getAnimations().some(({ playState }) => playState === "running");
  if (isOpening || element.querySelectorAll(ENTRIES).length < 2) return false;
  const box = element.getBoundingClientRect();
  return box.height >= MIN_PANEL_HEIGHT_PX && !fillsViewport(element) && !liesOnItsParent(element, box);
});
