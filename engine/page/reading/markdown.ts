import { advise } from "@hermes-tabs/shared-protocol/advice";
import type { Passage } from "../../common/search/passage.ts";
import { frameIdOf } from "../dom/frames.ts";
import { Refusal } from "../dom/refusal.ts";
import { collapseSpace, isElement } from "../dom/tree.ts";
import { givenName } from "../elements/names.ts";
import { isEditor, isHeadingRole, roleOf } from "../elements/roles.ts";
import { isMasked, isSecret } from "../elements/secrets.ts";
import { type Drawing, drawingOf } from "../outline/drawing.ts";
import { addressOf, shortAddress } from "./addresses.ts";
import { fieldText, tickOf } from "./field-text.ts";
import { escapeMarkdown, fenceFor, linkTo, markdownText, plainText, type Run } from "./inline.ts";
import { Grid, holdsData } from "./tables.ts";
import { undrawnNote } from "./undrawn.ts";

// Turndown and Readability work on a copy of the markup. A copy has no computed styles, shadow roots or field values,
// so they would tell hidden and masked text and miss what components draw. This reads the live page instead.

export interface WriterOptions {
  markdown: boolean;
  skip(element: Element): boolean;
}

/** What an element's content inherits. */
interface Setting extends Omit<Run, "text"> {
  depth: number;
  /** Its text is not drawn. */
  mute: boolean;
  /** The style of the element that the text is in. */
  style?: CSSStyleDeclaration;
  /** Inside a code block, where every space counts and nothing is markup. */
  raw?: boolean;
  grid?: Grid;
  list?: { next: number; step: number };
}

const MAX_DEPTH = 1_500;
const TERM_LEVEL = 7;
const EMPHASIS: Record<string, string> = { b: "**", strong: "**", em: "*", i: "*", del: "~~", s: "~~" };
const CODE_TAGS = ["code", "kbd", "samp", "tt"];
const TABLE_ROLES = ["table", "grid", "treegrid"];
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are not drawn, and one of them marks refs.
const UNDRAWN = /[\u0000-\u0008\u000e-\u001f\u007f\u00ad\u200b\ufeff]/g;

