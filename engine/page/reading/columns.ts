import { textOfAll } from "../elements/names.ts";

const TABLES = "table,[role=table],[role=grid],[role=treegrid]";
const DATA_CELLS = "td,[role=cell],[role=gridcell]";
const HEADERS = "th,[role=columnheader]";
const ROWS = "tr,[role=row]";

/** The cells of a row by their column, counted from 0. */
function columnsIn(row: Element): Map<Element, number> {
  const columns = new Map<Element, number>();
  let next = 0;
  for (const cell of row.querySelectorAll(`${DATA_CELLS},${HEADERS},[role=rowheader]`)) {
    if (cell.closest(ROWS) !== row) continue;
    const column = Number(cell.ariaColIndex) > 0 ? Number(cell.ariaColIndex) - 1 : next;
    columns.set(cell, column);
    next = column + (cell instanceof HTMLTableCellElement ? cell.colSpan : 1);
  }
  return columns;
}

/** The column headers of tables and grids, each read once. */
export class Columns {
  private readonly heads = new Map<Element, Map<number, string>>();
  private readonly rows = new Map<Element, Map<Element, number>>();

  /** The header above the cell that the element is in. */
  headerOf(element: Element | undefined): string {
    const cell = element?.closest(DATA_CELLS);
    const row = cell?.closest(ROWS);
    if (!cell || !row) return "";
    const columns = this.rows.get(row) ?? columnsIn(row);
    this.rows.set(row, columns);
    return this.headOf(row).get(columns.get(cell) ?? -1) ?? "";
  }

  allHeadersOf(row: Element): string {
    return [...this.headOf(row).values()].join(" ");
  }

  private headOf(row: Element): Map<number, string> {
    const table = row.closest(TABLES) ?? row;
    let head = this.heads.get(table);
    if (!head) {
      const cells = [...columnsIn(table.querySelector(ROWS) ?? row)];
      const shown = cells.filter(([cell]) => cell.matches(HEADERS) && cell.checkVisibility());
      head = new Map(shown.map(([cell, column]) => [column, textOfAll([cell])]));
      this.heads.set(table, head);
    }
    return head;
  }
}
