import { keepNewest } from "@hermes-tabs/shared-protocol";
import * as z from "zod";
import type { KeptState } from "./kept-state.ts";

const KEY = "stops";
const MAX_KEPT = 1_000;

/** Where the person has pressed Stop, and has not said yes since. */
export class Stops {
  /** The sessions that were between two calls when the person stopped all tabs. */
  readonly missedBy = new Set<string>();
  private readonly origins: Set<string>;

  constructor(private readonly state: KeptState) {
    this.origins = new Set(state.restore(KEY, z.object({ origins: z.array(z.string()) }))?.origins);
  }

  holdOn(origin: string): boolean {
    return this.origins.has(origin);
  }

  add(origin: string): void {
    keepNewest(this.origins.add(origin), MAX_KEPT);
    this.save();
  }

  lift(origin: string): void {
    if (this.origins.delete(origin)) this.save();
  }

  private save(): void {
    this.state.save(KEY, { origins: [...this.origins] });
  }
}
