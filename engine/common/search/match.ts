import { type Figure, figuresOf, isSaidAs } from "./figures.ts";
import { isUnspaced, stemOf, wordsOf } from "./words.ts";

/** One word of a query, with all that the vocabulary knows of it, so that the page code needs none. */
export interface Term {
  word: string;
  stem: string;
  synonyms: string[];
  /** The roles that the word asks for, as "button" does. */
  roles: string[];
  /** A subject has to be found; a kind names only a role; a filler counts only as part of a name. */
  use: "subject" | "kind" | "filler";
  ordinal?: number;
  literal?: boolean;
  /** Only the word itself, its plural or a synonym counts: "Ann" is not "Anne", nor "Delete" "Deleted". */
  strict?: boolean;
  /** Of a strict term: the ways in which the query has it, one of which the page must have too. */
  figures?: Figure[];
}

export interface TextMatch {
  /** For each term, from 0 (absent) to 1 (the very word). */
  strengths: number[];
  /** How much of the text is words of the query, from 0 to 1. */
  share: number;
  /** It has a word of the query together with the number that follows it there, such as "Part 3". */
  numbered: boolean;
  /** It has that word only with another number. */
  misnumbered: boolean;
}

const STRENGTH = { word: 1, stem: 0.92, synonym: 0.8, part: 0.65, partSynonym: 0.55 };
const MIN_PART_CHARS = 4;

/** The start of a longer word, or the end of a compound. Numbers match only whole. */
function isPartOf(word: string, stem: string, part: string): boolean {
  if (part.length < MIN_PART_CHARS || /\d$/.test(part)) return false;
  return word.startsWith(part) || (stem.endsWith(part) && stem.length >= part.length + MIN_PART_CHARS);
}

function wholeStrength(term: Term, word: string, stem: string): number {
  if (word === term.word) return STRENGTH.word;
  if (term.use === "filler") return 0;
  if (stem === term.stem && (!term.strict || word === `${term.word}s` || `${word}s` === term.word))
    return STRENGTH.stem;
  return term.synonyms.includes(stem) ? STRENGTH.synonym : 0;
}

function partStrength(term: Term, word: string, stem: string): number {
  if (term.use !== "subject") return 0;
  if (isUnspaced(word) && word.includes(term.word)) return term.strict ? STRENGTH.word : STRENGTH.stem;
  if (term.strict) return 0;
  if (isPartOf(word, stem, term.stem) || isPartOf(word, stem, term.word)) return STRENGTH.part;
  const isCompound = term.synonyms.some((other) => other.length > MIN_PART_CHARS + 1 && isPartOf(word, stem, other));
  return isCompound ? STRENGTH.partSynonym : 0;
}

/** Matches texts against one query. Pages repeat their words and labels, so each is judged once. */
export class Matcher<Word extends Term = Term> {
  private readonly words = new Map<string, number[] | null>();
  private readonly texts = new Map<string, TextMatch>();
  /** What a pair of words must start with to be worth joining. */
  private readonly openings: Set<string>;

  private readonly isStrict: boolean;

  constructor(readonly terms: Word[]) {
    this.isStrict = terms.some(({ strict }) => strict);
    const stems = terms.flatMap((term) => (term.use === "filler" ? [] : [term.word, ...term.synonyms]));
    this.openings = new Set(stems.flatMap((stem) => Array.from(stem, (_, length) => stem.slice(0, length))));
  }

  match(text: string): TextMatch {
    const known = this.texts.get(text) ?? this.judge(text);
    this.texts.set(text, known);
    return known;
  }

  private strengthsOf(word: string): number[] | null {
    let strengths = this.words.get(word);
    if (strengths !== undefined) return strengths;
    const stem = stemOf(word);
    strengths = this.terms.map((term) => wholeStrength(term, word, stem) || partStrength(term, word, stem));
    if (!strengths.some(Boolean)) strengths = null;
    this.words.set(word, strengths);
    return strengths;
  }

  /** What a run of unspaced words says beyond the query. */
  restOf(word: string): string {
    return isUnspaced(word) ? this.terms.reduce((rest, term) => rest.replace(term.word, ""), word) : "";
  }

  private withSignsAsSaid(strengths: number[] | null, shown: Figure | undefined): number[] | null {
    if (!strengths || !this.isStrict) return strengths;
    const kept = strengths.map((strength, index) => (isSaidAs(this.terms[index]?.figures ?? [], shown) ? strength : 0));
    return kept.some(Boolean) ? kept : null;
  }

  /** The number that the query has after this word, if any. */
  private numberAfter(strengths: number[]): string | undefined {
    const isBefore = (index: number): boolean => this.terms[index]?.use === "subject" && Boolean(strengths[index]);
    return this.terms.find(({ word }, index) => isBefore(index - 1) && /^\d/.test(word))?.word;
  }

  private judge(text: string): TextMatch {
    const words = wordsOf(text);
    const strengths = this.terms.map((term): number => (term.literal && text.includes(term.word) ? 1 : 0));
    const used = new Set<number>();
    const numbers: boolean[] = [];
    const count = (found: number[] | null, ...places: number[]): void => {
      for (const [index, strength] of found?.entries() ?? []) {
        strengths[index] = Math.max(strengths[index] ?? 0, strength);
        if (strength) for (const place of places) used.add(place);
      }
    };
    const figures = this.isStrict ? figuresOf(text) : undefined;
    for (const [place, word] of words.entries()) {
      const found = this.withSignsAsSaid(this.strengthsOf(word), figures?.[place]);
      count(found, ...(found && this.isStrict && this.restOf(word) ? [] : [place]));
      const [wanted, next = ""] = [found && this.numberAfter(found), words[place + 1]];
      if (wanted && /^\d/.test(next)) numbers.push(next === wanted);
      if (place + 1 === words.length || !this.openings.has(word) || figures?.[place]?.signs) continue;
      const pair = word + words[place + 1];
      const stem = stemOf(pair);
      count(
        this.terms.map((term) => wholeStrength(term, pair, stem)),
        place,
        place + 1,
      );
    }
    const numbered = numbers.includes(true);
    const share = words.length > 0 ? used.size / words.length : 1;
    return { strengths, share, numbered, misnumbered: !numbered && numbers.length > 0 };
  }
}
