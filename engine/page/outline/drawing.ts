import { areasOf } from "../dom/image-maps.ts";
import { isOverlay } from "../dom/presence.ts";
import { childrenOf } from "../dom/tree.ts";
import { isFoldedAway, isStowed } from "../dom/visibility.ts";
import { type Markup, markupOf } from "../elements/markup.ts";
import { type Look, lookOf } from "../text/look.ts";
import { stylingOf } from "../text/styling.ts";
import { childrenWithPieces, wholeOf } from "./cells.ts";
import { noteHidden } from "./memory.ts";
import { inDrawnOrder } from "./order.ts";

/** How an element is drawn. The outline and the page's text both go by this, so they agree on what is there. */
export interface Drawing {
  markup: Markup;
  look: Look;
  /** It has no box of its own, and its text runs on with its neighbours'. */
  inline: boolean;
  /** It starts a new line. */
  block: boolean;
  clips: boolean;
  children: Node[];
}

const UNREAD_TAGS = new Set(
  "script style template noscript head title desc metadata defs symbol datalist map".split(" "),
);
const CHILDLESS_TAGS = new Set("input textarea img video audio progress meter iframe frame embed".split(" "));
const INLINE_DISPLAYS = new Set(["inline", "contents", "ruby"]);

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
  const style = getComputedStyle(element);
  // An area has no box, and is reached only through the image that draws it.
  const display = tag === "area" ? "inline" : style.display;
  const inline = INLINE_DISPLAYS.has(display);
  const styling = stylingOf(element, markup, outer);
  const clips = !inline && styling.overflow && style.overflow !== "visible";
  const isPutAway =
    (clips && isFoldedAway(element, style)) || (markup.others.includes("aria-hidden") && isStowed(element));
  if (display === "none" || display === "" || isPutAway) {
    noteHidden(element);
    return undefined;
  }
  const contentVisibility = inline || !styling.contentVisibility ? "visible" : style.contentVisibility;
  const look = lookOf(element, { style, styling, inline, clips, lazy: contentVisibility === "auto" }, outer);
  if (!look.visible) noteHidden(element);
  const children = contentVisibility === "hidden" ? [] : inDrawnOrder(drawnChildren(element, markup), style, display);
  return { markup, look, inline, block: !inline && !/^(inline|ruby|math)/.test(display), clips, children };
}
