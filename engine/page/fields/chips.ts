import { allElements, contains, hasFewerElementsThan } from "../dom/tree.ts";
import { isShown } from "../dom/visibility.ts";
import { ownTexts, widgetOf } from "./widget.ts";

// What looks like a choice of a dropdown that takes several. Looks prove nothing: an adapter has to vouch for a chip.

export interface Chip {
  element: Element;
  label: string;
  remover: Element | undefined;
  /** Without a cross, it is known to go at a click on it and Backspace. */
  takesBackspace?: boolean;
}

const MAX_CHIP_ELEMENTS = 20;
const REMOVES = /remove|delete|close(?!d)|entfernen/i;
const CROSS = /^[×✕✖x]$/;

export function isRemover(element: Element): boolean {
  const names = ["class", "aria-label", "title"].map((attribute) => element.getAttribute(attribute));
  return REMOVES.test(names.join(" ")) || CROSS.test(ownTexts(element).join(""));
}

/** A list below a field, such as a team's members, has crosses too, and must not be emptied. */
function standsInRow(element: Element, box: Element): boolean {
  const [own, outer] = [getComputedStyle(element), getComputedStyle(box)];
  if (outer.display.endsWith("flex")) return outer.flexDirection === "row";
  return own.display.startsWith("inline") || own.float !== "none";
}

export function chipOf(element: Element, removes = isRemover): Chip | undefined {
  if (element.matches("label,[aria-live]") || !hasFewerElementsThan(element, MAX_CHIP_ELEMENTS)) return undefined;
  const parts = allElements(element).filter(isShown);
  // A bin in a button stands for the whole button, so the word beside the bin is no chip's label.
  const [remover, ...others] = parts
    .filter((part) => part !== element && removes(part))
    .map((part) => part.closest("button,a[href]") ?? part);
  const [label, ...more] = parts.filter((part) => !(remover && contains(remover, part))).flatMap(ownTexts);
  if (!label || more.length > 0) return undefined;
  return { element, label, remover: remover && others.every((each) => contains(remover, each)) ? remover : undefined };
}

/** Those in a row with the field, as far out as `widget`. */
export function chipsBeside(inner: Element, widget = widgetOf(inner)): Chip[] {
  const box = inner.parentElement;
  if (!box || inner === widget) return [];
  const neighbours = [...box.children].filter((each) => each !== inner && standsInRow(each, box));
  return [...neighbours.flatMap((each) => chipOf(each) ?? []), ...chipsBeside(box, widget)];
}

/** The same for chips that one template has drawn. */
export function shapeOf({ element, remover }: Chip): string {
  return [element, remover].map((part) => `${part?.localName}.${part?.getAttribute("class")}`).join();
}
