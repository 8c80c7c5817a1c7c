import { TIMED_OUT } from "../../base/waiting.ts";
import type { Frame } from "../../browser/frame.ts";
import { DocumentGone } from "../../browser/page-call.ts";
import type { Visit } from "../../gate/visit.ts";

const FRAME_TIMEOUT_MS = 3_000;

/** Work in a child frame, which may be stuck or replaced without that failing the call. Undefined then. */
export async function askFrame<Value>(
  visit: Visit,
  frame: Frame,
  work: () => Promise<Value>,
  timeoutMs = FRAME_TIMEOUT_MS,
): Promise<Value | undefined> {
  if (frame === visit.top) return work();
  const { world } = frame;
  if (world?.stuck) return undefined;
  const answer = work();
  try {
    const value = await visit.within(answer, timeoutMs);
    if (value !== TIMED_OUT) return value;
  } catch (error) {
    // A frame that has just gone to a site that may not be read is left out like any other.
    if (error instanceof DocumentGone || (visit.mayRead(visit.top) && !visit.mayRead(frame))) return undefined;
    throw error;
  }
  if (world) {
    world.stuck = true;
    void visit.tab.cdp.probe(world).then(() => {
      world.stuck = false;
    });
  }
  return undefined;
}

/** Runs the work side by side in every frame that the agent may read, the top one first in the result. */
export async function askAllFrames<Value>(
  visit: Visit,
  work: (frame: Frame) => Promise<Value>,
): Promise<{ frame: Frame; value: Value }[]> {
  const frames = visit.tab.frames
    .all()
    .filter((frame) => frame === visit.top || (!frame.failed && visit.mayRead(frame)));
  const values = await Promise.all(frames.map((frame) => askFrame(visit, frame, () => work(frame))));
  return frames.flatMap((frame, index) =>
    values[index] === undefined ? [] : { frame, value: values[index] as Value },
  );
}

/** A page call that gives undefined, rather than hang or fail, when its document is on the way out. */
export async function unlessLeaving<Value>(
  visit: Visit,
  frame: Frame,
  call: Promise<Value>,
  timeoutMs: number,
): Promise<Value | undefined> {
  const isLeaving = (): boolean => frame.lineage().some((each) => each.pending);
  const value = await visit.within(call, timeoutMs, isLeaving).catch((error: unknown) => {
    if (error instanceof DocumentGone) return undefined;
    throw error;
  });
  return value === TIMED_OUT ? undefined : value;
}
