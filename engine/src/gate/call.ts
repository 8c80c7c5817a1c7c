import { CALL_DEADLINE_MS, type JobProgress, ToolError, type Wording } from "@hermes-tabs/shared-protocol";
import type { Clock } from "../base/clock.ts";
import { Progress } from "../base/progress.ts";
import { ITS_TURN } from "../base/queue.ts";
import type { Caller } from "../state/grants.ts";

/** Leaves the relay time to pass the reply on. */
const LIMIT_MS = CALL_DEADLINE_MS - 2_000;

function overdue(awaited: string | undefined): ToolError {
  if (awaited === ITS_TURN) {
    return new ToolError("tab_busy", {
      cause: "Earlier calls kept the tab busy, so this one never ran.",
      next: "Send it again.",
    });
  }
  return new ToolError("timeout", {
    cause: `The call ran out of time${awaited ? ` while waiting for ${awaited}` : ""}.`,
    next: "Read the page to see where it stands.",
  });
}

/** One call from an agent, with all the steps of a batch: one deadline and one abort signal. */
export class Call implements Caller {
  readonly session: string;
  readonly client: string | undefined;
  /** Of the job that this call is a step of. */
  readonly jobProgress: JobProgress | undefined;
  /** Stop on any of these ends the whole call. */
  readonly tabIds = new Set<number>();
  readonly progress: Progress;
  hasRunStep = false;
  /** Why the call was aborted, or is about to be. */
  endsFor: ToolError | undefined;
  private readonly controller = new AbortController();
  private readonly cancelDeadline: () => void;

  constructor(
    { session, client, jobProgress }: Caller & { jobProgress?: JobProgress },
    readonly number: number,
    readonly wording: Wording,
    clock: Clock,
  ) {
    this.session = session;
    this.client = client;
    this.jobProgress = jobProgress;
    const awaited: string[] = [];
    this.progress = new Progress({
      clock,
      signal: this.controller.signal,
      deadlineMs: clock.now() + LIMIT_MS,
      awaited,
    });
    this.cancelDeadline = clock.after(LIMIT_MS, () => this.abort(overdue(awaited.at(-1))));
  }

  /** A job, or a tool set that replies in JSON, takes a reply apart and may pass on none of it. */
  get repliesToAgent(): boolean {
    return this.wording.omit === undefined && this.wording.refPrefix !== "@e";
  }

  abort(reason: ToolError): void {
    this.endsFor ??= reason;
    this.controller.abort(this.endsFor);
  }

  /** Nothing that the call started may send anything after this. */
  end(): void {
    this.cancelDeadline();
    this.abort(new ToolError("timeout", { cause: "The call has ended.", next: "Call again." }));
  }
}
