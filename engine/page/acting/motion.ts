import type { Point } from "../dom/geometry.ts";
import { centreOf } from "../dom/geometry.ts";

// A script can move an element with no animation to show for it, so positions are compared from one look to the next.

/** Hover effects nudge things by a pixel or two. */
const TOLERANCE_PX = 4;
const positions = new WeakMap<Element, Point>();

function positionOf(element: Element): Point | undefined {
  const box = element.getBoundingClientRect();
  return box.width > 0 && box.height > 0 ? centreOf(box) : undefined;
}

export function notePosition(element: Element): void {
  const centre = positionOf(element);
  if (centre) positions.set(element, centre);
  else positions.delete(element);
}

/** Since `notePosition`. An element that has vanished has not moved. */
export function hasMoved(element: Element): boolean {
  const [was, is] = [positions.get(element), positionOf(element)];
  return was !== undefined && is !== undefined && Math.hypot(is.x - was.x, is.y - was.y) > TOLERANCE_PX;
}

let pointer: Point | undefined;

function notePointer({ isTrusted, clientX: x, clientY: y }: PointerEvent): void {
  if (isTrusted) pointer = { x, y };
}

export function watchPointer(): void {
  addEventListener("pointermove", notePointer, { capture: true, passive: true });
}

/** The page last saw the pointer move to this very point, whether it was the agent's or the person's. */
export function restsOn(element: Element, { x, y }: Point): boolean {
  return pointer?.x === x && pointer.y === y && element.matches(":hover");
}
