import { headOfBareRow } from "../dom/bare-heads.ts";
import { bareCellAround, bareCellFilledBy } from "../dom/bare-rows.ts";
import { closest } from "../dom/tree.ts";
import { CELLS, piecesOf } from "./cells.ts";
import { cellText, type Line, withoutStates } from "./line.ts";

// An action's reply says these more briefly than a read does.

const LIST_ROLES = ["option", "menuitem", "menuitemradio", "menuitemcheckbox"];
const MAX_UNCUT_ENTRIES = 15;
const SHOWN_ENTRIES = 8;
const MIN_JOINED_CELLS = 2;
/** Cells to choose from, such as days or seats, each need their ref. */
const CHOICES = "button,[aria-selected],[aria-label]";
/** Seven days and the number of the week. */
const MAX_WEEK_CELLS = 8;

function isPlainCell(line: Line): boolean {
  const { target, states } = line;
  const isCell = target?.matches(CELLS) || (line.role === "clickable" && bareCellFilledBy(target) !== undefined);
  return isCell && !target?.matches(CHOICES) && states === withoutStates(line).states;
}

function isBareText({ role, name, states }: Line): boolean {
  return role === "clickable" && states === "" && /[\p{L}\p{N}]/u.test(name);
}

function isWeek(cells: Line[]): boolean {
  return cells.length <= MAX_WEEK_CELLS && cells.every(({ name }) => /^\d{0,2}$/.test(name));
}

function joinCells(row: Line, below: Line[]): Line[] {
  const own = below.filter(({ depth }) => depth === row.depth + 1);
  if (own.filter(isPlainCell).length < MIN_JOINED_CELLS || isWeek(own)) return [row, ...below];
  const isSaid = (line: Line): boolean => own.includes(line) && (isPlainCell(line) || !line.role || isBareText(line));
  const texts = own.map(cellText);
  const name = [...(row.name ? [row.name] : []), ...texts].join(" | ");
  // With the row's ref, a read gives the cells and theirs.
  const joined = { ...row, name, target: row.target ?? (row.node as Element), isHeader: true };
  return [joined, ...below.filter((line) => !isSaid(line))];
}

/** The line that a row of a table without markup would have, where this line is in one. */
function bareRowOf({ node, depth }: Line): Line | undefined {
  const row = bareCellAround(closest(node, () => true))?.parentElement;
  const head = row && headOfBareRow(row);
  return head && head !== row ? { node: row, depth: depth - 1, role: "row", name: "", states: "" } : undefined;
}

/** Such a row gets a line only for its cells to stand on. Its nameless controls stay, as they have no other words. */
function joinBareCells(row: Line, below: Line[]): Line[] {
  const isSaid = (line: Line): boolean => line.name !== "" || line.states === "";
  const said = below.filter(isSaid);
  const [joined, ...rest] = joinCells(row, said);
  if (!joined?.isHeader) return below;
  const others = below.filter((line) => !isSaid(line) || rest.includes(line));
  return [joined, ...others].map((line) => ({ ...line, depth: line.depth + 1 }));
}

function isInRow({ node }: Line, row: Line): boolean {
  return piecesOf(row.node as Element).some((piece) => piece.contains(node));
}

/** Puts the cells of a grid's row on one line, though each takes a click. `onTaken` hears of every line that came in. */
export function* withJoinedRows(lines: Iterable<Line>, onTaken: (line: Line) => void = () => {}): Generator<Line> {
  let open: [Line, ...Line[]] | undefined;
  let join = joinCells;
  for (const line of lines) {
    onTaken(line);
    if (open && line.depth > open[0].depth && line.role !== "row" && isInRow(line, open[0])) {
      open.push(line);
      continue;
    }
    if (open) yield* join(open[0], open.slice(1));
    const bareRow = line.role === "row" ? undefined : bareRowOf(line);
    open = bareRow ? [bareRow, line] : line.role === "row" ? [line] : undefined;
    join = bareRow ? joinBareCells : joinCells;
    if (!open) yield line;
  }
  if (open) yield* join(open[0], open.slice(1));
}

/** Of each long list to choose from: the entries to leave out, and for its last shown one, how many it has. */
export function cutLists(
  lines: Line[],
  floats: (line: Line) => boolean,
): { left: Set<Line>; counts: Map<Line, number> } {
  const cut = { left: new Set<Line>(), counts: new Map<Line, number>() };
  for (let start = 0, end = 0; start < lines.length; start = end) {
    const first = lines[start] as Line;
    const isLike = (line: Line | undefined): boolean => line?.role === first.role && line.depth === first.depth;
    while (isLike(lines[end])) end++;
    if (end - start <= MAX_UNCUT_ENTRIES || !first.target || !(LIST_ROLES.includes(first.role) || floats(first)))
      continue;
    cut.counts.set(lines[start + SHOWN_ENTRIES - 1] as Line, end - start);
    for (const line of lines.slice(start + SHOWN_ENTRIES, end))
      if (!/ (selected|checked)\b/.test(line.states)) cut.left.add(line);
  }
  return cut;
}
