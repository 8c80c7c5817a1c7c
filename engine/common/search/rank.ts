import type { Matcher, Term } from "./match.ts";
import { wordsOf } from "./words.ts";

/** What is known of one line of the outline. */
export interface Candidate {
  role: string;
  name: string;
  isControl: boolean;
  /** Value, states, placeholder, address and the like. */
  details: string;
  /** The header above it, if it is in a table. */
  column?: string;
  /** It takes a click, but is only what a cell holds, and so goes by its column too. */
  isValue?: boolean;
  /** The text that stands before it like a label. */
  label?(): string;
  /** The texts of its row or list item, each by itself. */
  pieces?(): string[];
  /** Asked for only if the line itself matches, as it costs more. */
  context(): { near: string; far: string; item?: string };
}

export interface Score {
  points: number;
  /** The indexes of the terms that were found. */
  found: number[];
}

export const MAX_FOUND = 20;
const WEIGHT = { details: 0.65, role: 0.8, near: 0.7, far: 0.55, filler: 0.15, share: 0.5, control: 0.35 };
/** A cell that is named by its column and its row beats the cell that only names the row. */
const CROSSING_BONUS = 0.8;
/** The row "Part 3" beats a 3 in the row "Part 4". */
const NUMBERED_BONUS = 0.5;
/** "1 row inserted" beats every "Insert" where the query is "row inserted". */
const QUOTING_BONUS = 1.2;
/** The word for a kind, met as a mere word: "button" in a sentence. */
const KIND_AS_WORD = 0.4;
/** Links are styled as buttons and buttons as links, and people go by the look. */
const LOOKALIKES = ["button", "link", "clickable", "menuitem", "tab"];
const LOOKALIKE_FIT = 0.5;
/** A match with less than this share of the best one's points is padding. */
const MIN_SHARE_OF_BEST = 0.7;

export function roleFit({ roles }: Term, role: string): number {
  if (roles.includes(role)) return 1;
  return LOOKALIKES.includes(role) && LOOKALIKES.includes(roles[0] ?? "") ? LOOKALIKE_FIT : 0;
}

/** The query is several words of the name, in their order. */
function quotesText(terms: Term[], name: string): boolean {
  if (terms.length < 2 || terms.some(({ use }) => use === "kind")) return false;
  return ` ${wordsOf(name).join(" ")} `.includes(` ${terms.map(({ word }) => word).join(" ")} `);
}

/** Undefined for a line that has nothing to do with the query. */
export function scoreCandidate(matcher: Matcher, candidate: Candidate): Score | undefined {
  const { terms } = matcher;
  const name = matcher.match(candidate.name);
  const details = matcher.match(candidate.details);
  const own = terms.map((term, index) => {
    const named = name.strengths[index] ?? 0;
    if (term.use === "filler") return named * WEIGHT.filler;
    const written = Math.max(named, (details.strengths[index] ?? 0) * WEIGHT.details);
    const fit = roleFit(term, candidate.role) * WEIGHT.role;
    if (term.use === "kind") return Math.max(fit, written * (name.share === 1 ? 1 : KIND_AS_WORD));
    return Math.max(written, fit) + Math.min(written, fit) / 4;
  });
  const column = matcher.match(candidate.column ?? "").strengths;
  const matchesItself = terms.some((term, index) => term.use !== "filler" && own[index]);
  const matchesColumn = terms.some((term, index) => term.use === "subject" && column[index]);
  if (!matchesItself && !matchesColumn) return undefined;

  const context = candidate.context();
  const [near, far] = [matcher.match(context.near), matcher.match(context.far)];
  const isCrossing =
    matchesColumn && terms.some((term, index) => term.use === "subject" && !column[index] && near.strengths[index]);
  if (!matchesItself && !isCrossing) return undefined;
  const strengths = terms.map((term, index) => {
    const around = Math.max((near.strengths[index] ?? 0) * WEIGHT.near, (far.strengths[index] ?? 0) * WEIGHT.far);
    // "row A" and "plan B" are told apart by what is a filler elsewhere.
    return Math.max(own[index] ?? 0, around * (term.use === "subject" ? 1 : WEIGHT.filler));
  });
  const found = terms.flatMap((term, index) => ((term.use === "filler" ? own[index] : strengths[index]) ? index : []));
  const subjects = terms.filter((term) => term.use === "subject").length;
  const foundSubjects = found.filter((index) => terms[index]?.use === "subject").length;
  const isAnchored = terms.some((term, index) => term.use === "subject" && own[index]);
  if (foundSubjects < subjects / (isAnchored ? 3 : 2)) return undefined;
  const namingBonus = Math.max(isAnchored ? name.share * WEIGHT.share : 0, isCrossing ? CROSSING_BONUS : 0);
  const isNumbered = near.numbered || (name.numbered && name.share === 1);
  const quotingBonus = isAnchored && quotesText(terms, candidate.name) ? QUOTING_BONUS : 0;
  const bonus =
    namingBonus + quotingBonus + (isNumbered ? NUMBERED_BONUS : 0) + (candidate.isControl ? WEIGHT.control : 0);
  return { points: strengths.reduce((sum, strength) => sum + strength, bonus), found };
}

function subjectsFound(terms: Term[], { found }: Score): number {
  return found.filter((index) => terms[index]?.use === "subject").length;
}

/** The matches worth showing, best first. Equals keep the page's order. */
export function strongMatches<Match extends Score>(terms: Term[], matches: Match[]): Match[] {
  const ranked = matches.toSorted((a, b) => b.points - a.points);
  const [best] = ranked;
  if (!best) return [];
  const needed = subjectsFound(terms, best);
  const kinds = best.found.filter((index) => terms[index]?.use === "kind");
  const strong = ranked.filter(
    (match) =>
      match.points >= best.points * MIN_SHARE_OF_BEST &&
      subjectsFound(terms, match) >= needed &&
      (kinds.length === 0 || kinds.some((index) => match.found.includes(index))),
  );
  const ordinal = terms.find((term, index) => term.ordinal !== undefined && !best.found.includes(index))?.ordinal;
  const picked =
    ordinal === undefined ? undefined : strong.filter((match) => match.points > best.points - 0.1).at(ordinal);
  return picked ? [picked, ...strong.filter((match) => match !== picked)] : strong;
}
