import type { Clock } from "./clock.ts";

/** Listeners for one kind of news. */
export class Emitter<Args extends unknown[] = []> {
  private readonly listeners = new Set<(...args: Args) => void>();

  /** Gives a function that ends the subscription. */
  on(listener: (...args: Args) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  emit(...args: Args): void {
    for (const listener of [...this.listeners]) listener(...args);
  }
}

export const TIMED_OUT = Symbol("timed out");

export interface WaitLimits {
  signal?: AbortSignal;
  timeoutMs?: number;
  /** After each piece of news, `check` may end the wait: by giving true, as if it had timed out, or by throwing. */
  news?: { source: Pick<Emitter, "on">; check(): boolean };
}

/** Waits for a promise within limits, and leaves no timer or listener behind. An abort rejects with its reason. */
export function within<Value>(
  clock: Clock,
  promise: Promise<Value> | undefined,
  { signal, timeoutMs, news }: WaitLimits,
): Promise<Value | typeof TIMED_OUT> {
  const cleanUps: (() => void)[] = [];
  return new Promise<Value | typeof TIMED_OUT>((resolve, reject) => {
    promise?.then(resolve, reject);
    signal?.throwIfAborted();
    const abort = (): void => reject(signal?.reason);
    signal?.addEventListener("abort", abort);
    cleanUps.push(() => signal?.removeEventListener("abort", abort));
    if (timeoutMs !== undefined) cleanUps.push(clock.after(timeoutMs, () => resolve(TIMED_OUT)));
    if (!news) return;
    const check = (): void => {
      try {
        if (news.check()) resolve(TIMED_OUT);
      } catch (error) {
        reject(error);
      }
    };
    cleanUps.push(news.source.on(check));
    check();
  }).finally(() => {
    for (const cleanUp of cleanUps) cleanUp();
  });
}
