import { childrenOf, closest, collapseSpace, isElement } from "../dom/tree.ts";
import { isSecret } from "../elements/secrets.ts";
import { shownValue } from "../elements/states.ts";
import { hintOf, type Line } from "../outline/line.ts";
import { kindOf, LETTER, remembered, type Version } from "./version.ts";
import { isDialog, isNavigation, isNotice } from "./zones.ts";

/** What tells one control of a version from every other. */
export interface Identity {
  line: Line;
  /** Its role and name, and what it stands in and under. Two controls with one key and one text are twins. */
  key: string;
  /** Where it stands among elements that nothing else tells apart. This can only speak against a match. */
  places: string;
  /** The attributes by which pages name a record. They too can only speak against a match. */
  marks: string;
  row?: Row;
}

export interface Row {
  element: Element;
  text: string;
  /** Its text up to the first word. */
  lead: string;
  /** Its text after that, with every amount as 0. */
  rest: string;
}

const NUMBER = String.raw`[-+−]?\d+(?:[.,:]\d+)*`;
const AMOUNTS = new RegExp(
  [
    String.raw`\(${NUMBER}\)`,
    String.raw`\p{Sc} ?${NUMBER}`,
    String.raw`${NUMBER} ?[\p{Sc}%]`,
    String.raw`(?<=^|[:,(·] ?)${NUMBER}(?: of \d+)? \p{Ll}+`,
    String.raw`(?<=\b(?:[Tt]otal|[Cc]ount|[Ss]um|[Ss]core):? )${NUMBER}`,
  ].join("|"),
  "gu",
);
/** Longer numbers are mostly those of records. */
const SMALL_NUMBER = /^[-+−]?\d{1,3}(?:[.,]\d+)*$/;
const RECORD_ATTRIBUTES = /^(id|action|data-.*(id|key|index))$/;
const CONTROL_ATTRIBUTES = /^(href|onclick|name|formaction|data-(?!state|active|selected|focus|hover|v-).*)$/;
const MAX_TITLE_LINES = 3;
const MAX_NEIGHBOURS = 40;

/** "3 items" and "Inbox (3)" count something. "Invoice 3" names something, and keeps its number. */
export function withoutAmounts(text: string): string {
  return text.replace(AMOUNTS, (amount) => amount.replace(/[-+−]?\d+(?:[.,:]\d+)*/g, "0").replace(/s$/, ""));
}

function withoutCounts(text: string): string {
  return SMALL_NUMBER.test(text) ? "0" : withoutAmounts(text);
}

/** A field that has left the page still holds its last value. */
export function heldBy(element: Element | undefined): string {
  return element?.matches("input,textarea,select") && !isSecret(element) ? shownValue(element) : "";
}

/** Hidden text counts too, so that a button that shows under the pointer makes no other row of it. */
function piecesOf(node: Node): string[] {
  if (!isElement(node)) return node instanceof Text ? [collapseSpace(node.data)].filter(Boolean) : [];
  const own = [heldBy(node), node.getAttribute("alt"), node.getAttribute("aria-label")].filter(Boolean) as string[];
  return node.matches("input,textarea,select,style,script") ? own : [...own, ...childrenOf(node).flatMap(piecesOf)];
}

function marksOf(element: Element, isControl: boolean): string[] {
  const isMark = (name: string): boolean =>
    RECORD_ATTRIBUTES.test(name) ||
    (isControl && (CONTROL_ATTRIBUTES.test(name) || (name === "value" && heldBy(element) === "")));
  return element.getAttributeNames().flatMap((name) => (isMark(name) ? `${name}=${element.getAttribute(name)}` : []));
}

/** Also without the count that a menu's entry has at its end, in an element of its own. A breadcrumb's names a record. */
export function steadyNameOf({ name, target }: Line): string {
  const count = target?.lastElementChild?.textContent.trim() ?? "";
  const menu = SMALL_NUMBER.test(count) && name.endsWith(count) && closest(target, isNavigation);
  // Only its attributes can show that "Inbox 4" still leads where "Inbox 5" did, and "Ticket 8" does not.
  const isCounted =
    menu &&
    target &&
    marksOf(target, true).length > 0 &&
    !target.closest("[class*=breadcrumb i],[aria-label*=breadcrumb i]");
  return withoutAmounts(isCounted && LETTER.test(name) ? name.slice(0, -count.length).trimEnd() : name);
}

export function controlOf(line: Line): string {
  return `${line.role} ${steadyNameOf(line)} ${hintOf(line)}`;
}

/** Works out the identities of one version's controls. */
export class Identities {
  readonly all: Identity[];

