import type { Likeness } from "@hermes-tabs/shared-protocol";
import { headingOver, headsIn } from "../dom/bare-heads.ts";
import { hasCellsSideBySide, rowIn } from "../dom/bare-rows.ts";
import { perRun } from "../dom/per-run.ts";
import { childrenOf, isElement } from "../dom/tree.ts";
import { isRendered } from "../dom/visibility.ts";
import { isStyleClass } from "../elements/style-classes.ts";
import { type Cell, pathTo, type Source, stepOf } from "./source.ts";
import { linksIn, shownText } from "./values.ts";

interface Field {
  element: Element;
  key: string;
  name: string;
}

const MAX_FIELDS = 200;
const MAX_DEPTH = 30;
const SAMPLE_ITEMS = 12;
/** Of the siblings, this share must have a class for it to mark the items. */
const COMMON_SHARE = 0.6;
const NO_FIELDS = "button,script,style,template,dt,svg";
const NO_ITEMS = "script,style,template,br,hr,option,table,td,th,tr,p,h1,h2,h3,h4,h5,h6,label,button,svg,svg *";
const ALL_CHILDREN = ":scope>*";
const LINKS_ORDER = 1_000;

function hasOwnText(element: Element): boolean {
  return childrenOf(element).some((node) => node instanceof Text && /\S/.test(node.data));
}

/** What the page's author called it, where that is a word. */
function nameOf(element: Element): string | undefined {
  if (element.matches("dd") && element.previousElementSibling?.matches("dt"))
    return shownText(element.previousElementSibling).replace(/\s*:$/, "");
  const stated = ["itemprop", "data-label", "data-field"].map((name) => element.getAttribute(name)).find(Boolean);
  const word = [...element.classList]
    .filter((name) => !isStyleClass(name) && !/^(Mui|_)/.test(name))
    .map((name) => /(?:^|[-_])([a-z]{2,20})$/i.exec(name)?.[1]?.toLowerCase())
    .find((each) => each && !/^(body|content|inner|wrapper|container|text|item|info|root|link)$/.test(each));
  return stated ?? (element.matches("h1,h2,h3,h4,h5,h6,[role=heading]") ? "title" : word);
}

/** The smallest parts that have text of their own. A part's key is the same in each item that has it. */
function fieldsOf(item: Element): Field[] {
  const fields: Field[] = [];
  const counts = new Map<string, number>();
  const visit = (element: Element, around: Omit<Field, "element">, depth: number): void => {
    if (fields.length >= MAX_FIELDS || element.matches(NO_FIELDS) || !isRendered(element)) return;
    const own = element === item ? undefined : nameOf(element);
    const name = around.name === "title" ? around.name : (own ?? around.name);
    const isMarked = element !== item && (own !== undefined || element.classList.length > 0);
    const key = isMarked ? `${stepOf(element)} ${name}` : around.key;
    if (hasOwnText(element) || depth > MAX_DEPTH || element.matches("input,select,textarea")) {
      // A title may be a link in one item and plain in the next.
      const kind = name === "title" ? name : `${key} ${own ? "" : element.localName}`;
      counts.set(kind, (counts.get(kind) ?? 0) + 1);
      fields.push({ element, name, key: `${kind} ${counts.get(kind)}` });
    } else for (const child of childrenOf(element)) if (isElement(child)) visit(child, { key, name }, depth + 1);
  };
  visit(item, { key: "", name: "text" }, 0);
  return fields;
}

function nameOfHeading(heading: Element): string {
  return shownText(heading).replace(/\s*[▲▼↑↓]$/, "") || "text";
}

/** A later head may have other columns, so the key has the name too. */
function cellsUnder(head: Element, row: Element): Cell[] {
  const headings = [...head.children];
  const byHeading = Map.groupBy(row.children, (cell) => headingOver(head, cell) ?? headings[0]);
  return headings.map((heading, order) => {
    const name = nameOfHeading(heading);
    const text = (byHeading.get(heading) ?? []).map((cell) => shownText(cell)).join(" ");
    return { key: `column ${order} ${name}`, name, order, text };
  });
}

/**
 * Each record of a table without markup, with its head. Empty for any other list. A bold row that has no heading of
 * the first head may be a record, and so stays one.
 */
const recordsIn = perRun((list: Element): Map<Element, Element> => {
  const heads = [...headsIn(list)];
  let head = heads[0]?.[1];
  const names = new Set([...(head?.children ?? [])].map(({ textContent }) => textContent.trim()).filter(Boolean));
  const records = new Map<Element, Element>();
  for (const [row, own] of heads) {
    if (row === own && [...row.children].some(({ textContent }) => names.has(textContent.trim()))) head = row;
    else if (head) records.set(row, head);
  }
  return records;
});

