import type { Colour } from "../dom/colours.ts";
import { tagOf } from "../dom/members.ts";
import { perRun } from "../dom/per-run.ts";
import { parentOf } from "../dom/tree.ts";
import { isMasked } from "../elements/secrets.ts";
import { ANY_STYLING, type Styling } from "./aspects.ts";

/** The ways of setting text that change what it says. Each is absent on ordinary text. */
export interface Marks {
  edit?: "struck" | "inserted";
  shift?: "raised" | "lowered";
  /** A bidi override draws it from right to left. */
  reversed?: boolean;
  unseen?: boolean;
}

const INHERITED = {
  cursor: "cursor",
  fontSize: "font-size",
  webkitTextFillColor: "-webkit-text-fill-color",
  whiteSpaceCollapse: "white-space-collapse",
};
type Inherited = keyof typeof INHERITED;

/** What has been read of a style. Elements that no rule can tell apart share one, so that one of them is asked for all. */
interface Known {
  inherited: Partial<Record<Inherited, string>>;
  display: string | undefined;
  /** The display of the parent for which that holds. A flex container makes blocks of its children. */
  outerDisplay: string | undefined;
  /** The colour behind the text. */
  backdrop: Colour | undefined;
  /** Size and colours leave no doubt that the text can be read. */
  isLegible: boolean | undefined;
  inner: Map<Styling, Known> | undefined;
}

/** How a text is kept from sight, and by which element. */
export interface Veil {
  by: Element;
  /** It is one of the usual ways to write for screen readers alone. */
  forScreenReaders: boolean;
}

