import { shorten } from "@hermes-tabs/shared-protocol/text";
import { perRun } from "../dom/per-run.ts";
import { closest, isElement, parentOf } from "../dom/tree.ts";
import { isRendered, isReplacedByLabel } from "../dom/visibility.ts";
import { hasAriaName } from "../elements/names.ts";
import { scrollState } from "../elements/states.ts";
import { generatedPiece, markerOf } from "../text/generated.ts";
import { closestLook, inherited, type Look, lookAround } from "../text/look.ts";
import { type Piece, pieceOf, plainPiece } from "../text/pieces.ts";
import { CELLS, gapsAround, type Slot } from "./cells.ts";
import { type Drawing, drawingOf } from "./drawing.ts";
import { entryFor, type FoldedEntry, isSmall } from "./entry.ts";
import type { Line, Nesting } from "./line.ts";
import { noteHidden } from "./memory.ts";
import { isShutPanel } from "./shut-panels.ts";
import { TextRun } from "./text-run.ts";

export interface WalkOptions {
  /** Elements to leave out, with all that is in them. */
  skip?(element: Element): boolean;
  /** The element whose long value or list of options is given whole. */
  whole?: Element;
}

/** An open element on the walk's stack, and what its content inherits. */
interface Level extends Nesting {
  /** Undefined only above the root of the document. */
  look: Look | undefined;
  /** The walk is inside the element and goes through all of it, so what its style writes is read too. */
  isWhole: boolean;
  children: readonly Node[];
  next: number;
  breaksText: boolean;
  /** Its text is not drawn, or is masked. */
  textless: boolean;
}

const POINTER_CURSORS = new Set(["pointer", "grab", "move", "zoom-in"]);
const MAX_REPEATED_CHARS = 60;

function inheritedBy(roots: readonly Node[]): Level {
  const parent = roots[0] && parentOf(roots[0]);
  const look = roots[0] && lookAround(roots[0]);
  return {
    look,
    isWhole: false,
    children: roots,
    next: 0,
    depth: 0,
    breaksText: true,
    namesControl: false,
    decorative: false,
    inControl: false,
    textless: look !== undefined && (!look.visible || look.masked),
    pointer: look?.style.cursor === "pointer",
    inert: closest(parent, (element) => element.hasAttribute("inert")) !== undefined,
    shut: look !== undefined && closestLook(look, (each) => each.positioned && isShutPanel(each.element)) !== undefined,
  };
}

function labelsControl(element: Element): boolean {
  const control = element instanceof HTMLLabelElement ? element.control : null;
  return control !== null && !hasAriaName(control) && (isRendered(control) || isReplacedByLabel(control));
}

function levelFor(element: Element, parent: Level, drawing: Drawing): Level {
  const { markup, look, children, block } = drawing;
  const { tag, others } = markup;
  const namesControl = parent.namesControl || (tag === "label" && labelsControl(element));
  const shuts = !parent.shut && look.positioned && isShutPanel(element);
  if (shuts) noteHidden(element);
  return {
    look,
    isWhole: tag !== "img",
    children,
    next: 0,
    depth: parent.depth,
    breaksText: block,
    textless: !look.visible || look.masked,
    namesControl,
    pointer: POINTER_CURSORS.has(inherited(look, "cursor")),
    decorative: parent.decorative || (others.includes("aria-hidden") && element.ariaHidden === "true"),
    inert: parent.inert || others.includes("inert"),
    shut: parent.shut || shuts,
    inControl: parent.inControl,
  };
}

/** What a cell says again in each row that it reaches down into. */
const repeatedText = perRun((cell: Element): string => {
  const lines = isSmall(cell) ? new Walk([cell]).allLines() : [];
  const text = lines
    .map(({ name }) => name)
    .join(" ")
    .trim();
  return shorten(text, MAX_REPEATED_CHARS);
});

/** Turns the drawn page into lines. Its stack is explicit, so it can pause and any depth is safe. */
export class Walk {
  private readonly stack: Level[];
  private ready: Line[] = [];
  private taken = 0;
  private run: TextRun | undefined;

