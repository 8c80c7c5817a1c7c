import { ToolError } from "@hermes-tabs/shared-protocol";
import * as z from "zod";
import type { Progress } from "../base/progress.ts";
import { Emitter } from "../base/waiting.ts";
import type { KeptState } from "../state/kept-state.ts";

const KEY = "pause";
/** A step that is let go has at least this long to run. */
const RESERVE_MS = 5_000;

/** The person's Pause: no step begins while it is on. Unlike Stop it takes nothing away. It outlives the browser. */
export class PersonsPause {
  readonly changed = new Emitter();
  isOn: boolean;

  constructor(private readonly state: KeptState) {
    this.isOn = state.restore(KEY, z.object({ isOn: z.boolean() }))?.isOn ?? false;
  }

  set(isOn: boolean): void {
    this.isOn = isOn;
    this.state.save(KEY, { isOn });
    this.changed.emit();
  }

  async waitOut(progress: Progress): Promise<void> {
    const watching = progress.interruptedBy({ source: this.changed, check() {} });
    if (await watching.until(() => !this.isOn, Math.max(progress.remainingMs() - RESERVE_MS, 0))) return;
    throw new ToolError("tab_busy", {
      cause: "The user has paused all agents, so this step did not run.",
      next: "Send the steps that have not run again to go on waiting, or tell the user that you are waiting.",
    });
  }
}
