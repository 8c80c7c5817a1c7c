import { quote } from "@hermes-tabs/shared-protocol";
import Papa from "papaparse";
import { Failure } from "../failure.ts";
import type { Table } from "./table.ts";

const SEPARATORS = [",", ";", "\t", "|"];
const SAMPLE_ROWS = 50;
const MAX_TITLE_ROWS = 10;
/** How a spreadsheet, and our own CSV, keeps text from running as a formula. */
const FORMULA_GUARD = /^'(?=[=+\-@])/;

interface Line {
  number: number;
  /** Up to the last that holds something. */
  cells: string[];
  followsGap: boolean;
}

/** The one that splits most lines alike. Papa's own guess is misled by a title, and by decimal commas. */
function separatorOf(text: string): string {
  const fits = SEPARATORS.map((delimiter) => {
    const { data } = Papa.parse<string[]>(text, { delimiter, newline: "\n", preview: SAMPLE_ROWS });
    const widths = data.map((cells) => cells.length).filter((width) => width > 1);
    const scores = widths.map((width) => widths.filter((other) => other === width).length + width / (width + 1));
    return { delimiter, score: Math.max(0, ...scores) };
  });
  return fits.reduce((best, fit) => (fit.score > best.score ? fit : best)).delimiter;
}

function linesOf(text: string, name: string): Line[] {
  const [hint = "", stated] = /^"?sep=(.)"?(?=\n)/i.exec(text) ?? [];
  const rest = text.slice(hint.length);
  const lines: Line[] = [];
  let number = 1;
  let followsGap = false;
  Papa.parse<string[]>(rest, {
    delimiter: stated ?? separatorOf(rest),
    newline: "\n",
    step({ data, errors }) {
      if (errors.length > 0) {
        throw new Failure(
          `In ${name}, a quote on line ${number} is not closed where its cell ends. Close it, and double each quote inside a cell.`,
        );
      }
      const cells = data.map((cell) => cell.trim().replace(FORMULA_GUARD, ""));
      cells.length = cells.findLastIndex(Boolean) + 1;
      if (cells.length > 0) lines.push({ number, cells, followsGap });
      followsGap = cells.length === 0;
      number += data.join("").split("\n").length;
    },
  });
  return lines;
}

function filled({ cells }: Line): number {
  return cells.filter(Boolean).length;
}

/** Above it may stand lines with one cell, or short lines that a gap sets off, if the table is wider than they are. */
function headerIndex(lines: Line[]): number {
  const index = lines.slice(0, MAX_TITLE_ROWS + 1).findLastIndex((header, at) => {
    const above = lines.slice(0, at);
    const titleWidth = Math.max(...above.map(({ cells }) => cells.length));
    const below = lines.slice(at + 1, at + SAMPLE_ROWS);
    const isWider = ({ cells }: Line): boolean => cells.length > titleWidth;
    const isTitle = (line: Line): boolean => filled(line) <= (header.followsGap ? 2 : 1);
    return isWider(header) && above.every(isTitle) && below.filter(isWider).length * 2 >= below.length;
  });
  return Math.max(index, 0);
}

function columnsOf({ number, cells }: Line, name: string): string[] {
  const columns = cells.map((cell, index) => cell.replace(/\s+/g, " ") || `column ${index + 1}`);
  const seen = new Set<string>();
  const twice = columns.find((column) => seen.size === seen.add(column).size);
  if (twice === undefined) return columns;
  throw new Failure(`In ${name}, the header on line ${number} has ${quote(twice, 80)} twice. Rename one of them.`);
}

export function parseCsv(text: string, name: string): Table {
  const lines = linesOf(text.replace(/\r\n?/g, "\n"), name);
  const start = headerIndex(lines);
  const header = lines[start];
  if (!header) throw new Failure(`${name} is empty. Give it a header line, and a line for each row.`);
  const columns = columnsOf(header, name);
  const body = lines.slice(start + 1);
  const wide = body.find(({ cells }) => cells.length > columns.length);
  if (wide) {
    throw new Failure(
      `In ${name}, line ${wide.number} has ${wide.cells.length} cells, but the header on line ${header.number} has ${columns.length}. Put a value that holds the separator in quotes, or name the column.`,
    );
  }
  return {
    columns,
    rows: body.map(({ cells }) => Object.fromEntries(columns.map((column, index) => [column, cells[index] ?? ""]))),
    places: body.map(({ number }) => `line ${number}`),
    leftOut: lines.slice(0, start).map(({ number }) => number),
  };
}
