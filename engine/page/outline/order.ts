import { isElement } from "../dom/tree.ts";
import type { Look } from "../text/look.ts";

function sortedBy(children: Node[], placeOf: (element: Element) => number): Node[] {
  const places = new Map(children.map((child) => [child, isElement(child) ? placeOf(child) : 0]));
  return children.sort((one, other) => (places.get(one) ?? 0) - (places.get(other) ?? 0));
}

/** A grid that draws only what is in view reuses its rows and cells, which then stand in any order. */
function statedPlace(children: Node[]): string | undefined {
  const first = children.find(isElement);
  if (!first?.hasAttribute("role")) return undefined;
  const attribute = first.role === "row" ? "aria-rowindex" : "aria-colindex";
  return children.every((child) => !isElement(child) || child.hasAttribute(attribute)) ? attribute : undefined;
}

/** The children in the order in which they stand on the screen, where that is not the document's. */
export function inDrawnOrder(children: Node[], look: Look): Node[] {
  if (children.length < 2) return children;
  const stated = statedPlace(children);
  if (stated) return sortedBy(children, (child) => Number(child.getAttribute(stated)));
  const isFlex = look.display.endsWith("flex");
  if (!isFlex && !look.display.endsWith("grid")) return children;
  const ordered = sortedBy(children, (child) => Number(getComputedStyle(child).order));
  return isFlex && look.style.flexDirection.endsWith("reverse") ? ordered.reverse() : ordered;
}