  constructor(
    roots: readonly Node[],
    private readonly options: WalkOptions = {},
  ) {
    this.stack = [inheritedBy(roots)];
  }

  /** Undefined at the end. */
  nextLine(): Line | undefined {
    while (this.taken === this.ready.length && this.stack.length > 0) {
      if (this.taken > 0) this.ready = [];
      this.taken = 0;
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
    if (!node) this.close(level);
    else if (isElement(node)) this.enter(node, level);
    else if (node instanceof Text && level.look && !level.textless)
      this.add(pieceOf(node.data, node, level.look), level);
  }

  private open(level: Level): void {
    this.stack.push(level);
    if (!level.look || !level.isWhole || level.textless) return;
    const marker = level.look.tag === "li" && markerOf(level.look);
    if (marker) this.add(pieceOf(`${marker} `, level.look.element, level.look), level);
    this.add(generatedPiece(level.look, "::before"), level);
  }

  private close(level: Level): void {
    this.stack.pop();
    if (level.look && level.isWhole && !level.textless) this.add(generatedPiece(level.look, "::after"), level);
    if (level.breaksText) this.endRun();
  }

  private add(piece: Piece | undefined, level: Level): void {
    // A label's text is its control's name already, but the name does not tell what of it is struck.
    if (!piece || (level.namesControl && piece.marks.edit !== "struck")) return;
    if (level.inControl && this.run && this.run.decorative !== level.decorative) this.endRun();
    if (!this.run && piece.text === " ") return;
    this.run ??= new TextRun(level, level.look);
    this.run.add(piece);
  }

  private endRun(goesOnInControl = false): void {
    const line = this.run?.toLine(goesOnInControl);
    this.run = undefined;
    if (line) this.ready.push(line);
  }

  private emit(lines: Line[]): void {
    this.endRun(true);
    for (const line of lines) this.ready.push(line);
  }

  private enter(element: Element, parent: Level): void {
    const drawing = this.options.skip?.(element) ? undefined : drawingOf(element, parent.look);
    if (!drawing) return;
    const { markup, look } = drawing;
    if (markup.tag === "br") {
      this.run?.add(plainPiece("\n"));
      return;
    }
    const level = levelFor(element, parent, drawing);
    if (level.breaksText) this.endRun();
    else if (!look.inline) this.run?.add(plainPiece(" "));

    const scrolls =
      look.clips && element !== document.body && element !== document.documentElement
        ? scrollState(element, look.style)
        : "";
    // An invisible cell still takes up its column.
    const counts = look.visible || (!parent.textless && element.matches(CELLS));
    const entry = counts
      ? entryFor(element, markup, level, parent, scrolls, element === this.options.whole)
      : undefined;
    if (!entry) this.open(level);
    else if ("fold" in entry) this.emit(this.folded(element, entry, level, look.masked));
    else {
      this.emit(entry.lines);
      if (entry.content === "follows") this.open(level);
      if (entry.content === "indented") this.open({ ...level, depth: level.depth + 1, breaksText: true });
    }
  }

  private folded(element: Element, entry: FoldedEntry, level: Level, masked: boolean): Line[] {
    const isCell = element.matches(CELLS);
    // What a style writes on an empty control names it only if nothing else does.
    if (level.children.length === 0 && !isCell) return entry.fold([]);
    const asName = entry.content === "name" && {
      inControl: true,
      decorative: false,
      namesControl: false,
      textless: masked,
    };
    const content = new Walk([], this.options);
    content.open({ ...level, ...asName, depth: level.depth + 1, breaksText: true });
    const lines = entry.fold(content.allLines());
    // A cell at which the walk starts is read without its row.
    const gaps = isCell && this.stack.length > 1 && gapsAround(element);
    if (!gaps) return lines;
    const keepPlace = ({ cell }: Slot): Line => ({
      node: element,
      depth: level.depth,
      role: "",
      name: "",
      states: "",
      repeats: cell && repeatedText(cell),
    });
    return [...gaps.before.map(keepPlace), ...lines, ...gaps.after.map(keepPlace)];
  }
}
