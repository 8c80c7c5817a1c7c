import { figuresOf } from "./figures.ts";
import type { TargetTerm } from "./fit.ts";
import type { Term } from "./match.ts";
import { termsOf } from "./query.ts";
import { LEADING_WORDS, LINKING_WORDS, LOOSE_WORDS, PLACE_WORDS, ROW_WORDS } from "./vocabulary.ts";
import { stemOf, wordsOf } from "./words.ts";

const PLACE_ROLES = ["table", "form", "img"];
const loose = new Set(wordsOf(LOOSE_WORDS).map(stemOf));
const leading = new Set(wordsOf(LEADING_WORDS));
const links = new Set(wordsOf(LINKING_WORDS));
const places = new Set(wordsOf(PLACE_WORDS));
const rows = new Set(wordsOf(ROW_WORDS));

/** "button" in "Zoom in button", but neither "Photos" nor "table" in "Edit in …". */
function isKindOfControl({ use, word, roles }: Term): boolean {
  return use === "kind" && !word.endsWith("s") && !roles.some((role) => PLACE_ROLES.includes(role));
}

/** "in" ends "Zoom in" and "IT" names a row. The capital of "plan A" is no article either. */
function withMeantFillers(terms: Term[], target: string): Term[] {
  // Once the kind has been said, another such word names a place: "Save button in Editor".
  const linkAt = terms.findLastIndex(({ word }) => links.has(word));
  const hasKind = terms.some((term, index) => index < linkAt && isKindOfControl(term));
  const isKind = (term: Term, index: number): boolean => isKindOfControl(term) && !(hasKind && index > linkAt);
  const last = terms.findLast((term, index) => !isKind(term, index) && (index > 0 || !leading.has(term.word)));
  const isMeant = (term: Term): boolean =>
    (term === last && !places.has(term.word) && term.ordinal === undefined) ||
    (term.word === "a" && /\S\s+A\b/.test(target));
  return terms.map((term) => (term.use === "filler" && isMeant(term) ? { ...term, use: "subject" } : term));
}

function partAfter(before: TargetTerm | undefined, term: Term): TargetTerm["part"] {
  const { part = "lead", word = "" } = before ?? {};
  const isFiller = term.use === "filler";
  if (part === "lead") return isFiller && (leading.has(term.word) || term.ordinal !== undefined) ? "lead" : "what";
  if (isFiller && (links.has(term.word) || rows.has(term.word))) return "link";
  if (part === "what") return "what";
  return rows.has(word) || part === "row" ? "row" : "where";
}

/** The words of `find`, held to their meaning: no part of a word counts, nor a word that means nearly the same. */
export function parseTarget(target: string): TargetTerm[] {
  const plain = target.replace(/\bnext to\b/gi, "beside").replace(/['’]s(?= (row|card|entry)\b)/gi, "");
  const terms: TargetTerm[] = [];
  const all = withMeantFillers(termsOf(plain), plain);
  const [words, figures = []] = [wordsOf(plain), figuresOf(plain)];
  for (const [index, given] of all.entries()) {
    const isLeadingRow = rows.has(given.word) && terms.every(({ part }) => part === "lead");
    const term: Term = isLeadingRow ? { ...given, use: "kind", roles: ["row"] } : given;
    const part = partAfter(terms.at(-1), term);
    const synonyms = loose.has(term.stem) ? [] : term.synonyms.filter((stem) => stem !== term.stem && !loose.has(stem));
    // The second button need not stand in the second row or section, so those are never counted by their buttons.
    const countsPlaces = term.ordinal !== undefined && part !== "lead";
    const isOfRow = part !== "what" && rows.has(all[index + 1]?.word ?? "");
    const meaning = isOfRow ? { rowPlace: term.ordinal } : { use: "subject" as const };
    const isRepeat = part !== "what" && terms.some((each) => each.word === term.word && each.part === "what");
    terms.push({
      ...term,
      part,
      synonyms,
      isRepeat,
      strict: true,
      figures: figures.filter((_, place) => words[place] === term.word),
      ...(countsPlaces && { ...meaning, ordinal: undefined }),
    });
  }
  return terms;
}
