import { MAX_QUEUED_CALLS_PER_TAB, ToolError } from "@hermes-tabs/shared-protocol";
import type { Progress } from "./progress.ts";

export const ITS_TURN = "its turn";

/** Gives calls their turn on one tab, in the order in which they came. */
export class Queue {
  private last: Promise<unknown> = Promise.resolve();
  length = 0;

  /** `work` must end when the call does. */
  async run<Result>(progress: Progress, work: () => Promise<Result>): Promise<Result> {
    if (this.length >= MAX_QUEUED_CALLS_PER_TAB) {
      throw new ToolError("tab_busy", {
        cause: `${MAX_QUEUED_CALLS_PER_TAB} calls already wait for this tab.`,
        next: "Wait for their replies before you send more.",
      });
    }
    const before = this.last;
    const turn = (
      this.length++ === 0 ? Promise.resolve() : progress.waitingFor(ITS_TURN, progress.within(before))
    ).then(work);
    this.last = Promise.allSettled([before, turn]).then(() => undefined);
    try {
      return await turn;
    } finally {
      this.length -= 1;
    }
  }
}
