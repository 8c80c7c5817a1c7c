import { EventEmitter, once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";

/** Only bounds a failure, so it is long enough for a loaded machine. */
export const WAIT_LIMIT_MS = 30_000;

/** For what sends no event. Gives the first truthy value of `probe`. */
export async function until<Value>(
  what: string,
  probe: () => Value | Promise<Value>,
  limitMs = WAIT_LIMIT_MS,
): Promise<NonNullable<Exclude<Value, false>>> {
  for (const endMs = Date.now() + limitMs; Date.now() < endMs; await sleep(25)) {
    const value = await probe();
    if (value) return value as NonNullable<Exclude<Value, false>>;
  }
  throw new Error(`Waited in vain for ${what}.`);
}

/** Wakes those who wait whenever something was recorded. */
export class Changes {
  readonly #emitter = new EventEmitter().setMaxListeners(0);

  announce(): void {
    this.#emitter.emit("change");
  }

  /** Gives the first truthy value of `probe`. */
  async until<Value>(probe: () => Value, describeFailure: () => string): Promise<NonNullable<Exclude<Value, false>>> {
    const signal = AbortSignal.timeout(WAIT_LIMIT_MS);
    for (;;) {
      const value = probe();
      if (value) return value as NonNullable<Exclude<Value, false>>;
      if (signal.aborted) throw new Error(describeFailure());
      await once(this.#emitter, "change", { signal }).catch(() => {});
    }
  }
}
