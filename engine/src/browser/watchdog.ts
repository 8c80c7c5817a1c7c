import { dropFailure } from "@hermes-tabs/shared-protocol";
import { TIMED_OUT, within } from "../base/waiting.ts";
import type { Tab } from "./tab.ts";

const PROBE_INTERVAL_MS = 250;
const LATE_ANSWER_MS = 1_000;

/**
 * Ends a script that keeps the page busy after an `await`, where the limit of `Runtime.evaluate` no longer holds, and
 * notices one that the limit did end, as its promise then never settles. Resolves only in those cases.
 */
export async function watchForRunaway(
  { cdp, pauses, clock }: Tab,
  limitMs: number,
  signal: AbortSignal,
): Promise<typeof TIMED_OUT> {
  void dropFailure(pauses.use(signal));
  try {
    for (;;) {
      await within(clock, undefined, { signal, timeoutMs: PROBE_INTERVAL_MS });
      const answer = cdp.probe();
      if ((await within(clock, answer, { signal, timeoutMs: limitMs - 2 * PROBE_INTERVAL_MS })) !== TIMED_OUT) continue;
      if ((await within(clock, answer, { signal, timeoutMs: LATE_ANSWER_MS })) === TIMED_OUT) await pauses.endScript();
      return TIMED_OUT;
    }
  } finally {
    pauses.release(signal);
  }
}
