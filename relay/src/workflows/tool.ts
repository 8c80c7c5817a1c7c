import { disabled } from "@hermes-tabs/engine";
import { type InputOf, noteFault, quote, type Result, ToolError, type workflow } from "@hermes-tabs/shared-protocol";
import { Failure } from "../failure.ts";
import type { Job, JobTool } from "../jobs/job.ts";
import { Account, waysOn } from "./account.ts";
import { listWorkflows, readWorkflow } from "./files.ts";
import { Mover } from "./mover.ts";
import { Run } from "./run.ts";
import { RunTabs } from "./run-tabs.ts";
import { Secrets } from "./secrets.ts";
import { type Start, startOf } from "./start.ts";
import { Runs } from "./stored-run.ts";
import { describeInputs, numberedSteps, quoted } from "./wording.ts";

type Input = InputOf<typeof workflow>;

const OUTLINE_CHARS = 4_000;
const MAX_LISTED_RUNS = 5;

/** The ids of the runs that are at work. */
const running = new Set<string>();

function list({ config: { home }, caller }: Job): string[] {
  const lines = listWorkflows(home).map((name) => {
    try {
      const { description, inputs } = readWorkflow(home, name);
      return `${name} ${quoted(description)} inputs: ${Object.keys(inputs).join(", ") || "none"}`;
    } catch (error) {
      if (!(error instanceof Failure)) noteFault(error);
      return `${name} cannot be read; show says why`;
    }
  });
  if (lines.length === 0) return ["There are no workflows. The user makes one with `hermes-tabs record` and `learn`."];
  const stopped = new Runs(home).all().filter(({ id, session }) => session === caller.session && !running.has(id));
  return [
    ...lines,
    ...stopped.slice(0, MAX_LISTED_RUNS).map(({ id, name, step }) => `run ${id} of ${name} stopped at step ${step}`),
  ];
}

function show(name: string, { config }: Job): string[] {
  const shown = readWorkflow(config.home, name);
  return [quoted(shown.description), `inputs: ${describeInputs(shown).join(", ") || "none"}`, ...numberedSteps(shown)];
}

async function take(input: Input, job: Job, runs: Runs, start: Start, mover: Mover): Promise<Result> {
  const { stored, workflow, rows, notes, isResumed } = start;
  const { forTerminal = false } = job.caller;
  const run = new Run(stored, { workflow, rows, job, mover, runs });
  try {
    if (isResumed) await run.resume({ again: input.again, skip: input.skip, fromStep: input.from_step });
    else if (stored.rowCount !== undefined) runs.saveRows(stored.id, rows);
  } catch (error) {
    if (!(error instanceof ToolError)) throw error;
    const byHand = `Bring a tab of the run to where step ${stored.step} begins, and name that step to go on from.`;
    return {
      failure: error,
      lines: [error.code === "not_actionable" ? byHand : "", ...waysOn(stored, forTerminal).slice(1)],
    };
  }
  const halt = await run.take();
  const account = new Account(run, rows, notes, forTerminal);
  const isTold = (path: string): boolean =>
    !halt && stored.rowCount === undefined && run.last.text.includes(quote(path));
  const saved = mover.saved.flatMap(({ path }) => (isTold(path) ? [] : `saved: ${quote(path)}`));
  if (!halt) {
    runs.remove(stored.id);
    const lines = [...account.ofSuccess(workflow.steps.length), ...saved];
    return { lines, page: run.last.page, fate: run.last.fate, saved: mover.saved };
  }
  const [cause, ...lines] = account.ofHalt(halt);
  const { error, page, fate } = halt.reply ?? {};
  const showsPage = page && !forTerminal && !job.signal.aborted && error !== "result_unknown";
  const outline = showsPage ? await job.step("read_page", { tabId: page.tabId, max_chars: OUTLINE_CHARS }) : undefined;
  const rest = {
    lines: [...lines, ...saved, outline && !outline.error ? outline.text : ""],
    page,
    fate,
    saved: mover.saved,
  };
  // For an agent, a step by hand is a request. For a script that calls the command, it is a task that is not done.
  if (!error && !forTerminal) return { ...rest, lines: [cause, ...rest.lines] };
  const code = job.signal.aborted ? (job.signal.reason as ToolError).code : (error ?? "unsupported");
  return { ...rest, failure: new ToolError(code, { cause, next: "" }) };
}

async function run(input: Input, job: Job): Promise<Result> {
  const runs = new Runs(job.config.home);
  const start = await startOf(input, job, runs);
  const { stored, workflow, isResumed } = start;
  const from = input.from_step ?? stored.step;
  const secrets = new Secrets(job);
  await secrets.readAhead(workflow.steps.slice(from - 1));
  if (running.has(stored.id)) throw new Failure(`The run ${stored.id} is at work. Wait for its end.`);
  running.add(stored.id);
  const tabs = new RunTabs(job, stored.tabs);
  let result: Result | undefined;
  try {
    const opens = workflow.steps[from - 1]?.type === "navigate" && input.tabId === undefined;
    await tabs.begin(
      opens && !isResumed,
      workflow.steps.some(({ tab = 1 }) => tab > 1),
    );
    if (input.tabId !== undefined) tabs.ids[workflow.steps[from - 1]?.tab ?? 1] = input.tabId;
    const mover = new Mover(stored.name, job, tabs, secrets);
    mover.isAfresh = input.tabId === undefined && (isResumed ? input.resume !== undefined : from === 1);
    result = await take(input, job, runs, start, mover);
    return result;
  } finally {
    running.delete(stored.id);
    tabs.end(
      result?.failure === undefined &&
        stored.row > 0 &&
        input.tabId === undefined &&
        workflow.steps[0]?.type === "navigate",
    );
  }
}

/** The `workflow` tool. It reads workflows and secrets, and writes neither. */
export const useWorkflows: JobTool = async (given, job) => {
  const input = given as Input;
  try {
    if (input.action === "run" || input.resume !== undefined) return await run(input, job);
    // No browser is needed for the rest, but its master switch holds.
    if ((await job.step("tabs_context", {}, { footing: "aside" })).error === "disabled") throw disabled();
    return { lines: input.action === "list" ? list(job) : show(input.name ?? "", job) };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    throw new ToolError("invalid_input", { cause: "No step ran.", next: error.message });
  }
};
