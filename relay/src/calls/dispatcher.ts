import {
  CALL_DEADLINE_MS,
  failureReply,
  type JobProgress,
  noteOnUnused,
  parseUrl,
  quote,
  signIn,
  ToolError,
  type ToolReply,
  UnknownTool,
  type ValidCall,
  validateCall,
  type Wording,
  webOriginOf,
  wordResult,
} from "@hermes-tabs/shared-protocol";
import type { Caller } from "../browsers/browser.ts";
import type { BrowserRegistry } from "../browsers/registry.ts";
import { saveReplyFiles } from "../files/saved-files.ts";
import type { Config } from "../home/config.ts";
import type { Job, JobTool } from "../jobs/job.ts";
import { Jobs } from "../jobs/jobs.ts";
import type { RunningJob } from "../jobs/running-job.ts";
import { SignInTool } from "../secrets/sign-in.ts";
import { withDeadline, withTimeLimit } from "../time-limit.ts";
import { type AuditLog, loggableInput, shapeOf } from "./audit.ts";
import { Continuity, type Footing, footingOf } from "./continuity.ts";
import { JOB_TOOLS } from "./job-tools.ts";
import { prepareInput } from "./prepare.ts";
import { stepsOf } from "./steps.ts";
import type { ToolSet } from "./tool-set.ts";
import { explainUnanswered } from "./unanswered.ts";

export interface AgentCall extends Caller {
  name: string;
  input: unknown;
  /** Hears how a job gets on while this call waits for it. */
  onProgress?(progress: JobProgress): void;
}

/** Who gets a reply, and in which words. */
interface Recipient extends Caller, Pick<AgentCall, "onProgress"> {
  wording: Wording;
  /** The job that this is a step of. */
  within?: RunningJob;
}

/** One tool of the catalog that ran for a call. A tool of another set may need several. */
interface Run {
  reply: ToolReply;
  loggable?: unknown;
  browser?: string;
}

/** Failures that look like a fault of the tab when the call merely went to another browser than the agent thinks. */
const WRONG_BROWSER_SIGNS: ToolReply["error"][] = ["not_shared", "tab_closed", "stale_ref", "disabled"];

const STOPPED_BY_THE_USER = { cause: "The user stopped the job.", next: "Do not go on unless they ask you to." };

/** Takes an agent's call to its browser, and the reply back. */
export class Dispatcher {
  readonly jobs: Jobs;
  readonly #config: Config;
  readonly #browsers: BrowserRegistry;
  readonly #audit: AuditLog;
  readonly #signIn: SignInTool;
  readonly #continuity = new Continuity();

  constructor(config: Config, browsers: BrowserRegistry, audit: AuditLog) {
    this.#config = config;
    this.#browsers = browsers;
    this.#audit = audit;
    this.jobs = new Jobs(config.home);
    this.#signIn = new SignInTool(config);
  }

