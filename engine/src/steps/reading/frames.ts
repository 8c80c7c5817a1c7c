import type { Frame } from "../../browser/frame.ts";
import type { Reader } from "../../gate/powers/reader.ts";

/** Tells the page code what it cannot see for itself, before it walks the document or one element. */
export async function prepareReading(reader: Reader, frame: Frame, rootId?: number): Promise<void> {
  await Promise.all([
    reader.discover(frame, rootId === undefined ? "document" : { id: rootId }),
    reader.linkFrames(frame),
  ]);
  if (frame.world) frame.world.read = true;
}

/** Undefined for a frame that is blocked, or has no document. */
export function readableFrame(reader: Reader, frameId: string | undefined): Frame | undefined {
  const frame = reader.frames.get(frameId);
  return frame?.site() && !frame.failed && reader.mayRead(frame) ? frame : undefined;
}
