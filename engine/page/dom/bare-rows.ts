import { perRun } from "./per-run.ts";
import { isAlike, neighboursOf } from "./records.ts";

const MIN_CELLS = 3;
const BOLD_WEIGHT = 600;
const MAX_DEPTH_IN_CELL = 4;
/** From the list of rows out to the box that its head stands before, and from there in to the head. */
const MAX_WAY_TO_HEAD = 8;
const ALIGNED_PX = 12;
const ALIGNED_SHARE = 0.75;

/** A list that draws only what is in view places a box for each row. */
function isPlaceOfRow(box: Element): boolean {
  return box.childElementCount === 1 && getComputedStyle(box).position === "absolute";
}

/** The row itself, for an entry of such a list. */
export function rowIn(entry: Element): Element {
  let row = entry;
  if (isPlaceOfRow(entry)) while (row.firstElementChild && row.childElementCount === 1) row = row.firstElementChild;
  return row;
}

function entryOf(row: Element): Element {
  for (let box = row.parentElement; box?.childElementCount === 1; box = box.parentElement)
    if (isPlaceOfRow(box)) return box;
  return row;
}

/** Stripes and a row that is being edited give placed rows classes of their own. */
function rowsBeside(row: Element): Element[] {
  const entry = entryOf(row);
  if (entry === row) return neighboursOf(row);
  return [entry.previousElementSibling, entry.nextElementSibling].flatMap((other) => (other ? rowIn(other) : []));
}

/** A row of a table that no markup calls one: boxes side by side, above or below others that are built alike. */
export const isBareRow = perRun((row: Element): boolean => {
  const count = row.childElementCount;
  if (count < MIN_CELLS || !rowsBeside(row).some((other) => Math.abs(other.childElementCount - count) <= 1))
    return false;
  const isInlineBox = (cell: Element): boolean => getComputedStyle(cell).display === "inline-block";
  if (!/flex|grid/.test(getComputedStyle(row).display) && ![...row.children].every(isInlineBox)) return false;
  const [first, last] = [row.firstElementChild, row.lastElementChild].map((cell) => cell?.getBoundingClientRect());
  return first !== undefined && last !== undefined && last.top < first.bottom && first.top < last.bottom;
});

export function isBareCell({ parentElement }: Element): boolean {
  return parentElement !== null && isBareRow(parentElement);
}

/** The cell of such a row that the element is, or is in. */
export function bareCellAround(element: Element | undefined): Element | undefined {
  let cell = element;
  for (let depth = 0; cell && depth <= MAX_DEPTH_IN_CELL; depth++, cell = cell.parentElement ?? undefined)
    if (isBareCell(cell)) return cell;
  return undefined;
}

/** Like `bareCellAround`, for what has all the text of its cell. */
export function bareCellFilledBy(element: Element | undefined): Element | undefined {
  const cell = bareCellAround(element);
  return cell?.textContent.trim() === element?.textContent.trim() ? cell : undefined;
}

function headingsOf(head: Element): Element[] {
  const cells = [...head.children].filter(({ textContent }) => textContent.trim());
  return cells.length >= MIN_CELLS && !/\d/.test(head.textContent) ? cells : [];
}

function isBold(cell: Element): boolean {
  return Number(getComputedStyle(cell).fontWeight) >= BOLD_WEIGHT;
}

/** Bold words without numbers, above a row that has a number. An unread mail is bold too, but has a date. */
function isHeadOfBareRows(row: Element): boolean {
  const below = row.nextElementSibling;
  if (!below || !isBareRow(below) || Math.abs(below.childElementCount - row.childElementCount) > 1) return false;
  const headings = headingsOf(row);
  const hasHeadings = headings.length > 0 && headings.every(isBold);
  return hasHeadings && /\d/.test(below.textContent) && ![...below.children].every(isBold);
}

/** Words without numbers that begin where the row's cells do, and that are no row of a list themselves. */
function isHeadApart(head: Element, row: Element): boolean {
  if (head.childElementCount < MIN_CELLS || isAlike(row, head) || isBareRow(head)) return false;
  const leftOf = (cell: Element): number => cell.getBoundingClientRect().left;
  const [lefts, headings] = [[...row.children].map(leftOf), headingsOf(head).map(leftOf)];
  const aligned = lefts.filter((left) => headings.some((heading) => Math.abs(heading - left) <= ALIGNED_PX));
  return aligned.length >= Math.max(headings.length * ALIGNED_SHARE, MIN_CELLS);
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

/** By place, since a row may leave out its empty cells. */
export function headingOver(head: Element, cell: Element): Element | undefined {
  const { left, width } = cell.getBoundingClientRect();
  const x = left + Math.min(width / 2, 10);
  return [...head.children].findLast((heading) => heading.getBoundingClientRect().left <= x);
}

const headOfList = perRun((list: Element): Element | undefined => {
  const first = list.firstElementChild;
  if (first && isHeadOfBareRows(first)) return first;
  const row = [...list.children].map(rowIn).find(isBareRow);
  const above = row?.previousElementSibling;
  return above && isHeadOfBareRows(above) ? above : row && headBefore(list, row);
});

export function headOfBareRow(row: Element): Element | undefined {
  const list = entryOf(row).parentElement;
  return list ? headOfList(list) : undefined;
}

/** The heading above the cell of such a row that the element is in. */
export function bareHeadingOf(element: Element | undefined): Element | undefined {
  const cell = bareCellAround(element);
  const head = cell?.parentElement && headOfBareRow(cell.parentElement);
  return cell && head && !head.contains(cell) ? headingOver(head, cell) : undefined;
}
