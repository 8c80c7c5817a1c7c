import { elementOf, idOf } from "../dom/ids.ts";
import { Refusal } from "../dom/refusal.ts";
import { closest, elementAt, hasFewerElementsThan } from "../dom/tree.ts";
import { isShown } from "../dom/visibility.ts";
import { mention } from "../outline/describe.ts";
import { noteActedOn } from "../watching/changes.ts";

export type Axis = "x" | "y";

export interface ScrollPosition {
  id: number;
  /** "the page", or the element. */
  mention: string;
  offset: number;
  maxOffset: number;
  viewSize: number;
}

const MIN_PANE_PX = 60;
const INNER_SEARCH_LIMIT = 5_000;

export function pageScroller(): Element {
  return document.scrollingElement ?? document.documentElement;
}

function positionOf(element: Element, axis: Axis): Omit<ScrollPosition, "id" | "mention"> {
  const [offset, size, viewSize] =
    axis === "y"
      ? [element.scrollTop, element.scrollHeight, element.clientHeight]
      : [element.scrollLeft, element.scrollWidth, element.clientWidth];
  return { offset: Math.round(offset), maxOffset: size - viewSize, viewSize };
}

export function canScroll(element: Element, axis: Axis): boolean {
  if (positionOf(element, axis).maxOffset <= 1) return false;
  return (
    element === pageScroller() ||
    /auto|scroll/.test(getComputedStyle(element)[axis === "y" ? "overflowY" : "overflowX"])
  );
}

function largestScrollerIn(scope: Element, axis: Axis): Element | undefined {
  if (!hasFewerElementsThan(scope, INNER_SEARCH_LIMIT)) return undefined;
  const area = (element: Element): number => element.clientWidth * element.clientHeight;
  return [...scope.querySelectorAll("*")].filter((each) => canScroll(each, axis)).sort((a, b) => area(b) - area(a))[0];
}

/** A canvas, or a pane that clips its content and has no scroll bar, comes before any scroller around it. */
function mayTakeWheel(element: Element, axis: Axis): boolean {
  const isPane = (each: Element): boolean =>
    each !== document.body &&
    each.clientHeight >= MIN_PANE_PX &&
    (each.localName === "canvas" || getComputedStyle(each).overflowY === "hidden");
  const nearest = closest(element, (each) => canScroll(each, axis) || isPane(each));
  return (
    nearest !== undefined &&
    !canScroll(nearest, axis) &&
    (nearest === element || positionOf(nearest, axis).maxOffset > 1)
  );
}

/** What a person means by scrolling an element: itself, a scroller that it wraps, or the nearest one around it. */
function scrollerFor(element: Element | undefined, axis: Axis): Element | undefined {
  const around = (start: Element | undefined): Element | undefined => closest(start, (each) => canScroll(each, axis));
  if (element && canScroll(element, axis)) return element;
  const inner = element && largestScrollerIn(element, axis);
  if (element) return inner ?? (mayTakeWheel(element, axis) ? undefined : around(element));
  const centre = elementAt(innerWidth / 2, innerHeight / 2);
  const inDialog = closest(centre, (each) => each.matches("dialog,[aria-modal=true]"));
  if (!inDialog && canScroll(pageScroller(), axis)) return pageScroller();
  return around(centre) ?? largestScrollerIn(inDialog ?? document.documentElement, axis);
}

export function scrollPosition(id: number, axis: Axis): ScrollPosition {
  const element = elementOf(id);
  return { id, mention: element === pageScroller() ? "the page" : mention(element), ...positionOf(element, axis) };
}

/** Null where nothing scrolls natively; a map or a code editor may still take the wheel. */
export function findScroller(id: number | null, axis: Axis): ScrollPosition | null {
  const scroller = scrollerFor(id === null ? undefined : elementOf(id), axis);
  return scroller ? scrollPosition(idOf(scroller), axis) : null;
}

export function scrollBy(id: number, axis: Axis, distance: number): void {
  elementOf(id).scrollBy({ [axis === "y" ? "top" : "left"]: distance, behavior: "instant" });
}

export function scrollTo(id: number): string {
  const element = elementOf(id);
  if (!isShown(element)) {
    throw new Refusal("not_actionable", {
      cause: `${mention(element)} is not shown.`,
      next: "Open what holds it first.",
    });
  }
  noteActedOn(element);
  element.scrollIntoView({ block: "center", inline: "nearest", behavior: "instant" });
  return mention(element);
}

export interface Viewport {
  width: number;
  height: number;
  scrollX: number;
  scrollY: number;
  pageWidth: number;
  pageHeight: number;
  devicePixelRatio: number;
}

export function viewport(): Viewport {
  const { scrollWidth: pageWidth, scrollHeight: pageHeight } = pageScroller();
  return { width: innerWidth, height: innerHeight, scrollX, scrollY, pageWidth, pageHeight, devicePixelRatio };
}
