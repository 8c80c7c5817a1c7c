import { MAX_IMAGE_PIXELS, MAX_IMAGE_SIDE_PX, ToolError } from "@hermes-tabs/shared-protocol";
import type { Point } from "../../../page/api.ts";
import type { Reader } from "../../gate/powers/reader.ts";

// Agents give and get coordinates in the pixels of a plain screenshot. The engine and the page count in CSS pixels.

interface Size {
  width: number;
  height: number;
}

/** The browser rounds each side of a picture, which can add a row and a column. */
const PIXEL_BUDGET = MAX_IMAGE_PIXELS - 2 * MAX_IMAGE_SIDE_PX;

/** The largest scale at which models take a picture of this area as it is. They shrink a larger one unannounced. */
export function largestScale({ width, height }: Size): number {
  return Math.min(MAX_IMAGE_SIDE_PX / Math.max(width, height), Math.sqrt(PIXEL_BUDGET / (width * height)));
}

/** Coordinates for each CSS pixel. It depends on the viewport's size alone, so no earlier screenshot can change it. */
export function coordinateScale(view: Size): number {
  return Math.min(largestScale(view), 1);
}

/** A size in CSS pixels as the agent is told it, such as `1280x720`. */
export function showSize({ width, height }: Size, scale: number): string {
  return `${Math.round(width * scale)}x${Math.round(height * scale)}`;
}

/** Where in the top page's viewport an agent's coordinate lies. */
export async function pointAt(reader: Reader, { x, y }: Point): Promise<Point> {
  const view = await reader.page().viewport();
  const scale = coordinateScale(view);
  const point = { x: x / scale, y: y / scale };
  if (x >= 0 && y >= 0 && point.x < view.width && point.y < view.height) return point;
  throw new ToolError("not_actionable", {
    cause: `Nothing of the page is at [${Math.round(x)},${Math.round(y)}]; the viewport is ${showSize(view, scale)} in a screenshot's pixels.`,
    next: "Scroll there first, or use a ref.",
  });
}
