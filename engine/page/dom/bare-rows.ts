import { perRun } from "./per-run.ts";
import { neighboursOf } from "./records.ts";

const MIN_CELLS = 3;
const BOLD_WEIGHT = 600;

/** A row of a table that no markup calls one: boxes side by side, above or below others that are built alike. */
export const isBareRow = perRun((row: Element): boolean => {
  const count = row.childElementCount;
  if (count < MIN_CELLS || !neighboursOf(row).some((other) => Math.abs(other.childElementCount - count) <= 1))
    return false;
  const isInlineBox = (cell: Element): boolean => getComputedStyle(cell).display === "inline-block";
  if (!/flex|grid/.test(getComputedStyle(row).display) && ![...row.children].every(isInlineBox)) return false;
  const [first, last] = [row.firstElementChild, row.lastElementChild].map((cell) => cell?.getBoundingClientRect());
  return first !== undefined && last !== undefined && last.top < first.bottom && first.top < last.bottom;
});

export function isBareCell({ parentElement }: Element): boolean {
  return parentElement !== null && isBareRow(parentElement);
}

function isBold(cell: Element): boolean {
  return Number(getComputedStyle(cell).fontWeight) >= BOLD_WEIGHT;
}

/** Bold words without numbers, above a row that has a number. An unread mail is bold too, but has a date. */
export function isHeadOfBareRows(row: Element): boolean {
  const below = row.nextElementSibling;
  if (!below || !isBareRow(below) || Math.abs(below.childElementCount - row.childElementCount) > 1) return false;
  const cells = [...row.children].filter(({ textContent }) => textContent.trim());
  const hasHeadings = cells.length >= MIN_CELLS && cells.every(isBold) && !/\d/.test(row.textContent);
  return hasHeadings && /\d/.test(below.textContent) && ![...below.children].every(isBold);
}

/** By place, since a row may leave out its empty cells. */
export function headingOver(head: Element, cell: Element): Element | undefined {
  const { left, width } = cell.getBoundingClientRect();
  const x = left + Math.min(width / 2, 10);
  return [...head.children].findLast((heading) => heading.getBoundingClientRect().left <= x);
}

const headOf = perRun(({ firstElementChild: first }: Element): Element | undefined =>
  first && isHeadOfBareRows(first) ? first : undefined,
);

/** The heading above the cell of such a row that the element is in. */
export function bareHeadingOf(element: Element | undefined): Element | undefined {
  const cell = [element, element?.parentElement].find((each) => each && isBareCell(each));
  const head = cell?.parentElement?.parentElement && headOf(cell.parentElement.parentElement);
  return cell && head && !head.contains(cell) ? headingOver(head, cell) : undefined;
}
