import { closest, isElement } from "../dom/tree.ts";
import { isControlRole, isEditor, isHeadingRole, roleOf } from "../elements/roles.ts";
import { wholeOf } from "../outline/cells.ts";
import { isSmall } from "../outline/entry.ts";
import { seenLines } from "../outline/memory.ts";

function isInline(element: Element): boolean {
  return /^(inline|contents)/.test(getComputedStyle(element).display);
}

/** The element to walk again so that the lines that `node` is part of come out as they would in a whole walk. */
export function regionOf(node: Node): Node {
  const block = closest(node, (element) => !isInline(element) || isControlRole(roleOf(element)));
  let region: Node = block && (block === node || isSmall(block)) ? block : node;
  let steps = 0;
  closest(region, (element) => {
    const role = roleOf(element);
    const folds =
      isControlRole(role) || role === "row" || isHeadingRole(role) || seenLines.get(element)?.role === "clickable";
    if (isEditor(element) || ((folds || element.localName === "label") && isSmall(element))) region = element;
    return ++steps > 30;
  });
  return isElement(region) ? wholeOf(region) : region;
}
