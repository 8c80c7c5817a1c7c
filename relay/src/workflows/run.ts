import { setTimeout as pause } from "node:timers/promises";
import { CALL_DEADLINE_MS, failureReply, ToolError, type ToolReply } from "@hermes-tabs/shared-protocol";
import type { PlannedStep } from "./plan.ts";

/** Runs a tool of the catalog through the gate. Never rejects. */
export type RunTool = (tool: string, input: Record<string, unknown>) => Promise<ToolReply>;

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
  async take(steps: PlannedStep[]): Promise<ToolReply> {
    let last: ToolReply = { text: "" };
    for (const step of steps) {
      const { number, description, call } = step;
      const ran = number === steps[0]?.number ? "No step ran" : `Steps ${steps[0]?.number} to ${number - 1} ran`;
      if (!call) {
        const next = step === steps.at(-1) ? "It is the last." : `Then go on with from_step ${number + 1}.`;
        return { text: `${ran}. Step ${number} cannot be replayed. ${description}. ${next}`, data: { byHand: number } };
      }
      if (Date.now() - this.#startMs > CALL_DEADLINE_MS - STEP_RESERVE_MS) {
        const text = `Paused, as one call has no more time. ${ran}; go on with from_step ${number} and the same inputs.`;
        return { text, page: last.page, data: { nextStep: number } };
      }
      last = await this.#send(step, call).catch(failureReply);
      if (last.error) return this.#explain(step, last, ran);
    }
    const range = `steps ${steps[0]?.number} to ${steps.at(-1)?.number}`;
    const summary = `Ran ${range} of ${this.#name}. The last one gave:`;
    return { text: last.text.replace(/^tab \d+.*\n|^/, (heading) => `${heading}${summary}\n`), page: last.page };
  }

  async #send({ number, tab }: PlannedStep, call: NonNullable<PlannedStep["call"]>): Promise<ToolReply> {
    const { ids } = this.#tabs;
    const isNewTab = !ids.has(tab) && ids.size > 0;
    const opensTab = isNewTab && call.tool === "navigate";
    if (isNewTab && !opensTab) ids.set(tab, await this.#openedTab());
    const input = { ...call.input, tabId: ids.get(tab), action_summary: `${this.#name}, step ${number}` };
    const reply = await this.#runTool(opensTab ? "tabs_create" : call.tool, input);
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

  async #explain({ number, description, tab }: PlannedStep, failed: ToolReply, ran: string): Promise<ToolReply> {
    const tabId = this.#tabs.ids.get(tab);
    const outline = failed.page && (await this.#runTool("read_page", { tabId, max_chars: OUTLINE_CHARS }));
    const resume = USERS_REFUSALS.includes(failed.error)
      ? `Only if the user then allows it, go on with from_step ${number}.`
      : `Try it again with from_step ${number}, or do it by hand and go on with the next.`;
    const lines = [
      `${failed.error}: ${this.#name} failed at step ${number}: ${description}.`,
      failed.text.replace(`${failed.error}: `, ""),
      `${ran} before it. ${resume}`,
      ...(outline && !outline.error ? [outline.text] : []),
    ];
    return { text: lines.join("\n"), error: failed.error, page: failed.page };
  }
}

/** Oldest first. */
export async function ownTabIds(runTool: RunTool): Promise<number[]> {
  const { text, error } = await runTool("tabs_context", {});
  const tabs: { tabId: number; owner: string }[] = error || !text.startsWith("[") ? [] : JSON.parse(text);
  return tabs.flatMap(({ tabId, owner }) => (owner === "agent" ? tabId : [])).sort((one, other) => one - other);
}
