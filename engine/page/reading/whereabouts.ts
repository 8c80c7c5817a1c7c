import { quote } from "@hermes-tabs/shared-protocol/text";
import { perRun } from "../dom/per-run.ts";
import { ITEMS } from "../dom/records.ts";
import { closest, hasFewerElementsThan, parentOf } from "../dom/tree.ts";
import { slotsOf, wholeOf } from "../outline/cells.ts";
import type { Line } from "../outline/line.ts";
import { Walk } from "../outline/walk.ts";
import { leadOf, leadTextOf } from "../watching/alignment.ts";
import { LETTER } from "../watching/version.ts";
import { columnHeading } from "./columns.ts";

const MAX_PLACE_CHARS = 40;
/** A longer text says by itself what it is about. */
const MAX_VAGUE_CHARS = 24;
const MAX_ELEMENTS_AROUND = 120;
const MAX_CLIMB = 4;

const linesOf = perRun((element: Element): Line[] =>
  hasFewerElementsThan(element, MAX_ELEMENTS_AROUND) ? new Walk([element]).allLines() : [],
);

export function nameOfRow(line: Line): string {
  return quote(leadTextOf(line), MAX_PLACE_CHARS);
}

function changedColumns(row: Line, was: Line): string {
  const [cells, oldCells] = [row.name.split(" | "), was.name.split(" | ")];
  const slots = slotsOf(row.node as Element);
  return cells
    .flatMap((cell, index) => (cell === oldCells[index] ? [] : columnHeading(slots[index]?.cell) || []))
    .join(", ");
}

function inItem(line: Line): string {
  const item = closest(line.node, (each) => each.matches(ITEMS));
  const [first, ...rest] = item ? linesOf(wholeOf(item)) : [];
  const lead = first && leadOf([first, ...rest]);
  return lead?.name && lead.node !== line.node ? `in ${nameOfRow(lead)}` : "";
}

/** The nearest text before the line, or else after it, in the smallest element that has one. */
function besideLabel({ node }: Line, onlyBefore: boolean): string {
  let around = parentOf(node);
  for (let climbed = 0; around && climbed < MAX_CLIMB; around = parentOf(around), climbed++) {
    const lines = linesOf(around);
    const index = lines.findIndex((line) => line.node === node);
    const isLabel = ({ name, role }: Line): boolean => LETTER.test(name) && role !== "button";
    const [above, below] = [lines.slice(0, index).findLast(isLabel), lines.slice(index + 1).find(isLabel)];
    if (index >= 0 && above) return `after ${nameOfRow(above)}`;
    if (index >= 0 && below && !onlyBefore) return `before ${nameOfRow(below)}`;
  }
  return "";
}

/** The row and column of a line that has changed, or the label of a value. `hasTwins`: others have its name. */
export function whereaboutsOf(line: Line, was: Line | undefined, hasTwins: boolean, namesFormer: boolean): string {
  const element = closest(line.node, () => true);
  const column = line.role === "row" ? was && changedColumns(line, was) : columnHeading(element);
  const isValue = !line.role && line.name.length <= MAX_VAGUE_CHARS && !/\p{L}{2}.*\d|\d.*\p{L}{4}|:/u.test(line.name);
  const needsLabel =
    hasTwins || (line.target ? !LETTER.test(line.name) : isValue && (!!was || !LETTER.test(line.name)));
  const row =
    line.role === "row"
      ? ""
      : inItem(line) || (needsLabel && !(column && line.target) ? besideLabel(line, namesFormer) : "");
  return [row, column && `column ${quote(column, MAX_PLACE_CHARS)}`].filter(Boolean).join(" ");
}
