import { perRun } from "../dom/per-run.ts";
import { childrenOf, closest, isElement, parentOf } from "../dom/tree.ts";

// Which column each cell of a table or grid stands in, whatever it and its neighbours span.

/** One column of one row. It has no cell where a cell from the left reaches into it, or where the row has none. */
export interface Slot {
  cell?: Element;
  /** The cell belongs to a row above, and reaches down into this one. */
  hangs?: boolean;
  /** The cell from the left that reaches into it. */
  under?: Element;
}

export const TABLES = "table,[role=table],[role=grid],[role=treegrid]";
export const ROWS = "tr,[role=row]";
export const CELLS = "td,th,[role=cell],[role=gridcell],[role=columnheader],[role=rowheader]";
const NEEDS_ALL_ROWS = "[rowspan],[aria-rowspan],[aria-colindex]";
const MAX_COLUMN_SPAN = 50;
const MAX_PIECES = 4;

/** The drawn elements of a kind, without those inside them or inside a nested table. */
function outermostIn(parent: Element, selector: string): Element[] {
  const found: Element[] = [];
  const pending = childrenOf(parent).reverse();
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (!isElement(node) || !(node.checkVisibility() || getComputedStyle(node).display === "contents")) continue;
    if (node.matches(selector)) found.push(node);
    else if (!node.matches(TABLES)) for (const child of childrenOf(node).reverse()) pending.push(child);
  }
  return found;
}

function spansOf(cell: Element): { across: number; down: number } {
  const isNative = cell instanceof HTMLTableCellElement;
  const across = isNative ? cell.colSpan : Number(cell.ariaColSpan) || 1;
  const down = isNative ? cell.rowSpan : Number(cell.ariaRowSpan ?? 1);
  return { across: Math.min(across, MAX_COLUMN_SPAN), down: down === 0 ? Number.POSITIVE_INFINITY : down };
}

/** A wide grid draws only some of its columns, so the numbers that it states are closed up. */
function statedColumns(rows: Element[][]): Map<number, number> {
  const numbers = new Set<number>();
  for (const cell of rows.flat()) {
    const first = Number(cell.ariaColIndex);
    for (let step = 0; first > 0 && step < spansOf(cell).across; step++) numbers.add(first + step);
  }
  return new Map([...numbers].sort((one, other) => one - other).map((number, column) => [number, column]));
}

function layOut(rows: Element[]): Map<Element, Slot[]> {
  const cells = rows.map((row) => outermostIn(row, CELLS));
  const stated = statedColumns(cells);
  const layout = new Map<Element, Slot[]>();
  let hanging: { column: number; slot: Slot; lastRow: number }[] = [];
  for (const [index, row] of rows.entries()) {
    // A span ends with its table's head or body.
    const startsGroup = row.localName === "tr" && row.parentNode !== rows[index - 1]?.parentNode;
    hanging = startsGroup ? [] : hanging.filter(({ lastRow }) => lastRow >= index);
    const slots: Slot[] = [];
    for (const { column, slot } of hanging) slots[column] = slot;
    let column = 0;
    for (const cell of cells[index] ?? []) {
      while (slots[column]) column++;
      column = stated.get(Number(cell.ariaColIndex)) ?? column;
      const { across, down } = spansOf(cell);
      for (let step = 0; step < across; step++, column++) {
        const slot = step > 0 ? { under: cell } : { cell };
        slots[column] = slot;
        if (down > 1) hanging.push({ column, slot: { ...slot, hangs: true }, lastRow: index + down - 1 });
      }
    }
    layout.set(
      row,
      Array.from(slots, (slot) => slot ?? {}),
    );
  }
  return layout;
}

/** With each piece of a row by itself. */
export const rowPiecesOf = perRun((table: Element): Element[] => outermostIn(table, ROWS));

/** Undefined for a table in which each row can be laid out by itself. */
const layoutOf = perRun((table: Element): Map<Element, Slot[]> | undefined =>
  table.querySelector(NEEDS_ALL_ROWS) ? layOut(rowPiecesOf(table)) : undefined,
);

export function tableOf(row: Element): Element | undefined {
  return row.closest(TABLES) ?? closest(row, (each) => each.matches(TABLES));
}

export function rowOf(cell: Element): Element | undefined {
  const { parentElement } = cell;
  // A `<tr>` can have no shadow root, so nothing stands between it and its cells.
  if (parentElement?.localName === "tr") return wholeOf(parentElement);
  const outer = closest(parentOf(cell), (each) => each.matches(`${ROWS},${TABLES}`));
  return outer?.matches(ROWS) ? wholeOf(outer) : undefined;
}

