import { perRun } from "../dom/per-run.ts";
import { parentOf } from "../dom/tree.ts";
import { isPushedOff, isShown, touchesViewport } from "../dom/visibility.ts";
import { fillsViewport } from "./covers.ts";
import { isSmall } from "./entry.ts";

const ENTRIES = "a,button,li,[role^=menuitem],[role=option]";

/** A menu's entries stand below each other, where a row's buttons stand side by side. */
function isStack(entries: Element[]): boolean {
  const [first, last] = [entries[0], entries.at(-1)].map((entry) => entry?.getBoundingClientRect());
  return first !== undefined && last !== undefined && last.top > first.top + first.height / 2;
}

/** Such as the buttons that a card shows over its picture under the pointer. */
function liesOnItsParent(element: Element): boolean {
  const parent = parentOf(element);
  if (!parent || parent === document.body || fillsViewport(parent)) return false;
  const [box, { left, right, top, bottom }] = [element.getBoundingClientRect(), parent.getBoundingClientRect()];
  return box.left >= left && box.right <= right && box.top >= top && box.bottom <= bottom;
}

function isOutOfView(element: Element): boolean {
  const box = element.getBoundingClientRect();
  return box.width > 0 && box.height > 0 && !touchesViewport(box);
}

/** A menu or drawer that waits at no opacity or beside the page. Tab and screen readers still reach what is in it. */
export const isShutPanel = perRun((element: Element): boolean => {
  const { opacity, position } = getComputedStyle(element);
  if (position !== "absolute" && position !== "fixed") return false;
  const isDrawer = position === "fixed" && isOutOfView(element);
  if (!(isDrawer || opacity === "0" || isPushedOff(element)) || !isSmall(element)) return false;
  const entries = [...element.querySelectorAll(ENTRIES)];
  if (entries.length < 2 || element.getAnimations().some(({ playState }) => playState === "running")) return false;
  return isDrawer || (isStack(entries) && !fillsViewport(element) && !liesOnItsParent(element));
});

export function isOnShow(element: Element): boolean {
  return isShown(element) && !isShutPanel(element);
}
