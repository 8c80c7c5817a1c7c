import { perRun } from "./per-run.ts";
import { neighboursOf } from "./records.ts";

const MIN_CELLS = 3;

/** A row of a table that no markup calls one: boxes side by side, above or below others that are built alike. */
export const isBareRow = perRun((row: Element): boolean => {
  const count = row.childElementCount;
  if (count < MIN_CELLS || !neighboursOf(row).some((other) => Math.abs(other.childElementCount - count) <= 1))
    return false;
  if (!/flex|grid/.test(getComputedStyle(row).display)) return false;
  const [first, last] = [row.firstElementChild, row.lastElementChild].map((cell) => cell?.getBoundingClientRect());
  return first !== undefined && last !== undefined && last.top < first.bottom && first.top < last.bottom;
});

export function isBareCell({ parentElement }: Element): boolean {
  return parentElement !== null && isBareRow(parentElement);
}
