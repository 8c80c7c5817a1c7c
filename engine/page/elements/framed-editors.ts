import { closest, hasFewerElementsThan } from "../dom/tree.ts";
import { isRendered } from "../dom/visibility.ts";
import { labelBeside } from "./beside.ts";
import { givenName } from "./names.ts";

// Editors such as TinyMCE hide a textarea, and put a box with a toolbar and a frame after it.

const MAX_BOX_ELEMENTS = 600;

/** The frame of a box that holds nothing else to type into. */
export function onlyFrameIn(box: Element): Element | undefined {
  if (!hasFewerElementsThan(box, MAX_BOX_ELEMENTS)) return undefined;
  const [only, other] = [...box.querySelectorAll("iframe,input,textarea,select")].filter(isRendered);
  return only?.localName === "iframe" && !other ? only : undefined;
}

/** The label of the textarea for which a frame stands. */
export function labelOfFrame(frame: Element): string {
  const isReplaced = (field: Element | null): boolean => field?.localName === "textarea" && !isRendered(field);
  const box = closest(frame, (each) => isReplaced(each.previousElementSibling));
  const field = box && (box === frame || onlyFrameIn(box) === frame) && box.previousElementSibling;
  return field ? givenName(field) || labelBeside(box, false) : "";
}
