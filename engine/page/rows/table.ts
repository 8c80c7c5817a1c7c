import type { Likeness } from "@hermes-tabs/shared-protocol";
import { collapseSpace, parentOf } from "../dom/tree.ts";
import { givenName } from "../elements/names.ts";
import { piecesOf, rowPiecesOf, slotsOfPiece, TABLES } from "../outline/cells.ts";
import { type Cell, pathTo, type Source } from "./source.ts";
import { linksIn, shownText } from "./values.ts";

interface Placed {
  column: number;
  cell: Element;
}

const HEADERS = "th,[role=columnheader]";
const MAX_HEAD_ROWS = 8;
const MAX_LEVELS_TO_HEAD = 4;
/** Arrows for sorting, and the box that selects all rows. */
const NO_PART_OF_NAME = /[▲▼△▽▴▾↑↓↕⇅⬆⬇]\uFE0F?|\[[ x-]\]/gu;

function cellsIn(row: Element): Element[] {
  return slotsOfPiece(row).flatMap(({ cell }) => cell ?? []);
}

function isFloating(cell: Element | undefined): boolean {
  return cell !== undefined && !cell.ariaColIndex && getComputedStyle(cell).position === "absolute";
}

function isAllHeaders(row: Element): boolean {
  const cells = cellsIn(row);
  const isHeader = (cell: Element): boolean => cell.matches(HEADERS) && cell.getAttribute("scope") !== "row";
  return cells.some(isHeader) && cells.every((cell) => isHeader(cell) || !cell.textContent?.trim());
}

function spansAll(row: Element): boolean {
  return cellsIn(row).length === 1 && slotsOfPiece(row).length > 1;
}

/** A grid's row of filters stands in one box with its headers, and apart from the data. */
function groupedWith(head: Element[], rows: Element[]): Element[] | undefined {
  const lastIndex = Math.max(...head.map((row) => Number(row.ariaRowIndex)));
  return [(row: Element) => row.closest("[role=rowgroup]"), (row: Element) => row.parentElement]
    .map((boxOf) => rows.filter((row) => boxOf(row) && head.some((each) => boxOf(each) === boxOf(row))))
    .find(
      (group) =>
        group.length > 0 &&
        group.length < rows.length &&
        group.every((row) => Number(row.ariaRowIndex) <= lastIndex + 1),
    );
}

/** The rows above the data: titles, headers, and the filters that stand among them. */
function headOf(rows: Element[]): Element[] {
  const isNumbered = rows.some((row) => row.ariaRowIndex);
  const leading = rows.slice(0, isNumbered ? MAX_HEAD_ROWS * 3 : MAX_HEAD_ROWS);
  const marked = leading.filter((row) => row.closest("thead") === row.parentElement);
  if (marked.length > 0) return marked;
  const firstData = leading.findIndex((row) => !isAllHeaders(row) && !spansAll(row));
  const above = isNumbered ? leading.filter(isAllHeaders) : leading.slice(0, firstData === -1 ? undefined : firstData);
  const head = above.slice(0, above.findLastIndex((row) => isAllHeaders(row) && !spansAll(row)) + 1);
  const withFilters = isNumbered && groupedWith(head, rows);
  if (withFilters) return [...new Set([...head, ...withFilters.flatMap(piecesOf)])];
  // A body row in which only the first cell has text looks like a header too.
  return head.filter((row, index) => index === 0 || isNumbered || cellsIn(row).every(isHeaderOrCorner));
}

function isHeaderOrCorner(cell: Element, index: number): boolean {
  return index === 0 || cell.matches(HEADERS);
}

function isFooter(row: Element): boolean {
  return row.parentElement?.localName === "tfoot";
}

function headerText(cell: Element): string {
  const clean = (text: string): string => collapseSpace(text.replace(NO_PART_OF_NAME, ""));
  return clean(shownText(cell)) || clean(givenName(cell));
}

/** A table whose head stays in view is often two tables: one for the head, and one that scrolls. */
function separateHead(table: Element): Element[] {
  let scope: Element | undefined = table;
  for (let level = 0; scope && level < MAX_LEVELS_TO_HEAD; level++) {
    scope = parentOf(scope);
    const tables = [...(scope?.querySelectorAll(TABLES) ?? [])];
    const before = tables[tables.indexOf(table) - 1];
    const rows = before ? rowPiecesOf(before) : [];
    if (before) return rows.length === headOf(rows).length ? rows : [];
  }
  return [];
}

