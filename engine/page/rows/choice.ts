import type { Likeness } from "@hermes-tabs/shared-protocol";
import { perRun } from "../dom/per-run.ts";
import { allElements, closest, contains, parentOf } from "../dom/tree.ts";
import { isShown } from "../dom/visibility.ts";
import { TABLES } from "../outline/cells.ts";
import { mainContent } from "../reading/main-content.ts";
import { holdsData } from "../reading/tables.ts";
import { CardSource } from "./cards.ts";
import { type Source, shownMatches } from "./source.ts";
import { TableSource } from "./table.ts";

export interface Rated {
  source: Source;
  /** Comparable across frames. */
  score: number;
}

const MENUS = "nav,footer,select,[role=navigation],[role=menu],[role=menubar],[role=tablist],[role=contentinfo]";
const MIN_LIKENESS = 0.4;
/** A long text does not make a record more of one. */
const MAX_COUNTED_CHARS = 200;
const TABLE_WEIGHT = 3;

const isDataTable = perRun(
  (element: Element): boolean =>
    element.matches(TABLES) && (holdsData(element) || element.querySelector(":scope>*>tr>th+th") !== null),
);

function amountOf(source: Source): number {
  const items = source.items();
  const chars = items.reduce((sum, item) => sum + Math.min(item.textContent?.trim().length ?? 0, MAX_COUNTED_CHARS), 0);
  return (chars * Math.max(source.statedTotal() ?? 0, items.length)) / Math.max(items.length, 1);
}

function rate(element: Element, least: number): Rated | undefined {
  if (isDataTable(element)) {
    const source = new TableSource(element);
    return isShown(element) ? { source, score: amountOf(source) * TABLE_WEIGHT } : undefined;
  }
  if (element.childElementCount < least || closest(element, isDataTable)) return undefined;
  const source = CardSource.in(element, least);
  const likeness = source?.likenessOfItems() ?? 0;
  if (!source || likeness < MIN_LIKENESS || !isShown(element)) return undefined;
  if (source.items().some((item) => [...item.querySelectorAll(TABLES)].some(isDataTable))) return undefined;
  return { source, score: amountOf(source) * likeness * (source.fieldsPerItem() >= 2 ? 1 : 1 / TABLE_WEIGHT) };
}

/** The best first. A list inside an item of a better one is a part of that. */
function ranked(elements: Element[], least: number): Rated[] {
  const all = elements.flatMap((element) => rate(element, least) ?? []).sort((a, b) => b.score - a.score);
  const [best] = all;
  return all.filter((each) => each === best || !(best && contains(best.source.root, each.source.root)));
}

/** What the page is mainly about comes before its margins, and an open dialog before both. */
export function sourcesOnPage(): Rated[] {
  const page = document.body ?? document.documentElement;
  for (const scope of [...mainContent(page).roots, page]) {
    const found = ranked(
      allElements(scope).filter((element) => element.childElementCount > 0 && !element.closest(MENUS)),
      3,
    );
    if (found.length > 0) return found;
  }
  return ranked(allElements(page), 2);
}

function follows(source: Source, element: Element): boolean {
  return (element.compareDocumentPosition(source.root) & Node.DOCUMENT_POSITION_FOLLOWING) !== 0;
}

/** What a person means by pointing at an element: the table around it, the list in it, or the one below a heading. */
export function sourceAt(element: Element): Source | undefined {
  const table = closest(element, isDataTable);
  if (table) return new TableSource(table);
  const inside = ranked(allElements(element), 2)[0]?.source;
  if (inside) return inside;
  for (let scope = parentOf(element); scope; scope = parentOf(scope)) {
    const around = rate(scope, 2)?.source;
    if (around?.items().some((item) => contains(item, element)) && !element.matches("h1,h2")) return around;
    const below = ranked(allElements(scope), 2).filter(({ source }) => follows(source, element));
    const first = below.find(({ source }) => below.every((other) => !follows(source, other.source.root)));
    if (first) return first.source;
  }
  return undefined;
}

/** A selector may name the table or list, or its items. */
export function sourceOfMatches(matches: Element[], selector: string): Source | undefined {
  const [first] = matches;
  if (!first || matches.length === 1 || closest(first, isDataTable)) return first && sourceAt(first);
  const root = closest(parentOf(first), (scope) => matches.every((match) => scope.contains(match)));
  return root && new CardSource(root, selector);
}

export function sourceLike({ root, nth, items, head }: Likeness): Source | undefined {
  const pick = (sources: Source[]): Source | undefined => sources[nth] ?? sources[0];
  if (items !== undefined) {
    const runs = shownMatches(root).map((element) => new CardSource(element, items));
    return [pick(runs), ...runs].find((run) => run && run.items().length > 0);
  }
  const tablesAt = (selector: string): Source[] => shownMatches(selector).map((table) => new TableSource(table));
  const candidates = [pick(tablesAt(root)), ...(head ? tablesAt(TABLES) : [])];
  return candidates.find((table) => table?.likeness().head === head);
}