const SHIFTS = new Map<string, Marks["shift"]>([
  ["sup", "raised"],
  ["super", "raised"],
  ["sub", "lowered"],
]);
const EDITS = new Map<string, Marks["edit"]>([
  ["del", "struck"],
  ["ins", "inserted"],
]);
const MAX_DOT_PX = 2;
const CLIPS_ALL = /^(inset\((50|100)%|circle\(0(px|%)|polygon\((0(px|%),? ?)+\))/;

const INLINE_DISPLAYS = new Set(["inline", "contents", "ruby"]);

function isDot(look: Look, position: string): boolean {
  const { element, styling } = look;
  if (look.inline) return false;
  if (look.clips && element !== document.body && element !== document.documentElement) {
    // With no size at all, it is drawn only for what floats free of it.
    const side = Math.min(element.clientWidth, element.clientHeight);
    if (side > 0 && side <= MAX_DOT_PX) return true;
  }
  if (styling.clipPath && CLIPS_ALL.test(look.style.clipPath)) return true;
  const clip = position === "absolute" || position === "fixed" ? look.style.getPropertyValue("clip") : "auto";
  if (clip === "auto") return false;
  const [top = 0, right = 0, bottom = 0, left = 0] = clip.slice("rect(".length).split(",").map(Number.parseFloat);
  return bottom - top <= MAX_DOT_PX || right - left <= MAX_DOT_PX;
}

function marksOf(look: Look, outer: Marks): Marks {
  const { styling, inline, tag } = look;
  const isStruck = styling.decoration && look.style.textDecorationLine.includes("line-through");
  const edit = isStruck ? "struck" : (EDITS.get(tag) ?? outer.edit);
  const align = inline && styling.verticalAlign ? look.style.verticalAlign : "baseline";
  const shift = inline ? (SHIFTS.get(tag) ?? SHIFTS.get(align) ?? outer.shift) : undefined;
  const overrides =
    (inline && outer.reversed === true) || (styling.bidi && look.style.unicodeBidi.endsWith("override"));
  const reversed = overrides && look.style.direction === "rtl";
  return edit || shift || reversed ? { edit, shift, reversed } : NO_MARKS;
}

function isPulledLeft(look: Look): boolean {
  return look.styling.margin && look.style.marginLeft.startsWith("-");
}

function knownOf(styling: Styling, outer: Known | undefined): Known {
  const known = outer?.inner?.get(styling) ?? {
    inherited: {},
    display: undefined,
    outerDisplay: undefined,
    backdrop: undefined,
    isLegible: undefined,
    inner: undefined,
  };
  if (!outer || styling.apart) return known;
  outer.inner ??= new Map();
  outer.inner.set(styling, known);
  return known;
}

function displayOf(look: Look): string {
  const { known, styling, outer } = look;
  const isShared = !styling.display && known.outerDisplay === outer?.display && outer?.display !== "contents";
  known.display = (isShared && known.display) || look.style.display;
  known.outerDisplay = outer?.display;
  return known.display;
}

export const NO_MARKS: Marks = Object.freeze({});

/** How the text in an element is drawn, as far as the element and those around it decide. */
export class Look {
  readonly tag: string;
  readonly known: Known;
  readonly display: string;
  /** It has no box of its own, and its text runs on with its neighbours'. */
  readonly inline: boolean;
  readonly clips: boolean;
  readonly contentVisibility: string;
  /** An invisible element can still have visible children. */
  readonly visible: boolean;
  /** Its text is drawn as dots. */
  readonly masked: boolean;
  readonly positioned: boolean;
  readonly marks: Marks;
  /** Its own opacity times that of all around it. */
  readonly opacity: number;
  /** The element, at or around this one, that is cut down to a dot, as labels for screen readers are. */
  readonly dot: Element | undefined;
  /** Its content is laid out only near the viewport, and asking for a box in it would lay out all of it. */
  readonly lazy: boolean;
  /** It is taken to be wherever the box around it is: it runs on in a line, or its own box costs too much. */
  readonly flows: boolean;
  /** It, or an element around it, is fixed in the viewport. */
  readonly pinned: boolean;
  /** What hides its text (null if nothing does), once that has been asked for. */
  veil: Veil | null | undefined;
  /** Likewise, what has moved or shrunk its box out of sight. */
  displacement: Veil | null | undefined;
  /** Likewise, whether its style or one around it could do that at all. */
  movable: boolean | undefined;
  private computed: CSSStyleDeclaration | undefined;

  /** With `pseudoStyle`, it is the look of the text that a style writes on the element. */
  constructor(
    readonly element: Element,
    readonly styling: Styling,
    readonly outer: Look | undefined,
    pseudoStyle?: CSSStyleDeclaration,
  ) {
    this.computed = pseudoStyle;
    this.tag = tagOf(element);
    this.known = knownOf(styling, outer?.known);
    // An area has no box, and is reached only through the image that draws it.
    this.display = pseudoStyle || this.tag === "area" ? "inline" : displayOf(this);
    this.inline = INLINE_DISPLAYS.has(this.display);
    this.clips = !this.inline && styling.overflow && this.style.overflow !== "visible";
    this.contentVisibility = this.inline || !styling.contentVisibility ? "visible" : this.style.contentVisibility;
    const position = styling.position ? this.style.position : "static";
    this.visible = outer && !styling.visibility ? outer.visible : this.style.visibility === "visible";
    this.masked = outer && !styling.masking ? outer.masked : isMasked(this.style);
    this.positioned = position !== "static";
    this.marks = marksOf(this, outer?.marks ?? NO_MARKS);
    this.opacity = (outer?.opacity ?? 1) * (styling.opacity ? Number(this.style.opacity) : 1);
    this.dot = outer?.dot ?? (isDot(this, position) ? element : undefined);
    this.lazy = this.contentVisibility === "auto" || outer?.lazy === true;
    this.flows = position === "static" && (outer?.lazy === true || (this.inline && !isPulledLeft(this)));
    this.pinned = position === "fixed" || outer?.pinned === true;
  }

  /** Most elements of a long page are never asked. */
  get style(): CSSStyleDeclaration {
    this.computed ??= getComputedStyle(this.element);
    return this.computed;
  }
}

/** The computed value of an inherited property, read once from the innermost element that may set it. */
export function inherited(look: Look, property: Inherited): string {
  const known = look.known.inherited[property];
  if (known !== undefined) return known;
  let source = look;
  while (source.outer && !source.styling[property]) source = source.outer;
  const value = source.known.inherited[property] ?? source.style.getPropertyValue(INHERITED[property]);
  look.known.inherited[property] = source.known.inherited[property] = value;
  return value;
}

/** A diff starts many walks below the same ancestors. */
const looksAround = perRun(() => new Map<Element, Look>());

/** The look of a node's parent, for a reader that starts in the middle of the page. */
export function lookAround(node: Node): Look | undefined {
  const known = looksAround();
  const unknown: Element[] = [];
  let each = parentOf(node);
  for (; each && !known.has(each); each = parentOf(each)) unknown.push(each);
  return unknown.reduceRight((outer, element) => {
    const look = new Look(element, ANY_STYLING, outer);
    known.set(element, look);
    return look;
  }, each && known.get(each));
}

/** The innermost look, from this one outwards, that passes the test. */
export function closestLook(look: Look, matches: (look: Look) => boolean): Look | undefined {
  let each: Look | undefined = look;
  while (each && !matches(each)) each = each.outer;
  return each;
}
