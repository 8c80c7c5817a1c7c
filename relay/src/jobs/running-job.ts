import { setMaxListeners } from "node:events";
import {
  CALL_DEADLINE_MS,
  failureReply,
  type JobProgress,
  ToolError,
  type ToolReply,
  wordProgress,
} from "@hermes-tabs/shared-protocol";
import { newJobId, type Trace, type Traces } from "./traces.ts";

/** Leaves time to send the reply. */
export const WAIT_MS = CALL_DEADLINE_MS - 5_000;
export const UNASKED_MS = 120_000;

const CHECK_FIRST = "Read the page to see where it stands before you start the rest anew.";
const ENDINGS = {
  asked: { cause: "The job was stopped, as you asked.", next: CHECK_FIRST },
  cancelled: { cause: "The call was cancelled, which ended its job.", next: CHECK_FIRST },
  unasked: { cause: "The job was ended, as nobody had asked about it for two minutes.", next: CHECK_FIRST },
  closing: { cause: "The relay was stopped, which cut the job off.", next: CHECK_FIRST },
};

/** One call that starts a job, or asks about one. */
export interface JobCall {
  tool: string;
  session: string;
  input: Record<string, unknown>;
  /** Ends the job, if it aborts while the call waits. */
  signal: AbortSignal;
  onProgress?(progress: JobProgress): void;
}

export type Work = (job: RunningJob) => Promise<ToolReply>;

/** One job, from its start until it is forgotten. */
export class RunningJob {
  readonly id = newJobId();
  readonly input: JobCall["input"];
  readonly trace: Trace;
  readonly #traces: Traces;
  readonly #ending = new AbortController();
  readonly signal = this.#ending.signal;
  readonly #waiting = new Set<JobCall>();
  readonly reply: Promise<ToolReply>;
  /** Its id has been given out. */
  isKnown = false;
  #endedBy: keyof typeof ENDINGS | undefined;
  #unasked: NodeJS.Timeout | undefined;

  constructor({ tool, session, input }: JobCall, traces: Traces, work: Work) {
    // Each step under way listens.
    setMaxListeners(0, this.signal);
    this.input = input;
    this.trace = { tool, session };
    this.#traces = traces;
    this.reply = Promise.resolve(this)
      .then(work)
      .catch(failureReply)
      .then((reply) => this.#finish(reply));
  }

  get isOver(): boolean {
    return this.trace.outcome !== undefined;
  }

  report(progress: JobProgress, ifCutOff = this.trace.ifCutOff): void {
    Object.assign(this.trace, { progress, ifCutOff });
    this.#leaveTrace();
    for (const call of this.#waiting) call.onProgress?.(progress);
  }

  end(reason: keyof typeof ENDINGS | ToolError): void {
    if (this.signal.aborted) return;
    if (typeof reason === "string") this.#endedBy = reason;
    this.#ending.abort(typeof reason === "string" ? new ToolError("stopped", ENDINGS[reason]) : reason);
  }

  /** Gives the job's reply, or its progress once the call has no more time. */
  async wait(call: JobCall): Promise<ToolReply> {
    clearTimeout(this.#unasked);
    const cancel = (): void => this.end("cancelled");
    call.signal.addEventListener("abort", cancel);
    if (call.signal.aborted) cancel();
    this.#waiting.add(call);
    let timer: NodeJS.Timeout | undefined;
    const outlasted = new Promise<undefined>((resolve) => {
      timer = setTimeout(() => resolve(undefined), WAIT_MS);
    });
    const reply = await Promise.race([this.reply, outlasted]);
    clearTimeout(timer);
    call.signal.removeEventListener("abort", cancel);
    this.#waiting.delete(call);
    return reply ?? this.#goOn();
  }

  #goOn(): ToolReply {
    const { id, trace } = this;
    this.isKnown = true;
    this.#leaveTrace();
    if (this.#waiting.size === 0) this.#unasked = setTimeout(() => this.end("unasked"), UNASKED_MS).unref();
    const soFar = trace.progress ? `: ${wordProgress(trace.progress)} so far` : "";
    const next = `Call ${trace.tool} with job to wait for it, or with job and stop. It ends if nobody asks for two minutes.`;
    return { text: `Still at work${soFar}. ${next}\nrunning: job=${id}`, job: id };
  }

  #finish(reply: ToolReply): ToolReply {
    clearTimeout(this.#unasked);
    if (this.#endedBy === "closing") this.isKnown = false;
    this.trace.outcome = reply.error ?? "ok";
    this.#leaveTrace();
    // Nothing that the work left under way may send anything after its reply.
    this.end(new ToolError("stopped", { cause: "The job has ended.", next: CHECK_FIRST }));
    // Who asked for the stop got what they wanted.
    return this.#endedBy === "asked" && reply.error === "stopped" ? { ...reply, error: undefined } : reply;
  }

  #leaveTrace(): void {
    if (this.isKnown) this.#traces.write(this.id, this.trace);
  }
}
