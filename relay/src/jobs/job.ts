import { type JobProgress, type Result, ToolError, type ToolReply, type Wording } from "@hermes-tabs/shared-protocol";
import type { Caller } from "../browsers/browser.ts";
import type { Config } from "../home/config.ts";

export interface StepOptions {
  /** What the job says in its own way. */
  omit?: Wording["omit"];
  /** By default it is told from the call. The agent never sees a step made `aside`. */
  footing?: "afresh" | "continues" | "aside";
  /** The step gets a line of its own in the audit log. Not for steps that carry secrets. */
  logged?: boolean;
}

/** What the work of a job is given. */
export interface Job {
  config: Config;
  caller: Caller;
  /** It is a step of another job, which takes its result as values. */
  isStep: boolean;
  /**
   * Aborts when the job is ended from outside, with a `ToolError` that says why. The work should then return at once,
   * with what it has done so far.
   */
  signal: AbortSignal;
  /** Runs a tool of the catalog through the gate, with a deadline of its own. Never rejects. */
  step(tool: string, input: unknown, options?: StepOptions): Promise<ToolReply>;
  /** `ifCutOff` is the next step for one who asks after the relay has died. It is stored, so it may hold no secret. */
  report(progress: JobProgress, ifCutOff?: string): void;
}

/** A tool that the relay runs as a job. Its input has been validated. A failure may be thrown. */
export type JobTool = (input: Record<string, unknown>, job: Job) => Promise<Result>;

/** For a failed step whose reply omits its code. A step that the job's end cut off fails for the reason of that end. */
export function failureOfStep({ error = "backend_error", text }: ToolReply, { signal }: Job): ToolError {
  return signal.aborted ? signal.reason : new ToolError(error, { cause: text, next: "" });
}
