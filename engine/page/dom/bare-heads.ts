import { bareCellAround, entryOf, hasCellsSideBySide, isBareRow, linesUp, MIN_CELLS, rowIn } from "./bare-rows.ts";
import { perRun } from "./per-run.ts";
import { isAlike } from "./records.ts";

// The headings above a table that no markup calls one.

const BOLD_WEIGHT = 600;
/** From the list of rows out to the box that its head stands before, and from there in to the head. */
const MAX_WAY_TO_HEAD = 8;
/** A row of filters may stand between a head and the first record. */
const ROWS_LOOKED_AT = 2;
/** An unread mail is as bold as a head, but has a date. A year is a heading. */
const OF_RECORD = /\d|\b(yesterday|today|gestern|heute)\b/i;
const YEAR = /^(19|20)\d\d$/;

function headingsOf(head: Element): Element[] {
  const cells = [...head.children].filter(({ textContent }) => textContent.trim());
  const isOfRecord = ({ textContent }: Element): boolean => OF_RECORD.test(textContent.trim().replace(YEAR, ""));
  return cells.length >= MIN_CELLS && !cells.some(isOfRecord) ? cells : [];
}

function isBold(cell: Element): boolean {
  return Number(getComputedStyle(cell).fontWeight) >= BOLD_WEIGHT;
}

function isBolder(headings: Element[], row: Element): boolean {
  return headings.length > 0 && headings.every(isBold) && ![...row.children].every(isBold);
}

function hasNumber(row: Element): boolean {
  return /\d/.test(row.textContent) || row.querySelector("input[value]:not([type=checkbox],[type=radio])") !== null;
}

/** Bold words above a row that has a number. */
function isHeadAmong([head, ...below]: Element[]): boolean {
  const headings = head ? headingsOf(head) : [];
  const record = headings.length > 0 && below.find(hasNumber);
  if (!head || !record || Math.abs(record.childElementCount - head.childElementCount) > 1) return false;
  return isBareRow(record) && isBolder(headings, record);
}

/** Words that begin where the row's cells do, and that are bolder or else no row of a list themselves. */
function isHeadApart(head: Element, row: Element): boolean {
  const headings = headingsOf(head);
  return (
    headings.length > 0 &&
    linesUp(headings, row) &&
    (isBolder(headings, row) || !(isAlike(row, head) || isBareRow(head)))
  );
}

/** A head that stays in place stands before the box in which the rows scroll. */
function headBefore(list: Element, row: Element): Element | undefined {
  let box: Element | null = list;
  for (let out = 0; box && out < MAX_WAY_TO_HEAD; out++, box = box.parentElement) {
    let head = box.previousElementSibling;
    for (let into = 0; head && into < MAX_WAY_TO_HEAD; into++, head = head.lastElementChild)
      if (isHeadApart(head, row)) return head;
  }
  return undefined;
}

/** For each row of the list, the nearest head above it. A head is its own. */
export const headsIn = perRun((list: Element): Map<Element, Element | undefined> => {
  const entries = [...list.children].map(rowIn);
  const model = entries.findLast(hasCellsSideBySide);
  // A row may leave out its empty cells.
  const isShortRow = (row: Element): boolean => model?.className !== "" && row.className === model?.className;
  const rows = entries.filter((row) => hasCellsSideBySide(row) || isShortRow(row));
  const heads = new Map<Element, Element | undefined>();
  let head: Element | undefined;
  for (const [index, row] of rows.entries()) {
    const isHead = (index === 0 || head) && isHeadAmong(rows.slice(index, index + 1 + ROWS_LOOKED_AT));
    if (isHead) head = row;
    else if (index === 0 && rows.some(isBareRow)) head = headBefore(list, row);
    heads.set(row, head);
  }
  return heads;
});

export function headOfBareRow(row: Element): Element | undefined {
  const list = entryOf(row).parentElement;
  return list ? headsIn(list).get(row) : undefined;
}

/** By place, since a row may leave out its empty cells. */
export function headingOver(head: Element, cell: Element): Element | undefined {
  const { left, width } = cell.getBoundingClientRect();
  const x = left + Math.min(width / 2, 10);
  return [...head.children].findLast((heading) => heading.getBoundingClientRect().left <= x);
}

/** The heading above the cell of such a row that the element is in. */
export function bareHeadingOf(element: Element | undefined): Element | undefined {
  const cell = bareCellAround(element);
  const head = cell?.parentElement && headOfBareRow(cell.parentElement);
  return cell && head && !head.contains(cell) ? headingOver(head, cell) : undefined;
}
