import type { Pulse } from "../../../page/api.ts";
import type { Frame } from "../../browser/frame.ts";
import { STREAM_AFTER_MS } from "../../browser/requests.ts";
import type { Reader } from "../../gate/powers/reader.ts";
import { unlessLeaving } from "../reading/frame-calls.ts";

/** A pulse that came with the report on the last input. */
export interface EarlyPulse {
  frame: Frame;
  pulse: Pulse;
  askedAtMs: number;
}

export interface SettleOptions {
  /** How long to wait for a first sign, where the page shows none at once. */
  patienceMs: number;
  /** What counts as that sign: any change, or only new content, as with suggestions. */
  awaits?: "change" | "content";
  /** How long a spinner or a word such as "Loading" is waited out. */
  placeholderMs?: number;
  /** The same while a write is under way. */
  savingMs?: number;
  /** Stands for that frame's first pulse. */
  early?: EarlyPulse;
  /** Ends the wait early, as a navigation does. */
  isOver(): boolean;
}

export interface Settled {
  /** The page was still changing when the wait ended. */
  gaveUp: boolean;
  /** `savingMs` was not enough. */
  isSaving: boolean;
  pulses: Map<Frame, Pulse>;
}

/** Suggestions come a little after the text that asks for them. */
export const FOR_SUGGESTIONS = { patienceMs: 450, awaits: "content" } as const;

const REQUEST_WAIT_MS = 1_200;
const RESTLESS_WAIT_MS = 450;
/** A frame that is off screen or runs no scripts never reports a paint. */
const CHILD_PULSE_MS = 60;
const TOP_PULSE_MS = 1_000;

/** Waits while the page changes or has requests out, each for a short while at most. A still page costs one frame. */
export async function settle(
  reader: Reader,
  frames: () => Frame[],
  { patienceMs, awaits = "change", placeholderMs = 0, savingMs = placeholderMs, early, isOver }: SettleOptions,
): Promise<Settled> {
  const { requests, progress } = reader;
  const startMs = progress.now();
  const pulses = new Map<Frame, Pulse>();
  const isWaiting = (): boolean => requests.running().length > 0;
  const takePulse = async (frame: Frame, taken?: EarlyPulse): Promise<Pulse | undefined> => {
    const limitMs = frame.parent ? CHILD_PULSE_MS : TOP_PULSE_MS;
    const pulse =
      taken?.frame === frame ? taken.pulse : await unlessLeaving(reader, frame, reader.page(frame).pulse(), limitMs);
    if (pulse) pulses.set(frame, pulse);
    return pulse;
  };
  const isSaving = (): boolean => savingMs > placeholderMs && requests.running().some(({ method }) => method !== "GET");
  let causeMs = startMs;
  let savedMs = startMs;
  let latest: (Pulse | undefined)[] = [];
  // A pulse lasts one frame, so a pause is needed only where no frame gave one.
  const pauseMs = (): number => (latest.some(Boolean) || isOver() ? 0 : CHILD_PULSE_MS / 4);
  const end = await progress.retry(
    { waitsFor: "the page to rest", limitMs: progress.remainingMs(), pauseMs },
    async ({ number }) => {
      if (isOver()) return "rested";
      const taken = number === 0 ? early : undefined;
      const pulseMs = taken?.askedAtMs ?? progress.now();
      latest = await Promise.all(frames().map((frame) => takePulse(frame, taken)));
      const requestWaitMs = startMs + REQUEST_WAIT_MS - progress.now();
      if (requestWaitMs > 0 && (isWaiting() || requests.seen().some(({ endedAtMs = 0 }) => endedAtMs > pulseMs))) {
        await progress.until(() => !isWaiting() || isOver(), Math.min(requestWaitMs, STREAM_AFTER_MS));
        causeMs = progress.now();
        return undefined;
      }
      if (latest.some((pulse) => pulse?.waiting) && placeholderMs > 0) {
        causeMs = progress.now();
        if (!isSaving()) return causeMs - savedMs > placeholderMs ? "restless" : undefined;
        savedMs = causeMs;
        return causeMs - startMs > savingMs ? "restless" : undefined;
      }
      if (latest.some((pulse) => pulse?.busy))
        return progress.now() - causeMs > RESTLESS_WAIT_MS ? "restless" : undefined;
      const signed = [...pulses.values()].some((pulse) =>
        awaits === "content" ? pulse.addedScopes > 0 : pulse.changed,
      );
      return signed || progress.now() - startMs >= patienceMs ? "rested" : undefined;
    },
  );
  const gaveUp = end !== "rested";
  return { gaveUp, isSaving: gaveUp && isSaving() && latest.some((pulse) => pulse?.waiting), pulses };
}
