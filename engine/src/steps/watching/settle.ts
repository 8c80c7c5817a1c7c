import type { Pulse } from "../../../page/watching/watch.ts";
import type { Frame } from "../../browser/frame.ts";
import { isRunning, STREAM_AFTER_MS } from "../../browser/requests.ts";
import type { Visit } from "../../gate/visit.ts";
import { unlessLeaving } from "../reading/frame-calls.ts";

export interface SettleOptions {
  /** How long to wait for a first sign, where the page shows none at once. */
  patienceMs: number;
  /** What counts as that sign: any change, or only new content, as with suggestions. */
  awaits?: "change" | "content";
  /** Ends the wait early, as a navigation does. */
  isOver(): boolean;
}

export interface Settled {
  /** The page was still changing when the wait ended. */
  gaveUp: boolean;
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
  visit: Visit,
  frames: () => Frame[],
  { patienceMs, awaits = "change", isOver }: SettleOptions,
): Promise<Settled> {
  const { requests } = visit.tab;
  const startMs = Date.now();
  const pulses = new Map<Frame, Pulse>();
  const isWaiting = (): boolean => requests.seen().some(isRunning);
  let causeMs = startMs;
  while (!isOver()) {
    const pulseMs = Date.now();
    const latest = await Promise.all(
      frames().map(async (frame) => {
        const pulse = await unlessLeaving(
          visit,
          frame,
          visit.page(frame).pulse(),
          frame.parent ? CHILD_PULSE_MS : TOP_PULSE_MS,
        );
        if (pulse) pulses.set(frame, pulse);
        return pulse;
      }),
    );
    const requestWaitMs = startMs + REQUEST_WAIT_MS - Date.now();
    if (requestWaitMs > 0 && (isWaiting() || requests.seen().some(({ endedAtMs = 0 }) => endedAtMs > pulseMs))) {
      await visit.until(() => !isWaiting() || isOver(), Math.min(requestWaitMs, STREAM_AFTER_MS));
      causeMs = Date.now();
    } else if (latest.some((pulse) => pulse?.busy)) {
      if (Date.now() - causeMs > RESTLESS_WAIT_MS) return { gaveUp: true, pulses };
    } else {
      const signed = [...pulses.values()].some((pulse) =>
        awaits === "content" ? pulse.addedScopes > 0 : pulse.changed,
      );
      if (signed || Date.now() - startMs >= patienceMs) break;
      if (latest.every((pulse) => !pulse)) await visit.pause(CHILD_PULSE_MS / 4);
    }
  }
  return { gaveUp: false, pulses };
}
