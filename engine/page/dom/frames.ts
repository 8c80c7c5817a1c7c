import type { Point } from "./geometry.ts";
import { type Box, boxAround, cornersOf } from "./geometry.ts";
import { Refusal } from "./refusal.ts";
import { closest } from "./tree.ts";
import { isShown } from "./visibility.ts";

const frameIds = new WeakMap<Element, string>();
const owners = new Map<string, WeakRef<Element>>();

/** Only CDP can tell which element holds which frame. */
export function linkFrame(owner: Element, frameId: string): void {
  frameIds.set(owner, frameId);
  owners.set(frameId, new WeakRef(owner));
}

export function frameIdOf(element: Node): string | undefined {
  return frameIds.get(element as Element);
}

export function ownerOf(frameId: string): HTMLElement {
  const owner = owners.get(frameId)?.deref();
  if (owner?.isConnected) return owner as HTMLElement;
  throw new Refusal("stale_ref", { cause: "The frame is no longer on the page.", next: "Read the page again." });
}

/** The turn and stretch that transforms give an element, without their shifts. */
function linearTransformOf(element: HTMLElement, box: DOMRect): DOMMatrix {
  let matrix = new DOMMatrix();
  closest(element, (each) => {
    const { transform, rotate, scale } = getComputedStyle(each);
    const parts = [
      /^\S+deg$/.test(rotate) ? `rotate(${rotate})` : "",
      scale === "none" ? "" : `scale(${scale.split(" ").slice(0, 2).join()})`,
      transform === "none" ? "" : transform,
    ];
    matrix = new DOMMatrix(parts.join(" ").trim()).multiply(matrix);
    return false;
  });
  const { a, b, c, d } = matrix;
  // The drawn size also accounts for zoom and SVG view boxes.
  const drawnWidth = Math.abs(a) * element.offsetWidth + Math.abs(c) * element.offsetHeight;
  return new DOMMatrix([a, b, c, d, 0, 0]).scale(drawnWidth ? box.width / drawnWidth : 1);
}

/** From a frame's viewport to this document's. Any affine transform keeps an element's centre at its box's centre. */
function frameMatrix(owner: HTMLElement): DOMMatrix {
  const box = owner.getBoundingClientRect();
  const style = getComputedStyle(owner);
  return new DOMMatrix()
    .translate(box.x + box.width / 2, box.y + box.height / 2)
    .multiply(linearTransformOf(owner, box))
    .translate(
      owner.clientLeft + Number.parseFloat(style.paddingLeft) - owner.offsetWidth / 2,
      owner.clientTop + Number.parseFloat(style.paddingTop) - owner.offsetHeight / 2,
    );
}

export function pointOutOfFrame(frameId: string, inner: Point): Point {
  const { x, y } = frameMatrix(ownerOf(frameId)).transformPoint(inner);
  return { x, y };
}

export function pointIntoFrame(owner: HTMLElement, outer: Point): Point {
  const { x, y } = frameMatrix(owner).inverse().transformPoint(outer);
  return { x, y };
}

/** Carries boxes from a child frame's viewport into this document's. A hidden frame shows none. */
export function liftBoxes(frameId: string, boxes: (Box | null)[]): (Box | null)[] {
  const owner = ownerOf(frameId);
  const matrix = isShown(owner) ? frameMatrix(owner) : null;
  return boxes.map((box) => box && matrix && boxAround(cornersOf(box).map((corner) => matrix.transformPoint(corner))));
}
