import { bareHeadingOf } from "../dom/bare-heads.ts";
import { perRun } from "../dom/per-run.ts";
import { ITEMS } from "../dom/records.ts";
import { closest } from "../dom/tree.ts";
import { isRendered } from "../dom/visibility.ts";
import { textOfAll } from "../elements/names.ts";
import { ROWS, rowOf, rowsOf, slotsOf, tableOf, wholeOf } from "../outline/cells.ts";

const DATA_CELLS = "td,[role=cell],[role=gridcell]";
const HEADERS = "th,[role=columnheader]";
const MAX_HEADER_ROWS = 4;

/** What stands above each column, from all the rows of the table's head. */
const headingsOf = perRun((table: Element): string[] => {
  const columns: Set<Element>[] = [];
  for (const [index, row] of rowsOf(table).slice(0, MAX_HEADER_ROWS).entries()) {
    const cells = slotsOf(row).map(({ cell, under }) => cell ?? under);
    if (index > 0 && cells.some((cell) => cell?.matches(DATA_CELLS) && cell.textContent?.trim())) break;
    for (const [column, cell] of cells.entries())
      if (cell?.matches(HEADERS)) columns[column] = (columns[column] ?? new Set()).add(cell);
  }
  return Array.from(columns, (headers) => textOfAll(headers ?? []));
});

function headingsAbove(row: Element): string[] {
  const table = tableOf(row);
  return table ? headingsOf(table) : [];
}

/** The heading above the cell that the element is in. */
export function columnHeading(element: Element | undefined): string {
  const cell = element?.closest(DATA_CELLS);
  const bare = !cell && bareHeadingOf(element);
  if (bare) return textOfAll([bare]);
  const row = cell && rowOf(cell);
  const headings = row ? headingsAbove(row) : [];
  if (!row || headings.length === 0) return "";
  return headings[slotsOf(row).findIndex((slot) => slot.cell === cell)] ?? "";
}

function isDataRow(row: Element): boolean {
  return !row.closest("thead,tfoot") && slotsOf(row).some(({ cell }) => cell?.matches(DATA_CELLS));
}

const dataRowsOf = perRun((table: Element): Element[] => rowsOf(table).filter(isDataRow));
const entriesOf = perRun((list: Element): Element[] =>
  [...list.children].filter((each) => each.matches(ITEMS) && isRendered(each)),
);

/** A place counts from 0, and -1 is the last. A grid that draws only the rows in view has none to go by. */
export function standsInRow(element: Element, place: number): boolean {
  const row = closest(element, (each) => each.matches(ROWS)) ?? closest(element, (each) => each.matches(ITEMS));
  const table = row?.matches(ROWS) ? tableOf(row) : undefined;
  if (table?.ariaRowCount && Number(table.ariaRowCount) !== rowsOf(table).length) return false;
  return (
    row !== undefined && (table ? dataRowsOf(table) : entriesOf(row.parentElement ?? row)).at(place) === wholeOf(row)
  );
}

export function allColumnHeadings(row: Element): string {
  return headingsAbove(row).join(" ");
}
