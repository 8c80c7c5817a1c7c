import type { Passage } from "../../common/search/passage.ts";
import { frameIdOf } from "../dom/frames.ts";
import { isElement } from "../dom/tree.ts";
import { drawnCode, isCodeEditor } from "../elements/code.ts";
import { givenName } from "../elements/names.ts";
import { isEditor, isHeadingRole } from "../elements/roles.ts";
import { isSecret } from "../elements/secrets.ts";
import { type Drawing, drawingOf } from "../outline/drawing.ts";
import { generatedPiece, markerOf } from "../text/generated.ts";
import { type Look, lookAround } from "../text/look.ts";
import { needsSpaceBetween, type Piece, pieceOf, plainPiece, valuePiece } from "../text/pieces.ts";
import { addressOf, shortAddress, tellsLittle } from "./addresses.ts";
import { drawnTickOf, fieldText, tickOf } from "./field-text.ts";
import { escapeMarkdown, linkTo, markdownText, plainText, type Run } from "./inline.ts";
import { codeText, isListing, languageOf } from "./listings.ts";
import { Grid, holdsData } from "./tables.ts";
import { undrawnNote } from "./undrawn.ts";

// Turndown and Readability work on a copy of the markup. A copy has no computed styles, shadow roots or field values,
// so they would tell hidden and masked text and miss what components draw. This reads the live page instead.

export interface WriterOptions {
  markdown: boolean;
  skip(element: Element): boolean;
  /** Leaves out what no person can see, where it would else be marked. */
  seenOnly?: boolean;
  /** Leaves out the addresses that cost a reply more than they tell. */
  brief?: boolean;
  /** An entry of a list that is wanted without its bullet. */
  bare?: Element;
}

/** What an element's content inherits. */
interface Setting extends Omit<Run, keyof Piece> {
  /** Its text is not drawn. */
  mute: boolean;
  look: Look | undefined;
  /** Inside a code block, where nothing is markup. */
  raw?: boolean;
  /** Inside a heading or cell, where there is no room for a code block. */
  oneLine?: boolean;
  grid?: Grid;
}

/** An element that is being written. */
interface Opened {
  element: Element;
  drawing: Drawing;
  setting: Setting & { look: Look };
}

/** The passages so far, and the one that is under way. */
interface Sheet {
  passages: Passage[];
  runs: Run[];
  /** What stands before each line in a list or quotation, and before the next line alone. */
  margin: string;
  opening?: string;
  /** Lines of code that are each a block of their own, and together make one listing. */
  listing: string[];
}

const TERM_LEVEL = 7;
const EMPHASIS = new Map(Object.entries({ b: "**", strong: "**", em: "*", i: "*" }));
const CODE_TAGS = ["code", "kbd", "samp", "tt"];
const TABLE_ROLES = ["table", "grid", "treegrid"];
/** Lists deeper than this are indented no further, or the text would grow with the square of the depth. */
const MAX_MARGIN_CHARS = 60;

function newSheet(): Sheet {
  return { passages: [], runs: [], margin: "", listing: [] };
}

