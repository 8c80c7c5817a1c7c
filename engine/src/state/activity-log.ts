import * as z from "zod";
import type { Activity } from "../api.ts";
import { Emitter } from "../base/waiting.ts";
import type { SessionState } from "./session-state.ts";

const KEY = "activity";
const MAX_ENTRIES = 50;
/** Calls come in bursts, and neither the store nor the options page needs each one. */
const FLUSH_DELAY_MS = 250;

const storedSchema = z.object({ entries: z.array(z.custom<Activity>()) });

export class ActivityLog {
  readonly changed = new Emitter();
  /** Newest first. */
  entries: readonly Activity[];
  private flushPending = false;

  constructor(private readonly state: SessionState) {
    this.entries = state.restore(KEY, storedSchema)?.entries ?? [];
  }

  add(activity: Activity): void {
    this.entries = [activity, ...this.entries.slice(0, MAX_ENTRIES - 1)];
    if (this.flushPending) return;
    this.flushPending = true;
    setTimeout(() => {
      this.flushPending = false;
      this.state.save(KEY, { entries: this.entries });
      this.changed.emit();
    }, FLUSH_DELAY_MS);
  }
}
