import { setImmediate as promisesSettled } from "node:timers/promises";

interface Timer {
  dueMs: number;
  run(): void;
}

/**
 * Time that passes only when a test lets it. The engine's waits and all that the model does are timers here, so one
 * timer after another is every moment at which something can happen.
 */
export class FakeClock {
  private nowMs = Date.UTC(2025, 0, 1);
  /** In the order in which they will run. */
  private timers: Timer[] = [];

  now(): number {
    return this.nowMs;
  }

  /** Gives a function that calls it off. */
  after(delayMs: number, run: () => void): () => void {
    const timer = { dueMs: this.nowMs + Math.max(delayMs, 0), run };
    this.timers.splice(this.timers.findLastIndex(({ dueMs }) => dueMs <= timer.dueMs) + 1, 0, timer);
    return () => {
      this.timers = this.timers.filter((other) => other !== timer);
    };
  }

  sleep(delayMs: number): Promise<void> {
    return new Promise((resolve) => this.after(delayMs, resolve));
  }

  /** Lets time pass until the promise has settled. `beforeTimer` is called at each moment on the way. */
  async runUntil<Value>(promise: Promise<Value>, beforeTimer?: () => Promise<void> | undefined): Promise<Value> {
    let settled = false;
    const end = (): void => {
      settled = true;
    };
    promise.then(end, end);
    for (await promisesSettled(); !settled; await promisesSettled()) {
      await beforeTimer?.();
      if (!settled) this.runNextTimer();
    }
    return promise;
  }

  pass(durationMs: number): Promise<void> {
    return this.runUntil(this.sleep(durationMs));
  }

  private runNextTimer(): void {
    const timer = this.timers.shift();
    if (!timer) throw new Error("The promise can never settle, as nothing is left to happen.");
    this.nowMs = timer.dueMs;
    timer.run();
  }
}
