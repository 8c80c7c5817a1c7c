// Which lines of a new page only repeat the menus of the last one.

import { countsOf } from "../../../common/counts.ts";

/**
 * `new` lines part the page into stretches, each of which is judged as a whole. A `field` always stays, since it is
 * there to be filled. A `twin` is one of several like controls, as in cards. `filler` says nothing by itself.
 */
type Standing = "new" | "field" | "twin" | "filler" | "known";

interface Entry {
  essence: string;
  indent: number;
  outer: Entry | undefined;
  standing: Standing;
}

const MIN_LINES = 4;
const MIN_WAYS = 3;
const MAX_ALIKE = 2;
/** A longer link is a record, such as a mail in a list, and no entry of a menu. */
const MAX_ENTRY_CHARS = 90;
const WAYS_ELSEWHERE = /^(link|menuitem|tab|treeitem|button|clickable|hoverable|menu)\b/;
const MARGINS = /^(navigation|banner|contentinfo|complementary|menubar|tablist)\b/;
/** What is in these is about this very page, however familiar it looks. */
const CONTENT = /^(row|alert|status|dialog|alertdialog|form|iframe|h1)\b/;
/** A dropdown with neither name nor hint is called by what it shows, like a menu. */
const FIELDS =
  /^(textbox|searchbox|combobox(?! value=)|checkbox|radio|switch|spinbutton|slider|listbox|file|date|time)\b/;
const TITLE = /^h[12]\b/;
const MAX_LABEL_CHARS = 40;
/** Footers tell how long the server took. */
const RENDER_TIME = /^"[\d.]+ ?ms"$/;
const MAIN = /^main\b/;
const SEPARATOR = /^"[\s/|·•»›>→:,]*"$/;
/** The name of any other group may be that of a record. */
const WRAPPER = /^(navigation|menubar|tablist)\b/;

/** A line without its ref and indent, which is how it is known again on another page. */
export function essenceOf(line: string): string {
  return line.trimStart().replace(/ \[ref_\d+\]/, "");
}

export function leadsElsewhere(essence: string): boolean {
  return WAYS_ELSEWHERE.test(essence);
}

function indentOf(line: string): number {
  return line.length - line.trimStart().length;
}

function isWithin(entry: Entry | undefined, kind: RegExp): boolean {
  return entry !== undefined && (kind.test(entry.essence) || isWithin(entry.outer, kind));
}

function standingOf(entry: Entry, isKnown: boolean, count: number, before: Entry | undefined): Standing {
  const { essence } = entry;
  const isMargin = isWithin(entry, MARGINS);
  if (!isMargin && isWithin(entry, CONTENT)) return "new";
  const isTiming = RENDER_TIME.test(essence) && !isWithin(entry, MAIN);
  if (SEPARATOR.test(essence) || WRAPPER.test(essence) || isTiming) return "filler";
  if (!isKnown) return "new";
  if (isMargin) return "known";
  if (leadsElsewhere(essence) && essence.length > MAX_ENTRY_CHARS) return "new";
  // The buttons after a form's last field send it.
  const sends =
    essence.startsWith("button") &&
    (before?.standing === "field" || isWithin(before, FIELDS) || isWithin(before, CONTENT));
  if (isWithin(entry, FIELDS) || sends) return "field";
  return count > MAX_ALIKE ? "twin" : "known";
}

function entriesOf(lines: string[], known: ReadonlySet<string>, isSameAddress: boolean): Entry[] {
  const counts = countsOf(lines.map(essenceOf));
  const entries: Entry[] = [];
  const hasMain = lines.some((line) => MAIN.test(line.trimStart()));
  let isBelowTitle = false;
  for (const line of lines) {
    const before = entries.at(-1);
    const essence = essenceOf(line);
    const entry: Entry = { essence, indent: indentOf(line), outer: before, standing: "new" };
    while (entry.outer && entry.outer.indent >= entry.indent) entry.outer = entry.outer.outer;
    // At another address, the texts and links after the title are about another record, though they may read the same.
    const isText = !leadsElsewhere(essence);
    const isOfRecord = isBelowTitle && (hasMain ? isWithin(entry, MAIN) && (isText || /^link/.test(essence)) : isText);
    const isKnown = known.has(essence) && (isSameAddress || !isOfRecord || isWithin(entry, MARGINS));
    entry.standing = standingOf(entry, isKnown, counts.get(essence) ?? 0, before);
    isBelowTitle ||= TITLE.test(essence);
    entries.push(entry);
  }
  return entries;
}

function splitAt(entries: Entry[], standing: Standing): Entry[][] {
  const stretches: Entry[][] = [[]];
  for (const entry of entries) {
    if (entry.standing === standing) stretches.push([]);
    else stretches.at(-1)?.push(entry);
  }
  return stretches;
}

function charsOf(entries: Entry[]): number {
  return entries.reduce((sum, { essence }) => sum + essence.length, 0);
}

/** An article has many links too, but sentences between them. Those of a footer, outside the main part, don't count. */
function isProse(run: Entry[], ways: Entry[]): boolean {
  const isSentence = ({ essence }: Entry): boolean => essence.startsWith('"') && essence.length > MAX_LABEL_CHARS;
  const texts = run.filter((entry) => isSentence(entry) && isWithin(entry, MAIN));
  return charsOf(texts) > charsOf(ways) / 2;
}

function menusIn(stretch: Entry[]): Entry[] {
  // Where twins abound or stand together, they belong to rows or cards, which would lose them.
  const places = stretch.flatMap(({ standing }, place) => (standing === "twin" ? place : []));
  if (places.length > stretch.length / 4 || places.some((place, index) => places[index + 1] === place + 1))
    return splitAt(stretch, "twin").flatMap(menusIn);
  // A twin at either end may belong to the new line beside it.
  const mayEnd = ({ standing }: Entry): boolean => standing !== "twin";
  const run = stretch
    .slice(stretch.findIndex(mayEnd), stretch.findLastIndex(mayEnd) + 1)
    .filter(({ standing }) => standing !== "field");
  const ways = run.filter(({ essence }) => leadsElsewhere(essence));
  const isMenu = run.length >= MIN_LINES && ways.length >= Math.max(MIN_WAYS, run.length / 3);
  return isMenu && !isProse(run, ways) ? run : [];
}

/** For each line, whether it can be left out. `known` holds the essences of the last page. */
export function repeatsIn(lines: string[], known: ReadonlySet<string>, isSameAddress = true): boolean[] {
  const entries = entriesOf(lines, known, isSameAddress);
  const repeats = new Set(splitAt(entries, "new").flatMap(menusIn));
  for (const entry of entries)
    for (let outer = entry.outer; outer && !repeats.has(entry); outer = outer.outer) repeats.delete(outer);
  return entries.map((entry) => repeats.has(entry));
}

/** Without the groups of which no line is left. */
export function withoutEmptyWrappers(lines: string[]): string[] {
  const kept: string[] = [];
  for (const line of lines.toReversed()) {
    const isEmpty = kept.length > 0 && indentOf(kept.at(-1) ?? "") <= indentOf(line);
    if (!isEmpty || !WRAPPER.test(line.trimStart()) || line.includes(" [ref_")) kept.push(line);
  }
  return kept.reverse();
}
