import { setTimeout as pause } from "node:timers/promises";
import {
  type Advice,
  advise,
  CALL_DEADLINE_MS,
  type ErrorCode,
  failureReply,
  joinAdvice,
  type Line,
  type ListedTab,
  type Result,
  ToolError,
  type ToolReply,
  type Wording,
} from "@hermes-tabs/shared-protocol";
import type { PlannedStep } from "./plan.ts";

/** Runs a tool of the catalog through the gate. Never rejects. */
export type RunTool = (tool: string, input: Record<string, unknown>, omit?: Wording["omit"]) => Promise<ToolReply>;

/** The browser's tabs, by the numbers that a workflow gives them. */
export interface RunTabs {
  ids: Map<number, number>;
  /** Ids rise, so a tab that a step opened is above this one. */
  newestId: number;
}

/** A step is not begun with less time left than this, as it may have to wait for its element. */
const STEP_RESERVE_MS = 20_000;
const NEW_TAB_WAIT_MS = 5_000;
const NEW_TAB_LOOK_MS = 50;
const OUTLINE_CHARS = 4_000;
/** The user's own decisions, which neither a retry nor another tool should get round. */
const USERS_REFUSALS: ToolReply["error"][] = ["denied", "disabled", "stopped", "blocked_site"];

/** A run puts its own account between these and the rest of a step's reply. */
const SAID_BY_THE_RUN: Wording["omit"] = ["code", "heading"];

function fromStep(lead: string, number: number, end: string): Advice {
  return joinAdvice(lead, advise` with ${"from_step"} `, `${number}${end}`);
}

/** One call's share of a run. */
export class Run {
  readonly #name: string;
  readonly #runTool: RunTool;
  readonly #tabs: RunTabs;
  readonly #startMs = Date.now();

  constructor(name: string, runTool: RunTool, tabs: RunTabs) {
    this.#name = name;
    this.#runTool = runTool;
    this.#tabs = tabs;
  }

  /** `data.nextStep` is set where the run only paused for lack of time. */
  async take(steps: PlannedStep[]): Promise<Result> {
    let last: ToolReply = { text: "" };
    for (const step of steps) {
      const { number, description, call } = step;
      const ran = number === steps[0]?.number ? "No step ran" : `Steps ${steps[0]?.number} to ${number - 1} ran`;
      if (!call) {
        const next = step === steps.at(-1) ? "It is the last." : fromStep("Then go on", number + 1, ".");
        return {
          lines: [joinAdvice(`${ran}. Step ${number} cannot be replayed. ${description}. `, next)],
          data: { byHand: number },
        };
      }
      if (Date.now() - this.#startMs > CALL_DEADLINE_MS - STEP_RESERVE_MS) {
        const paused = fromStep(`Paused, as one call has no more time. ${ran}; go on`, number, " and the same inputs.");
        return { lines: [paused], page: last.page, data: { nextStep: number } };
      }
      last = await this.#send(step, call, step === steps[0]).catch((error: unknown) =>
        failureReply(error, { omit: SAID_BY_THE_RUN }),
      );
      if (last.error) return this.#explain(step, last.error, last, ran);
    }
    const range = `steps ${steps[0]?.number} to ${steps.at(-1)?.number}`;
    const summary = `Ran ${range} of ${this.#name}. The last one gave:`;
    const heading = last.data?.heading ? [{ heading: last.data.heading } as Line] : [];
    return { lines: [...heading, summary, last.text], page: last.page, fate: last.fate };
  }

  async #send(
    { number, tab }: PlannedStep,
    call: NonNullable<PlannedStep["call"]>,
    isFirst: boolean,
  ): Promise<ToolReply> {
    const { ids } = this.#tabs;
    const isNewTab = !ids.has(tab) && ids.size > 0;
    const opensTab = isNewTab && call.tool === "navigate";
    if (isNewTab && !opensTab) ids.set(tab, await this.#openedTab());
    // A run that goes on after a step by hand takes the page as it finds it.
    const first = isFirst && call.tool === "replay_step" ? { first: true } : {};
    const input = { ...call.input, ...first, tabId: ids.get(tab), action_summary: `${this.#name}, step ${number}` };
    const reply = await this.#runTool(opensTab ? "tabs_create" : call.tool, input, SAID_BY_THE_RUN);
    if (reply.page) ids.set(tab, reply.page.tabId);
    return reply;
  }

  async #openedTab(): Promise<number> {
    const { ids, newestId } = this.#tabs;
    for (const startMs = Date.now(); Date.now() - startMs < NEW_TAB_WAIT_MS; await pause(NEW_TAB_LOOK_MS)) {
      const opened = (await ownTabIds(this.#runTool)).find((id) => id > Math.max(newestId, ...ids.values()));
      if (opened !== undefined) return opened;
    }
    throw new ToolError("not_actionable", { cause: "No new tab has opened for this step.", next: "Nothing was done." });
  }

  async #explain(
    { number, description, tab }: PlannedStep,
    code: ErrorCode,
    failed: ToolReply,
    ran: string,
  ): Promise<Result> {
    const tabId = this.#tabs.ids.get(tab);
    const outline = failed.page && (await this.#runTool("read_page", { tabId, max_chars: OUTLINE_CHARS }));
    const resume = USERS_REFUSALS.includes(failed.error)
      ? fromStep("Only if the user then allows it, go on", number, ".")
      : fromStep("Try it again", number, ", or do it by hand and go on with the next.");
    const cause = `${this.#name} failed at step ${number}: ${description}.\n${failed.text}\n${ran} before it.`;
    const lines = outline && !outline.error ? [outline.text] : [];
    return { failure: new ToolError(code, { cause, next: resume }), lines, page: failed.page, fate: failed.fate };
  }
}

/** Oldest first. */
export async function ownTabIds(runTool: RunTool): Promise<number[]> {
  const tabs = ((await runTool("tabs_context", {})).data?.tabs ?? []) as ListedTab[];
  return tabs.flatMap(({ tabId, owner }) => (owner === "agent" ? tabId : [])).sort((one, other) => one - other);
}
