import * as z from "zod";
import type { Activity } from "../api.ts";
import type { StoreArea } from "../ports.ts";
import { Emitter, ignoreFailure } from "../waiting.ts";

const KEY = "activity";
const MAX_ENTRIES = 50;
/** Calls come in bursts, and neither the store nor the options page needs each one. */
const FLUSH_DELAY_MS = 250;

const storedSchema = z.object({ version: z.literal(1), entries: z.array(z.custom<Activity>()) });

export class ActivityLog {
  readonly changed = new Emitter();
  /** Newest first. */
  entries: readonly Activity[];
  private flushPending = false;

  constructor(
    private readonly store: StoreArea,
    stored: Record<string, unknown>,
  ) {
    this.entries = storedSchema.safeParse(stored[KEY]).data?.entries ?? [];
  }

  add(activity: Activity): void {
    this.entries = [activity, ...this.entries.slice(0, MAX_ENTRIES - 1)];
    if (this.flushPending) return;
    this.flushPending = true;
    setTimeout(() => {
      this.flushPending = false;
      void ignoreFailure(this.store.set(KEY, { version: 1, entries: this.entries }));
      this.changed.emit();
    }, FLUSH_DELAY_MS);
  }
}
