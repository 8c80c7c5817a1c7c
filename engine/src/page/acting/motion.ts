import type { Point } from "../overlay.ts";

// A script can move an element with no animation to show for it, so positions are compared from one look to the next.

/** Hover effects nudge things by a pixel or two. */
const TOLERANCE_PX = 4;
const positions = new WeakMap<Element, Point>();

function centreOf(element: Element): Point | undefined {
  const { x, y, width, height } = element.getBoundingClientRect();
  return width > 0 && height > 0 ? { x: x + width / 2, y: y + height / 2 } : undefined;
}

export function notePosition(element: Element): void {
  const centre = centreOf(element);
  if (centre) positions.set(element, centre);
  else positions.delete(element);
}

/** Since `notePosition`. An element that has vanished has not moved. */
export function hasMoved(element: Element): boolean {
  const [was, is] = [positions.get(element), centreOf(element)];
  return was !== undefined && is !== undefined && Math.hypot(is.x - was.x, is.y - was.y) > TOLERANCE_PX;
}
