import { countsOf } from "../../common/counts.ts";
import { hasId, passIds } from "../dom/ids.ts";
import type { Line } from "../outline/line.ts";
import type { Alignment } from "./alignment.ts";
import { controlOf, heldBy, Identities, type Identity, leadsToAddress, type Row, steadyNameOf } from "./identity.ts";
import { shapeOf } from "./tickers.ts";
import { LETTER, remembered, type Version } from "./version.ts";
import { isDialog, isNavigation, isNotice } from "./zones.ts";

// A ref passes to a redrawn control only where that is beyond doubt the same one. A ref that is withheld costs a line
// of the reply; one that is passed wrongly deletes the wrong record. So every rule here errs towards withholding.

export interface Redraw {
  before: Version;
  after: Version;
  alignment: Alignment;
  /** What changed or went outside the redrawn nodes, as it was and as it is. */
  alsoChanged: [was: Line, now: Line | undefined][];
  acted: Element[];
  /** The page's address changed with it. */
  isRouted: boolean;
}

/** A line that is no longer as it was, and may have named the record that the page showed. */
interface Doubt {
  line: Line;
  /** It is a number with no word, which is mostly a count. */
  isFaint: boolean;
}

type Pair = [was: Identity, now: Identity];

/** The siblings of a row before and after. */
interface Lists {
  /** How many rows have each text. A twin need not be drawn to leave a doubt. */
  oldTexts: Map<string, number>;
  newTexts: Map<string, number>;
  isSame: boolean;
  /** The same rows stand in the same order, so one whose amounts have changed is still itself. */
  keepsRows: boolean;
}

/** With fewer rows kept for each one that was replaced, it is another list that happens to share some. */
const KEPT_ROWS_PER_REPLACED = 2;

function repeatedControls(version: Version): string[] {
  const counts = countsOf(version.lines.filter(({ target }) => target).map(controlOf));
  return [...counts].flatMap(([control, count]) => (count > 1 ? control : []));
}

/** What is typed there changes no record, whichever one the page shows. */
function isSearchBox({ role, name }: Line): boolean {
  return role === "searchbox" || (role === "textbox" && /^\P{L}*(search|suche)/iu.test(name));
}

/** Pages number their rows in attributes, so those numbers may move with the row. */
function marksAgree(was: string, now: string, shift: number): boolean {
  const numbersIn = (marks: string): number[] => marks.match(/\d+/g)?.map(Number) ?? [];
  const numbers = numbersIn(now);
  const isShifted = (number: number, index: number): boolean => [number, number + shift].includes(numbers[index] ?? -1);
  return was === now || (shift !== 0 && shapeOf(was) === shapeOf(now) && numbersIn(was).every(isShifted));
}

/** Pairs those whose text no other has, before or after. */
function onlyOnes(olds: Identity[], news: Identity[], textOf: (identity: Identity) => string): Pair[] {
  const byText = Map.groupBy(news, textOf);
  return [...Map.groupBy(olds, textOf)].flatMap(([text, [was, oldTwin]]): Pair[] => {
    const [now, newTwin] = byText.get(text) ?? [];
    return was && now && !oldTwin && !newTwin ? [[was, now]] : [];
  });
}

class Succession {
  private readonly olds: Identities;
  private readonly news: Identities;
  private readonly doubts: Doubt[];
  private readonly order: Map<Line, number>;
  /** Some rows or controls went and others came, as when the page turns to another record. */
  private readonly swapsItems: boolean;

  constructor(private readonly redraw: Redraw) {
    const { before, after, alignment, alsoChanged } = redraw;
    const repeated = new Set([before, after].flatMap(repeatedControls));
    this.olds = new Identities(before, repeated);
    this.news = new Identities(after, repeated);
    this.order = new Map(before.lines.map((line, index) => [line, index]));
    const moved = new Set(alignment.orders.flatMap((order) => [...order.moved]));
    const later = new Map([...alignment.earlier].map(([now, was]) => [was, now]));
    const changes = [...before.lines.map((was) => [was, later.get(was)] as const), ...alsoChanged].filter(
      ([was, now]) => this.isLost(was, now) || (now && moved.has(now) && !now.target && this.olds.isLoose(was)),
    );
    const gains = after.lines.some((line) => !alignment.earlier.has(line) && !after.closest(line, isNotice));
    const isItem = (line: Line): boolean => line.target !== undefined || !this.olds.isLoose(line);
    this.swapsItems = changes.some(([was, now]) => isItem(was) && (now !== undefined || gains));
    this.doubts = changes
      .filter(([was, now]) => this.olds.isLoose(was) && (!was.target || now !== undefined))
      .map(([line]) => ({ line, isFaint: !LETTER.test(line.name + heldBy(line.target)) }));
  }

  /** Each old control with its heir. */
  pairs(): Pair[] {
    const { before, after } = this.redraw;
    const byAnchor = Map.groupBy(this.news.all, ({ line }) => after.anchorOf(line));
    return [...Map.groupBy(this.olds.all, ({ line }) => before.anchorOf(line))].flatMap(([anchor, olds]) => {
      const byKey = Map.groupBy(byAnchor.get(anchor) ?? [], ({ key }) => key);
      return [...Map.groupBy(olds, ({ key }) => key)]
        .flatMap(([key, alike]) => this.match(alike, byKey.get(key) ?? []))
        .filter(([was, now]) => this.agree(was, now) && !this.isInDoubt(was));
    });
  }

