import { discover, linkFrames } from "../../browser/discovery.ts";
import type { Frame } from "../../browser/frame.ts";
import type { Visit } from "../../gate/visit.ts";

/** Tells the page code what it cannot see for itself, before it walks the document or one element. */
export async function prepareReading(visit: Visit, frame: Frame, rootId?: number): Promise<void> {
  await Promise.all([
    discover(visit, frame, rootId === undefined ? "document" : { id: rootId }),
    linkFrames(visit, frame),
  ]);
  if (frame.world) frame.world.read = true;
}

/** Undefined for a frame that is blocked, or has no document. */
export function readableFrame(visit: Visit, frameId: string | undefined): Frame | undefined {
  const frame = visit.tab.frames.get(frameId);
  return frame?.site() && !frame.failed && visit.mayRead(frame) ? frame : undefined;
}
