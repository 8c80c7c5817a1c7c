import { closest, collapseSpace, isElement, parentOf } from "../dom/tree.ts";
import { isRendered, isReplacedByLabel } from "../dom/visibility.ts";
import { generatedText, hasAriaName } from "../elements/names.ts";
import { isMasked } from "../elements/secrets.ts";
import { scrollState } from "../elements/states.ts";
import { type Drawing, drawingOf } from "./drawing.ts";
import { entryFor } from "./entry.ts";
import type { Line, Nesting } from "./line.ts";

export interface WalkOptions {
  /** Elements to leave out, with all that is in them. */
  skip?(element: Element): boolean;
  /** The element whose long value or list of options is given whole. */
  whole?: Element;
}

/** An open element on the walk's stack, and what its content inherits. */
interface Level extends Nesting {
  element: Element | undefined;
  children: readonly Node[];
  next: number;
  breaksText: boolean;
  /** Its text is not drawn, or is already a control's name. */
  textless: boolean;
}

const POINTER_CURSORS = new Set(["pointer", "grab", "move", "zoom-in"]);
const ONLY_SEPARATORS = /^[\s,.;:|·•()[\]\u200b-\u200d\ufeff]*$/;

function inheritedBy(roots: readonly Node[]): Level {
  const parent = roots[0] && parentOf(roots[0]);
  const style = parent && getComputedStyle(parent);
  return {
    element: parent,
    children: roots,
    next: 0,
    depth: 0,
    breaksText: true,
    namesControl: false,
    decorative: false,
    inControl: false,
    textless: style !== undefined && (style.visibility !== "visible" || isMasked(style)),
    pointer: style?.cursor === "pointer",
    inert: closest(parent, (element) => element.hasAttribute("inert")) !== undefined,
  };
}

function labelsControl(element: Element): boolean {
  const control = element instanceof HTMLLabelElement ? element.control : null;
  return control !== null && !hasAriaName(control) && (isRendered(control) || isReplacedByLabel(control));
}

function levelFor(element: Element, parent: Level, { style, children, block, visible }: Drawing): Level {
  const namesControl = parent.namesControl || labelsControl(element);
  return {
    element,
    children,
    next: 0,
    depth: parent.depth,
    breaksText: block,
    textless: !visible || namesControl || isMasked(style),
    namesControl,
    pointer: POINTER_CURSORS.has(style.cursor),
    decorative: parent.decorative || element.getAttribute("aria-hidden") === "true",
    inert: parent.inert || element.hasAttribute("inert"),
    inControl: parent.inControl,
  };
}

/** Turns the drawn page into lines. Its stack is explicit, so it can pause and any depth is safe. */
export class Walk {
  private readonly stack: Level[];
  private readonly ready: Line[] = [];
  private taken = 0;
  private run: { text: string; node: Node; level: Level } | undefined;

  constructor(
    roots: readonly Node[],
    private readonly options: WalkOptions = {},
    start: Level = inheritedBy(roots),
  ) {
    this.stack = [start];
  }

  /** Undefined at the end. */
  nextLine(): Line | undefined {
    while (this.taken === this.ready.length && this.stack.length > 0) {
      this.ready.length = this.taken = 0;
      this.step();
    }
    return this.taken < this.ready.length ? this.ready[this.taken++] : undefined;
  }

  allLines(): Line[] {
    while (this.stack.length > 0) this.step();
    return this.ready.splice(this.taken);
  }

  private step(): void {
    const level = this.stack[this.stack.length - 1] as Level;
    const node = level.children[level.next++];
    if (!node) {
      this.stack.pop();
      if (level.breaksText) this.endRun();
    } else if (isElement(node)) this.enter(node, level);
    else if (node instanceof Text && !level.textless) this.addText(node.data, node, level);
  }

  private addText(text: string, node: Node, level: Level): void {
    if (this.run && level.inControl && this.run.level.decorative !== level.decorative) this.endRun();
    if (this.run) this.run.text += text;
    else if (/\S/.test(text)) this.run = { text, node, level };
  }

  private endRun(): void {
    if (!this.run) return;
    const { text, node, level } = this.run;
    this.run = undefined;
    if (!level.inControl && ONLY_SEPARATORS.test(text)) return;
    const keepsLines =
      text.includes("\n") && level.element && getComputedStyle(level.element).whiteSpaceCollapse !== "collapse";
    const name = keepsLines ? text.replace(/^\s*\n|\s+$/g, "") : collapseSpace(text);
    this.ready.push({ node, depth: level.depth, role: "", name, states: "", decorative: level.decorative });
  }

  private emit(lines: Line[]): void {
    this.endRun();
    for (const line of lines) this.ready.push(line);
  }

  private enter(element: Element, parent: Level): void {
    const drawing = this.options.skip?.(element) ? undefined : drawingOf(element);
    if (!drawing) return;
    if (element.localName === "br") {
      this.addText("\n", element, parent);
      return;
    }
    const { style, inline, clips, visible } = drawing;
    const level = levelFor(element, parent, drawing);
    if (level.breaksText) this.endRun();
    else if (!inline && this.run) this.run.text += " ";

    const scrolls =
      clips && element !== document.body && element !== document.documentElement ? scrollState(element, style) : "";
    const entry = visible ? entryFor(element, level, parent, scrolls, element === this.options.whole) : undefined;
    if (!entry) {
      // Only an empty element is asked for the text that a style gives it: asking all would double the walk's cost.
      if (level.children.length === 0 && !level.textless) this.addText(generatedText(element), element, level);
      this.stack.push(level);
    } else if ("fold" in entry) {
      const asName = { inControl: true, decorative: false, namesControl: false, textless: isMasked(style) };
      this.emit(entry.fold(this.contentOf(entry.content === "name" ? { ...level, ...asName } : level)));
    } else {
      this.emit(entry.lines);
      if (entry.content === "follows") this.stack.push(level);
      if (entry.content === "indented") this.stack.push({ ...level, depth: level.depth + 1, breaksText: true });
    }
  }

  private contentOf(level: Level): Line[] {
    if (level.children.length === 0) return [];
    return new Walk(level.children, this.options, { ...level, depth: level.depth + 1, breaksText: true }).allLines();
  }
}
