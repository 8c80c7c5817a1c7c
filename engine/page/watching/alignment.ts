import { diffArrays } from "diff";
import { countsOf } from "../../common/counts.ts";
import type { Line } from "../outline/line.ts";
import { shapeOf } from "./tickers.ts";
import { LETTER, type Version, wordingOf } from "./version.ts";

/** Which lines of a redraw a person would take for the ones that were there before. It decides nothing about refs. */
export interface Alignment {
  /** For each new line, the old one that it repeats or rewords. */
  earlier: Map<Line, Line>;
  /** For each part of the page whose order changed: the first line of each row there, and which of those moved. */
  orders: { rows: Line[]; moved: Set<Line> }[];
}

/** The lines of one row or card, or one line by itself. */
type Unit = [Line, ...Line[]];
type Gap = [before: Unit[], after: Unit[]];

/** Bounds the work, which grows with the square of the edits. */
const MAX_EDITS = 1_000;
const MAX_REWORDED_RUN = 3;

function unitsOf(version: Version, lines: Line[]): Unit[] {
  const units: Unit[] = [];
  for (const line of lines) {
    const [last, record] = [units.at(-1), version.recordOf(line)];
    if (last && record && version.recordOf(last[0]) === record) last.push(line);
    else units.push([line]);
  }
  return units;
}

/** The line that a person would name a row by. */
export function leadOf(lines: Unit): Line {
  const worded = lines.filter(({ name, role }) => LETTER.test(name) && role !== "button" && role !== "checkbox");
  // A code such as "#a6630c" says less than any word beside it.
  return worded.find(({ name }) => !/^#\S+$/.test(name)) ?? worded[0] ?? lines[0];
}

/** A row's line up to its first cell with a word, and any other line's whole name. */
export function leadTextOf({ name, role }: Line): string {
  const cells = role === "row" ? name.split(" | ") : [name];
  return cells.slice(0, cells.findIndex((cell) => LETTER.test(cell)) + 1 || 1).join(" | ");
}

const exactly = (unit: Unit): string => unit.map(wordingOf).join("\n");

/** The same for a row whose cells have changed, a control whose state has, and a text whose numbers have. */
function kinOf(unit: Unit): string {
  const lead = leadOf(unit);
  if (lead.role === "row") return `row ${leadTextOf(lead)}`;
  if (unit.length === 1) return `${lead.role} ${lead.target ? lead.name : shapeOf(lead.name)}`;
  return `record ${lead.node instanceof Text ? lead.node.data.trim() : lead.name}`;
}

/** Pairs the longest sequence of units with equal keys, and gives what lies between them. */
function pairInOrder([before, after]: Gap, keyOf: (unit: Unit) => string, pair: (a: Unit, b: Unit) => void): Gap[] {
  const [oldKeys, newKeys] = [before.map(keyOf), after.map(keyOf)];
  const old = new Set(oldKeys);
  const shared = new Set(newKeys.filter((key) => old.has(key)));
  const placesIn = (keys: string[]): number[] => keys.flatMap((key, place) => (shared.has(key) ? place : []));
  const [oldPlaces, newPlaces] = [placesIn(oldKeys), placesIn(newKeys)];
  const [olds, news] = [oldKeys, newKeys].map((keys) => keys.filter((key) => shared.has(key))) as [string[], string[]];
  const gaps: Gap[] = [];
  let [oldAt, newAt, oldEnd, newEnd] = [0, 0, 0, 0];
  for (const { added, removed, count } of diffArrays(olds, news, { maxEditLength: MAX_EDITS }) ?? []) {
    for (let step = 0; step < count && !added && !removed; step++) {
      const [from, to] = [oldPlaces[oldAt + step] as number, newPlaces[newAt + step] as number];
      gaps.push([before.slice(oldEnd, from), after.slice(newEnd, to)]);
      pair(before[from] as Unit, after[to] as Unit);
      [oldEnd, newEnd] = [from + 1, to + 1];
    }
    if (!added) oldAt += count;
    if (!removed) newAt += count;
  }
  return [...gaps, [before.slice(oldEnd), after.slice(newEnd)] as Gap].filter((gap) => gap.flat().length > 0);
}

/** A few lines that stand where as many of the same roles stood. */
function isReworded([before, after]: Gap): boolean {
  const isLike = (unit: Unit, other: Unit | undefined): boolean =>
    unit.length === 1 && other?.length === 1 && unit[0].role === other[0].role;
  return before.length === after.length && before.every((unit, index) => isLike(unit, after[index]));
}

function alignUnits(before: Unit[], after: Unit[], alignment: Alignment, inRecord = false): void {
  const pair = (old: Unit, unit: Unit): void => {
    if (exactly(old) === exactly(unit) || old.length + unit.length === 2)
      for (const [index, line] of unit.entries()) alignment.earlier.set(line, old[index] as Line);
    else alignUnits(singly(old), singly(unit), alignment, true);
  };
  const gaps = pairInOrder([before, after], exactly, pair);

  const [oldCounts, newCounts] = [countsOf(before.map(exactly)), countsOf(after.map(exactly))];
  const isOneOfAKind = (unit: Unit): boolean =>
    oldCounts.get(exactly(unit)) === 1 && newCounts.get(exactly(unit)) === 1 && LETTER.test(leadOf(unit).name);
  const left = new Map(gaps.flatMap(([olds]) => olds.filter(isOneOfAKind)).map((unit) => [exactly(unit), unit]));
  const moved = gaps.flatMap(([, news]) => news.filter(isOneOfAKind));
  for (const unit of moved) pair(left.get(exactly(unit)) as Unit, unit);
  if (moved.length > 0) alignment.orders.push({ rows: after.map(leadOf), moved: new Set(moved.map(leadOf)) });

  for (const gap of gaps) {
    const unmoved = gap.map((units) => units.filter((unit) => !isOneOfAKind(unit))) as Gap;
    for (const rest of pairInOrder(unmoved, kinOf, pair)) {
      const [olds, news] = rest;
      const isShort = inRecord || (olds.length <= MAX_REWORDED_RUN && olds.every(([{ role }]) => role !== "row"));
      if (isShort && isReworded(rest)) for (const [index, unit] of news.entries()) pair(olds[index] as Unit, unit);
    }
  }
}

function singly(lines: Line[]): Unit[] {
  return lines.map((line) => [line]);
}

export function align(before: Version, after: Version): Alignment {
  const alignment: Alignment = { earlier: new Map(), orders: [] };
  const oldLines = Map.groupBy(before.lines, (line) => before.anchorOf(line));
  for (const [anchor, lines] of Map.groupBy(after.lines, (line) => after.anchorOf(line)))
    alignUnits(unitsOf(before, oldLines.get(anchor) ?? []), unitsOf(after, lines), alignment);
  return alignment;
}
