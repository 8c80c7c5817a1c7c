import type { Box } from "../../../page/api.ts";
import type { Frame } from "../../browser/frame.ts";
import type { Reader } from "../../gate/powers/reader.ts";

/** Carries boxes up from a frame's own viewport. Null for those that a hidden frame does not show. */
export async function inTopViewport(reader: Reader, frame: Frame, boxes: (Box | null)[]): Promise<(Box | null)[]> {
  if (!frame.parent) return boxes;
  await reader.linkFrames(frame.parent);
  return inTopViewport(reader, frame.parent, await reader.page(frame.parent).liftBoxes(frame.id, boxes));
}
