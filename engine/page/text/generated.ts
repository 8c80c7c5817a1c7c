import { parentOf } from "../dom/tree.ts";
import { isMasked } from "../elements/secrets.ts";
import { ANY_STYLING } from "./aspects.ts";
import { counterValues, type Pseudo } from "./counters.ts";
import { Look } from "./look.ts";
import { numeral, ordinalOf } from "./numbering.ts";
import { keepsSpaces, type Piece, pieceOf } from "./pieces.ts";
import { mayGenerate } from "./styling.ts";

// The text that a style draws: signs, units, labels and numbers. Bullets, arrows and icons say nothing, and are left out.

const STRING = String.raw`"(?:[^"\\]|\\.)*"`;
/** A string, a function, or the slash after which the text for screen readers follows. */
const CONTENT_PART = new RegExp(String.raw`${STRING}|[\w-]+\((?:${STRING}|[^"()])*\)|/`, "g");
const COUNTER = new RegExp(String.raw`^counter(s?)\(([^,)]+)(?:, (${STRING}))?(?:, ([^)]+))?\)$`);
const ICON_FONT = /icon|awesome|glyph|material|symbols/i;
const TELLING = /[\p{L}\p{N}\p{Sc}%‰°±−≠≤≥✓✔✗✘☑☒★☆]/u;
/** After a word, they are what opens and shuts a panel. */
const SIGN = /^\s*[-+]\s*$/;
const TELLING_BY_A_NUMBER = /[-+–()<>~≈.,×*▲▼△▽↑↓]/;
const NUMBER = /^[^\p{L}\d]*\d[^\p{L}]*\p{L}{0,3}\s*$/u;
const MAX_NUMBER_CHARS = 60;

function unquoted(string: string): string {
  return string
    .slice(1, -1)
    .replace(/\\(?:([\da-f]{1,6}) ?|(.))/gi, (_, code?: string, sign?: string) =>
      code ? String.fromCodePoint(Number.parseInt(code, 16)) : (sign ?? ""),
    );
}

function ordinalsAround(element: Element): number[] {
  const ordinals: number[] = [];
  for (let each: Element | undefined = element; each; each = parentOf(each)) {
    const ordinal = each.localName === "li" ? ordinalOf(each) : undefined;
    if (ordinal !== undefined) ordinals.unshift(ordinal);
  }
  return ordinals;
}

function partText(part: string, element: Element, pseudo: Pseudo): string {
  if (part.startsWith('"')) return unquoted(part);
  const [, nested, name, separator = '""', counterStyle = "decimal"] = COUNTER.exec(part) ?? [];
  if (!name) return "";
  const values = name === "list-item" ? ordinalsAround(element) : counterValues(element, pseudo, name);
  return (nested ? values : values.slice(-1)).map((value) => numeral(value, counterStyle)).join(unquoted(separator));
}

function contentText(content: string, element: Element, pseudo: Pseudo): string {
  const parts = [...(content.match(CONTENT_PART) ?? []), "/"];
  const drawn = parts.slice(0, parts.indexOf("/")).map((part) => partText(part, element, pseudo));
  // Icon fonts draw from the private use area, which reads as nothing.
  return drawn.join("").replace(/\p{Co}/gu, "");
}

function isTelling(text: string, element: Element, pseudo: Pseudo, style: CSSStyleDeclaration): boolean {
  if (!element.firstChild) return true;
  if (ICON_FONT.test(style.fontFamily.split(",")[0] ?? "")) return false;
  if (TELLING.test(text) || (pseudo !== "::after" && SIGN.test(text))) return true;
  if (!TELLING_BY_A_NUMBER.test(text) || element.childElementCount > 2) return false;
  const own = element.textContent?.trim() ?? "";
  return own.length <= MAX_NUMBER_CHARS && NUMBER.test(own);
}

function standsApart(style: CSSStyleDeclaration, pseudo: Pseudo): boolean {
  const side = pseudo === "::before" ? "right" : "left";
  const gaps = [`margin-${side}`, `padding-${side}`].map((name) => Number.parseFloat(style.getPropertyValue(name)));
  return style.display !== "inline" || gaps.some((gap) => gap > 0);
}

/** What `::before` or `::after` writes. */
export function generatedPiece(look: Look, pseudo: "::before" | "::after"): Piece | undefined {
  const { element } = look;
  if (!mayGenerate(element, look.styling)) return undefined;
  const style = getComputedStyle(element, pseudo);
  const { content } = style;
  if (content === "none" || content === '""' || style.display === "none" || style.visibility !== "visible")
    return undefined;
  // A tooltip waits for the pointer, and the line numbers of a listing are no part of its code.
  if (
    style.opacity === "0" ||
    isMasked(style) ||
    (content.includes("counter") && keepsSpaces(look) && element.closest("pre,code"))
  )
    return undefined;
  const text = contentText(content, element, pseudo);
  if (!/\S/.test(text) || !isTelling(text, element, pseudo, style)) return undefined;
  const piece = pieceOf(text, element, new Look(element, ANY_STYLING, look, style));
  if (!standsApart(style, pseudo)) return piece;
  return { ...piece, text: pseudo === "::before" ? `${piece.text} ` : ` ${piece.text}` };
}

/** The number or sign before an item of a list, such as "3." or "b."; empty for a bullet. */
export function markerOf({ element, style, styling }: Look): string {
  if (!style.display.includes("list-item")) return "";
  const type = style.listStyleType;
  const own = mayGenerate(element, styling) ? getComputedStyle(element, "::marker").content : "normal";
  if (own !== "normal" || type.startsWith('"')) {
    const text = contentText(own === "normal" ? type : own, element, "::marker")
      .replace(/[\s\p{Cc}]+/gu, " ")
      .trim();
    return TELLING.test(text) || SIGN.test(text) ? text : "";
  }
  const isNumbered = numeral(1, type) !== "" && style.listStyleImage === "none";
  const ordinal = isNumbered ? ordinalOf(element) : undefined;
  return ordinal === undefined ? "" : `${numeral(ordinal, type)}.`;
}
