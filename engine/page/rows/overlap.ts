import type { DrawnRow } from "./view.ts";

/** This many of the last rows are kept, to find the place again. */
export const TAIL_ROWS = 20;

/**
 * The rows that come after `tail`, the last ones that were read. Alike rows are told apart by their number or else by
 * their place, never by their text alone.
 */
export function rowsAfter(tail: DrawnRow[], rows: DrawnRow[]): DrawnRow[] {
  const last = tail.at(-1);
  if (!last) return rows;
  const { index: lastIndex } = last;
  if (lastIndex !== undefined && rows.every(({ index }) => index !== undefined))
    return rows.filter(({ index = 0 }) => index > lastIndex);
  const endsTail = (at: number): boolean =>
    tail.every((old, place) => (rows[at - (tail.length - 1 - place)]?.text ?? old.text) === old.text);
  const distance = (at: number): number =>
    Math.abs((rows[at]?.top ?? 0) - last.top) + Math.abs((rows[at]?.left ?? 0) - last.left);
  // A list that measures its rows as it draws them moves them, but never by much.
  const slack = (last.bottom - last.top + 1) * TAIL_ROWS;
  const [nearest] = [...rows.keys()]
    .filter((at) => endsTail(at) && distance(at) <= slack)
    .sort((a, b) => distance(a) - distance(b));
  if (nearest !== undefined) return rows.slice(nearest + 1);
  return rows.filter(({ top }) => top > (last.top + last.bottom) / 2);
}
