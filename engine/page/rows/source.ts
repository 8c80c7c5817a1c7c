import type { Likeness } from "@hermes-tabs/shared-protocol";
import { queryKnown } from "../dom/tree.ts";
import { isRendered } from "../dom/visibility.ts";

export interface Cell {
  key: string;
  name: string;
  /** Sorts the columns. */
  order: number;
  text: string;
  optional?: boolean;
}

/** A table, a grid or a run of like items, as it is drawn at this moment. */
export interface Source {
  readonly root: Element;
  /** A grid with pinned columns draws one row as several of these. */
  items(): Element[];
  /** Empty for an item that is no record. Items must be read in their order. */
  cellsOf(item: Element): Cell[];
  likeness(): Likeness;
  /** Its columns say where they stand, so it may be drawing only some of them. */
  readonly placesColumns: boolean;
  statedTotal(): number | undefined;
  footer(): string | undefined;
}

const PATH_STEPS = 3;

export function stepOf({ localName, classList }: Element): string {
  return CSS.escape(localName) + (classList[0] ? `.${CSS.escape(classList[0])}` : "");
}

export function shownMatches(selector: string): Element[] {
  return queryKnown(selector).filter(isRendered);
}

/** A selector that finds the element on pages of the same build, and which of its matches it is. */
export function pathTo(element: Element): Pick<Likeness, "root" | "nth"> {
  const steps: string[] = [];
  for (let each: Element | null = element; each && steps.length < PATH_STEPS; each = each.parentElement)
    steps.unshift(stepOf(each));
  const root = steps.join(">");
  return { root, nth: shownMatches(root).indexOf(element) };
}
