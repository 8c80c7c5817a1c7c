import { canScroll, pageScroller } from "../acting/scroll.ts";
import { closest, collapseSpace, contains, parentOf } from "../dom/tree.ts";
import { blankStretches } from "../reading/undrawn.ts";

/** One row as it is drawn. Places are in the scroller's content, so they stay the same while it scrolls. */
export interface DrawnRow {
  pieces: Element[];
  /** The number that the page gives it. */
  index: number | undefined;
  top: number;
  bottom: number;
  left: number;
  text: string;
}

const MIN_SCROLL_PX = 20;
/** A pane with a scroll bar of the page's own making hides this much more than it shows. */
const CLIPPED_RATIO = 1.5;

function scrollsDown(element: Element): boolean {
  const { scrollHeight, clientHeight } = element;
  if (element === document.body || scrollHeight - clientHeight < MIN_SCROLL_PX) return false;
  const isClipped = scrollHeight > clientHeight * CLIPPED_RATIO && getComputedStyle(element).overflowY === "hidden";
  return clientHeight > 0 && (canScroll(element, "y") || isClipped);
}

function scrollerAround(items: Element[], scrolls: (element: Element) => boolean): Element | undefined {
  const parents = [...new Set(items.map(parentOf))];
  const scrollers = parents.flatMap((parent) => closest(parent, scrolls) ?? []);
  return scrollers.find((inner) => scrollers.every((other) => contains(other, inner))) ?? scrollers[0];
}

export function scrollerOf(items: Element[]): Element {
  return scrollerAround(items, scrollsDown) ?? pageScroller();
}

export function sideScrollerOf(items: Element[]): Element | undefined {
  return scrollerAround(items, (element) => canScroll(element, "x"));
}

/** Where the scroller's content begins, in the viewport. */
function originOf(scroller: Element): number {
  return (scroller === pageScroller() ? 0 : scroller.getBoundingClientRect().top) - scroller.scrollTop;
}

/** The stretches that hold the place of rows which are not drawn. */
export function gapsIn(scroller: Element): { top: number; bottom: number }[] {
  return blankStretches(scroller, originOf(scroller));
}

/** In the order in which a person sees them, which a list that reuses its elements does not keep in the DOM. */
export function drawnRows(items: Element[], scroller: Element): DrawnRow[] {
  const origin = originOf(scroller);
  const indexOf = (item: Element): number | undefined => Number(item.ariaRowIndex ?? item.ariaPosInSet) || undefined;
  const isNumbered = items.every(indexOf);
  const rows = [...Map.groupBy(items, (item) => (isNumbered ? indexOf(item) : item)).values()].map((pieces) => {
    const [first] = pieces as [Element];
    // An element with `display: contents` has no box of its own.
    const boxed = first.getClientRects().length > 0 ? first : (first.firstElementChild ?? first);
    const { top, bottom, left } = boxed.getBoundingClientRect();
    const text = collapseSpace(pieces.map((piece) => piece.textContent).join(" "));
    const index = isNumbered ? indexOf(first) : undefined;
    return { pieces, index, top: Math.round(top - origin), bottom: Math.round(bottom - origin), left, text };
  });
  const isPlaced = ({ pieces: [piece] }: DrawnRow): boolean => {
    const { position, transform } = getComputedStyle(piece as Element);
    return position === "absolute" || transform !== "none";
  };
  if (isNumbered) return rows.sort((a, b) => Number(a.index) - Number(b.index));
  return rows.slice(-2).some(isPlaced) ? rows.sort((a, b) => a.top - b.top || a.left - b.left) : rows;
}
