import { countOfChoices } from "../../../common/choice-counts.ts";
import { isSameMoment } from "./dates.ts";

/** What a field holds, against what was entered. */
export type Likeness = "same" | "formatted" | "changed";

const SEPARATOR = /[\s\-‐–()/.,:]/u;
const ADDED_BY_FORMATTERS = /[\s\-‐–()/.,:+%\p{Sc}]/u;
const QUANTITY = /^([^\d.,]*)([.,]?\d(?:[\d.,' ]*\d)?)(\D*)$/;
const COUNTRY_CODE = /^\+\d{1,3}[ (-]/;
const INVISIBLE = /[\u200b\u200e\u200f\u2066-\u2069\ufeff]/g;
const ENCLOSING_SIGNS = /^[^\p{L}\p{N}−-]+|[^\p{L}\p{N}]+$/gu;
const MAX_SEARCHED_CHARS = 500;
/** How many words a mask may add or take away with its spaces. */
const MASK_WORDS = 4;

function tidy(text: string): string {
  return text.replace(INVISIBLE, "").normalize().replace(/\s+/g, " ").trim();
}

/** A number in its shortest spelling, or undefined if its digits are not grouped as a number's are. */
function readDigits(digits: string, point: "." | ","): string | undefined {
  const [whole = "", fraction = "", ...rest] = digits.split(point);
  const isGrouped = /^(\d*|[1-9]\d{0,2}([.,' ]\d{2,3})*[.,' ]\d{3})$/.test(whole);
  if (rest.length > 0 || !isGrouped || /\D/.test(fraction)) return undefined;
  return `${whole.replace(/\D/g, "").replace(/^0+/, "")}.${fraction.replace(/0+$/, "")}`;
}

/** An amount such as "-$1,234.50". "1,234" has two meanings; the one with a decimal point comes first. */
function readQuantity(text: string): { meanings: string[]; unit: string } | undefined {
  const [, before = "", digits = "", after = ""] = (text.length < 60 && QUANTITY.exec(text)) || [];
  const sign = /[-−][\s\p{Sc}]*$/u.test(before) && !/\p{L}-$/u.test(before) ? "-" : "";
  const meanings = ([".", ","] as const).flatMap((point) => readDigits(digits, point) ?? []);
  if (!digits || meanings.length === 0) return undefined;
  return { meanings: meanings.map((each) => sign + each), unit: (before + after).replace(/[\s\-−+\p{Sc}]/gu, "") };
}

/** Whether `held` is `entered` with separators put in, or with those beside a digit swapped or dropped. */
function differsInSeparators(entered: string, held: string): boolean {
  let at = 0;
  for (let index = 0; index < entered.length; index++) {
    const character = entered.charAt(index);
    const skipped = at;
    while (held[at] !== character && ADDED_BY_FORMATTERS.test(held.charAt(at))) at++;
    if (held[at] === character) {
      at++;
      continue;
    }
    const around = entered.slice(Math.max(index - 2, 0), index + 3);
    const isSign = index === 0 && character === "-";
    const isPointLost = /[.,:]/.test(character) && at === skipped;
    if (!SEPARATOR.test(character) || !/\d/.test(around) || isSign || isPointLost) return false;
    at = skipped;
  }
  return [...held.slice(at)].every((character) => ADDED_BY_FORMATTERS.test(character));
}

function isFormatted(entered: string, held: string): boolean {
  if (entered === held || isSameMoment(entered, held)) return true;
  const [asked, got] = [readQuantity(entered), readQuantity(held)];
  if (asked && got) {
    // Leading zeros make it a code, such as a postcode, and no amount.
    const lostZeros = /^0\d/.test(entered) && !held.replace(/\D/g, "").startsWith("0");
    const keptUnit = asked.unit === got.unit || (asked.unit === "" && got.unit.length <= 3);
    return got.meanings.includes(asked.meanings[0] ?? "") && keptUnit && !lostZeros;
  }
  if (entered === "") return /^[\s\-()/.,:_\p{Sc}%]*$/u.test(held.replace(COUNTRY_CODE, ""));
  const national = entered.replace(/\D/g, "").length >= 7 ? held.replace(COUNTRY_CODE, "") : held;
  return differsInSeparators(entered, held) || differsInSeparators(entered, national);
}

/** Case, spacing, a mask's separators and the spelling of an amount or date are formatting. All else is a change. */
export function compareText(entered: string, held: string): Likeness {
  if (entered === held) return "same";
  return isFormatted(tidy(entered).toLowerCase(), tidy(held).toLowerCase()) ? "formatted" : "changed";
}

/** Whether a text shows a value, formatted or not, as whole words: "120" does not show "12". */
export function standsIn(text: string, value: string): boolean {
  const wanted = tidy(value);
  if (wanted === "" || wanted.length > MAX_SEARCHED_CHARS) return false;
  const words = tidy(text).slice(0, MAX_SEARCHED_CHARS).split(" ");
  const count = wanted.split(" ").length;
  for (let length = Math.max(count - MASK_WORDS, 1); length <= count + MASK_WORDS; length++) {
    const runs = words.map((_, start) => words.slice(start, start + length).join(" "));
    const spellings = runs.flatMap((run) => [run, run.replace(ENCLOSING_SIGNS, "")]);
    if (spellings.some((spelling) => compareText(wanted, spelling) !== "changed")) return true;
  }
  return false;
}

export function compareExactly(entered: string, held: string): Likeness {
  return entered === held ? "same" : "changed";
}

/** Editors differ in how they keep the space between paragraphs, and some set typographic quotes. */
export function compareProse(entered: string, held: string): Likeness {
  const lines = (text: string): string => text.split("\n").map(tidy).filter(Boolean).join("\n");
  const plain = (text: string): string => tidy(text).replace(/[‘’]/g, "'").replace(/[“”]/g, '"');
  if (lines(entered) === lines(held)) return "same";
  return plain(entered) === plain(held) ? "formatted" : "changed";
}

/** How many choices a widget holds by its count, with the labels that it shows. Undefined where it has no count. */
export function countHeld(labels: string[], shown: string): number | undefined {
  return countOfChoices(shown, labels.filter((label) => compareChoice(label, shown) === "same").length);
}

/** Like `compareChoice`, and a count stands for the labels that are not shown if it is just theirs. */
export function compareAmong(labels: string[], label: string, shown: string): Likeness {
  return labels.length > 1 && countHeld(labels, shown) === labels.length ? "same" : compareChoice(label, shown);
}

/** `shown` has a line for each text of the widget. One may hold several choices, or a part of the option's label. */
export function compareChoice(label: string, shown: string): Likeness {
  const pieces = (text: string): string[] =>
    [text.replace(/\s+/g, " "), ...text.split("\n"), ...text.split(/\n|, | [(–—-]|: |\)/)].map((each) => each.trim());
  const [whole = "", ...parts] = pieces(label.toLowerCase());
  const heads = [whole, ...parts.filter((part) => part && whole.startsWith(part))];
  return pieces(shown.toLowerCase()).some((each) => heads.includes(each)) ? "same" : "changed";
}
