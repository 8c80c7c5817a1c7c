import { CALL_DEADLINE_MS } from "@hermes-tabs/shared-protocol";

/** `AbortSignal.timeout` will not do here: inside `AbortSignal.any`, Node 20 collects it as garbage before it fires. */
export function withTimeLimit(signal: AbortSignal | undefined, limitMs: number): AbortSignal {
  const late = new AbortController();
  setTimeout(() => late.abort(new Error("the time is up")), limitMs).unref();
  return signal ? AbortSignal.any([signal, late.signal]) : late.signal;
}

/** Runs a call with a signal that also aborts at a call's deadline. It leaves no timer or listener behind. */
export async function withDeadline<Value>(
  signal: AbortSignal,
  call: (signal: AbortSignal) => Promise<Value>,
): Promise<Value> {
  const ending = new AbortController();
  const end = (): void => ending.abort();
  const deadline = setTimeout(end, CALL_DEADLINE_MS);
  signal.addEventListener("abort", end);
  if (signal.aborted) end();
  try {
    return await call(ending.signal);
  } finally {
    clearTimeout(deadline);
    signal.removeEventListener("abort", end);
  }
}
