import { ToolError } from "@hermes-tabs/shared-protocol";
import { TIMED_OUT } from "../../base/waiting.ts";
import type { Frame } from "../../browser/frame.ts";
import { DocumentGone } from "../../browser/page-call.ts";
import type { Reader } from "../../gate/powers/reader.ts";

const FRAME_TIMEOUT_MS = 3_000;

/** Work in a child frame, which may be stuck or replaced without that failing the call. Undefined then. */
export async function askFrame<Value>(
  reader: Reader,
  frame: Frame,
  work: () => Promise<Value>,
  timeoutMs = FRAME_TIMEOUT_MS,
): Promise<Value | undefined> {
  if (frame === reader.top) return work();
  const { world } = frame;
  if (world?.stuck) return undefined;
  const answer = work();
  try {
    const value = await reader.progress.within(answer, timeoutMs);
    if (value !== TIMED_OUT) return value;
  } catch (error) {
    // A frame that has just gone to a site that may not be read is left out like any other.
    if (error instanceof DocumentGone || (reader.mayRead(reader.top) && !reader.mayRead(frame))) return undefined;
    // The browser has many ways to say that a node's document has been replaced.
    if (!(error instanceof ToolError) && (frame.pending || frame.world !== world)) return undefined;
    throw error;
  }
  if (world) reader.markStuck(world);
  return undefined;
}

/** Runs the work side by side in every frame that the agent may read, the top one first in the result. */
export async function askAllFrames<Value>(
  reader: Reader,
  work: (frame: Frame) => Promise<Value>,
): Promise<{ frame: Frame; value: Value }[]> {
  const frames = reader.frames
    .all()
    .filter((frame) => frame === reader.top || (!frame.failed && reader.mayRead(frame)));
  const values = await Promise.all(frames.map((frame) => askFrame(reader, frame, () => work(frame))));
  return frames.flatMap((frame, index) =>
    values[index] === undefined ? [] : { frame, value: values[index] as Value },
  );
}

/** A page call that gives undefined, rather than hang or fail, when its document is on the way out. */
export async function unlessLeaving<Value>(
  reader: Reader,
  frame: Frame,
  call: Promise<Value>,
  timeoutMs: number,
): Promise<Value | undefined> {
  const isLeaving = (): boolean => frame.lineage().some((each) => each.pending);
  const value = await reader.progress.within(call, timeoutMs, isLeaving).catch((error: unknown) => {
    if (error instanceof DocumentGone) return undefined;
    throw error;
  });
  return value === TIMED_OUT ? undefined : value;
}