export const slotsOfPiece = perRun((row: Element): Slot[] => {
  const table = tableOf(row);
  return (table && layoutOf(table)?.get(row)) ?? layOut([row]).get(row) ?? [];
});

const piecesByNumber = perRun((table: Element) => Map.groupBy(rowPiecesOf(table), (row) => row.ariaRowIndex));

/** A grid with pinned columns draws a row in pieces, which have its number and no column in common. */
export const piecesOf = perRun((row: Element): Element[] => {
  const table = row.ariaRowIndex ? tableOf(row) : undefined;
  const alike = (table && piecesByNumber(table).get(row.ariaRowIndex)) ?? [];
  if (alike.length < 2 || alike.length > MAX_PIECES || !alike.includes(row)) return [row];
  const columns = alike.flatMap((piece) => outermostIn(piece, CELLS)).map((cell) => cell.ariaColIndex);
  return columns.length > 0 && !columns.includes(null) && new Set(columns).size === columns.length ? alike : [row];
});

function isNumberedRow(element: Element): boolean {
  return element.hasAttribute("aria-rowindex") && element.matches(ROWS);
}

/** The first piece of a row stands for all of it. Any other element stands for itself. */
export function wholeOf(element: Element): Element {
  return isNumberedRow(element) ? (piecesOf(element)[0] ?? element) : element;
}

/** The children as they are read, where all the cells of a row belong to its first piece. */
export function childrenWithPieces(element: Element): Node[] {
  if (!isNumberedRow(element)) return childrenOf(element);
  return wholeOf(element) === element ? piecesOf(element).flatMap(childrenOf) : [];
}

/** The first pieces of the rows that only go on in this part of a grid. */
export function rowsBegunElsewhere(part: Element): Element[] {
  const pieces = part.closest(TABLES) ? [...part.querySelectorAll("[aria-rowindex]")] : [];
  return pieces.map(wholeOf).filter((row) => !part.contains(row));
}

export const rowsOf = perRun((table: Element): Element[] => rowPiecesOf(table).filter((row) => wholeOf(row) === row));

export const slotsOf = perRun((row: Element): Slot[] => {
  if (piecesOf(row).length === 1) return slotsOfPiece(row);
  const pieces = piecesOf(row).map(slotsOfPiece);
  const taken = (column: number): Slot | undefined =>
    pieces.find((slots) => slots[column]?.cell ?? slots[column]?.under)?.[column];
  return Array.from({ length: Math.max(...pieces.map(({ length }) => length)) }, (_, column) => taken(column) ?? {});
});

const isOwn = ({ cell, hangs }: Slot): boolean => cell !== undefined && !hangs;

const gapsIn = perRun((row: Element): Map<Element, Gaps> => {
  const gaps = new Map<Element, Gaps>();
  const slots = slotsOf(row);
  if (slots.every(isOwn)) return gaps;
  let waiting: Slot[] = [];
  let last: Gaps | undefined;
  for (const slot of slots) {
    if (slot.cell && isOwn(slot)) {
      last = { before: waiting, after: [] };
      gaps.set(slot.cell, last);
      waiting = [];
    } else waiting.push(slot);
  }
  if (last) last.after = waiting.slice(0, waiting.findLastIndex(({ cell }) => cell) + 1);
  return gaps;
});

/** The columns beside a cell that have no cell of this row. Only the last cell has any after it. */
export interface Gaps {
  before: Slot[];
  after: Slot[];
}

const hasSpans = perRun(
  (scope: Element): boolean => scope.querySelector(`${NEEDS_ALL_ROWS},[colspan],[aria-colspan]`) !== null,
);

/** These cells are all that the row holds, and nothing in its table spans: each has the column of its place. */
export function fillPlainRow(cells: Element[], row: Element): boolean {
  const table = row.localName === "tr" ? row.closest("table") : null;
  if (!table || hasSpans(table)) return false;
  return (
    cells[0] === row.firstElementChild &&
    cells.every((cell, index) => cell.nextElementSibling === (cells[index + 1] ?? null))
  );
}

export function gapsAround(cell: Element): Gaps | undefined {
  const table = cell.localName === "td" || cell.localName === "th" ? cell.closest("table") : null;
  if (table && !hasSpans(table)) return undefined;
  const row = rowOf(cell);
  return row && gapsIn(row).get(cell);
}

/** Only under headings does it matter which column a cell is in. */
export const hasHeadings = perRun((table: Element): boolean => table.querySelector("th,[role=columnheader]") !== null);
