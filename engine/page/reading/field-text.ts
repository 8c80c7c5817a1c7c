import { isRendered, isReplacedByLabel } from "../dom/visibility.ts";
import { toggleShapeOf } from "../elements/drawn-toggles.ts";
import { givenName } from "../elements/names.ts";
import { isChecked } from "../elements/roles.ts";
import { shownValue } from "../elements/states.ts";

/** The state of whatever can be ticked, also of a box that is hidden behind its label. Empty for all else. */
export function tickOf(element: Element): string {
  // What can be ticked has a type or a state, and a label needs neither.
  if (element.localName !== "label" && !element.hasAttributes()) return "";
  const control = element instanceof HTMLLabelElement ? element.control : null;
  const box = control && !isRendered(control) && isReplacedByLabel(control) ? control : element;
  const isNative = box instanceof HTMLInputElement && (box.type === "checkbox" || box.type === "radio");
  if (!isNative && !box.ariaChecked) return "";
  if (isNative ? box.indeterminate : box.ariaChecked === "mixed") return "[-]";
  return isChecked(box) ? "[x]" : "[ ]";
}

/** The state of a box or a track that only looks like a toggle, in place of what it holds. */
export function drawnTickOf(element: Element): string {
  const drawn = element.hasAttributes() && toggleShapeOf(element);
  if (!drawn) return "";
  const dressesRealOne =
    element.closest("label")?.control ??
    element.closest("[aria-checked]") ??
    element.parentElement?.querySelector("[type=checkbox],[type=radio]");
  if (dressesRealOne) return "";
  return drawn.isOn ? "[x]" : "[ ]";
}

export function fieldText(field: Element, role: string): string {
  return tickOf(field) || (role === "button" ? givenName(field) : shownValue(field));
}