export class TableSource implements Source {
  /** By column. A wide grid draws only some of its headers, so they are gathered as they come. */
  readonly #names = new Map<number, string>();
  readonly #keys = new Map<number, string>();
  /** Its cells are put in place by their offset alone. */
  readonly #floats: boolean;
  readonly placesColumns: boolean;
  #headRows = 0;
  #group: string | undefined;

  constructor(readonly root: Element) {
    const rows = rowPiecesOf(root);
    const samples = [rows[0], rows.at(-1)].map((row) => row && cellsIn(row)[0]);
    this.#floats = samples.every(isFloating);
    this.placesColumns = this.#floats || samples.some((cell) => cell?.ariaColIndex);
  }

  items(): Element[] {
    const rows = rowPiecesOf(this.root);
    const head = headOf(rows);
    this.#headRows = new Set(head.map((row) => row.ariaRowIndex ?? row)).size;
    this.#noteNames(head);
    if (this.#names.size === 0) this.#noteNames(separateHead(this.root));
    return rows.filter((row) => !head.includes(row) && !isFooter(row));
  }

  cellsOf(row: Element): Cell[] {
    const placed = this.#place(row);
    const [first] = placed;
    if (first && spansAll(row) && this.#names.size > 1) {
      if (!first.cell.matches("th,[role=rowheader]")) return this.#cellsAt(first);
      this.#group = shownText(first.cell);
      return [];
    }
    // Long tables repeat their head.
    const repeatsHead = ({ column, cell }: Placed): boolean =>
      (this.#names.get(column) ?? "").endsWith(headerText(cell));
    if (isAllHeaders(row) && placed.every(repeatsHead)) return [];
    const cells = placed.flatMap((each) => this.#cellsAt(each));
    if (this.#group === undefined || !cells.some(({ text }) => text)) return cells;
    return [...cells, { key: "\ngroup", name: "group", order: Number.MAX_SAFE_INTEGER, text: this.#group }];
  }

  likeness(): Likeness {
    this.items();
    return { ...pathTo(this.root), head: [...this.#names.values()][0] ?? "" };
  }

  statedTotal(): number | undefined {
    const count = Number(this.root.ariaRowCount);
    if (!(count > 0)) return undefined;
    // Many pages count only their data, and then number it from 1.
    const head = headOf(rowPiecesOf(this.root));
    return head.some((row) => row.ariaRowIndex) ? count - this.#headRows : count;
  }

  footer(): string | undefined {
    const rows = rowPiecesOf(this.root).filter(isFooter);
    return rows.map((row) => cellsIn(row).map(shownText).filter(Boolean).join(" | ")).join("\n") || undefined;
  }

  /** A merged cell stands in each column that it covers. */
  #place(row: Element): Placed[] {
    const left = this.#floats ? row.getBoundingClientRect().left : 0;
    let column = Number(row.ariaColIndex ?? 1) - 1;
    return slotsOfPiece(row).flatMap(({ cell, under }) => {
      if (cell && this.#floats) column = Math.round(cell.getBoundingClientRect().left - left);
      else column = Number(cell?.ariaColIndex) || column + 1;
      const covering = cell ?? under;
      return covering ? { column, cell: covering } : [];
    });
  }

  #noteNames(head: Element[]): void {
    const stacked = new Map<number, Set<Element>>();
    const hasColumns = head.some((row) => !spansAll(row));
    for (const row of head) {
      const isFilter = !cellsIn(row).some((cell) => cell.matches(HEADERS)) && row.querySelector("input,select");
      if (isFilter || (hasColumns && spansAll(row) && !this.placesColumns)) continue;
      for (const { column, cell } of this.#place(row))
        stacked.set(column, (stacked.get(column) ?? new Set()).add(cell));
    }
    for (const [column, cells] of stacked) {
      const name = this.#names.get(column) ?? [...new Set([...cells].map(headerText))].filter(Boolean).join(" ");
      if (!name || this.#names.has(column)) continue;
      this.#keys.set(column, `${name}\n${[...this.#names.values()].filter((other) => other === name).length}`);
      this.#names.set(column, name);
    }
  }

  #cellsAt({ column, cell }: Placed): Cell[] {
    const name = this.#names.get(column) ?? "";
    const key = this.#keys.get(column) ?? String(column);
    const own = { key, name, order: column, text: shownText(cell) };
    const [link] = name && cell.firstElementChild ? linksIn(cell) : [];
    return link
      ? [own, { key: `${key} link`, name: `${name} link`, order: column, text: link, optional: true }]
      : [own];
  }
}
