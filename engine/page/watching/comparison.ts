import { hasId, isReused } from "../dom/ids.ts";
import { closest, parentOf } from "../dom/tree.ts";
import { FIELD_ROLES } from "../elements/roles.ts";
import type { Line } from "../outline/line.ts";
import { noteSeen, seenLines } from "../outline/memory.ts";
import { type Alignment, align } from "./alignment.ts";
import { passRefs } from "./heirs.ts";
import type { Mutations } from "./mutations.ts";
import { remembered, Version, wordingOf } from "./version.ts";

export interface News {
  line: Line;
  /** What it replaces. Undefined for a new line. */
  was?: Line;
  /** Nothing but its ref is new, and it is not likely to be the next to be used. */
  isRenewal?: boolean;
}

/** How the lines of some parts of a page differ from those last seen there. */
export interface Comparison {
  news: News[];
  gone: Line[];
  orders: Alignment["orders"];
}

export interface Circumstances {
  mutations: Mutations;
  acted: Element[];
  isRouted: boolean;
  /** Every line that came and went is known, so a control that seems to have no twin has none. */
  isComplete: boolean;
}

const MIN_NEW_ROWS = 3;

function outermostAdded({ added, removed }: Mutations): Map<Node, Node> {
  const isNew = (node: Node): boolean => added.has(node) && !removed.has(node);
  const roots = [...added].filter((node) => node.isConnected && isNew(node) && !closest(parentOf(node), isNew));
  roots.sort((a, b) => (a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1));
  return new Map(roots.map((root) => [root, root.parentNode as Node]));
}

const saysSomething = ({ role, name }: Line): boolean => role !== "" || name !== "";

/** Compares what a person sees, whichever nodes show it, and remembers the lines as they are now. */
export function compare(
  before: Line[],
  now: Line[],
  { mutations, acted, isRouted, isComplete }: Circumstances,
): Comparison {
  const current = new Set(now.map(({ node }) => node));
  const departed = before.filter(({ node }) => !current.has(node));
  const fresh = now.filter(({ node }) => !seenLines.has(node));
  const [left, came] = [mutations.departures(), outermostAdded(mutations)];
  const [old, young] = [new Version(departed, left, came), new Version(fresh, came, left)];
  const alignment = align(old, young);
  const alsoChanged = [
    ...departed.flatMap((was): [Line, undefined][] => (was.node.isConnected ? [[was, undefined]] : [])),
    ...now.flatMap((line): [Line, Line][] => {
      const seen = seenLines.get(line.node);
      return seen && seen.name !== line.name ? [[seen, line]] : [];
    }),
  ];
  const known = new Set(departed.filter(({ target }) => target && hasId(target)));
  const redraw = { before: old, after: young, alignment, alsoChanged, acted, isRouted };
  const heirs = isComplete ? passRefs(redraw) : new Map<Line, Line>();

  const replaced = new Set([...alignment.earlier.values(), ...heirs.values()]);
  const gone = new Set(departed.filter((line) => !replaced.has(line) && saysSomething(line)));
  const goneByWording = Map.groupBy(gone, wordingOf);
  const isNewRow = (lines: Line[]): boolean => lines.length > 0 && !lines.some((line) => alignment.earlier.has(line));
  const isOtherList = remembered((rows: Element[]): boolean => {
    const count = rows.filter((row) => isNewRow(young.linesIn(row))).length;
    return gone.size > 0 && count >= MIN_NEW_ROWS && count > rows.length / 2;
  });
  const news = now.filter(saysSomething).flatMap((line): News | [] => {
    const was = seenLines.get(line.node) ?? alignment.earlier.get(line);
    // Without the few rows that it shares with the last one, a list of results would seem shorter than it is.
    const row = alignment.earlier.has(line) && young.recordOf(line);
    if (row && was && wordingOf(was) === wordingOf(line) && isOtherList(young.siblingsOf(row))) return { line };
    if (was && line.shut) {
      if (!was.shut) gone.add(was);
      return [];
    }
    if (was?.shut) return { line };
    if (was) {
      if (wordingOf(was) !== wordingOf(line)) return { line, was };
      const hasNewRef =
        was.node === line.node ? line.target && isReused(line.target) : known.has(was) && !heirs.has(line);
      const hasOtherRef = heirs.has(line) && heirs.get(line) !== was;
      const isRenewal = !FIELD_ROLES.has(line.role) && !acted.includes(was.node as Element);
      return hasNewRef || hasOtherRef ? { line, was, isRenewal } : [];
    }
    // Text that now stands elsewhere is not gone. Where one panel gave way to another, it is not even new.
    const same = line.target ? undefined : goneByWording.get(wordingOf(line))?.pop();
    if (same) gone.delete(same);
    if (same?.node.isConnected && !young.recordOf(line)) return [];
    return { line, was: acted.includes(line.node as Element) ? line : undefined };
  });
  for (const { node } of departed) seenLines.delete(node);
  now.forEach(noteSeen);
  return { news, gone: [...gone], orders: alignment.orders };
}
