import { dropFailure } from "@hermes-tabs/shared-protocol";
import type * as z from "zod";
import type { StoreArea } from "../base/ports.ts";

const VERSION = 1;

/** What the last worker left behind, and what this one leaves for the next. It lasts as long as its store. */
export class KeptState {
  private constructor(
    private readonly store: StoreArea,
    private readonly left: Record<string, unknown>,
  ) {}

  static async load(store: StoreArea): Promise<KeptState> {
    return new KeptState(store, await store.readAll());
  }

  keysLeft(): string[] {
    return Object.keys(this.left);
  }

  /** Undefined where nothing was left, or nothing that this release can read. */
  restore<Value>(key: string, schema: z.ZodType<Value>): Value | undefined {
    const entry = this.left[key] as { version?: unknown } | undefined;
    return entry?.version === VERSION ? schema.safeParse(entry).data : undefined;
  }

  /** For what must be stored before the work goes on. */
  write(key: string, value: object): Promise<void> {
    return this.store.set(key, { version: VERSION, ...value });
  }

  save(key: string, value: object): void {
    void dropFailure(this.write(key, value));
  }

  forget(key: string): void {
    void dropFailure(this.store.remove(key));
  }
}
