// The rows of a table mostly have the same controls. The first shows them, and the others say only what is their own.

import { countsOf } from "../../../common/counts.ts";

/** A line below a row. Text has no role. */
interface Piece {
  line: string;
  role: string;
  /** In quotes, or empty. */
  name: string;
  states: string;
}

interface Row {
  /** Its own line and those below it. */
  lines: string[];
  pieces: Piece[];
  /** The same for rows with the same controls in the same states. Undefined for a row that has to stay whole. */
  build: string | undefined;
}

const MIN_ROWS = 3;
/** With its head. */
const ROWS_OF_CUT_TABLE = 7;
const ROW = /^(?:\+ )? *row\b/;
/** No field is among the roles, as a field is there to be filled, and no cell with a name, such as a day to choose. */
const PIECE =
  /^(?:\+ )? *(link|button|clickable|cell(?! ")|checkbox|radio|switch|img|) ?("(?:\\.|[^"\\])*")?(?: \[ref_\d+\])?((?: hint="[^"]*")?(?: [a-z]+)*)$/;
export const FIELD = /^(?:\+ )? *(textbox|searchbox|combobox|spinbutton)\b/;
const TOGGLES = ["checkbox", "radio", "switch"];

export function leadOf(line: string): string {
  return /^(?:\+ )? */.exec(line)?.[0] ?? "";
}

function rowOf(lines: string[]): Row {
  const [head = "", ...below] = lines;
  const pieces = below.flatMap((line): Piece | [] => {
    const [isPiece, role = "", name = "", states = ""] = PIECE.exec(line) ?? [];
    return isPiece && leadOf(line) === `${leadOf(head)} ` ? { line, role, name, states } : [];
  });
  const controls = pieces.filter(({ role }) => role).map(({ role, name, states }) => [role, !name, states]);
  const isPlain = pieces.length === below.length && controls.length > 0;
  return { lines, pieces, build: isPlain ? JSON.stringify([leadOf(head), controls]) : undefined };
}

/** Any other line is a row by itself, which stays whole. */
function rowsIn(lines: string[]): Row[] {
  const rows: Row[] = [];
  for (let start = 0, end = 1; start < lines.length; start = end++) {
    const head = lines[start] as string;
    const isBelow = (line: string | undefined): boolean =>
      line !== undefined && !ROW.test(line) && leadOf(line).startsWith(`${leadOf(head)} `);
    while (ROW.test(head) && isBelow(lines[end])) end++;
    rows.push(rowOf(lines.slice(start, end)));
  }
  return rows;
}

function controlsOf({ pieces }: Row): Piece[] {
  return pieces.filter(({ role }) => role);
}

/** `isShared` tells, by its place, a control that has one name in all the rows. */
function onOneLine(row: Row, isShared: boolean[]): string {
  const shared = new Set(controlsOf(row).filter((_, place) => isShared[place]));
  const names = row.pieces.flatMap(({ role, name }) => (TOGGLES.includes(role) ? [] : name));
  const own = row.pieces.filter(
    (piece) => !shared.has(piece) && !(TOGGLES.includes(piece.role) && names.includes(piece.name)),
  );
  const leading = own.find(({ role }) => role && role !== "img");
  const told = own.map((piece) => (piece === leading ? piece.line.slice(leadOf(piece.line).length) : piece.name));
  return `${row.lines[0]}: ${told.join(", ")}`.trimEnd();
}

function wordsOf(line: string): string {
  return line.match(/"(?:\\.|[^"\\])*"/g)?.join() ?? "";
}

/** "Delete Ann" in the row of Ann says no more than "Delete". */
function labelsOf(row: Row): string[] {
  const record = row.pieces.find(({ role, name }) => name && !TOGGLES.includes(role));
  const words = record?.name.slice(1, -1) ?? "";
  return controlsOf(row).map((piece) => (piece === record ? piece.name : piece.name.replace(words, "")));
}

function tell(run: Row[]): string[] {
  const [first] = run;
  if (!first || run.length < MIN_ROWS) return run.flatMap(({ lines }) => lines);
  const labels = run.map(labelsOf);
  const isShared = labelsOf(first).map((label, place) => labels.every((each) => each[place] === label));
  const short = run.map((row) => onOneLine(row, isShared));
  const counts = countsOf(short.map(wordsOf));
  // Words could not tell one row from another that reads the same.
  const isTold = (line: string): boolean => wordsOf(line) !== "" && counts.get(wordsOf(line)) === 1;
  return short.flatMap((line, index) => (index > 0 && isTold(line) ? line : (run[index] as Row).lines));
}

/** How many of the lines to give, where no more fit. Of a table that is cut off anyway, the first rows are enough. */
export function countBeforeFurtherRows(lines: string[], next: string): number {
  const rows = rowsIn([...lines, next]);
  const table = rows.slice(rows.findLastIndex((row) => !ROW.test(row.lines[0] ?? "")) + 1);
  const kept = table.length > MIN_ROWS ? Math.min(ROWS_OF_CUT_TABLE, table.length - 1) : table.length;
  const further = table.slice(kept).flatMap((row) => row.lines);
  // A table with fields is a form.
  return further.some((line) => FIELD.test(line)) ? lines.length : lines.length - Math.max(further.length - 1, 0);
}

export function withLikeRowsJoined(lines: string[]): string[] {
  const runs: Row[][] = [];
  for (const row of rowsIn(lines)) {
    const run = runs.at(-1);
    if (run && row.build !== undefined && row.build === run[0]?.build) run.push(row);
    else runs.push([row]);
  }
  return runs.flatMap(tell);
}
