/** `AbortSignal.timeout` will not do here: inside `AbortSignal.any`, Node 20 collects it as garbage before it fires. */
export function withTimeLimit(signal: AbortSignal | undefined, limitMs: number): AbortSignal {
  const late = new AbortController();
  setTimeout(() => late.abort(new Error("the time is up")), limitMs).unref();
  return signal ? AbortSignal.any([signal, late.signal]) : late.signal;
}