  /** Ends by the deadline, and leaves one line in the audit log. It rejects only with an `UnknownTool`. */
  async call(set: ToolSet, { name, input, ...caller }: AgentCall, clientGone: AbortSignal): Promise<ToolReply> {
    const startMs = performance.now();
    // A tool that the set does not list can still be called, and then keeps its name.
    const standIns = Object.entries(set.wording?.standIns ?? {}).filter(([tool]) => tool !== name);
    const wording = { ...set.wording, standIns: Object.fromEntries(standIns) };
    const runs: Run[] = [];
    const answer = withDeadline(clientGone, (signal) => {
      const run = async (tool: string, toolInput: unknown, timeoutMs?: number): Promise<ToolReply> => {
        const limit = timeoutMs && timeoutMs < CALL_DEADLINE_MS ? withTimeLimit(signal, timeoutMs) : signal;
        const done = await this.#run(tool, toolInput, { ...caller, wording }, limit);
        runs.push(done);
        return done.reply;
      };
      return set.call(name, input, { ...caller, config: this.#config, signal, run });
    });
    const reply = await answer.catch((error: unknown) => failureReply(error, wording));
    this.#log({ ...caller, name, input }, runs, reply, startMs);
    return answer.catch((error: unknown) => (error instanceof UnknownTool ? Promise.reject(error) : reply));
  }

  #log({ session, name, input }: AgentCall, runs: Run[], reply: ToolReply, startMs: number): void {
    const understood = runs.flatMap(({ loggable }) => loggable ?? []);
    const url = parseUrl(runs.findLast((done) => done.reply.page)?.reply.page?.url ?? "");
    this.#audit.write({
      session,
      tool: name,
      arguments: understood.length > 0 ? Object.assign({}, ...understood.reverse()) : shapeOf(input ?? {}),
      origin: url && (webOriginOf(url) ?? url.protocol),
      outcome: reply.error ?? "ok",
      fate: runs.map((done) => done.reply.fate).findLast((fate) => fate && fate !== "unsent"),
      durationMs: performance.now() - startMs,
      browser: runs[0]?.browser,
    });
  }

  /** What the work of a job may do. */
  #powersOf(job: RunningJob, caller: Recipient): Job {
    const isStep = caller.within !== undefined;
    return {
      config: this.#config,
      caller,
      isStep,
      signal: job.signal,
      report: (progress, ifCutOff) => (isStep ? undefined : job.report(progress, ifCutOff)),
      step: async (name, input, { omit = [], footing, logged } = {}) => {
        const startMs = performance.now();
        const recipient = { ...caller, wording: { ...caller.wording, omit }, within: job };
        const run = await withDeadline(job.signal, (signal) => this.#run(name, input, recipient, signal, footing));
        if (logged) this.#log({ ...caller, name, input }, [run], run.reply, startMs);
        const { error } = run.reply;
        if (error === "stopped" || error === "disabled") job.end(new ToolError(error, STOPPED_BY_THE_USER));
        return run.reply;
      },
    };
  }

  async #runJob(call: ValidCall, load: () => Promise<JobTool>, caller: Recipient, signal: AbortSignal): Promise<Run> {
    const { tool, input } = call;
    const { session, onProgress, wording, within } = caller;
    const work = async (job: RunningJob): Promise<ToolReply> => {
      const result = await (await load())(input, this.#powersOf(job, caller));
      const lines = [...result.lines, noteOnUnused(call)];
      const reply = await saveReplyFiles(wordResult({ ...result, lines }, wording), this.#config);
      return { ...reply, saved: [...(result.saved ?? []), ...(reply.saved ?? [])] };
    };
    // A job's step that is a job itself takes the time that it needs.
    const running = within
      ? work(within)
      : this.jobs.call({ tool: tool.name, session, input, signal, onProgress }, work);
    const reply = await running.catch((error: unknown) => failureReply(error, wording));
    return { reply, loggable: loggableInput(call, false) };
  }

  /** Only the call itself is logged: its steps carry secrets. */
  async #runSignIn(call: ValidCall, caller: Recipient, signal: AbortSignal): Promise<Run> {
    let browser: string | undefined;
    const run = async (tool: string, input: object): Promise<ToolReply> => {
      const done = await this.#run(tool, input, caller, signal);
      browser ??= done.browser;
      return done.reply;
    };
    const answer = this.#signIn.call(signIn.input.parse(call.input), run);
    const reply = await answer.catch((error: unknown) => failureReply(error, caller.wording));
    return { reply, browser, loggable: loggableInput(call, false) };
  }

  /** The agent never sees the reply to a call made `aside`, so that moves its session to no other browser. */
  async #run(
    tool: string,
    input: unknown,
    caller: Recipient,
    signal: AbortSignal,
    footing?: Footing | "aside",
  ): Promise<Run> {
    let call: ValidCall;
    try {
      call = validateCall(tool, input);
      // This throws if a step of a batch is invalid.
      stepsOf(call);
    } catch (error) {
      return { reply: failureReply(error, caller.wording) };
    }
    const jobTool = JOB_TOOLS[call.tool.name];
    if (jobTool) return this.#runJob(call, jobTool, caller, signal);
    if (call.tool.name === signIn.name) return this.#runSignIn(call, caller, signal);
    let browserName: string | undefined;
    let reply: ToolReply;
    try {
      const prepared = await prepareInput(call, this.#config);
      const browser = await this.#browsers.pick(caller.browser, signal);
      browserName = browser.status().name;
      if (!caller.browser && footing !== "aside") {
        this.#continuity.admit(caller.session, browser.status(), footing ?? footingOf(call));
      }
      const { session, client, wording, within } = caller;
      const answer = await browser.request(
        "call",
        { session, client, tool, input: prepared, wording, jobProgress: within?.trace.progress },
        signal,
      );
      reply = await saveReplyFiles(answer, this.#config);
      if (!caller.browser && WRONG_BROWSER_SIGNS.includes(reply.error) && this.#browsers.all().length > 1) {
        reply.text += ` Several browsers are connected; this call went to ${quote(browserName)} (?browser= picks another).`;
      }
    } catch (error) {
      reply = failureReply(explainUnanswered(error, call), caller.wording);
      if (reply.error === "result_unknown") reply.fate = "unknown";
    }
    const loggable = call.tool.listing === "internal" ? {} : loggableInput(call, reply.typedInPlainFields === true);
    return { reply, browser: browserName, loggable };
  }
}
