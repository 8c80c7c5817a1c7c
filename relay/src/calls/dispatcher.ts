import {
  CALL_DEADLINE_MS,
  failureReply,
  parseUrl,
  quote,
  type ToolReply,
  UnknownTool,
  type ValidCall,
  validateCall,
  type Wording,
  webOriginOf,
  wordResult,
  workflow,
} from "@hermes-tabs/shared-protocol";
import type { Caller } from "../browsers/browser.ts";
import type { BrowserRegistry } from "../browsers/registry.ts";
import type { Config } from "../home/config.ts";
import { withTimeLimit } from "../time-limit.ts";
import type { RunTool } from "../workflows/run.ts";
import { WorkflowTool } from "../workflows/tool.ts";
import { type AuditLog, loggableInput, shapeOf } from "./audit.ts";
import { Continuity, type Footing, footingOf } from "./continuity.ts";
import { prepareInput } from "./prepare.ts";
import { saveReplyFiles } from "./saved-files.ts";

import { stepsOf } from "./steps.ts";
import type { ToolSet } from "./tool-set.ts";
import { explainUnanswered } from "./unanswered.ts";

export interface AgentCall extends Caller {
  name: string;
  input: unknown;
}

/** Who gets a reply, and in which words. */
interface Recipient extends Caller {
  wording: Wording;
}

/** One tool of the catalog that ran for a call. A tool of another set may need several. */
interface Run {
  reply: ToolReply;
  loggable?: unknown;
  browser?: string;
}

/** Failures that look like a fault of the tab when the call merely went to another browser than the agent thinks. */
const WRONG_BROWSER_SIGNS: ToolReply["error"][] = ["not_shared", "tab_closed", "stale_ref", "disabled"];

/** Takes an agent's call to its browser, and the reply back. */
export class Dispatcher {
  readonly #config: Config;
  readonly #browsers: BrowserRegistry;
  readonly #audit: AuditLog;
  readonly #workflows: WorkflowTool;
  readonly #continuity = new Continuity();

  constructor(config: Config, browsers: BrowserRegistry, audit: AuditLog) {
    this.#config = config;
    this.#browsers = browsers;
    this.#audit = audit;
    this.#workflows = new WorkflowTool(config);
  }

  /** Ends by the deadline, and leaves one line in the audit log. It rejects only with an `UnknownTool`. */
  async call(set: ToolSet, { name, input, ...caller }: AgentCall, clientGone: AbortSignal): Promise<ToolReply> {
    const startMs = performance.now();
    const ending = new AbortController();
    const end = (): void => ending.abort();
    const deadline = setTimeout(end, CALL_DEADLINE_MS);
    clientGone.addEventListener("abort", end);
    if (clientGone.aborted) end();
    const { signal } = ending;

    // A tool that the set does not list can still be called, and then keeps its name.
    const standIns = Object.entries(set.wording?.standIns ?? {}).filter(([tool]) => tool !== name);
    const wording = { ...set.wording, standIns: Object.fromEntries(standIns) };
    const runs: Run[] = [];
    const run = async (tool: string, toolInput: unknown, timeoutMs?: number): Promise<ToolReply> => {
      const limit = timeoutMs && timeoutMs < CALL_DEADLINE_MS ? withTimeLimit(signal, timeoutMs) : signal;
      const done = await this.#run(tool, toolInput, { ...caller, wording }, limit);
      runs.push(done);
      return done.reply;
    };
    const answer = set.call(name, input, { ...caller, config: this.#config, signal, run });
    const reply = await answer.catch((error: unknown) => failureReply(error, wording));
    clearTimeout(deadline);
    clientGone.removeEventListener("abort", end);

    const understood = runs.flatMap(({ loggable }) => loggable ?? []);
    const url = parseUrl(runs.findLast((done) => done.reply.page)?.reply.page?.url ?? "");
    this.#audit.write({
      session: caller.session,
      tool: name,
      arguments: understood.length > 0 ? Object.assign({}, ...understood.reverse()) : shapeOf(input ?? {}),
      origin: url && (webOriginOf(url) ?? url.protocol),
      outcome: reply.error ?? "ok",
      fate: runs.map((done) => done.reply.fate).findLast((fate) => fate && fate !== "unsent"),
      durationMs: performance.now() - startMs,
      browser: runs[0]?.browser,
    });
    return answer.catch((error: unknown) => (error instanceof UnknownTool ? Promise.reject(error) : reply));
  }

  async #runWorkflow(call: ValidCall, caller: Recipient, signal: AbortSignal): Promise<Run> {
    const input = workflow.input.parse(call.input);
    let isAtStart = (input.from_step ?? 1) === 1 && input.tabId === undefined;
    const runStep: RunTool = async (name, step, omit): Promise<ToolReply> => {
      const footing = isAtStart ? "afresh" : "continues";
      isAtStart = false;
      return (
        await this.#run(
          name,
          step,
          { ...caller, wording: { ...caller.wording, omit } },
          signal,
          input.action === "run" ? footing : "aside",
        )
      ).reply;
    };
    // Only the call itself is logged: its steps carry secrets.
    const result = await this.#workflows.call(input, caller, runStep);
    return { reply: wordResult(result, caller.wording), loggable: loggableInput(call, false) };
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
    if (call.tool.name === workflow.name) return this.#runWorkflow(call, caller, signal);
    let browserName: string | undefined;
    let reply: ToolReply;
    try {
      const prepared = await prepareInput(call, this.#config);
      const browser = await this.#browsers.pick(caller.browser, signal);
      browserName = browser.status().name;
      if (!caller.browser && footing !== "aside") {
        this.#continuity.admit(caller.session, browser.status(), footing ?? footingOf(call));
      }
      const answer = await browser.request(
        "call",
        { session: caller.session, client: caller.client, tool, input: prepared, wording: caller.wording },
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
