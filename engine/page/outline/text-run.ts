import type { Look } from "../text/look.ts";
import { asIfSeen, markedText } from "../text/marks.ts";
import { keepsSpaces, needsSpaceBetween, type Piece, plainPiece, tidy } from "../text/pieces.ts";
import { CELLS } from "./cells.ts";
import type { Line, Nesting } from "./line.ts";

const ONLY_SEPARATORS = /^[\s,.;:|·•()[\]\u200b-\u200f\ufeff]*$/;
const INDENT = /^(\t|[\u2007\u00a0]{2})[\t\u2007\u00a0]*$/;

function isWritten({ text }: Piece): boolean {
  return /\S/.test(text);
}

/** The text between two blocks or controls, which makes one line of an outline. */
export class TextRun {
  private readonly pieces: Piece[] = [];
  readonly decorative: boolean;

  constructor(
    private readonly nesting: Nesting,
    private readonly look: Look | undefined,
  ) {
    this.decorative = nesting.decorative;
  }

  add(piece: Piece): void {
    if (needsSpaceBetween(this.pieces.at(-1), piece)) this.pieces.push(plainPiece(" "));
    this.pieces.push(piece);
  }

  /** Undefined if it says nothing. A line of code that starts with a link has its indentation before that. */
  toLine(goesOnInControl: boolean): Line | undefined {
    const { pieces, nesting, look, decorative } = this;
    const marked = markedText(pieces);
    const lastLine = marked.slice(marked.lastIndexOf("\n") + 1);
    const indent =
      goesOnInControl && look && keepsSpaces(look) && INDENT.test(lastLine) ? lastLine.replace(/[^\t]/g, " ") : "";
    const firstText = pieces.find((piece) => isWritten(piece) && piece.node instanceof Text);
    const node = (firstText ?? pieces.find(isWritten) ?? pieces[0])?.node;
    const text = tidy(marked);
    if (!node || (!indent && (!text || (ONLY_SEPARATORS.test(asIfSeen(text)) && !this.keepsSeparators()))))
      return undefined;
    const keepsLines = !text.includes("\n") || look?.style.whiteSpaceCollapse !== "collapse" || /^ /m.test(text);
    const words = keepsLines ? text : text.replace(/\n+/g, " ");
    const name = words && indent ? `${words}\n${indent}` : words || indent;
    return { node, depth: nesting.depth, role: "", name, states: "", decorative, shut: nesting.shut };
  }

  /** Between links they are noise. In code, in a name or as all that a cell holds, they are what it says. */
  private keepsSeparators(): boolean {
    const { nesting, look } = this;
    if (nesting.inControl || !look) return true;
    return keepsSpaces(look) || (look.element.matches(CELLS) && look.element.childElementCount === 0);
  }
}
