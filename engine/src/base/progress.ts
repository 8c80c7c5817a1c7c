import type { Clock } from "./clock.ts";
import { type Emitter, type TIMED_OUT, within } from "./waiting.ts";

/** What all steps of a call have in common. */
export interface Limits {
  clock: Clock;
  signal: AbortSignal;
  deadlineMs: number;
  /** What is being waited for at this moment, which a timeout then names. */
  awaited: string[];
}

/** A source of news, and what to check after each piece. The check ends a wait by throwing. */
export interface Interruptions {
  source: Pick<Emitter, "on">;
  check(): void;
}

export interface Retrying {
  /** As in "while waiting for …". */
  waitsFor: string;
  /** No attempt begins after this long, but the first always does. */
  limitMs: number;
  /** Between attempts. A function is told how long the last one took. */
  pauseMs: number | ((attemptMs: number) => number);
}

export interface Attempt {
  /** From 0. */
  number: number;
  waitedMs: number;
}

/** How a call waits. Every wait ends with the call, and with whatever puts its page out of reach. */
export class Progress {
  readonly #limits: Limits;
  readonly #interruptions: Interruptions | undefined;

  constructor(limits: Limits, interruptions?: Interruptions) {
    this.#limits = limits;
    this.#interruptions = interruptions;
  }

  get signal(): AbortSignal {
    return this.#limits.signal;
  }

  now(): number {
    return this.#limits.clock.now();
  }

  remainingMs(): number {
    return this.#limits.deadlineMs - this.now();
  }

  /** The same call's progress, for a step on one page. */
  interruptedBy(interruptions: Interruptions): Progress {
    return new Progress(this.#limits, interruptions);
  }

  /** `isOver` is tried after each piece of news, and ends the wait as if it had timed out. */
  within<Value>(
    promise: Promise<Value> | undefined,
    timeoutMs?: number,
    isOver?: () => boolean,
  ): Promise<Value | typeof TIMED_OUT> {
    const interruptions = this.#interruptions;
    const news = interruptions && {
      source: interruptions.source,
      check(): boolean {
        interruptions.check();
        return isOver?.() ?? false;
      },
    };
    return within(this.#limits.clock, promise, { signal: this.signal, timeoutMs, news });
  }

  /** Gives whether it came true in time. */
  async until(condition: () => boolean, timeoutMs?: number): Promise<boolean> {
    await this.within(undefined, timeoutMs, condition);
    return condition();
  }

  async pause(durationMs: number): Promise<void> {
    await this.within(undefined, durationMs);
  }

  async waitingFor<Value>(what: string, wait: Promise<Value>): Promise<Value> {
    const { awaited } = this.#limits;
    awaited.push(what);
    return wait.finally(() => awaited.splice(awaited.lastIndexOf(what), 1));
  }

  /** The one retry loop. It gives the first answer that is not undefined, or undefined when the time is up. */
  retry<Value>(
    { waitsFor, limitMs, pauseMs }: Retrying,
    attempt: (attempt: Attempt) => Promise<Value | undefined>,
  ): Promise<Value | undefined> {
    const startMs = this.now();
    const loop = async (): Promise<Value | undefined> => {
      for (let number = 0; ; number++) {
        const attemptStartMs = this.now();
        const value = await attempt({ number, waitedMs: attemptStartMs - startMs });
        const leftMs = startMs + limitMs - this.now();
        if (value !== undefined || leftMs <= 0) return value;
        const wantedMs = typeof pauseMs === "number" ? pauseMs : pauseMs(this.now() - attemptStartMs);
        if (wantedMs > 0) await this.pause(Math.min(wantedMs, leftMs));
        else this.signal.throwIfAborted();
      }
    };
    return this.waitingFor(waitsFor, loop());
  }
}
