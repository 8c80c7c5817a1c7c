import type { Passage } from "../../common/search/passage.ts";
import { isRendered } from "../dom/visibility.ts";
import { fillPlainRow, rowOf, slotsOf } from "../outline/cells.ts";

/** In plain text, a tab is the border between two cells. */
const TAB_AS_SPACES = "    ";

/** A table that only lays the page out is read as the blocks that are in it. */
export function holdsData(table: Element): boolean {
  if (!(table instanceof HTMLTableElement)) return true;
  if ([...table.querySelectorAll("table")].some(isRendered)) return false;
  if (table.querySelector("th")) return true;
  // A source view has one line of code in each row. A longer listing needs a block of its own.
  if ([...table.querySelectorAll("pre")].some((code) => code.textContent?.trim().includes("\n"))) return false;
  return table.rows.length > 1 && !table.querySelector("h1,h2,h3,iframe,form") && table.querySelector("td+td") !== null;
}

/** Gathers cells into columns that line up, whatever they span. */
export class Grid {
  private readonly texts = new Map<Element, string>();
  /** The cells of each row. Those that are in none make one of their own. */
  private readonly rows = new Map<Element | undefined, Element[]>();

  addCell(cell: Element, text: string): void {
    const row = rowOf(cell);
    const cells = this.rows.get(row) ?? [];
    cells.push(cell);
    this.rows.set(row, cells);
    this.texts.set(cell, text);
  }

  passages(markdown: boolean): Passage[] {
    const rows = [...this.rows]
      .map(([row, cells]) => (row && !fillPlainRow(cells, row) ? slotsOf(row).map(({ cell }) => cell) : cells))
      .map((cells) => cells.map((cell) => (cell && this.texts.get(cell)) ?? ""))
      .filter((row) => row.some(Boolean));
    const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
    const piped = (cells: string[]): string => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
    return rows.map((row, index): Passage => {
      if (!markdown)
        return {
          text: row.map((cell) => cell.replaceAll("\t", TAB_AS_SPACES)).join("\t"),
          kind: index === 0 ? "head" : "row",
        };
      if (index > 0) return { text: piped(row), kind: "row" };
      const head = Array.from({ length: width }, (_, column) => row[column] ?? "");
      return { text: `${piped(head)}\n${piped(head.map(() => "---"))}`, kind: "head" };
    });
  }
}