/** A selector for the children that are built alike, if there are enough. */
function alikeIn(parent: Element, least: number): string | undefined {
  const byTag = Map.groupBy(
    [...parent.children].filter((child) => !child.matches(NO_ITEMS)),
    (child) => child.localName,
  );
  const [tag, siblings = []] = [...byTag].sort((a, b) => b[1].length - a[1].length)[0] ?? [];
  if (!tag || siblings.length < least) return undefined;
  const classes = Map.groupBy(
    siblings.flatMap(({ classList }) => [...classList]),
    String,
  );
  const [common, holders = []] = [...classes].sort((a, b) => b[1].length - a[1].length)[0] ?? [];
  const isCommon = common && holders.length >= siblings.length * COMMON_SHARE && tag !== "li" && tag !== "article";
  return CSS.escape(tag) + (isCommon ? `.${CSS.escape(common)}` : "");
}

export class CardSource implements Source {
  readonly placesColumns = false;

  /** `selector` finds the items from the root. */
  constructor(
    readonly root: Element,
    private readonly selector: string,
  ) {}

  /** The run of like items in this element. Items that are laid out in rows of a few are taken out of those. */
  static in(parent: Element, least: number): CardSource | undefined {
    // Below a head, every row counts, however it is built.
    if (recordsIn(parent).size >= Math.min(least, 2)) return new CardSource(parent, ALL_CHILDREN);
    const step = alikeIn(parent, least);
    if (!step) return undefined;
    const run = new CardSource(parent, `:scope>${step}`);
    const [first] = run.items();
    const innerStep = first && !hasOwnText(first) && alikeIn(first, 2);
    if (!first || !innerStep) return first && run;
    const inner = new CardSource(parent, `${run.selector}>${innerStep}`);
    const fillsRow = [...first.children].every((child) => child.matches(innerStep));
    return fillsRow && inner.likenessOfItems() > COMMON_SHARE && inner.fieldsPerItem() >= 2 ? inner : run;
  }

  items(): Element[] {
    const heads = this.#heads();
    return heads.size > 0 ? [...heads.keys()] : this.#matches();
  }

  cellsOf(item: Element): Cell[] {
    const head = this.#heads().get(item);
    const texts = head
      ? cellsUnder(head, rowIn(item))
      : fieldsOf(item).map(({ element, key, name }, order) => ({ key, name, order, text: shownText(element) }));
    const links = linksIn(item).map((text, index) => ({
      key: `link ${index}`,
      name: "link",
      order: LINKS_ORDER + index,
      text,
    }));
    return [...texts, ...links.slice(0, MAX_FIELDS)];
  }

  /** From 0 to 1: how many of their parts the first items have in common with their neighbours. */
  likenessOfItems(): number {
    if (this.selector === ALL_CHILDREN) return 1;
    const keys = this.#sample().map((fields) => fields.map(({ key }) => key));
    const shares = keys.slice(1).map((own, index) => {
      const before = keys[index] ?? [];
      return own.filter((key) => before.includes(key)).length / Math.max(own.length, before.length, 1);
    });
    return shares.reduce((sum, share) => sum + share, 0) / Math.max(shares.length, 1);
  }

  fieldsPerItem(): number {
    const sample = this.#sample();
    return sample.flat().length / Math.max(sample.length, 1);
  }

  likeness(): Likeness {
    return { ...pathTo(this.root), items: this.selector, head: "" };
  }

  statedTotal(): number | undefined {
    const size = Number(this.root.querySelector("[aria-setsize]")?.ariaSetSize);
    return size > 0 ? size : undefined;
  }

  footer(): undefined {}

  #matches(): Element[] {
    return [...this.root.querySelectorAll(this.selector)].filter(isRendered);
  }

  /** The head of each item that is a record of a table. Later groups of rows have the head of the first. */
  readonly #heads = perRun((): Map<Element, Element> => {
    const heads = new Map<Element, Element>();
    let head: Element | undefined;
    for (const item of this.#matches()) {
      const [row, records] = [rowIn(item), recordsIn(item.parentElement ?? this.root)];
      head = records.get(row) ?? head;
      if (head && (records.size > 0 ? records.has(row) : hasCellsSideBySide(row))) heads.set(item, head);
    }
    return heads;
  });

  #sample(): Field[][] {
    return this.items().slice(0, SAMPLE_ITEMS).map(fieldsOf);
  }
}
