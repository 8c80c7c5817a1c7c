import type { Box } from "../../../page/dom/geometry.ts";
import { linkFrames } from "../../browser/discovery.ts";
import type { Frame } from "../../browser/frame.ts";
import type { Visit } from "../../gate/visit.ts";

/** Carries boxes up from a frame's own viewport. Null for those that a hidden frame does not show. */
export async function inTopViewport(visit: Visit, frame: Frame, boxes: (Box | null)[]): Promise<(Box | null)[]> {
  if (!frame.parent) return boxes;
  await linkFrames(visit, frame.parent);
  return inTopViewport(visit, frame.parent, await visit.page(frame.parent).liftBoxes(frame.id, boxes));
}
