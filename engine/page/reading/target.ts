import { bestFits, type Fit, fitOf, type TargetTerm, type Use } from "../../common/search/fit.ts";
import { Matcher } from "../../common/search/match.ts";
import { idOf } from "../dom/ids.ts";
import { closest, contains } from "../dom/tree.ts";
import { touchesViewport } from "../dom/visibility.ts";
import { hasListener } from "../elements/roles.ts";
import { isCovered } from "../elements/spots.ts";
import { pageCovers } from "../outline/covers.ts";
import { LETTER } from "../watching/version.ts";
import { cellsOf, type InnerFrame, type LineCandidate, readCandidates, tooltipOf } from "./candidates.ts";
import { standsInRow } from "./columns.ts";
import { elementOfLine } from "./spans.ts";

export interface Fitting extends Fit {
  id: number;
  text: string;
  /** The word for a place is in its name, as in "Last page". */
  hasOrdinal: boolean;
}

export interface Fittings {
  /** The first and the last of those that fit best, in the page's order. */
  fits: Fitting[];
  count: number;
  frames: InnerFrame[];
}

interface Match extends Fit {
  candidate: LineCandidate;
  element: Element;
}

const MAX_LISTED = 10;
const SAME_PLACE_PX = 4;
/** Above any rank that words can give. */
const WITHIN_REACH = 1e12;

/** Text that shares its element with other lines has none of its own, and a click there might hit one of those. */
function elementFor(candidates: LineCandidate[], place: number, use: Use): Element | undefined {
  const { line } = candidates[place] as LineCandidate;
  const title = use === "read" ? undefined : closest(line.title, () => true);
  const element = title ?? line.target ?? elementOfLine(line);
  if (!element || line.role === "iframe") return undefined;
  const holds = (other: LineCandidate | undefined): boolean => contains(element, other?.line.node ?? document);
  const isShared = !line.role && !line.target && (holds(candidates[place - 1]) || holds(candidates[place + 1]));
  return isShared && use !== "read" ? undefined : element;
}

/** A tooltip counts only in full, and only where no name fits. */
function fitByTooltip(matcher: Matcher<TargetTerm>, use: Use, candidate: LineCandidate): Fit | undefined {
  const name = tooltipOf(candidate.line);
  return LETTER.test(name) && fitOf(matcher, use, { ...candidate, name })?.exact
    ? { rank: 1, exact: false }
    : undefined;
}

function isBehind(covers: Element[], element: Element): boolean {
  if (covers.length === 0 || closest(element, (each) => covers.includes(each))) return false;
  return !touchesViewport(element.getBoundingClientRect()) || isCovered(element);
}

/** Plain links to one other page do the same, so any of them will do. */
function effectOf({ element }: Match): unknown {
  if (!(element instanceof HTMLAnchorElement) || hasListener(element) || !/^https?:/.test(element.href)) return element;
  const staysHere = element.pathname === location.pathname && element.search === location.search;
  return staysHere || Object.keys(element.dataset).length > 0 ? element : element.href;
}

/** A tab that holds a link of the same name is one thing to press. */
function withoutWrappers(equals: Match[]): Match[] {
  const wraps = ({ element, candidate }: Match, next: Match | undefined): boolean =>
    next?.candidate.name === candidate.name && next.element !== element && contains(element, next.element);
  return equals.filter((match, place) => !wraps(match, equals[place + 1]));
}

/** A fixed bar may lie right on a copy of itself, which holds its place. */
function withoutDoubles(equals: Match[]): Match[] {
  const placeOf = ({ element }: Match): string => {
    const { x, y, width } = element.getBoundingClientRect();
    return [x, y, width].map((px) => Math.round(px / SAME_PLACE_PX)).join();
  };
  const [one, other] = equals;
  if (!one || !other || equals.length > 2 || placeOf(one) !== placeOf(other)) return equals;
  const onTop = equals.filter(({ element }) => !isCovered(element));
  return onTop.length === 1 ? onTop : equals;
}

/**
 * The words name another row better than this one, and that row only lacks the control. "Ann" is the row that starts
 * with Ann before one that mentions her, and that before the row of Ann Lee.
 */
function isOfOtherRecord(matcher: Matcher<TargetTerm>, { borrowed = [], candidate }: Match): boolean {
  const isNamed = (piece: string): boolean => {
    const { strengths, share } = matcher.match(piece);
    return share === 1 && borrowed.some((index) => strengths[index] === 1);
  };
  const hasAll = (pieces: string[]): boolean => {
    const { strengths } = matcher.match(pieces.join(" "));
    return borrowed.every((index) => strengths[index] === 1);
  };
  const naming = (pieces: string[]): number =>
    Number(pieces.some(isNamed)) + Number(isNamed(pieces.find((piece) => LETTER.test(piece)) ?? ""));
  const own = borrowed.length > 0 ? (candidate.pieces?.() ?? []) : [];
  return (
    own.length > 0 && hasAll(own) && candidate.rivals().some((rival) => hasAll(rival) && naming(rival) > naming(own))
  );
}

/** The elements of this document that fit every word, and than which none fits better. */
export function fitLines(terms: TargetTerm[], use: Use, frameName?: string): Fittings {
  const { candidates, frames } = readCandidates(frameName);
  const matcher = new Matcher(terms);
  const covers = pageCovers();
  const rowPlace = terms.find((term) => term.rowPlace !== undefined)?.rowPlace;
  const match = (candidate: LineCandidate, place: number, all: LineCandidate[]): Match | [] => {
    const fit = fitOf(matcher, use, candidate) ?? fitByTooltip(matcher, use, candidate);
    const element = fit && elementFor(all, place, use);
    if (!fit || !element || (rowPlace !== undefined && !standsInRow(element, rowPlace))) return [];
    if (candidate.line.shut || isBehind(covers, element)) return { ...fit, exact: false, candidate, element };
    return { ...fit, rank: fit.rank + WITHIN_REACH, candidate, element };
  };
  const lines = withoutWrappers(bestFits(candidates.flatMap(match)));
  const [row, other] = lines;
  const hasWord = ({ name }: LineCandidate): boolean => matcher.match(name).strengths.some(Boolean);
  // Many tables take a press on a cell without showing it. A click on a row that shows it needs no cell, unless told.
  const rows = use === "read" || use === "fill" || other ? [] : row ? [row.candidate] : candidates.filter(hasWord);
  const cells = bestFits(rows.flatMap(cellsOf).flatMap(match));
  const isOfCell = cells.length === 1 && (use === "open" || cells.some(({ borrowed }) => borrowed?.length));
  const equals = withoutDoubles(row && !isOfCell ? lines : cells);
  const ordinalAt = terms.findIndex(({ ordinal }) => ordinal !== undefined);
  const best = ordinalAt === -1 && new Set(equals.map(effectOf)).size === 1 ? equals.slice(0, 1) : equals;
  if (best.length === 1 && isOfOtherRecord(matcher, best[0] as Match)) return { fits: [], count: 0, frames };
  const fits = best
    .filter((_, place) => place < MAX_LISTED - 1 || place === best.length - 1)
    .map(({ rank, exact, partOf, candidate, element }) => ({
      rank,
      exact,
      partOf,
      id: idOf(element),
      hasOrdinal: Boolean(matcher.match(candidate.name).strengths[ordinalAt]),
      text: candidate.describe(matcher),
    }));
  return { fits, count: best.length, frames };
}
