import { ignoreFailure, TIMED_OUT, within } from "../waiting.ts";
import type { Cdp } from "./cdp.ts";

const PROBE_INTERVAL_MS = 250;
const INTERRUPT_WAIT_MS = 1_000;

/**
 * Ends a script that keeps the page busy after an `await`, where the limit of `Runtime.evaluate` no longer holds, and
 * notices one that the limit did end, as its promise then never settles. Resolves only in those cases.
 */
export async function watchForRunaway(cdp: Cdp, limitMs: number, signal: AbortSignal): Promise<typeof TIMED_OUT> {
  // The debugger can interrupt a busy page only if it was on before.
  void ignoreFailure(cdp.send("Debugger.enable"));
  void ignoreFailure(cdp.send("Debugger.setBreakpointsActive", { active: false }));
  const unsubscribe = cdp.on(
    "Debugger.paused",
    () => void ignoreFailure(cdp.send("Debugger.resume", { terminateOnResume: true })),
  );
  try {
    for (;;) {
      await within(undefined, { signal, timeoutMs: PROBE_INTERVAL_MS });
      const probe = ignoreFailure(cdp.send("Runtime.evaluate", { expression: "0" }));
      if ((await within(probe, { signal, timeoutMs: limitMs - 2 * PROBE_INTERVAL_MS })) !== TIMED_OUT) continue;
      if ((await within(probe, { signal, timeoutMs: INTERRUPT_WAIT_MS })) === TIMED_OUT)
        void ignoreFailure(cdp.send("Debugger.pause"));
      await within(probe, { timeoutMs: INTERRUPT_WAIT_MS });
      return TIMED_OUT;
    }
  } finally {
    unsubscribe();
    void ignoreFailure(cdp.send("Debugger.disable"));
  }
}
