import { bareCellFilledBy, isBareRow } from "../dom/bare-rows.ts";
import { ITEMS, isAlike, neighboursOf } from "../dom/records.ts";
import { closest, collapseSpace, contains, parentOf } from "../dom/tree.ts";
import { ROWS, wholeOf } from "../outline/cells.ts";
import type { Line } from "../outline/line.ts";
import { boxOfText } from "../text/unseen.ts";
import { LETTER } from "../watching/version.ts";
import { landmarksOf, type Section, sectionsOf } from "./sections.ts";
import { elementOfLine, holderOf, type Span, spansOf, twinFreeSpans } from "./spans.ts";

/** What tells a line from its twins. */
export interface Context {
  /** The text of its row, list item or card. */
  item: string;
  /** The headings and named groups above it, innermost first. */
  sections: string[];
  /** The parts of the page that it is in, such as "footer". */
  landmarks: string;
  /** It is a control that its name alone tells from all others. */
  isNamed: boolean;
}

const BRANCHES = "[role=treeitem],li li:has(li)";
/** Its field has the same name. */
const LABEL = /:$/;
const MAX_ITEM_LINES = 40;
/** A line without twins takes its context only from its closest neighbours. */
const MAX_NEIGHBOUR_LINES = 3;
const MAX_ITEM_CHARS = 400;
const MAX_CLIMB = 12;
const MAX_SECTIONS = 4;

/** A cell is a value, though it takes a click. */
export function isCell({ role, target }: Line): boolean {
  return role === "cell" || (role === "clickable" && bareCellFilledBy(target) !== undefined);
}

/** The middle of the one lies within the height of the other. */
function standsLevel(node: Node, control: Node): boolean {
  const [own, other] = [node, control].map(boxOfText) as [DOMRect, DOMRect];
  const holds = (box: DOMRect, { top, height }: DOMRect): boolean =>
    top + height / 2 >= box.top && top + height / 2 <= box.bottom;
  return holds(own, other) || holds(other, own);
}

/** A sibling in a tree says nothing of an entry, as the entries above it do. */
function isOfOtherBranch(line: Line, entry: Element): boolean {
  const branch = closest(line.node, (each) => each.matches(BRANCHES));
  return branch !== undefined && !contains(branch, entry) && !contains(entry, branch);
}

/** Gives the context of any line of one outline. It reads the lines, not the DOM, so it shows nothing that they hide. */
export class Surroundings {
  private readonly spans: Map<Element, Span>;
  private readonly twinFree: Span[];
  private readonly sections: (Section | undefined)[];

  constructor(private readonly lines: Line[]) {
    this.spans = spansOf(lines);
    this.twinFree = twinFreeSpans(lines);
    this.sections = sectionsOf(lines, this.spans, (span, except) => this.textOf(span, except));
  }

  of(index: number): Context {
    const line = this.lines[index] as Line;
    const element = elementOfLine(line);
    const landmarks = landmarksOf(element);
    const sections: string[] = [];
    for (let each = this.sections[index]; each && sections.length < MAX_SECTIONS; each = each.outer) {
      // The page's last heading does not reach into its footer.
      if (each.level === 0 || each.last < this.lines.length - 1 || !landmarks.includes("footer"))
        sections.push(each.name);
    }
    const isNamed = line.target !== undefined && LETTER.test(line.name) && !this.hasTwins(index);
    return { item: this.itemOf(index, element), sections, landmarks, isNamed };
  }

  /** Its row, list item or card. */
  recordOf(index: number): Element | undefined {
    const element = elementOfLine(this.lines[index] as Line);
    const isCard = (each: Element): boolean => {
      const { first = 0, last = 0 } = this.spans.get(each) ?? {};
      return last > first && last - first < MAX_ITEM_LINES && neighboursOf(each).length > 0;
    };
    const record = closest(element, (each) => each.matches(ITEMS)) ?? closest(element, isCard);
    return record && wholeOf(record);
  }

  /** The lines of a record, each by itself. */
  piecesOf(record: Element | undefined): string[] {
    const { first = 0, last = -1 } = (record && this.spans.get(record)) ?? {};
    const lines = this.lines.slice(first, Math.min(last + 1, first + MAX_ITEM_LINES));
    return lines.flatMap(({ role, name }) => (role === "row" ? name.split(" | ") : name)).filter(Boolean);
  }