/** Lines stay apart where their indentation says something. */
function onOneLine(passages: Passage[]): string {
  const [only] = passages;
  if (only && passages.length === 1 && !/[\n\\]/.test(only.text)) return only.text;
  const lines = passages.flatMap(({ text }) => text.split("\n")).filter(Boolean);
  return lines
    .map((line) => line.replace(/^(\d+)\\/, "$1").replace(/^\\(?=[-+>#=])/, ""))
    .join(lines.some((line) => /^`*\s/.test(line)) ? "<br>" : " ");
}

/** Turns drawn elements into passages. What is left to do waits on a stack of its own, so any depth is safe. */
export class Writer {
  private sheet = newSheet();
  private readonly pending: (() => void)[] = [];

  constructor(private readonly options: WriterOptions) {}

  write(root: Element): Passage[] {
    this.element(root, { mute: false, emphasis: "", code: false, look: lookAround(root) });
    for (let next = this.pending.pop(); next; next = this.pending.pop()) next();
    this.endParagraph();
    this.endListing();
    return this.sheet.passages;
  }

  /** Runs once all that is queued after it is done. */
  private afterContent(work: () => void): void {
    this.pending.push(work);
  }

  private add(piece: Piece | undefined, { href, emphasis, code }: Setting, verbatim = false): void {
    const { runs } = this.sheet;
    if (!piece?.text || (piece.text === " " && runs.length === 0)) return;
    if (piece.marks.unseen && this.options.seenOnly) return;
    const text = needsSpaceBetween(runs.at(-1), piece) ? ` ${piece.text}` : piece.text;
    runs.push({ text, marks: piece.marks, node: piece.node, href, emphasis, code, verbatim });
  }

  private push(passage: Passage): void {
    this.endListing();
    const { opening, margin, passages } = this.sheet;
    const text = (opening ?? margin) + (margin ? passage.text.replaceAll("\n", `\n${margin}`) : passage.text);
    passages.push({ kind: opening === undefined ? undefined : "item", ...passage, text });
    this.sheet.opening = undefined;
  }

  /** For what is no text of the page, and so takes no margin. */
  private pushAside(passage: Passage): void {
    this.endListing();
    this.sheet.passages.push(passage);
  }

  private endParagraph(): void {
    if (this.sheet.runs.length === 0) return;
    const runs = this.sheet.runs.splice(0);
    const text = this.options.markdown ? markdownText(runs) : plainText(runs);
    if (text) this.push({ text });
  }

  private endListing(): void {
    if (this.sheet.listing.length === 0) return;
    const code = this.sheet.listing.splice(0).join("\n").replace(/^\n+/, "").trimEnd();
    if (code) this.push({ text: this.options.markdown ? codeText(code) : code });
  }

  private content({ drawing: { children }, setting }: Opened): void {
    const { look, mute } = setting;
    let next = 0;
    const goOn = (): void => {
      for (let child = children[next++]; child; child = children[next++]) {
        if (isElement(child)) {
          this.pending.push(goOn);
          this.element(child, setting);
          return;
        }
        if (child instanceof Text && !mute) this.add(pieceOf(child.data, child, look), setting);
      }
      if (!mute) this.add(generatedPiece(look, "::after"), setting);
    };
    if (!mute) this.add(generatedPiece(look, "::before"), setting);
    this.pending.push(goOn);
  }

  private gap({ block, look }: Drawing, outer: Setting): void {
    if (look.inline) return;
    if (!outer.raw && block) this.endParagraph();
    else if (!outer.raw) this.add(plainPiece(" "), outer);
    else if (block && this.sheet.runs.at(-1)?.text.endsWith("\n") === false) this.add(plainPiece("\n"), outer);
  }

  private element(element: Element, outer: Setting): void {
    const drawing = drawingOf(element, outer.look);
    if (!drawing || this.options.skip(element)) return;
    const { tag, role } = drawing.markup;
    const isField = tag === "input" || tag === "textarea" || tag === "select";
    if ((isField || (role && isEditor(element))) && isSecret(element)) return;
    const { look } = drawing;
    const emphasis = EMPHASIS.get(tag) ?? "";
    const address = tag === "a" && !(this.options.brief && tellsLittle(element)) && addressOf(element);
    const setting = {
      raw: outer.raw,
      oneLine: outer.oneLine,
      grid: outer.grid,
      look,
      mute: !look.visible || look.masked,
      emphasis: outer.emphasis.includes(emphasis) ? outer.emphasis : outer.emphasis + emphasis,
      code: outer.code || CODE_TAGS.includes(tag),
      href: address ? shortAddress(address) : outer.href,
    };
    const opened = { element, drawing, setting };
    this.gap(drawing, outer);
    if (!look.inline) this.afterContent(() => this.gap(drawing, outer));
    const note = !isField && look.visible && undrawnNote(element, look.style, look.clips);
    if (note) this.pushAside({ text: note, isNote: true });
    if (tag === "br") this.add(plainPiece("\n"), outer);
    else if (isField) this.field(opened, role);
    else if (outer.raw || setting.mute) this.content(opened);
    else this.structure(opened, role);
  }

  private field({ element, setting }: Opened, role: string): void {
    if (setting.mute) return;
    const value = valuePiece(fieldText(element, role), setting.look);
    // These are often transparent, and lie over a drawing of themselves.
    const hasDrawing = element.matches("select,[type=checkbox],[type=radio],[type=range],[type=file]");
    this.add(hasDrawing ? plainPiece(value.text) : value, setting);
  }

  private structure(opened: Opened, role: string): void {
    const { element, drawing, setting } = opened;
    const tag = element.localName;
    const { grid } = setting;
    if (role === "iframe") {
      this.endParagraph();
      this.pushAside({ text: "", frame: { id: frameIdOf(element) } });
    } else if (tag === "img") this.image(opened);
    else if (tag === "hr" && this.options.markdown) this.push({ text: "---" });
    else if (isHeadingRole(role)) this.heading(Number(role[1]), opened);
    else if (tag === "dt") this.heading(TERM_LEVEL, opened);
    else if (TABLE_ROLES.includes(role)) this.table(opened);
    else if (role === "cell" && grid) this.cell(opened, grid);
    else if (role && isCodeEditor(element)) this.editor(opened);
    else if ((tag === "li" || element.role === "listitem") && element !== this.options.bare) this.item(opened);
    else if (!setting.oneLine && !grid && isListing(setting.look, drawing)) this.listing(opened);
    else if (tag === "blockquote" && this.options.markdown) this.indented("> ", "> ", opened);
    else if (drawnTickOf(element)) this.add(plainPiece(`${drawnTickOf(element)} `), setting);
    else {
      // A wrapper may repeat the state of the real box in it.
      if (
        role !== "row" &&
        tickOf(element) &&
        !(element.ariaChecked && element.querySelector("input")?.checkVisibility())
      )
        this.add(plainPiece(`${tickOf(element)} `), setting);
      this.content(tag === "pre" ? { ...opened, setting: { ...setting, code: true } } : opened);
    }
  }

  private image({ element, setting }: Opened): void {
    const name = pieceOf(givenName(element), element, setting.look);
    const source = this.options.markdown && !setting.href && !name.marks.unseen && addressOf(element);
    if (source && name.text)
      this.add({ ...name, text: `!${linkTo(escapeMarkdown(name.text), source)}` }, setting, true);
    else this.add(name, setting);
  }

  /** The content of a heading or cell. Frames and notes in it come out before it. */
  private oneLine(opened: Opened, use: (text: string) => void): void {
    const around = this.sheet;
    this.sheet = newSheet();
    this.afterContent(() => {
      this.endParagraph();
      const { passages } = this.sheet;
      this.sheet = around;
      for (const passage of passages) if (passage.frame || passage.isNote) this.pushAside(passage);
      use(onOneLine(passages.filter(({ isNote }) => !isNote)));
    });
    this.content({ ...opened, setting: { ...opened.setting, grid: undefined, oneLine: true } });
  }

  private cell(opened: Opened, grid: Grid): void {
    const tick = tickOf(opened.element);
    this.oneLine(opened, (text) => grid.addCell(opened.element, tick && text ? `${tick} ${text}` : tick || text));
  }

  private heading(level: number, opened: Opened): void {
    this.endParagraph();
    const sign = this.options.markdown && level < TERM_LEVEL ? `${"#".repeat(level)} ` : "";
    this.oneLine(opened, (text) => {
      if (text) this.push({ text: sign + text.trimStart(), level });
    });
  }

  private codeBlock(block: Element, code: string): void {
    if (code) this.push({ text: this.options.markdown ? codeText(code, languageOf(block)) : code });
  }

  /** Its lines are placed one by one, in any order, between its gutter and its helpers. */
  private editor({ element, setting }: Opened): void {
    this.endParagraph();
    const { text, marks } = valuePiece(drawnCode(element), setting.look);
    this.codeBlock(element, plainText([{ text, marks, emphasis: "", code: false }]));
  }

  private listing(opened: Opened): void {
    this.endParagraph();
    this.afterContent(() => {
      const code = plainText(this.sheet.runs.splice(0));
      if (opened.element.localName === "pre" || code.includes("\n")) this.codeBlock(opened.element, code);
      else this.sheet.listing.push(code);
    });
    this.content({ ...opened, setting: { ...opened.setting, raw: true } });
  }

  private table(opened: Opened): void {
    const grid = holdsData(opened.element) ? new Grid() : undefined;
    this.afterContent(() => {
      this.endParagraph();
      for (const row of grid?.passages(this.options.markdown) ?? []) this.push(row);
    });
    this.content({ ...opened, setting: { ...opened.setting, grid } });
  }

  private item(opened: Opened): void {
    const drawn = markerOf(opened.setting.look);
    // Markdown numbers its lists with digits alone.
    const marker = /^-?\d+\.$/.test(drawn) ? `${drawn} ` : `- ${drawn && `${drawn} `}`;
    this.indented(marker, " ".repeat(marker.length), opened);
  }

  private indented(first: string, rest: string, opened: Opened): void {
    this.endParagraph();
    this.endListing();
    const { sheet } = this;
    const { margin, opening, passages } = sheet;
    const written = passages.length;
    if (margin.length < MAX_MARGIN_CHARS) {
      sheet.opening = first === rest && opening === undefined ? undefined : (opening ?? margin) + first;
      sheet.margin += rest;
    } else sheet.opening = margin + first;
    this.afterContent(() => {
      this.endParagraph();
      this.endListing();
      sheet.margin = margin;
      sheet.opening = passages.length === written ? opening : undefined;
    });
    this.content(opened);
  }
}
