import { disabled } from "@hermes-tabs/engine";
import {
  asToolError,
  type InputOf,
  keepNewest,
  noteFault,
  type Result,
  ToolError,
  type workflow,
} from "@hermes-tabs/shared-protocol";
import type { Caller } from "../browsers/browser.ts";
import { Failure } from "../failure.ts";
import type { Config } from "../home/config.ts";
import { listWorkflows, readWorkflow } from "./files.ts";
import { planRun } from "./plan.ts";
import { ownTabIds, Run, type RunTabs, type RunTool } from "./run.ts";
import { readSecretsFor } from "./secrets.ts";
import { describeInputs, numberedSteps, quoted } from "./wording.ts";

type Input = InputOf<typeof workflow>;

const MAX_UNFINISHED_RUNS = 200;

/** The `workflow` tool. It reads workflows and secrets, and writes neither. */
export class WorkflowTool {
  /** So that `from_step` goes on in the tabs where the run stopped. */
  readonly #unfinished = new Map<string, RunTabs>();
  readonly #config: Config;

  constructor(config: Config) {
    this.#config = config;
  }

  /** Never rejects. */
  async call(input: Input, caller: Caller, runTool: RunTool): Promise<Result> {
    try {
      if (input.action === "run") return await this.#run(input, caller, runTool);
      // No browser is needed for the rest, but its master switch holds.
      const tabs = await runTool("tabs_context", {});
      if (tabs.error === "disabled") throw disabled();
      return { lines: [input.action === "list" ? this.#list() : this.#show(input.name ?? "")] };
    } catch (error) {
      const refusal =
        error instanceof Failure && new ToolError("invalid_input", { cause: "No step ran.", next: error.message });
      return { failure: refusal || asToolError(error), lines: [] };
    }
  }

  #list(): string {
    const lines = listWorkflows(this.#config.home).map((name) => {
      try {
        const { description, inputs } = readWorkflow(this.#config.home, name);
        return `${name} ${quoted(description)} inputs: ${Object.keys(inputs).join(", ") || "none"}`;
      } catch (error) {
        if (!(error instanceof Failure)) noteFault(error);
        return `${name} cannot be read; show says why`;
      }
    });
    return lines.join("\n") || "There are no workflows. The user makes one with `hermes-tabs record` and `learn`.";
  }

  #show(name: string): string {
    const shown = readWorkflow(this.#config.home, name);
    const inputs = `inputs: ${describeInputs(shown).join(", ") || "none"}`;
    return [quoted(shown.description), inputs, ...numberedSteps(shown)].join("\n");
  }

  async #run(input: Input, { session, browser }: Caller, runTool: RunTool): Promise<Result> {
    const { name = "", inputs = {}, from_step: fromStep = 1, tabId } = input;
    const workflow = readWorkflow(this.#config.home, name);
    const secrets = await readSecretsFor(workflow.steps.slice(fromStep - 1), this.#config);
    const steps = planRun(workflow, inputs, fromStep, secrets);
    const key = JSON.stringify([browser, session, name]);
    const tabs = (fromStep > 1 && this.#unfinished.get(key)) || { ids: new Map<number, number>(), newestId: 0 };
    if (tabs.ids.size === 0 && steps.some(({ tab }) => tab > 1)) tabs.newestId = (await ownTabIds(runTool)).at(-1) ?? 0;
    if (tabId !== undefined) tabs.ids.set(steps[0]?.tab ?? 1, tabId);
    const result = await new Run(name, runTool, tabs).take(steps);
    this.#unfinished.delete(key);
    if (result.failure ? result.page : result.data) this.#unfinished.set(key, tabs);
    keepNewest(this.#unfinished, MAX_UNFINISHED_RUNS);
    return result;
  }
}
