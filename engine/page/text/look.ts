import type { Colour } from "../dom/colours.ts";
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
  /** The colour behind the text. */
  backdrop: Colour | undefined;
  /** Size and colours leave no doubt that the text can be read. */
  isLegible: boolean | undefined;
  inner: Map<Styling, Known> | undefined;
}

/** How the text in an element is drawn, as far as the element and those around it decide. */
export interface Look {
  element: Element;
  style: CSSStyleDeclaration;
  styling: Styling;
  known: Known;
  /** An invisible element can still have visible children. */
  visible: boolean;
  /** Its text is drawn as dots. */
  masked: boolean;
  positioned: boolean;
  outer: Look | undefined;
  marks: Marks;
  /** Its own opacity times that of all around it. */
  opacity: number;
  /** The element, at or around this one, that is cut down to a dot, as labels for screen readers are. */
  dot: Element | undefined;
  /** Its content is laid out only near the viewport, and asking for a box in it would lay out all of it. */
  lazy: boolean;
  /** It is taken to be wherever the box around it is: it runs on in a line, or its own box costs too much. */
  flows: boolean;
  /** It, or an element around it, is fixed in the viewport. */
  pinned: boolean;
  /** What hides its text (null if nothing does), once that has been asked for. */
  veil: Veil | null | undefined;
  /** Likewise, what has moved or shrunk its box out of sight. */
  displacement: Veil | null | undefined;
  /** Likewise, whether its style or one around it could do that at all. */
  movable: boolean | undefined;
}

/** How a text is kept from sight, and by which element. */
export interface Veil {
  by: Element;
  /** It is one of the usual ways to write for screen readers alone. */
  forScreenReaders: boolean;
}

/** What the caller has already read of an element's style. */
interface Layout {
  style: CSSStyleDeclaration;
  styling: Styling;
  inline: boolean;
  clips: boolean;
  lazy?: boolean;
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

function isDot(element: Element, { style, styling, inline, clips }: Layout, position: string): boolean {
  if (inline) return false;
  if (clips && element !== document.body && element !== document.documentElement) {
    // With no size at all, it is drawn only for what floats free of it.
    const side = Math.min(element.clientWidth, element.clientHeight);
    if (side > 0 && side <= MAX_DOT_PX) return true;
  }
  if (styling.clipPath && CLIPS_ALL.test(style.clipPath)) return true;
  const clip = position === "absolute" || position === "fixed" ? style.getPropertyValue("clip") : "auto";
  if (clip === "auto") return false;
  const [top = 0, right = 0, bottom = 0, left = 0] = clip.slice("rect(".length).split(",").map(Number.parseFloat);
  return bottom - top <= MAX_DOT_PX || right - left <= MAX_DOT_PX;
}

function marksOf({ localName }: Element, { style, styling, inline }: Layout, outer: Marks): Marks {
  const isStruck = styling.decoration && style.textDecorationLine.includes("line-through");
  const edit = isStruck ? "struck" : (EDITS.get(localName) ?? outer.edit);
  const align = inline && styling.verticalAlign ? style.verticalAlign : "baseline";
  const shift = inline ? (SHIFTS.get(localName) ?? SHIFTS.get(align) ?? outer.shift) : undefined;
  const overrides = (inline && outer.reversed === true) || (styling.bidi && style.unicodeBidi.endsWith("override"));
  const reversed = overrides && style.direction === "rtl";
  return edit || shift || reversed ? { edit, shift, reversed } : NO_MARKS;
}

function isPulledLeft({ style, styling }: Layout): boolean {
  return styling.margin && style.marginLeft.startsWith("-");
}

function knownOf(styling: Styling, outer: Known | undefined): Known {
  const known = outer?.inner?.get(styling) ?? {
    inherited: {},
    backdrop: undefined,
    isLegible: undefined,
    inner: undefined,
  };
  if (!outer || styling.apart) return known;
  outer.inner ??= new Map();
  outer.inner.set(styling, known);
  return known;
}

export const NO_MARKS: Marks = Object.freeze({});

export function lookOf(element: Element, layout: Layout, outer: Look | undefined): Look {
  const { style, styling } = layout;
  const position = styling.position ? style.position : "static";
  return {
    element,
    style,
    styling,
    known: knownOf(styling, outer?.known),
    visible: outer && !styling.visibility ? outer.visible : style.visibility === "visible",
    masked: outer && !styling.masking ? outer.masked : isMasked(style),
    positioned: position !== "static",
    outer,
    marks: marksOf(element, layout, outer?.marks ?? NO_MARKS),
    opacity: (outer?.opacity ?? 1) * (styling.opacity ? Number(style.opacity) : 1),
    dot: outer?.dot ?? (isDot(element, layout, position) ? element : undefined),
    lazy: layout.lazy === true || outer?.lazy === true,
    flows: position === "static" && (outer?.lazy === true || (layout.inline && !isPulledLeft(layout))),
    pinned: position === "fixed" || outer?.pinned === true,
    veil: undefined,
    displacement: undefined,
    movable: undefined,
  };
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
    const style = getComputedStyle(element);
    const inline = style.display === "inline" || style.display === "contents";
    const clips = !inline && style.overflow !== "visible";
    const look = lookOf(element, { style, styling: ANY_STYLING, inline, clips }, outer);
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
