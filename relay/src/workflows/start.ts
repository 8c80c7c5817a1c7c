import { type InputOf, quote, type workflow as workflowTool } from "@hermes-tabs/shared-protocol";
import { Failure } from "../failure.ts";
import { findInRoots } from "../files/uploads.ts";
import type { Job } from "../jobs/job.ts";
import { readRowsOf } from "../jobs/rows-file.ts";
import { parseName, readWorkflow } from "./files.ts";
import type { Workflow } from "./format.ts";
import { defaultsOf, planRun, type Values, valuesFrom } from "./plan.ts";
import { valuesOfRows } from "./rows.ts";
import { newRunId, type Runs, type StoredRun } from "./stored-run.ts";

type Input = InputOf<typeof workflowTool>;

/** A run that is ready for its next step. */
export interface Start {
  stored: StoredRun;
  workflow: Workflow;
  /** A run without rows has one that sets nothing. */
  rows: Values[];
  isResumed: boolean;
  notes: string[];
}

function shapeOf({ steps }: Workflow): string {
  return steps.map(({ type }) => type).join();
}

function refuseBeside(input: Input, names: (keyof Input)[], why: string): void {
  const stray = names.find((name) => input[name] !== undefined && input[name] !== false);
  if (stray) throw new Failure(`${quote(stray)} ${why}`);
}

function resumed(stored: StoredRun, input: Input, { config, caller }: Job, runs: Runs): Start {
  const { id, name, session } = stored;
  if (input.name !== undefined && parseName(input.name) !== name)
    throw new Failure(`${id} is a run of ${name}. Leave the name out.`);
  if (session !== caller.session) throw new Failure(`${id} belongs to the session ${quote(session, 80)}. Go on there.`);
  const workflow = readWorkflow(config.home, name);
  if (shapeOf(workflow) !== stored.shape)
    throw new Failure(`${name} has gained or lost steps since ${id} began. Put them back, or start a new run.`);
  if (input.skip && stored.rowCount === undefined) throw new Failure(`${id} has no rows to leave out.`);
  const rows = runs.readRows(stored);
  const given = valuesFrom(workflow, input.inputs ?? {});
  const changed = Object.keys(given).find((each) => given[each] !== { ...stored.inputs, ...rows[stored.row] }[each]);
  if (changed)
    throw new Failure(`A run keeps its inputs, so ${changed} cannot change. Leave it out, or start a new run.`);
  return { stored, workflow, rows, isResumed: true, notes: [] };
}

/** A later step on its own is meant for the run that stopped last, and must not mix that run's values with others. */
function stoppedRunFor(input: Input, workflow: Workflow, { caller }: Job, runs: Runs): StoredRun | undefined {
  const given = Object.entries(valuesFrom(workflow, input.inputs ?? {}));
  const stopped = runs
    .all()
    .filter(
      (run) =>
        run.name === parseName(input.name ?? "") && run.session === caller.session && run.browser === caller.browser,
    )
    .filter((run) => run.shape === shapeOf(workflow));
  return stopped.find(({ inputs }) => given.every(([name, value]) => inputs[name] === value)) ?? stopped[0];
}

/** Reads and checks all that a run needs, and sends nothing. Throws a `Failure` for bad input. */
export async function startOf(input: Input, job: Job, runs: Runs): Promise<Start> {
  const start = await prepare(input, job, runs);
  const { stored, workflow, rows } = start;
  const { length } = workflow.steps;
  const fromStep = input.from_step ?? 1;
  if (fromStep > length) throw new Failure(`There is no step ${fromStep}. Give one from 1 to ${length}.`);
  const paths = new Set<string>();
  for (const row of rows.slice(stored.row)) {
    for (const { moves } of planRun(workflow, { ...stored.inputs, ...row }, fromStep))
      for (const move of moves) if (move.type === "upload") for (const path of move.paths) paths.add(path);
  }
  for (const path of paths) await findInRoots(path, job.config.uploadRoots);
  return start;
}

async function prepare(input: Input, job: Job, runs: Runs): Promise<Start> {
  if (input.resume !== undefined) {
    refuseBeside(input, ["rows"], "cannot change in a run that goes on. Leave it out.");
    if (input.skip) refuseBeside(input, ["again", "from_step"], 'does not go with "skip". Leave one out.');
    return resumed(runs.read(input.resume), input, job, runs);
  }
  refuseBeside(input, ["again", "skip"], 'needs "resume" with the run that has stopped.');
  if (input.rows !== undefined) refuseBeside(input, ["from_step"], 'does not go with "rows". Go on with "resume".');
  const workflow = readWorkflow(job.config.home, input.name ?? "");
  const given = valuesFrom(workflow, input.inputs ?? {});
  const stopped = (input.from_step ?? 1) > 1 ? stoppedRunFor(input, workflow, job, runs) : undefined;
  if (stopped) {
    const start = resumed({ ...stopped, inputs: { ...stopped.inputs, ...given } }, { ...input, inputs: {} }, job, runs);
    return { ...start, notes: [`It went on with the inputs of the stopped run ${stopped.id}.`] };
  }
  const listed = typeof input.rows === "string" ? (await readRowsOf(input.rows, job)).rows : input.rows;
  const { rows = [{}], notes = [] } = listed ? valuesOfRows(workflow, listed, given) : {};
  const stored: StoredRun = {
    version: 1,
    id: newRunId(),
    name: parseName(input.name ?? ""),
    session: job.caller.session,
    browser: job.caller.browser,
    savedAtMs: 0,
    shape: shapeOf(workflow),
    inputs: { ...defaultsOf(workflow), ...given },
    rowCount: listed?.length,
    row: 0,
    step: input.from_step ?? 1,
    fate: "unsent",
    tabs: {},
    remarks: [],
  };
  return { stored, workflow, rows, isResumed: false, notes };
}