function languageOf(block: Element): string {
  const holders = [block.querySelector("code"), block, block.parentElement, block.parentElement?.parentElement];
  const classes = holders.map((holder) => holder?.getAttribute("class")).join(" ");
  return /\b(?:language|lang|highlight(?:-source)?)-([\w+#]+)/.exec(classes)?.[1] ?? "";
}

/** Turns drawn elements into passages. */
export class Writer {
  private readonly passages: Passage[] = [];
  private runs: Run[] = [];
  /** What stands before each line in a list or quotation, and before the next line alone. */
  private margin = "";
  private opening: string | undefined;

  constructor(private readonly options: WriterOptions) {}

  write(root: Element): Passage[] {
    this.element(root, { depth: 0, mute: false, emphasis: "", code: false });
    this.endParagraph();
    return this.passages;
  }

  private add(text: string, { href, emphasis, code, raw }: Setting, verbatim = false): void {
    const followsSpace = !raw && /^$|\s/.test(this.runs.at(-1)?.text.at(-1) ?? "");
    const kept = (followsSpace ? text.replace(/^ /, "") : text).replace(UNDRAWN, "");
    if (kept) this.runs.push({ text: kept, href, emphasis, code, verbatim });
  }

  private push(passage: Passage): void {
    const { opening, margin } = this;
    const text = (opening ?? margin) + passage.text.replaceAll("\n", `\n${margin}`);
    this.passages.push({ kind: opening === undefined ? undefined : "item", ...passage, text });
    this.opening = undefined;
  }

  private endParagraph(): void {
    if (this.runs.length === 0) return;
    const text = this.options.markdown ? markdownText(this.runs) : plainText(this.runs).trim();
    this.runs = [];
    if (text) this.push({ text });
  }

  private children({ children }: Drawing, setting: Setting): void {
    for (const child of children) {
      if (isElement(child)) this.element(child, setting);
      else if (child instanceof Text && !setting.mute) {
        const { data } = child;
        const keepsSpace = setting.raw || (data.includes("\n") && setting.style?.whiteSpaceCollapse !== "collapse");
        this.add(keepsSpace ? data : data.replace(/\s+/g, " "), setting);
      }
    }
  }

  private element(element: Element, outer: Setting): void {
    const drawing = drawingOf(element);
    if (!drawing || this.options.skip(element)) return;
    const tag = element.localName;
    const isField = tag === "input" || tag === "textarea" || tag === "select";
    if ((isField || isEditor(element)) && isSecret(element)) return;
    if (outer.depth > MAX_DEPTH) {
      throw new Refusal("too_large", {
        cause: `The page nests over ${MAX_DEPTH} levels deep.`,
        next: advise`Use ${"read_page"}.`,
      });
    }
    const { style, block, inline, visible } = drawing;
    const emphasis = EMPHASIS[tag] ?? "";
    const address = tag === "a" && addressOf(element);
    const setting: Setting = {
      ...outer,
      style,
      depth: outer.depth + 1,
      mute: !visible || isMasked(style),
      emphasis: outer.emphasis.includes(emphasis) ? outer.emphasis : outer.emphasis + emphasis,
      code: outer.code || CODE_TAGS.includes(tag),
      href: address ? shortAddress(address) : outer.href,
    };
    const gap = (): void => {
      if (outer.raw) this.add(block && this.runs.at(-1)?.text.endsWith("\n") === false ? "\n" : "", outer);
      else if (block) this.endParagraph();
      else if (!inline) this.add(" ", outer);
    };
    gap();
    const role = roleOf(element);
    const note = !isField && visible && undrawnNote(element, style, drawing.clips);
    if (note) this.passages.push({ text: note, isNote: true });
    if (tag === "br") this.add("\n", outer);
    else if (isField) this.add(setting.mute ? "" : fieldText(element, role), setting);
    else if (outer.raw || setting.mute) this.children(drawing, setting);
    else this.structure(element, role, drawing, setting);
    gap();
  }

  private structure(element: Element, role: string, drawing: Drawing, setting: Setting): void {
    const tag = element.localName;
    if (role === "iframe") {
      this.endParagraph();
      this.passages.push({ text: "", frame: { id: frameIdOf(element) } });
    } else if (tag === "img") this.image(element, setting);
    else if (tag === "hr" && this.options.markdown) this.push({ text: "---" });
    else if (tag === "pre") this.codeBlock(element, drawing, setting);
    else if (isHeadingRole(role)) this.heading(Number(role[1]), drawing, setting);
    else if (tag === "dt") this.heading(TERM_LEVEL, drawing, setting);
    else if (TABLE_ROLES.includes(role)) this.table(element, drawing, setting);
    else if (role === "cell" && setting.grid)
      setting.grid.addCell(element, `${tickOf(element)} ${this.oneLine(drawing, setting)}`.trim());
    else if (tag === "blockquote" && this.options.markdown) this.indented("> ", "> ", drawing, setting);
    else if (tag === "li" || element.role === "listitem") this.item(element, drawing, setting);
    else {
      if (role === "row") setting.grid?.startRow();
      // A wrapper may repeat the state of the real box in it.
      else if (tickOf(element) && !(element.ariaChecked && element.querySelector("input")?.checkVisibility()))
        this.add(`${tickOf(element)} `, setting);
      if (tag === "ul") setting.list = undefined;
      if (element instanceof HTMLOListElement) {
        const countsDown = element.reversed && !element.hasAttribute("start");
        setting.list = {
          next: countsDown ? element.childElementCount : element.start,
          step: element.reversed ? -1 : 1,
        };
      }
      // Without it, 10² would read as 102.
      if (tag === "sup" && /^[-−\d]+$/.test(element.textContent ?? "") && !element.firstElementChild)
        this.add("^", setting);
      this.children(drawing, setting);
    }
  }

  private image(image: Element, setting: Setting): void {
    const name = givenName(image);
    const source = this.options.markdown && !setting.href && addressOf(image);
    if (name) this.add(source ? `!${linkTo(escapeMarkdown(name), source)}` : name, setting, Boolean(source));
  }

  /** The content of a heading or cell. Frames in it come out before it. */
  private oneLine(drawing: Drawing, setting: Setting): string {
    const inner = new Writer(this.options);
    inner.children(drawing, { ...setting, grid: undefined });
    inner.endParagraph();
    for (const passage of inner.passages) if (passage.frame) this.passages.push(passage);
    return collapseSpace(inner.passages.map(({ text }) => text).join(" "))
      .replace(/^(\d+)\\/, "$1")
      .replace(/^\\(?=[-+>#=])/, "");
  }

  private heading(level: number, drawing: Drawing, setting: Setting): void {
    this.endParagraph();
    const text = this.oneLine(drawing, setting);
    const sign = this.options.markdown && level < TERM_LEVEL ? `${"#".repeat(level)} ` : "";
    if (text) this.push({ text: sign + text, level });
  }

  private codeBlock(block: Element, drawing: Drawing, setting: Setting): void {
    this.endParagraph();
    this.children(drawing, { ...setting, raw: true });
    const code = plainText(this.runs.splice(0)).replace(/^\n+/, "").trimEnd();
    const fence = fenceFor(code, 3);
    if (code) this.push({ text: this.options.markdown ? `${fence}${languageOf(block)}\n${code}\n${fence}` : code });
  }

  private table(table: Element, drawing: Drawing, setting: Setting): void {
    const grid = holdsData(table) ? new Grid() : undefined;
    this.children(drawing, { ...setting, grid });
    this.endParagraph();
    for (const row of grid?.passages(this.options.markdown) ?? []) this.push(row);
  }

  private item(item: Element, drawing: Drawing, setting: Setting): void {
    const { list } = setting;
    const number = list && (item.hasAttribute("value") ? (item as HTMLLIElement).value : list.next);
    if (list) list.next = (number ?? 0) + list.step;
    const marker = list ? `${number}. ` : "- ";
    this.indented(marker, " ".repeat(marker.length), drawing, { ...setting, list: undefined });
  }

  private indented(first: string, rest: string, drawing: Drawing, setting: Setting): void {
    this.endParagraph();
    const { margin, opening, passages } = this;
    const written = passages.length;
    this.opening = first === rest && opening === undefined ? undefined : (opening ?? margin) + first;
    this.margin += rest;
    this.children(drawing, setting);
    this.endParagraph();
    this.margin = margin;
    this.opening = passages.length === written ? opening : undefined;
  }
}
