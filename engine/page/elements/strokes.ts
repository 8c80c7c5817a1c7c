import type { Point } from "../dom/geometry.ts";

// A drawn line takes the pointer only on its stroke, which may be anywhere in its box.

const MAX_SHAPES = 6;
/** Shares of a shape's length, from the middle outwards, since arrowheads and the things that it joins lie at its ends. */
const SHARES = [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6, -6, 7, -7, 8, -8, 9, -9].map((step) => 0.5 + step / 19);

function shapesOf(element: Element): SVGGeometryElement[] {
  if (!(element instanceof SVGElement)) return [];
  return [element, ...element.querySelectorAll("path,line,polyline,polygon,circle,ellipse,rect")]
    .slice(0, MAX_SHAPES)
    .filter((each): each is SVGGeometryElement => each instanceof SVGGeometryElement && each.checkVisibility());
}

/** A shape, or a group of shapes, with nothing inside its strokes. */
export function isLineDrawing(element: Element): boolean {
  const shapes = element instanceof SVGSVGElement ? [] : shapesOf(element);
  const isHollow = (shape: Element): boolean => shape.localName === "line" || getComputedStyle(shape).fill === "none";
  return shapes.length > 0 && shapes.every(isHollow);
}

/** In whole pixels of the viewport. */
export function* pointsOnStrokes(element: Element): Generator<Point> {
  for (const shape of shapesOf(element)) {
    const [length, toViewport] = [shape.getTotalLength(), shape.getScreenCTM()];
    if (length === 0 || !toViewport) continue;
    for (const share of SHARES) {
      const { x, y } = shape.getPointAtLength(length * share).matrixTransform(toViewport);
      yield { x: Math.round(x), y: Math.round(y) };
    }
  }
}
