import { type Marks, NO_MARKS } from "./look.ts";
import type { Piece } from "./pieces.ts";

// Plain text has no strike-through or small print, so signs stand in for them. All readers use the same.

/** Makes one of our signs for the stretch from `first` to `last`. */
export type SignMaker<Part> = (text: string, first: Part, last: Part) => Part;

const UNSEEN_OPENING = "[unseen: ";
const EDIT_SIGNS = { struck: "~~", inserted: "++" };
const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}]/u;
/** An exponent or a note's number, and not the end of "1st" or a trade mark. */
const EXPONENT = /^([-−+(]*\d|[-−+(]*\p{L}(?!\p{L}))/u;

export function textOf(pieces: Piece[]): string {
  return pieces.reduce((all, { text }) => all + text, "");
}

/** Rewrites each stretch of one line that has the mark, less the white space at its ends. */
function rewrite<Part extends Piece>(
  words: Part[],
  mark: keyof Marks,
  change: (stretch: Part[], before: string, after: string) => Part[],
): Part[] {
  const written: Part[] = [];
  for (let start = 0, end = 1; start < words.length; start = end++) {
    const first = words[start] as Part;
    if (!first.marks[mark]) {
      written.push(first);
      continue;
    }
    for (let next = end; next < words.length; next++) {
      const { text, marks } = words[next] as Part;
      if (marks[mark] === first.marks[mark]) end = next + 1;
      else if (/[\S\n]/.test(text)) break;
    }
    const [before, after] = [written.at(-1)?.text.at(-1) ?? "", words[end]?.text[0] ?? ""];
    for (const part of change(words.slice(start, end), before, after)) written.push(part);
  }
  return written;
}

function reversed<Part extends Piece>(stretch: Part[]): Part[] {
  if (RIGHT_TO_LEFT.test(textOf(stretch))) return stretch;
  const backwards = (text: string): string => (text.match(/\P{M}\p{M}*/gu) ?? []).reverse().join("");
  return stretch.map((part) => ({ ...part, text: backwards(part.text) })).reverse();
}

/** Without them 10² would read as 102. H₂O needs none. */
function shiftSigns(stretch: Piece[], before: string, after: string): [string, string] | undefined {
  const text = textOf(stretch);
  const isRaised = stretch[0]?.marks.shift === "raised";
  if (!/\S/.test(before) || !EXPONENT.test(text) || (!isRaised && !/\d/.test(before))) return undefined;
  const sign = isRaised ? "^" : "_";
  return /^[-−+]?[\p{L}\d.,]+$/u.test(text) && !/[\p{L}\d]/u.test(after) ? [sign, ""] : [`${sign}(`, ")"];
}

function wordsOf<Part extends Piece>(piece: Part): Part[] {
  if (piece.marks === NO_MARKS) return [piece];
  const words = piece.text.match(/\s+|\S+/g) ?? [];
  return words.map((text) => ({ ...piece, text, marks: /\S/.test(text) ? piece.marks : NO_MARKS }));
}

/** The pieces with signs around those that are marked. */
export function withSigns<Part extends Piece>(pieces: Part[], sign: SignMaker<Part>): Part[] {
  if (pieces.every(({ marks }) => marks === NO_MARKS)) return pieces;
  const enclose = (stretch: Part[], opening: string, closing: string): Part[] => {
    const [first, last] = [stretch[0] as Part, stretch.at(-1) as Part];
    const signAt = ({ marks }: Part, text: string): Part[] => (text ? [{ ...sign(text, first, last), marks }] : []);
    return [...signAt(first, opening), ...stretch, ...signAt(last, closing)];
  };
  // No bracket in unseen text may pass for the end of its mark.
  const defused = (part: Part): Part =>
    part.marks.unseen ? { ...part, text: part.text.replace(/\[/g, "(").replace(/(?!\})\p{Pe}/gu, ")") } : part;
  let words = rewrite(pieces.map(defused).flatMap(wordsOf), "reversed", reversed);
  words = rewrite(words, "shift", (stretch, before, after) => {
    const signs = shiftSigns(stretch, before, after);
    return signs ? enclose(stretch, ...signs) : stretch;
  });
  words = rewrite(words, "edit", (stretch) => {
    const edge = EDIT_SIGNS[stretch[0]?.marks.edit ?? "struck"];
    return enclose(stretch, edge, edge);
  });
  return rewrite(words, "unseen", (stretch) => enclose(stretch, UNSEEN_OPENING, "]"));
}

export function markedText(pieces: Piece[]): string {
  return textOf(withSigns(pieces, (text, first) => ({ ...first, text })));
}

export function asIfSeen(text: string): string {
  return text.includes(UNSEEN_OPENING) ? text.replace(/\[unseen: ([^\]]*)\]/g, "$1") : text;
}

/** The words alone, for comparing with what someone else wrote. */
export function withoutSigns(text: string): string {
  return asIfSeen(text).replace(/(~~|\+\+)(?=\S)(.+?)\1/g, "$2");
}

/** The end of a marked text, with the signs opened again that were open where it was cut. */
export function markedFrom(text: string, start: number): string {
  const before = text.slice(0, start);
  const isUnseen = before.lastIndexOf(UNSEEN_OPENING) > before.lastIndexOf("]");
  const isStruck = before.split(EDIT_SIGNS.struck).length % 2 === 0;
  return `${isUnseen ? UNSEEN_OPENING : ""}${isStruck ? EDIT_SIGNS.struck : ""}${text.slice(start)}`;
}