  /** `repeated` are the controls of which either version has several. */
  constructor(
    private readonly version: Version,
    private readonly repeated: Set<string>,
  ) {
    const labels = new Map<Node | undefined, string>();
    this.all = version.lines.flatMap((line, index) => {
      const anchor = version.anchorOf(line);
      if (line.target) return line.target === line.node ? this.identify(line, index, labels.get(anchor) ?? "") : [];
      if (this.isLoose(line) && LETTER.test(line.name) && !this.isAside(line))
        labels.set(anchor, withoutAmounts(line.name));
      return [];
    });
  }

  /** It is in no row that has controls, so it may be what names the page's record. */
  isLoose(line: Line): boolean {
    const record = this.version.recordOf(line);
    return !record || !this.version.linesIn(record).some(({ target }) => target);
  }

  readonly rowOf = remembered((element: Element): Row => {
    const pieces = piecesOf(element);
    const drawn = this.version.linesIn(element).flatMap(({ target, name }) => (target ? [] : name));
    const leadCount = pieces.findIndex((piece) => LETTER.test(piece)) + 1 || pieces.length;
    return {
      element,
      text: JSON.stringify([pieces, drawn]),
      lead: JSON.stringify(pieces.slice(0, leadCount)),
      rest: JSON.stringify([pieces.slice(leadCount).map(withoutCounts), drawn.join().replace(/[-+−\d.,]|s\b/g, "")]),
    };
  });

  readonly placeOf = (element: Element): number => this.places(this.version.siblingsOf(element)).get(element) ?? 0;

  private readonly places = remembered((siblings: Element[]): Map<Element, number> => {
    const byKind = Map.groupBy(siblings, (each) => (each.matches("tr,li") ? "" : kindOf(each)));
    return new Map([...byKind.values()].flatMap((alike) => alike.map((each, place) => [each, place] as const)));
  });

  private isAside(line: Line): boolean {
    return this.version.elementsAround(line).some((each) => isNotice(each) || isDialog(each));
  }

  /** What a column, a card or an outer row says of itself. */
  private readonly titleOf = remembered((element: Element): string => {
    const { version } = this;
    if (!version.isItem(element)) return "";
    const lines = version.linesIn(element).filter(({ role, name }) => name && role !== "button");
    const own = lines.filter((line) => version.recordOf(line) === element);
    const title = own.length > 0 ? own : lines.filter((line) => !version.recordOf(line)).slice(0, MAX_TITLE_LINES);
    return title.map(({ name }) => withoutCounts(name)).join("\n");
  });

  /** With no element around each row, all between the control's two nearest twins may be its row. */
  private neighboursOf(index: number): string[] {
    const { lines } = this.version;
    const control = controlOf(lines[index] as Line);
    const untilTwin = (near: Line[]): string[] => {
      const twin = near.findIndex((line) => controlOf(line) === control);
      return near.slice(0, twin < 0 ? undefined : twin).map(({ name, target }) => name + heldBy(target));
    };
    const above = lines.slice(Math.max(index - MAX_NEIGHBOURS, 0), index).reverse();
    return [...untilTwin(above), "", ...untilTwin(lines.slice(index + 1, index + MAX_NEIGHBOURS))];
  }

  private identify(line: Line, index: number, label: string): Identity | [] {
    const { version } = this;
    const around = version.elementsAround(line);
    const record = version.recordOf(line);
    const outer = record
      ? around.slice(around.indexOf(record) + 1)
      : around.filter((each) => version.linesIn(each).length > 1 && each !== line.node);
    const needsNeighbours = !record && this.repeated.has(controlOf(line)) && !leadsToAddress(line);
    const context = needsNeighbours ? this.neighboursOf(index) : leadsToAddress(line) && !record ? "" : label;
    // A twin that stands between nothing but twins has only its place to go by.
    if (needsNeighbours && context.length === 1) return [];
    return {
      line,
      key: JSON.stringify([
        // The name of a row that takes a click is that row's text.
        record === line.node && version.linesIn(record).length === 1 ? line.role : controlOf(line),
        context,
        outer.map((each) => each.localName + this.titleOf(each)),
      ]),
      places: outer.map((each) => (this.titleOf(each) ? "" : this.placeOf(each))).join(),
      marks: around.flatMap((each) => marksOf(each, each === line.node || each === record)).join("\n"),
      row: record && this.rowOf(record),
    };
  }
}

/** Such a link does the same whichever record the page shows. */
export function leadsToAddress({ target }: Line): boolean {
  return (
    target?.matches("a[href]:not([onclick])") === true &&
    !/^(#(?!!?\/)|javascript:|$)/i.test(target.getAttribute("href") ?? "")
  );
}
