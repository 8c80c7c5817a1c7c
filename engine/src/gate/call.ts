import { CALL_DEADLINE_MS, ToolError } from "@hermes-tabs/shared-protocol";

/** Leaves the relay time to pass the reply on. */
const DEADLINE_MARGIN_MS = 2_000;

/** One call from an agent, with all the steps of a batch: one deadline and one abort signal. */
export class Call {
  /** Stop on any of these ends the whole call. */
  readonly tabIds = new Set<number>();
  /** How far the current step has come, which decides what a failure can truly say. */
  stage: "queued" | "running" | "sent" = "running";
  /** What the current step has done for certain. */
  did: string | undefined;
  private readonly controller = new AbortController();
  private readonly deadlineMs = Date.now() + CALL_DEADLINE_MS - DEADLINE_MARGIN_MS;
  private readonly timer = setTimeout(() => this.abort(this.overdue()), this.remainingMs());

  constructor(
    readonly session: string,
    readonly number: number,
  ) {}

  get signal(): AbortSignal {
    return this.controller.signal;
  }

  remainingMs(): number {
    return this.deadlineMs - Date.now();
  }

  abort(reason: ToolError): void {
    this.controller.abort(reason);
  }

  /** Nothing that the call started may send anything after this. */
  end(): void {
    clearTimeout(this.timer);
    this.abort(new ToolError("timeout", { cause: "The call has ended.", next: "Call again." }));
  }

  private overdue(): ToolError {
    if (this.stage === "queued") {
      return new ToolError("tab_busy", {
        cause: "Earlier calls kept the tab busy, so this one never ran.",
        next: "Send it again.",
      });
    }
    return new ToolError("timeout", {
      cause: "The call ran out of time.",
      next: "Read the page to see where it stands.",
    });
  }
}
