import { isBareCell } from "../dom/bare-rows.ts";
import { MAX_TOGGLE_PARTS, toggleShapeOf } from "../elements/drawn-toggles.ts";
import { hasAnyListener, hasListener } from "../elements/roles.ts";
import type { Nesting } from "./line.ts";

/** The strongest sign that an element without a control's role can be acted on. */
export type Reaction = "pointer" | "listener" | "focus";

const MAX_MENU_SIBLINGS = 3;
const MIN_ALIKE = 3;
const ROW_SIGN = /^(⋮|⋯|•••|✕|×|✎|🗑\ufe0f?|✏\ufe0f?)$/;
/** Some grips get their cursor only under the pointer. An icon is wider. */
const MAX_GRIP_PX = 10;

/** A list can set the cursor once for all its entries, which are then built alike. */
function isEntryOfList(element: Element): boolean {
  if (element.localName === "li" || element.ariaSelected !== null) return true;
  const twin = element.nextElementSibling ?? element.previousElementSibling;
  return (
    (element.parentElement?.childElementCount ?? 0) >= MIN_ALIKE &&
    element.localName === "div" &&
    twin?.localName === "div" &&
    twin.classList[0] === element.classList[0] &&
    !isBareCell(element)
  );
}

/** Such as the cross on a tab or a chip. */
function isIconBesideText(element: Element): boolean {
  const text = element.textContent ?? "";
  return !/[\p{L}\p{N}]/u.test(text) && (element.parentElement?.textContent?.trim().length ?? 0) > text.trim().length;
}

function isStar(element: Element | null): boolean {
  const text = element?.textContent.trim();
  return text ? /^[☆★]$/.test(text) : /(^|[\s_-])star(\s|$|[_-])/.test(element?.getAttribute("class") ?? "");
}

/** A row that takes a click mostly does something else for one on its checkbox, star or menu. Several stars are a rating. */
function isControlOfRow(element: Element): boolean {
  if (element.childElementCount === 0 && ROW_SIGN.test(element.textContent.trim())) return isBareCell(element);
  if ((element.parentElement?.childElementCount ?? 0) <= MAX_TOGGLE_PARTS || element.childElementCount > 1)
    return false;
  if (isStar(element)) return !isStar(element.previousElementSibling) && !isStar(element.nextElementSibling);
  return toggleShapeOf(element) !== undefined;
}

/** Grids have one on each column. A handle that is meant to be found has a name or a tab stop. */
function isBareGrip(element: Element): boolean {
  return (
    !element.textContent?.trim() &&
    !element.matches("[aria-label],[aria-labelledby],[title],[tabindex='0']") &&
    (getComputedStyle(element).cursor.endsWith("-resize") ||
      (element.matches("[class*=resiz i]") && element.clientWidth < MAX_GRIP_PX))
  );
}

/** By its name, since asking the document for each element took a twentieth of a read. */
function isRoot({ localName }: Element): boolean {
  return localName === "body" || localName === "html";
}

export function reactionOf(element: Element, nesting: Nesting, outer: Nesting): Reaction | undefined {
  if (nesting.namesControl || isRoot(element)) return undefined;
  if (outer.inControl)
    return hasListener(element) && isIconBesideText(element) && !isBareGrip(element) ? "listener" : undefined;
  if ((nesting.pointer && (!outer.pointer || isEntryOfList(element))) || element.getAttribute("draggable") === "true")
    return "pointer";
  if (hasListener(element)) return isBareGrip(element) ? undefined : "listener";
  if (nesting.pointer && isControlOfRow(element)) return "pointer";
  return element.getAttribute("tabindex") === "0" && element.localName !== "pre" ? "focus" : undefined;
}

/** A style rule alone can open a menu under the pointer. Its mark is a hidden, floating last child with controls. */
function hidesMenu(element: Element): boolean {
  const menu = element.lastElementChild;
  if (!menu?.firstElementChild || menu === element.firstChild || element.childElementCount > MAX_MENU_SIBLINGS)
    return false;
  if (menu.checkVisibility({ visibilityProperty: true })) return false;
  const style = getComputedStyle(menu);
  return (
    style.position === "absolute" &&
    (style.display === "none" || style.visibility !== "visible") &&
    menu.querySelector("a,button,[role^=menuitem]") !== null
  );
}

/** False if nothing but an attribute could make the element react to the pointer. */
export function mayReact(element: Element, nesting: Nesting, outer: Nesting): boolean {
  return hasAnyListener(element) || (!outer.inControl && (nesting.pointer || hidesMenu(element)));
}

export function isHoverable(element: Element): boolean {
  return !isRoot(element) && (hasListener(element, "hover") || hidesMenu(element));
}

/** An entry of a sortable list takes drops too, but is told as what can be dragged. */
export function isDropZone(element: Element, role: string): boolean {
  return hasListener(element, "drop") && !role && !isRoot(element) && element.getAttribute("draggable") !== "true";
}
