import { MAX_RUN_ROWS, quote } from "@hermes-tabs/shared-protocol";
import { Failure } from "../failure.ts";
import type { Row } from "../rows/table.ts";
import { movesOf, PLACEHOLDER, type Workflow } from "./format.ts";
import { inputMeant, type Values } from "./plan.ts";

const TOTAL = /^((grand |sub-?)?totals?|sum|(gesamt|zwischen|end)?summe|gesamt):?$/i;

/** Spreadsheets often end in their sums, which would be entered as one more record. */
function refuseTotals(rows: Row[]): void {
  const cells = Object.values(rows.at(-1) ?? {}).map((cell) => String(cell ?? "").trim());
  const [label = "", ...sums] = cells.filter(Boolean);
  if (rows.length === 1 || !TOTAL.test(label) || sums.length === 0 || !sums.every((sum) => /\d/.test(sum))) return;
  throw new Failure(
    `The last row, ${quote(label)}, looks like the sum of the others. Remove it or, if it is a record, move it up.`,
  );
}

function cellOf(value: unknown, column: string, index: number): string {
  if (typeof value === "object" && value !== null)
    throw new Failure(`In row ${index + 1}, ${quote(column, 60)} is a list or an object. Give a text or a number.`);
  return String(value ?? "");
}

/** The inputs that the task takes, as opposed to the account that it is done with. */
function taskInputsOf({ steps }: Workflow): string[] {
  const text = JSON.stringify(movesOf(steps.filter(({ type }) => type !== "login")));
  return [...new Set([...text.matchAll(PLACEHOLDER)].map(([, name = ""]) => name))];
}

/** Each row's values, and what to tell of its columns. An empty cell is an empty value, and never the default. */
export function valuesOfRows(workflow: Workflow, rows: Row[], given: Values): { rows: Values[]; notes: string[] } {
  if (rows.length === 0) throw new Failure("There are no rows. Give a header, and a row for each run.");
  if (rows.length > MAX_RUN_ROWS) throw new Failure(`One run takes ${MAX_RUN_ROWS} rows. Split the file.`);
  refuseTotals(rows);
  const columns = new Map<string, string>();
  const unknown: string[] = [];
  for (const column of new Set(rows.flatMap(Object.keys))) {
    const name = inputMeant(workflow, column);
    const twin = name === undefined ? undefined : columns.get(name);
    if (twin !== undefined || (name !== undefined && Object.hasOwn(given, name))) {
      const other = twin === undefined ? "an input that was given" : `the column ${quote(twin, 60)}`;
      throw new Failure(`The column ${quote(column, 60)} and ${other} both set ${name}. Leave one out.`);
    }
    if (name === undefined) unknown.push(quote(column, 60));
    else columns.set(name, column);
  }
  const unset = taskInputsOf(workflow).filter((name) => !columns.has(name) && !Object.hasOwn(given, name));
  // A misspelt header would put the demonstration's value into every record.
  if (columns.size === 0 || (unknown.length > 0 && unset.length > 0)) {
    throw new Failure(
      `No input is called ${unknown.slice(0, 10).join(" or ")}, and no column sets ${unset.join(", ") || "any"}. Rename or remove the column, or give the input a value for all rows.`,
    );
  }
  return {
    rows: rows.map((row, index) =>
      Object.fromEntries([...columns].map(([name, column]) => [name, cellOf(row[column], column, index)])),
    ),
    notes: [
      unknown.length > 0 ? `Columns that name no input were left out: ${unknown.slice(0, 10).join(", ")}.` : "",
      unset.length > 0 ? `No column sets ${unset.join(", ")}, so every row has the default.` : "",
    ].filter(Boolean),
  };
}
