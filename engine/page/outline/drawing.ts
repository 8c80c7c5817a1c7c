import { areasOf } from "../dom/image-maps.ts";
import { isOverlay } from "../dom/presence.ts";
import { childrenOf } from "../dom/tree.ts";
import { isFoldedAway, isStowed } from "../dom/visibility.ts";
import { type Markup, markupOf } from "../elements/markup.ts";
import { Look } from "../text/look.ts";
import { stylingOf } from "../text/styling.ts";
import { childrenWithPieces, wholeOf } from "./cells.ts";
import { noteHidden } from "./memory.ts";
import { inDrawnOrder } from "./order.ts";

/** How an element is drawn. The outline and the page's text both go by this, so they agree on what is there. */
export interface Drawing {
  markup: Markup;
  look: Look;
  /** It starts a new line. */
  block: boolean;
  children: Node[];
}

const UNREAD_TAGS = new Set(
  "script style template noscript head title desc metadata defs symbol datalist map".split(" "),
);
const CHILDLESS_TAGS = new Set("input textarea img video audio progress meter iframe frame embed".split(" "));

function drawnChildren(element: Element, { tag, role }: Markup): Node[] {
  if (CHILDLESS_TAGS.has(tag)) return element instanceof HTMLImageElement && element.useMap ? areasOf(element) : [];
  if (tag === "details" && element instanceof HTMLDetailsElement && !element.open) {
    for (const child of element.children) if (child.localName !== "summary") noteHidden(child);
    return [...element.querySelectorAll(":scope > summary")].slice(0, 1);
  }
  return role === "row" ? childrenWithPieces(element) : childrenOf(element);
}

/** Undefined if neither the element nor anything in it is drawn. Its ancestors are the caller's to check. */
export function drawingOf(element: Element, outer: Look | undefined): Drawing | undefined {
  const markup = markupOf(element);
  const { tag } = markup;
  if (UNREAD_TAGS.has(tag) || isOverlay(element) || (markup.role === "row" && wholeOf(element) !== element))
    return undefined;
  const look = new Look(element, stylingOf(element, markup, outer), outer);
  const { display, inline, clips } = look;
  const isPutAway =
    (clips && isFoldedAway(element, look.style)) || (markup.others.includes("aria-hidden") && isStowed(element));
  if (display === "none" || display === "" || isPutAway) {
    noteHidden(element);
    return undefined;
  }
  if (!look.visible) noteHidden(element);
  const children = look.contentVisibility === "hidden" ? [] : inDrawnOrder(drawnChildren(element, markup), look);
  return { markup, look, block: !inline && !/^(inline|ruby|math)/.test(display), children };
}
