import { type InputOf, type RowSlice, type readRows, ToolError } from "@hermes-tabs/shared-protocol";
import type { Frame } from "../browser/frame.ts";
import { DocumentGone } from "../browser/page-call.ts";
import type { Handler, Outcome } from "../gate/handler.ts";
import type { Actor } from "../gate/powers/actor.ts";
import type { Reader } from "../gate/powers/reader.ts";
import { click } from "../steps/input/click.ts";
import { prepareReading, readableFrame } from "../steps/reading/frames.ts";
import type { Located } from "../steps/reading/locate.ts";
import { findRows, readOn } from "../steps/reading/rows.ts";
import { locateTarget, lookForTarget, onlyFit } from "../steps/reading/target.ts";
import { Action } from "../steps/watching/action.ts";

type Input = InputOf<typeof readRows>;
type Where = RowSlice["where"];

const TURN_WAIT_MS = 25_000;
/** With no request out, only a timer can still bring the next page. */
const QUIET_TURN_WAIT_MS = 3_000;

function frameAt(reader: Reader, where: Where | undefined): Frame {
  const frame = readableFrame(reader, where?.frameId);
  if (frame) return frame;
  throw new ToolError("stale_ref", { cause: "The frame with the rows is gone.", next: "Start anew." });
}

async function sliceFrom(reader: Reader, input: Input, start: Omit<RowSlice, "batches">): Promise<Outcome> {
  const frame = frameAt(reader, start.where);
  const isNew = start.mentions !== undefined || start.turned === "anew";
  if (input.all && isNew) await reader.scrolling(frame).rewindRows(input.harvest);
  return { lines: [], data: { ...start, ...(await readOn(reader, { ...input, frame })) } satisfies RowSlice };
}

/** Undefined on the last page, where the control that the agent named is gone or disabled. */
async function nextControl(actor: Actor, frame: Frame, input: Input): Promise<Located | undefined> {
  const { harvest, next } = input;
  if (next === undefined) {
    const { nextId } = await actor.page(frame).marginsOfRows(harvest);
    return nextId === undefined ? undefined : { frame, id: nextId };
  }
  const isFirstTurn = input.turn === "first";
  const named = isFirstTurn
    ? await locateTarget(actor, next, "press")
    : onlyFit(next, await lookForTarget(actor, next, "press"));
  return !named || (await actor.page(named.frame).isTurnedOff(named.id)) ? undefined : named;
}

/** Gives whether other rows have come. */
async function awaitOtherRows(actor: Actor, where: Where, before: string | null): Promise<boolean> {
  const { progress, requests } = actor;
  let quietSinceMs = progress.now();
  const retrying = { waitsFor: "the next page's rows", limitMs: TURN_WAIT_MS, pauseMs: 25 };
  const changed = await progress.retry(retrying, async () => {
    const frame = frameAt(actor, where);
    const isLoading = frame.pending !== undefined || requests.running().length > 0;
    if (isLoading) quietSinceMs = progress.now();
    if (frame.pending) return undefined;
    const print = await actor
      .page(frame)
      .printOfRows(where.like)
      .catch((error: unknown) => (error instanceof DocumentGone ? null : Promise.reject(error)));
    if (print !== null && print !== before && !isLoading) return true;
    return progress.now() - quietSinceMs > QUIET_TURN_WAIT_MS ? false : undefined;
  });
  return changed === true;
}

export const readSomeRows: Handler<typeof readRows> = {
  async read(reader, input) {
    const { where } = input;
    return sliceFrom(reader, input, where ? { where } : await findRows(reader, input.harvest, input));
  },

  async act(actor, input) {
    const frame = frameAt(actor, input.where);
    const where = input.where as Where;
    const control = await nextControl(actor, frame, input);
    if (!control) return { lines: [], data: { where, batches: [] } satisfies RowSlice };
    const before = await actor.page(frame).printOfRows(where.like);
    const effects = actor.watchSideEffects();
    try {
      const setback = (await Action.run(actor, async (action) => void (await click(action, control)))).data?.setback;
      const changed = !setback && (await awaitOtherRows(actor, where, before));
      const failure = setback?.line ?? (changed ? undefined : effects.requestLines()[0]);
      if (failure) return { lines: [], data: { where, batches: [], setback: failure } satisfies RowSlice };
      await actor.enter();
      await prepareReading(actor, frame);
      const resumed = await actor.page(frame).resumeRows(input.harvest, where.like);
      if (resumed) return await sliceFrom(actor, input, { where, turned: changed ? resumed : "same" });
      return { lines: [], data: { where, batches: [], setback: "the next page has no such rows" } satisfies RowSlice };
    } finally {
      effects.end();
    }
  },
};
