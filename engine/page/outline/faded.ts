import { parentOf } from "../dom/tree.ts";
import { fillsViewport } from "./covers.ts";
import { isSmall } from "./entry.ts";

/** A bar of buttons or a styled control's own input is lower than this. */
const MIN_PANEL_HEIGHT_PX = 48;

/** Such as the buttons that a card shows over its picture under the pointer. */
function liesOnItsParent(element: Element, box: DOMRect): boolean {
  const parent = parentOf(element);
  if (!parent || parent === document.body || fillsViewport(parent)) return false;
  const { left, right, top, bottom } = parent.getBoundingClientRect();
  return box.left >= left && box.right <= right && box.top >= top && box.bottom <= bottom;
}

/** A menu or popup that is shut by its opacity alone. Tab and screen readers still reach what is in it. */
export function isFadedPanel(element: Element): boolean {
  const { opacity, position } = getComputedStyle(element);
  if (opacity !== "0" || !/absolute|fixed/.test(position) || !element.firstElementChild) return false;
  if (element.matches("select,label") || element.getAnimations().some(({ playState }) => playState === "running"))
    return false;
  const box = element.getBoundingClientRect();
  return (
    box.height >= MIN_PANEL_HEIGHT_PX && isSmall(element) && !fillsViewport(element) && !liesOnItsParent(element, box)
  );
}
