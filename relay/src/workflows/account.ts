import { type Line, quote, type ToolReply } from "@hermes-tabs/shared-protocol";
import type { Values } from "./plan.ts";
import type { Halt, Run } from "./run.ts";
import type { StoredRun } from "./stored-run.ts";

/** The user's own decisions, which neither a retry nor another tool should get round. */
const USERS_REFUSALS: ToolReply["error"][] = ["denied", "disabled", "stopped", "blocked_site"];
/** An agent gets a count in place of more lines than these. */
const MAX_LISTED_ROWS = 100;

const FATES: Record<StoredRun["fate"], string> = {
  unsent: "This step was not sent.",
  fruitless: "This step has not gone through.",
  unknown: "This step was sent, and whether the site has saved it is not known.",
};

function range(noun: string, first: number, last: number): string {
  return first === last ? `${noun} ${first}` : `${noun}s ${first} to ${last}`;
}

/** The ways on, one a line. Each ends in its arguments, so that they can be copied. */
export function waysOn(run: StoredRun, forTerminal: boolean, halt?: Halt): string[] {
  const resume = (more = ""): string =>
    forTerminal
      ? `--resume ${run.id}${more && ` --${more.replace("_", "-")}`}`
      : `resume ${run.id}${more && ` with ${more}`}`;
  const skip = run.rowCount === undefined ? [] : [`To leave the rest of this row out: ${resume("skip")}`];
  const onlyIf =
    !forTerminal && USERS_REFUSALS.includes(halt?.reply?.error) ? "Only if the user then allows it, go on" : "Go on";
  if (halt && !halt.reply) return [`Once that is done, go on with the same inputs: ${resume()}`];
  if (run.fate === "unknown") {
    return [
      `Check on the site whether it is there. ${onlyIf} without repeating it: ${resume()}`,
      `If it is not there, have it sent anew: ${resume("again")}`,
      ...skip,
    ];
  }
  const byHand = `Or do the step by hand, and go on with the next: ${resume(`from_step ${halt?.step.next ?? run.step + 1}`)}`;
  return [`${onlyIf} with the same inputs: ${resume()}`, ...(onlyIf === "Go on" ? [byHand] : []), ...skip];
}

/** What a run tells of itself. */
export class Account {
  constructor(
    private readonly run: Run,
    private readonly rows: Values[],
    private readonly notes: string[],
    private readonly forTerminal: boolean,
  ) {}

  ofSuccess(stepCount: number): Line[] {
    const { stored, begunAt, last, doneRows, remarks } = this.run;
    const { name, rowCount } = stored;
    if (rowCount !== undefined) {
      const summary = `Ran ${name} for ${doneRows.length} of ${rowCount} rows, and none is left.`;
      return [...this.#rowLines(), summary, ...stored.remarks, ...this.notes];
    }
    const told = [...stored.remarks, ...remarks, ...this.notes];
    if (begunAt > stepCount || doneRows.length === 0) return [...told, `No step of ${name} is left.`];
    const heading = last.data?.heading ? [{ heading: last.data.heading } as Line] : [];
    return [
      ...heading,
      `Ran steps ${begunAt} to ${stepCount} of ${name}.${told.map((each) => ` ${each}`).join("")} The last one gave:`,
      last.text,
    ];
  }

  /** The first line, and those after it. */
  ofHalt(halt: Halt): [string, ...string[]] {
    const { stored, remarks } = this.run;
    const { step, reply } = halt;
    const inRow = stored.rowCount === undefined ? "" : ` in row ${stored.row + 1} of ${stored.rowCount}`;
    const ran =
      step.number <= this.run.begunAt
        ? this.#earlier(step.number)
        : `${range("Step", this.run.begunAt, step.number - 1)} ran`;
    const rest = [
      ...remarks,
      ...this.#rowLines(true),
      ...stored.remarks,
      ...this.notes,
      ...waysOn(stored, this.forTerminal, halt),
    ];
    if (!reply) return [`${ran}${inRow}. Step ${step.number} cannot be replayed. ${step.description}.`, ...rest];
    const fate = step.login
      ? "Check its inputs and its stored secrets. It was tried once at most."
      : FATES[stored.fate];
    const failed = `${stored.name} failed at step ${step.number}${inRow}: ${step.description}.`;
    return [failed, reply.text, `${fate} ${ran} before it.`, ...rest];
  }

  #earlier(number: number): string {
    return number === 1 ? "No step ran" : "In this call, no step ran";
  }

  #rowLines(hasHalted = false): string[] {
    const { stored, doneRows, firstRow } = this.run;
    const { rowCount, row, fate, step } = stored;
    if (rowCount === undefined) return [];
    const named = (index: number): string =>
      `row ${index + 1} ${quote(Object.values(this.rows[index] ?? {}).find(Boolean) ?? "", 40)}`;
    const isListed = this.forTerminal || doneRows.length <= MAX_LISTED_ROWS;
    const lines = isListed
      ? doneRows.map(
          (index) => `${named(index)}: ${index === this.run.rowInDoubt ? "fate unknown, not repeated" : "done"}`,
        )
      : [`${range("row", (doneRows[0] ?? 0) + 1, (doneRows.at(-1) ?? 0) + 1)}: done`];
    if (firstRow > 0) lines.unshift(`${range("row", 1, firstRow)}: taken before`);
    if (hasHalted) lines.push(`${named(row)}: ${fate === "unknown" ? "fate unknown" : "stopped"} at step ${step}`);
    if (hasHalted && row + 1 < rowCount) lines.push(`${range("row", row + 2, rowCount)}: not begun`);
    return lines;
  }
}
