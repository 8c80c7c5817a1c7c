import { centreOf, type Point } from "../dom/geometry.ts";
import { boxOfArea } from "../dom/image-maps.ts";
import { dodge, isOverlay } from "../dom/presence.ts";
import { closest, contains, elementAt, rangeOver } from "../dom/tree.ts";
import { isShown } from "../dom/visibility.ts";
import { labelsOf } from "./names.ts";
import { isControlRole, roleOf } from "./roles.ts";
import { isLineDrawing, pointsOnStrokes } from "./strokes.ts";

const SPOTS = [0.5, 0.25, 0.75, 0.06, 0.94];
const MAX_BOXES = 8;

export function reaches(hit: Element | undefined, target: Element): boolean {
  return hit !== undefined && (contains(target, hit) || labelsOf(target).some((label) => contains(label, hit)));
}

export function boxesOf(element: Element): DOMRect[] {
  if (element instanceof HTMLAreaElement) return [boxOfArea(element) ?? []].flat();
  // A hairline counts, but not the single pixel to which text for screen readers is clipped.
  const sized = (boxes: DOMRectList): DOMRect[] =>
    [...boxes].filter(({ width, height }) => Math.min(width, height) >= 1 && Math.max(width, height) > 1);
  const own = sized(element.getClientRects());
  return (own.length > 0 ? own : sized(rangeOver(element).getClientRects())).slice(0, MAX_BOXES);
}

/** The best place to press, whether or not it is in view. */
export function middleOf(surface: Element): Point | undefined {
  const [middle] = isLineDrawing(surface) ? pointsOnStrokes(surface) : boxesOf(surface).map(centreOf);
  return middle;
}

function* spotsOn(surfaces: Element[]): Generator<Point> {
  for (const surface of surfaces) {
    const ways = isLineDrawing(surface) ? [pointsOnStrokes, spotsInBoxes] : [spotsInBoxes, pointsOnStrokes];
    for (const way of ways) yield* way(surface);
  }
}

function* spotsInBoxes(surface: Element): Generator<Point> {
  for (const box of boxesOf(surface)) {
    const [left, top] = [Math.max(box.left, 0), Math.max(box.top, 0)];
    const [width, height] = [Math.min(box.right, innerWidth) - left, Math.min(box.bottom, innerHeight) - top];
    if (width < 1 || height < 1) continue;
    // The browser drops a pointer's fractions, which on a hairline is all the difference.
    for (const down of SPOTS)
      for (const across of SPOTS) yield { x: Math.floor(left + width * across), y: Math.floor(top + height * down) };
  }
}

/** What is at a point once the overlay has made way. */
function hitAt(point: Point): Element | undefined {
  const hit = elementAt(point.x, point.y);
  return hit && isOverlay(hit) && dodge(point) ? elementAt(point.x, point.y) : hit;
}

/** A spot that belongs to the target, if possible none on another control within it, such as a card's Delete. */
export function findSpot(target: Element, surfaces: Element[]): { point?: Point; cover?: Element } {
  let fallback: Point | undefined;
  let cover: Element | undefined;
  for (const point of spotsOn(surfaces)) {
    const hit = hitAt(point);
    if (!reaches(hit, target)) {
      cover ??= hit;
      continue;
    }
    const owner = closest(
      hit,
      (each) => each === target || surfaces.includes(each) || isControlRole(roleOf(each)) || roleOf(each) === "iframe",
    );
    if (owner === target || surfaces.includes(owner as Element)) return { point };
    if (roleOf(owner as Element) !== "iframe") fallback ??= point;
  }
  return { point: fallback, cover };
}

/** Whether other elements hide all of the target that is in view. A transparent input lies under its own drawing, which is no cover. */
export function isCovered(target: Element): boolean {
  const { point, cover } = findSpot(target, [target, ...labelsOf(target)].filter(isShown));
  return !point && cover !== undefined && !contains(cover, target) && getComputedStyle(target).opacity !== "0";
}
