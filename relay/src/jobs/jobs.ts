import { isDeepStrictEqual } from "node:util";
import { quote, ToolError, type ToolReply, wordProgress } from "@hermes-tabs/shared-protocol";
import { type JobCall, RunningJob, type Work } from "./running-job.ts";
import { type Trace, Traces } from "./traces.ts";

export const MAX_RUNNING_JOBS = 100;
const MAX_KEPT_REPLIES = 50;
/** These say nothing new to a job that runs. */
const BESIDE_JOB = ["job", "stop", "tabId", "action_summary"];

function lost(id: string, { progress, outcome, ifCutOff }: Trace): ToolError {
  const after = progress ? ` after ${wordProgress(progress)}` : "";
  return new ToolError("result_unknown", {
    cause: outcome
      ? `Job ${id} ended${after} (${outcome}), but the relay no longer has its reply.`
      : `Job ${id} was cut off${after}, as the relay stopped or died. The step that it was at may or may not have run.`,
    next: (outcome !== "ok" && ifCutOff) || "Read the page to see where it stands before you start the rest anew.",
  });
}

/** Work that may outlast its call. A job belongs to the session that started it. */
export class Jobs {
  /** The oldest first. */
  readonly #jobs = new Map<string, RunningJob>();
  readonly #traces: Traces;

  constructor(home: string) {
    this.#traces = new Traces(home);
  }

  /** Starts `work`, or turns to the job that the call names. May reject with a `ToolError`. */
  async call(call: JobCall, work: Work): Promise<ToolReply> {
    const { job: id, stop } = call.input;
    if (stop && id === undefined) {
      throw new ToolError("invalid_input", { cause: '"stop" needs "job".', next: "Give the id after running: job=." });
    }
    const job = id === undefined ? this.#start(call, work) : this.#find(String(id).replace(/^job=/, ""), call);
    if (stop) job.end("asked");
    return job.wait(call);
  }

  /** For the relay's stop. */
  close(): void {
    for (const job of this.#jobs.values()) job.end("closing");
  }

  #start(call: JobCall, work: Work): RunningJob {
    if ([...this.#jobs.values()].filter((job) => !job.isOver).length >= MAX_RUNNING_JOBS) {
      throw new ToolError("too_large", {
        cause: `${MAX_RUNNING_JOBS} jobs are running, which is the most at one time.`,
        next: "Wait for one, or stop one.",
      });
    }
    const job = new RunningJob(call, this.#traces, work);
    this.#jobs.set(job.id, job);
    void job.reply.then(() => {
      if (!job.isKnown) this.#jobs.delete(job.id);
      const over = [...this.#jobs.values()].filter((each) => each.isOver);
      for (const { id } of over.slice(0, -MAX_KEPT_REPLIES)) this.#jobs.delete(id);
    });
    return job;
  }

  #find(id: string, { tool, session, input }: JobCall): RunningJob {
    const job = this.#jobs.get(id);
    const trace = job?.trace ?? this.#traces.read(id);
    if (trace?.session !== session) {
      throw new ToolError("invalid_input", {
        cause: `This session has no job ${quote(id, 80)}.`,
        next: 'Give the id after running: job=, or leave "job" out to start anew.',
      });
    }
    if (trace.tool !== tool) {
      throw new ToolError("invalid_input", { cause: `Job ${id} is not of ${tool}.`, next: `Ask ${trace.tool}.` });
    }
    if (!job) throw lost(id, trace);
    const changed = Object.keys(input).find(
      (name) => !BESIDE_JOB.includes(name) && !isDeepStrictEqual(input[name], job.input[name]),
    );
    if (changed === undefined) return job;
    throw new ToolError("invalid_input", {
      cause: `A job keeps the arguments that it began with, so ${quote(changed)} cannot be changed.`,
      next: 'Give only "job", or stop the job and start anew.',
    });
  }
}
