import type { ErrorCode } from "@hermes-tabs/shared-protocol";
import * as z from "zod";
import type { Clock } from "../base/clock.ts";
import type { DeedKind } from "../base/ports.ts";
import { Emitter } from "../base/waiting.ts";
import type { SessionState } from "./session-state.ts";

/** One finished step, for the person's activity list. It holds no typed text. */
export interface Activity {
  atMs: number;
  session: string;
  kind: DeedKind;
  summary: string | undefined;
  origin: string | undefined;
  outcome: "ok" | ErrorCode;
}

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

  constructor(
    private readonly state: SessionState,
    private readonly clock: Clock,
  ) {
    this.entries = state.restore(KEY, storedSchema)?.entries ?? [];
  }

  add(activity: Activity): void {
    this.entries = [activity, ...this.entries.slice(0, MAX_ENTRIES - 1)];
    if (this.flushPending) return;
    this.flushPending = true;
    this.clock.after(FLUSH_DELAY_MS, () => {
      this.flushPending = false;
      this.state.save(KEY, { entries: this.entries });
      this.changed.emit();
    });
  }
}