  private isLost(was: Line, now: Line | undefined): boolean {
    const { before, acted } = this.redraw;
    if (now) {
      const holdsAnother = heldBy(now.target) !== "" && heldBy(now.target) !== heldBy(was.target);
      const isCounted = !this.olds.isLoose(was) && shapeOf(was.name) === shapeOf(now.name);
      if (!holdsAnother && (isCounted || steadyNameOf(was) === steadyNameOf(now))) return false;
    } else if (!was.name) return false;
    return !(was.role === "button" && acted.includes(was.node as Element)) && !before.closest(was, isNotice);
  }

  /** These differ at most in their rows. */
  private match(olds: Identity[], news: Identity[]): Pair[] {
    const same = onlyOnes(olds, news, ({ row }) => row?.text ?? "");
    const recounted = onlyOnes(olds, news, ({ row }) => (row ? row.lead + row.rest : "")).filter(
      ([{ row: was }, { row: now }]) => was && now && was.text !== now.text && this.listsOf(was, now).keepsRows,
    );
    return [...same, ...recounted];
  }

  private listsOf(was: Row, now: Row): Lists {
    const { before, after } = this.redraw;
    return this.lists(before.siblingsOf(was.element))(after.siblingsOf(now.element));
  }

  private agree(was: Identity, now: Identity): boolean {
    const shift = was.row && now.row ? this.news.placeOf(now.row.element) - this.olds.placeOf(was.row.element) : 0;
    if (was.places !== now.places || !marksAgree(was.marks, now.marks, shift)) return false;
    if (!was.row || !now.row) return true;
    const { oldTexts, newTexts, isSame } = this.listsOf(was.row, now.row);
    return isSame && oldTexts.get(was.row.text) === 1 && newTexts.get(now.row.text) === 1;
  }

  private readonly lists = remembered((olds: Element[]) =>
    remembered((news: Element[]): Lists => {
      const [oldRows, newRows] = [olds.map(this.olds.rowOf), news.map(this.news.rowOf)];
      const newTexts = countsOf(newRows.map(({ text }) => text));
      const leads = countsOf(newRows.map(({ lead }) => lead));
      const kept = oldRows.filter(({ text, lead }) => newTexts.has(text) || leads.get(lead) === 1).length;
      const withControls = olds.filter((each) => this.redraw.before.linesIn(each).some(({ target }) => target));
      return {
        oldTexts: countsOf(oldRows.map(({ text }) => text)),
        newTexts,
        isSame: kept >= KEPT_ROWS_PER_REPLACED * (Math.min(olds.length, news.length) - kept),
        keepsRows:
          withControls.length > 1 &&
          leads.size === olds.length &&
          newRows.every(({ lead }, index) => lead === oldRows[index]?.lead),
      };
    }),
  );

  private precedes(line: Line, control: Line): boolean {
    const { before } = this.redraw;
    const [place, anchor] = [before.anchorOf(line) ?? line.node, before.anchorOf(control) as Node];
    if (place === anchor) return (this.order.get(line) ?? 0) < (this.order.get(control) ?? 0);
    return anchor.compareDocumentPosition(place) !== Node.DOCUMENT_POSITION_FOLLOWING;
  }

  private readonly zonesOf = remembered((line: Line) => ({
    dialog: this.redraw.before.closest(line, isDialog),
    navigation: this.redraw.before.closest(line, isNavigation),
  }));

  private isInDoubt({ line, row }: Identity): boolean {
    if (!row && (leadsToAddress(line) || isSearchBox(line))) return false;
    const { dialog, navigation } = this.zonesOf(line);
    const isMenuEntry =
      navigation !== undefined &&
      (line.role !== "button" || isNavigation(line.node as Element) || !!line.target?.closest("li"));
    // A row says itself what it is about, and a menu is about no record. Only a title above them can overrule that.
    const standsAlone = row !== undefined || isMenuEntry;
    if (!standsAlone && (this.swapsItems || this.redraw.isRouted)) return true;
    return this.doubts.some((doubt) => {
      const zones = this.zonesOf(doubt.line);
      if ((zones.dialog && zones.dialog !== dialog) || (doubt.isFaint && zones.navigation)) return false;
      return !standsAlone || ((!doubt.isFaint || this.swapsItems) && this.precedes(doubt.line, line));
    });
  }
}

/** Passes the refs on that can be, and gives the new lines that took one. */
export function passRefs(redraw: Redraw): Map<Line, Line> {
  const mayPass =
    redraw.after.lines.some(({ target }) => target) &&
    redraw.before.lines.some(({ target }) => target && hasId(target));
  const pairs = mayPass ? new Succession(redraw).pairs() : [];
  for (const [was, now] of pairs) passIds(was.line.node as Element, now.line.node as Element);
  return new Map(pairs.map(([was, now]) => [now.line, was.line]));
}
