import { perRun } from "../dom/per-run.ts";
import { parentOf } from "../dom/tree.ts";

const ROMAN = Object.entries({
  m: 1000,
  cm: 900,
  d: 500,
  cd: 400,
  c: 100,
  xc: 90,
  l: 50,
  xl: 40,
  x: 10,
  ix: 9,
  v: 5,
  iv: 4,
  i: 1,
});
const MAX_ROMAN = 3_999;
const LATIN = "abcdefghijklmnopqrstuvwxyz";
const GREEK = "αβγδεζηθικλμνξοπρστυφχψω";
const LISTS = "ol,ul,menu";

function roman(number: number): string {
  let [text, rest] = ["", number];
  for (const [letters, worth] of ROMAN) {
    text += letters.repeat(Math.floor(rest / worth));
    rest %= worth;
  }
  return text;
}

function lettered(number: number, alphabet: string): string {
  if (number === 0) return "";
  return lettered(Math.floor((number - 1) / alphabet.length), alphabet) + alphabet[(number - 1) % alphabet.length];
}

/** A number in one of CSS's counter styles. Bullets give nothing, and the rarer scripts give digits. */
export function numeral(number: number, counterStyle: string): string {
  if (/^(none|disc|circle|square|disclosure-|")/.test(counterStyle)) return "";
  if (counterStyle === "decimal-leading-zero") return String(number).padStart(2, "0");
  const [, letterCase, script] = /^(lower|upper)-(alpha|latin|greek|roman)$/.exec(counterStyle) ?? [];
  if (!script || number < 1 || (script === "roman" && number > MAX_ROMAN)) return String(number);
  const text = script === "roman" ? roman(number) : lettered(number, script === "greek" ? GREEK : LATIN);
  return letterCase === "upper" ? text.toUpperCase() : text;
}

function listOf(item: Element): Element | undefined {
  return item.parentElement?.closest(LISTS) ?? parentOf(item);
}

const ordinalsIn = perRun((list: Element): Map<Element, number> => {
  const items = [...list.querySelectorAll(list.matches(LISTS) ? "li" : ":scope > *")].filter(
    (item) => listOf(item) === list && getComputedStyle(item).display.includes("list-item"),
  );
  const ordered = list instanceof HTMLOListElement ? list : undefined;
  const step = ordered?.reversed ? -1 : 1;
  let next = step < 0 && !list.hasAttribute("start") ? items.length : (ordered?.start ?? 1);
  const ordinals = new Map<Element, number>();
  for (const item of items) {
    if (item instanceof HTMLLIElement && /\d/.test(item.getAttribute("value") ?? "")) next = item.value;
    ordinals.set(item, next);
    next += step;
  }
  return ordinals;
});

export function ordinalOf(item: Element): number | undefined {
  const list = listOf(item);
  return list && ordinalsIn(list).get(item);
}
