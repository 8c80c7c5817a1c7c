import { foldSpelling, WORD } from "./words.ts";

/** The signs around a word that make it another: `-1` is not `1`, nor `1.5` `15`, `$5` `€5` or `C#` `C`. */
export interface Figure {
  signs: string;
  currency: string;
}

const MAY_HAVE_SIGNS = /[-−+<>≤≥\p{Sc}#]|\d[.,]\d/u;
const BEFORE_NUMBER = /(?:([<>≤≥]=?) ?)?(?:(?<![\p{L}\p{N}])([-−+])|(?<=\d)([.,]))?(?:(\p{Sc}) ?)?$/u;
const AFTER_NUMBER = /^(?:([.,])\d| ?(\p{Sc}))?/u;
const REACH = 7;
const PLAIN: Figure = { signs: "", currency: "" };

function figureOf(word: string, before: string, after: string): Figure {
  if (!/^\d/.test(word)) return after.startsWith("#") && !/^#\d/.test(after) ? { signs: "#", currency: "" } : PLAIN;
  const [, comparison = "", sign = "", point = "", leading] = BEFORE_NUMBER.exec(before) ?? [];
  const [, fraction = "", trailing] = AFTER_NUMBER.exec(after) ?? [];
  const signs = `${comparison}${sign.replace("−", "-")}${point && "."}${fraction && ","}`;
  return { signs, currency: leading ?? trailing ?? "" };
}

/** One for each of the text's words. Undefined where all are plain. */
export function figuresOf(text: string): Figure[] | undefined {
  if (!MAY_HAVE_SIGNS.test(text)) return undefined;
  const folded = foldSpelling(text);
  return Array.from(folded.matchAll(WORD), ({ 0: word, index }) =>
    figureOf(word, folded.slice(Math.max(index - REACH, 0), index), folded.slice(index + word.length).slice(0, REACH)),
  );
}

/** A currency may be left unsaid. */
export function isSaidAs(said: Figure[], shown = PLAIN): boolean {
  return (said.length > 0 ? said : [PLAIN]).some(
    ({ signs, currency }) => signs === shown.signs && (!currency || !shown.currency || currency === shown.currency),
  );
}
