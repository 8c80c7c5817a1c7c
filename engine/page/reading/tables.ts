import type { Passage } from "../../common/search/passage.ts";

const MAX_SPAN = 50;

/** A table that only lays the page out is read as the blocks that are in it. */
export function holdsData(table: Element): boolean {
  if (!(table instanceof HTMLTableElement)) return true;
  if (table.querySelector("table")) return false;
  if (table.querySelector("th")) return true;
  return (
    table.rows.length > 1 && !table.querySelector("h1,h2,h3,pre,iframe,form") && table.querySelector("td+td") !== null
  );
}

/** Gathers cells into columns that line up, whatever they span. */
export class Grid {
  private readonly rows: string[][] = [];
  /** For each column, a cell from above that reaches down to the row `until`. */
  private readonly hanging: { text: string; until: number }[] = [];

  startRow(): void {
    this.fillHanging();
    this.rows.push([]);
  }

  addCell(cell: Element, text: string): void {
    if (this.rows.length === 0) this.startRow();
    this.fillHanging();
    const row = this.rows.at(-1) ?? [];
    const { colSpan, rowSpan } = cell instanceof HTMLTableCellElement ? cell : { colSpan: 1, rowSpan: 1 };
    for (let spanned = 0; spanned < Math.min(colSpan, MAX_SPAN); spanned++) {
      const shown = spanned === 0 ? text : "";
      this.hanging[row.length] = { text: shown, until: this.rows.length + Math.min(rowSpan, MAX_SPAN) - 1 };
      row.push(shown);
    }
  }

  passages(markdown: boolean): Passage[] {
    this.fillHanging();
    const rows = this.rows.filter((row) => row.some(Boolean));
    const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
    const piped = (cells: string[]): string => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
    return rows.map((row, index): Passage => {
      if (!markdown) return { text: row.join("\t"), kind: index === 0 ? "head" : "row" };
      if (index > 0) return { text: piped(row), kind: "row" };
      const head = Array.from({ length: width }, (_, column) => row[column] ?? "");
      return { text: `${piped(head)}\n${piped(head.map(() => "---"))}`, kind: "head" };
    });
  }

  private fillHanging(): void {
    const row = this.rows.at(-1) ?? [];
    for (
      let above = this.hanging[row.length];
      above && above.until >= this.rows.length;
      above = this.hanging[row.length]
    )
      row.push(above.text);
  }
}
