import { keepNewest } from "@hermes-tabs/shared-protocol/bounded";
import { perRun } from "./per-run.ts";

// Many lists keep their elements and move the texts through them, as they scroll, turn a page or lose a row. The
// Delete button of Ann's row is then Bob's, although it is the same element.

/** One use of a row's element, from when it began to show a record until it shows another. */
export interface Tenancy {
  row: Element;
  title: string;
  next: WeakRef<Element> | undefined;
}

/** What a page marks as one of several records. */
export const ITEMS = "tr,li,article,[role=row],[role=listitem],[role=article]";
export const ENTRIES = `${ITEMS},[role=option],[role=treeitem]`;
const CONTROLS = "button,select,[role=button]";
const MAX_CLIMB = 3;
const MAX_TEXTS = 12;
const MAX_TITLES = 2_000;

const tenancies = new WeakMap<Element, Tenancy>();
/** For each list, the row that last had a title. */
const holders = new WeakMap<Node, Map<string, WeakRef<Element>>>();

export function isAlike(one: Element, other: Element | null): other is Element {
  return other?.localName === one.localName && (one.matches(ENTRIES) || other.classList[0] === one.classList[0]);
}

export function neighboursOf(row: Element): Element[] {
  return [row.previousElementSibling, row.nextElementSibling].filter((other) => isAlike(row, other));
}

/** A row that is not marked as one is a box with a class, beside its like. */
function rowOf(element: Element): Element | undefined {
  const marked = element.closest(ENTRIES);
  if (marked) return marked;
  let box: Element | null = element;
  for (let climbed = 0; box && climbed <= MAX_CLIMB; box = box.parentElement, climbed++)
    if (box.localName === "div" && box.className && neighboursOf(box).length > 0) return box;
  return undefined;
}

/** Its first words. Those of a button count only where there are no others, as all rows share them. */
const titleOf = perRun((row: Element): string => {
  const texts = document.createTreeWalker(row, NodeFilter.SHOW_TEXT);
  let fallback = "";
  for (let count = 0, text = texts.nextNode(); text && count < MAX_TEXTS; text = texts.nextNode()) {
    const words = text.nodeValue?.trim();
    if (!words) continue;
    count++;
    if (/\p{L}/u.test(words) && !text.parentElement?.closest(CONTROLS)) return words;
    fallback += words;
  }
  return fallback;
});

function begin(row: Element): Tenancy {
  const next = row.nextElementSibling;
  const tenancy = { row, title: titleOf(row), next: isAlike(row, next) ? new WeakRef(next) : undefined };
  tenancies.set(row, tenancy);
  const list = row.parentNode ?? row;
  const titles = holders.get(list) ?? new Map();
  holders.set(list, titles.set(tenancy.title, new WeakRef(row)));
  keepNewest(titles, MAX_TITLES);
  return tenancy;
}

function isRetitled(row: Element): boolean {
  return (tenancies.get(row)?.title ?? titleOf(row)) !== titleOf(row);
}

/** Its title was that of another row, which has lost it. */
function hasTakenTitle(row: Element): boolean {
  const held = holders.get(row.parentNode ?? row)?.get(titleOf(row));
  const former = held?.deref();
  return held !== undefined && former !== row && (!former?.isConnected || titleOf(former) !== titleOf(row));
}

/** One row with a new title was renamed, and "Inbox 4" beside "Spam 2" was counted anew. Both are still themselves. */
function showsAnother({ row, title, next }: Tenancy): boolean {
  if (hasTakenTitle(row)) return true;
  const neighbours = neighboursOf(row);
  const isLike = (other: string): boolean => other.replace(/\d+/g, "") === titleOf(row).replace(/\d+/g, "");
  if (isLike(title) && !neighbours.some((other) => isLike(titleOf(other))) && neighbours.length > 0) return false;
  return neighbours.some(isRetitled) || (next !== undefined && !next.deref()?.isConnected);
}

function tenancyOfRow(row: Element): Tenancy {
  const tenancy = tenancies.get(row) ?? begin(row);
  if (!isRetitled(row)) return tenancy;
  if (!showsAnother(tenancy)) return Object.assign(tenancy, { title: titleOf(row) });
  // All at once, as each is the evidence for its neighbours.
  for (const each of [...(row.parentNode?.children ?? [row])].filter(isRetitled)) begin(each);
  return tenancyOfRow(row);
}

/** Undefined for an element that stands in no row. */
export function tenancyOf(element: Element): Tenancy | undefined {
  const row = rowOf(element);
  if (!row) return undefined;
  for (const other of neighboursOf(row)) if (!tenancies.has(other)) begin(other);
  return tenancyOfRow(row);
}

export function hasEnded(tenancy: Tenancy): boolean {
  return tenancy.row.isConnected && tenancyOfRow(tenancy.row) !== tenancy;
}
