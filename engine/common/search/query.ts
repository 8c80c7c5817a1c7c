import type { Term } from "./match.ts";
import { FILLER_WORDS, KINDS, ORDINALS, SYNONYMS } from "./vocabulary.ts";
import { isUnspaced, stemOf, wordsOf } from "./words.ts";

const MAX_TERMS = 24;
/** German puts the kind at the end of the word: "Passwortfeld". */
const KIND_ENDING = /^(.{3,}?)[-s]?(feld|knopf|button|schalter|auswahl)$/;

function stemsOf(text: string): string[] {
  return wordsOf(text).map(stemOf);
}

function indexByStem(entries: [words: string, values: string[]][]): Map<string, string[]> {
  const index = new Map<string, string[]>();
  for (const [words, values] of entries)
    for (const stem of stemsOf(words)) index.set(stem, [...(index.get(stem) ?? []), ...values]);
  return index;
}

const fillers = new Set(wordsOf(FILLER_WORDS));
const synonyms = indexByStem(SYNONYMS.split("\n").map((line) => [line, stemsOf(line)]));
const kinds = indexByStem(Object.entries(KINDS).map(([words, roles]) => [words, roles.split(" ")]));
const ordinals = new Map(
  Object.entries(ORDINALS).flatMap(([words, index]) => wordsOf(words).map((word) => [word, index] as const)),
);

function isKnown(word: string): boolean {
  return synonyms.has(stemOf(word)) || kinds.has(stemOf(word));
}

function splitWord(word: string): string[] {
  if (isUnspaced(word))
    return [...new Intl.Segmenter(undefined, { granularity: "word" }).segment(word)].map(({ segment }) => segment);
  return (!isKnown(word) && KIND_ENDING.exec(word)?.slice(1)) || [word];
}

/** "sign in" is one word, and not "sign" and a filler. Two words for a kind stay apart if the first has a meaning too. */
function joinPhrases(words: string[]): string[] {
  const joined: string[] = [];
  for (const word of words) {
    const last = joined.at(-1) ?? "";
    const isPhrase = synonyms.has(stemOf(last + word)) || (isKnown(last + word) && !synonyms.has(stemOf(last)));
    if (last && isPhrase && stemOf(last + word) !== stemOf(last)) joined[joined.length - 1] = last + word;
    else joined.push(word);
  }
  return joined;
}

function termFor(word: string, isFiller: boolean): Term {
  const stem = stemOf(word);
  const roles = kinds.get(stem) ?? [];
  const ordinal = ordinals.get(word);
  const onlyKind = roles.length > 0 && !synonyms.has(stem);
  return {
    word,
    stem,
    synonyms: synonyms.get(stem) ?? [],
    roles,
    ordinal,
    use: isFiller || ordinal !== undefined ? "filler" : onlyKind ? "kind" : "subject",
  };
}

/** Each word as often as it is said. */
export function termsOf(query: string): Term[] {
  const words = joinPhrases(wordsOf(query).flatMap(splitWord));
  // A query without a word, such as "?", can only be meant to the letter.
  if (words.length === 0) return [{ ...termFor(query.trim(), false), literal: true }];
  const hasSubject = words.some((word) => !fillers.has(word) && !ordinals.has(word));
  const terms = words.map((word) => termFor(word, fillers.has(word)));
  return hasSubject ? terms : terms.map((term) => ({ ...term, use: "subject" }));
}

export function parseQuery(query: string): Term[] {
  return [...new Map(termsOf(query).map((term) => [term.word, term])).values()].slice(0, MAX_TERMS);
}

/** The things that a query lists, as "Save button, Town field and the menu" does. None where it asks for one. */
export function splitQuery(query: string): string[] {
  const things = query
    .split(/,(?!\d)|[;\n]|\s(?:and|or|und|oder)\s(?=(?:[^"]*"[^"]*")*[^"]*$)/)
    .map((thing) => thing.trim())
    .filter((thing) => wordsOf(thing).some((word) => !fillers.has(word)));
  return things.length > 1 ? [...new Set(things)] : [];
}
