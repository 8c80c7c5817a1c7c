import { closest, contains, elementAt, hasFewerElementsThan, parentOf } from "../dom/tree.ts";
import { isEditor } from "../elements/roles.ts";
import { isControl, MAX_PARTS } from "./match.ts";
import { isField } from "./wording.ts";

const MIN_LINES = 5;

export function takesValue(element: Element | undefined): element is Element {
  return element !== undefined && isField(element) && (element.matches("input,select,textarea") || isEditor(element));
}

/** Its lines have the hand from it, and each is a thing of its own. */
function isList(element: Element | undefined): boolean {
  const lines = [...(element?.children ?? [])];
  const isFloating = element !== undefined && /absolute|fixed/.test(getComputedStyle(element).position);
  return (
    lines.length >= (isFloating ? 2 : MIN_LINES) && lines.every(({ localName }) => localName === lines[0]?.localName)
  );
}

/** The control that a click means, or else the outermost element that shows the same hand. */
export function clickTarget(hit: Element): Element | undefined {
  const showsHand = (element?: Element): boolean =>
    element !== undefined && getComputedStyle(element).cursor === "pointer";
  const control = closest(hit, isControl);
  // A custom dropdown may hold its own options.
  if (control && (!isField(control) || takesValue(control) || !showsHand(hit))) return control;
  const isWhole = (each: Element): boolean => isControl(each) || !showsHand(parentOf(each)) || isList(parentOf(each));
  const target = showsHand(hit) ? closest(hit, isWhole) : hit;
  if (target && hasFewerElementsThan(target, MAX_PARTS) && !target.querySelector("input,button,a,[role=option]"))
    return target;
  return control ?? (showsHand(hit) || !hit.firstElementChild ? hit : undefined);
}

/** `carried` is what a drag holds, which lies over whatever it is dropped on, as does its floating copy. */
export function targetAt({ clientX, clientY }: MouseEvent, carried?: Element): Element | undefined {
  const isCarried = (each: Element): boolean =>
    carried !== undefined && (contains(carried, each) || each.textContent === carried.textContent);
  const top = elementAt(clientX, clientY);
  const hit =
    top && isCarried(top) ? document.elementsFromPoint(clientX, clientY).find((each) => !isCarried(each)) : top;
  return hit ? (clickTarget(hit) ?? hit) : undefined;
}
