import { escapeCharacter } from "@hermes-tabs/shared-protocol/text";
import { inherited, type Look, type Marks, NO_MARKS } from "./look.ts";
import { boxOfText, isUnseen } from "./unseen.ts";

/** A stretch of text that is set in one way. A plain space in it may collapse; all other white space is drawn. */
export interface Piece {
  text: string;
  marks: Marks;
  node?: Node;
}

/** Stands for a space that the page keeps, until the line is put together. */
const KEPT_SPACE = "\u2007";
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are not drawn, and one of them marks refs.
const UNDRAWN = /[\u0000-\u0008\u000b\u000e-\u001f\u007f-\u009f\u00ad\u200b\ufeff]/g;
/** They turn the text after them round, so they are shown: "a\u202efdp.exe" is drawn as "aexe.pdf". */
const OVERRIDES = /[\u202d\u202e]/g;
/** Tag characters spell out text that is never drawn. Only a flag has a use for a few. */
const FLAG_OR_TAGS = /(\u{1f3f4}[\u{e0020}-\u{e007e}]{1,6}\u{e007f})|[\u{e0000}-\u{e007f}]+/gu;
const MAY_BE_UNDRAWN = /[^\t\n -~]/;
const UNTIDY = /^\s|\s$| {2}|[\u00a0\u2007]/;
const STARTS_WORD = /^[\p{Lu}\d]/u;
const ENDS_WORD = /[\p{L}\d]/u;
/** A gap of this share of the text's height parts two words. */
const MIN_GAP = 0.2;

export function plainPiece(text: string): Piece {
  return { text, marks: NO_MARKS };
}

export function keepsSpaces(look: Look): boolean {
  const mode = inherited(look, "whiteSpaceCollapse");
  return mode === "preserve" || mode === "break-spaces";
}

function withSpacesKept(text: string): string {
  return text.replace(/\r\n?/g, "\n").replace(/[ \u00a0]/g, KEPT_SPACE);
}

function spaced(text: string, look: Look): string {
  // Single spaces between words read the same however the style treats them.
  if (!/[^\S ]|^ | $| {2}/.test(text)) return text;
  const mode = inherited(look, "whiteSpaceCollapse");
  if (mode === "collapse") return text.replace(/[ \t\n\r\f]{2,}|[\t\n\r\f]/g, " ");
  return mode === "preserve-breaks" ? text.replace(/[ \t\r\f]+/g, " ") : withSpacesKept(text);
}

function drawnOf(written: string): string {
  if (!MAY_BE_UNDRAWN.test(written)) return written;
  return written.replace(UNDRAWN, "").replace(OVERRIDES, escapeCharacter).replace(FLAG_OR_TAGS, "$1");
}

function marked(text: string, node: Node, look: Look): Piece {
  if (!/\S/.test(text)) return { text, node, marks: NO_MARKS };
  return { text, node, marks: isUnseen(node, look) ? { ...look.marks, unseen: true } : look.marks };
}

/** `node` is the text or, for what a style draws, its element. */
export function pieceOf(written: string, node: Node, look: Look): Piece {
  return marked(spaced(drawnOf(written), look), node, look);
}

/** The value of a field or editor, in which every space counts. */
export function valuePiece(value: string, look: Look): Piece {
  return marked(withSpacesKept(drawnOf(value)), look.element, look);
}

/** Two numbers, or a badge and the word after it, that stand apart only by a margin must not read as one. */
export function needsSpaceBetween(one: Piece | undefined, next: Piece): boolean {
  if (!one || !STARTS_WORD.test(next.text) || !ENDS_WORD.test(one.text.slice(-1))) return false;
  if (one.marks.shift !== next.marks.shift) return false;
  if (!(one.node instanceof Text && next.node instanceof Text)) return false;
  const before = boxOfText(one.node);
  return boxOfText(next.node).left - before.right > before.height * MIN_GAP;
}

function tidyLine(line: string): string {
  if (!UNTIDY.test(line)) return line;
  const words = line.trimStart();
  const indent = line.slice(0, line.length - words.length).replaceAll(" ", "");
  // One no-break space pads a text; several indent it.
  const text = (indent === "\u00a0" ? "" : indent) + words.replace(/[ \u00a0]{2,}/g, " ");
  return words && text.replace(/[\u00a0\u2007]/g, " ").trimEnd();
}

/** Collapses what the browser collapses, and drops empty lines at both ends. Indentation stays. */
export function tidy(text: string): string {
  if (!text.includes("\n")) return tidyLine(text);
  return text.split("\n").map(tidyLine).join("\n").replace(/^\n+/, "").trimEnd();
}
