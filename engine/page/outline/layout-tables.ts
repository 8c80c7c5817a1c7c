import { perRun } from "../dom/per-run.ts";

// Older applications build their pages, toolbars and even single buttons from tables, whose rows then say nothing.

const CONTENT = "a,button,input,select,textarea,img";
/** A button with its borders is three rows of three cells. */
const MAX_WRAPPING_ROWS = 3;

function holdsSomething(cell: Element): boolean {
  return /\S/.test(cell.textContent) || cell.querySelector(CONTENT) !== null;
}

const onlyLaysOut = perRun((table: HTMLTableElement): boolean => {
  if (table.matches("[role],[aria-label],:has(> :is(caption,thead), > * > tr > th)")) return false;
  if (table.rows.length > MAX_WRAPPING_ROWS) return false;
  const cells = [...table.rows].flatMap((row) => [...row.cells]);
  return table.querySelector("table") !== null || cells.filter(holdsSomething).length <= 1;
});

/** For a table, row or cell. A table of one row needs no line beside that of its row. */
export function isScaffold(part: Element): boolean {
  const table = part.hasAttribute("role") ? null : part.closest("table");
  if (!(table instanceof HTMLTableElement)) return false;
  return (
    onlyLaysOut(table) || (part === table && table.rows.length === 1 && !table.matches("[aria-label],:has(> caption)"))
  );
}
