import { perRun } from "./per-run.ts";
import { isAlike } from "./records.ts";

export const MIN_CELLS = 3;
const MAX_DEPTH_IN_CELL = 4;
const ALIGNED_PX = 12;
const ALIGNED_SHARE = 0.75;

/** A list that draws only what is in view places a box for each row. */
function isPlaceOfRow(box: Element): boolean {
  return box.childElementCount === 1 && getComputedStyle(box).position === "absolute";
}

/** The row itself, for an entry of a list that wraps it, perhaps together with its details. */
export function rowIn(entry: Element): Element {
  let row = entry;
  while (row.firstElementChild && row.childElementCount < MIN_CELLS) row = row.firstElementChild;
  return row.childElementCount < MIN_CELLS ? entry : row;
}

export function entryOf(row: Element): Element {
  for (let box = row.parentElement; box?.childElementCount === 1; box = box.parentElement)
    if (isPlaceOfRow(box)) return box;
  return row;
}

/** Most of these boxes begin where a cell of the row does. */
export function linesUp(boxes: Element[], row: Element): boolean {
  const leftOf = (box: Element): number => box.getBoundingClientRect().left;
  const lefts = boxes.map(leftOf);
  const aligned = [...row.children]
    .map(leftOf)
    .filter((own) => lefts.some((left) => Math.abs(left - own) <= ALIGNED_PX));
  return aligned.length >= Math.max(boxes.length * ALIGNED_SHARE, MIN_CELLS);
}

export const hasCellsSideBySide = perRun((row: Element): boolean => {
  if (row.childElementCount < MIN_CELLS) return false;
  const isInlineBox = (cell: Element): boolean => getComputedStyle(cell).display === "inline-block";
  if (!/flex|grid/.test(getComputedStyle(row).display) && ![...row.children].every(isInlineBox)) return false;
  const [first, last] = [row.firstElementChild, row.lastElementChild].map((cell) => cell?.getBoundingClientRect());
  return first !== undefined && last !== undefined && last.top < first.bottom && first.top < last.bottom;
});

/** A row of a table that no markup calls one: boxes side by side, above or below others that are built or placed alike. */
export const isBareRow = perRun((row: Element): boolean => {
  const count = row.childElementCount;
  if (count < MIN_CELLS) return false;
  const entry = entryOf(row);
  const others = [entry.previousElementSibling, entry.nextElementSibling]
    .flatMap((other) => (other ? rowIn(other) : []))
    .filter((other) => Math.abs(other.childElementCount - count) <= 1);
  // Stripes, and a row that is selected or being edited, have classes of their own.
  const isLike = (other: Element): boolean =>
    (hasCellsSideBySide(other) && linesUp([...other.children], row)) || isAlike(row, other);
  return others.length > 0 && hasCellsSideBySide(row) && others.some(isLike);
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