  /** What its row or card says, without the controls. In a table, links are values too. */
  factsOf(index: number): string {
    const record = this.recordOf(index) ?? closest(elementOfLine(this.lines[index] as Line), isBareRow);
    const isTelling = (line: Line): boolean =>
      !line.target || line.role === "row" || isCell(line) || (line.role === "link" && record?.matches(ROWS) === true);
    const { first = 0, last = -1 } = (record && this.spans.get(record)) ?? {};
    const lines = last - first < MAX_ITEM_LINES ? this.lines.slice(first, last + 1) : [];
    const others = lines.filter((line) => line !== this.lines[index] && isTelling(line));
    return collapseSpace(others.map(({ name }) => name.slice(0, MAX_ITEM_CHARS)).join(" "));
  }

  /** The pieces of each other record in the same list. */
  rivalsOf(record: Element | undefined): string[][] {
    const siblings = [...(record?.parentElement?.children ?? [])];
    return siblings
      .filter((each) => each !== record && record && isAlike(record, each))
      .map((each) => this.piecesOf(each));
  }

  private hasTwins(index: number): boolean {
    const { first, last } = this.twinFree[index] as Span;
    return last - first < this.lines.length - 1;
  }

  private textOf(span: Span | undefined, except: number): string {
    const entry = elementOfLine(this.lines[except] as Line)?.closest("[role=treeitem],li li");
    let text = "";
    for (let index = span?.first ?? 0; span && index <= span.last && text.length < MAX_ITEM_CHARS; index++) {
      const line = this.lines[index] as Line;
      const { name, role, target } = line;
      // The "Edit" beside every "Delete" tells nothing, and would make each match a search for the other.
      const isRepeatedControl = target && role !== "link" && !isCell(line) && this.hasTwins(index);
      const isEcho = name === this.lines[except]?.name || name === this.lines[index - 1]?.name;
      const isApart = entry && isOfOtherBranch(line, entry);
      if (index !== except && !isRepeatedControl && !isApart && !(isEcho && LABEL.test(name)))
        text += ` ${name.slice(0, MAX_ITEM_CHARS)}`;
    }
    return collapseSpace(text);
  }

  private itemOf(index: number, element: Element | undefined): string {
    const free = this.twinFree[index] as Span;
    const hasTwins = this.hasTwins(index);
    let widest: Span | undefined;
    for (let each = element, climbed = 0; each && climbed < MAX_CLIMB; each = holderOf(each), climbed++) {
      const span = this.spans.get(each);
      if (!span || span.last - span.first >= MAX_ITEM_LINES || each === document.body) break;
      // In a drawing, a group holds a shape together with its caption.
      const caption = each instanceof SVGGElement && !this.lines[index]?.name && this.textOf(span, index);
      if (caption) return caption;
      const item = (each.matches(ITEMS) || isBareRow(each)) && this.textOf(span, index);
      // The other entries of a menu say nothing about this one.
      if (item || (item === "" && landmarksOf(each).includes("nav"))) return item;
      const fits = hasTwins
        ? span.first >= free.first && span.last <= free.last
        : span.last - span.first < MAX_NEIGHBOUR_LINES;
      if (fits) widest = span;
    }
    const text = this.textOf(widest, index);
    if (text || !this.lines[index]?.target || (!hasTwins && this.lines[index]?.name)) return text;
    return this.labelOf(index, hasTwins ? MAX_NEIGHBOUR_LINES : 1);
  }

  /** With no element around each item, it is known by what stands level with it, and else by what stands above it. */
  private labelOf(index: number, reach: number): string {
    const free = this.twinFree[index] as Span;
    const { node, role, name } = this.lines[index] as Line;
    const first = Math.max(free.first, index - reach, this.sections[index]?.first ?? 0);
    const near = this.lines.slice(first, Math.min(free.last, index + reach) + 1);
    const level = near.flatMap((line, at) => (standsLevel(line.node, node) ? first + at : []));
    const beside = this.textOf({ first: level[0] ?? index, last: level.at(-1) ?? index }, index);
    if (beside) return beside;
    const box = closest(
      parentOf(node),
      (each) => (this.spans.get(each)?.first ?? index) < (this.spans.get(each)?.last ?? index),
    );
    const leading = box && this.lines[this.spans.get(box)?.first ?? index];
    // Where the run begins with such a control, the text above this one is that of the one before.
    if (reach > 1 && leading?.role === role && leading.name === name) return "";
    // The text of a cell beside it may have run on from the row above.
    const cell = closest(node, (each) => each.parentElement === box)?.previousElementSibling;
    return cell && LETTER.test(cell.textContent) && standsLevel(cell, node)
      ? ""
      : this.textOf({ first, last: index }, index);
  }
}
