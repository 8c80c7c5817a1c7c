import { parentOf } from "../dom/tree.ts";
import type { Colour } from "./colours.ts";

/** The ways of setting text that change what it says. Each is absent on ordinary text. */
export interface Marks {
  edit?: "struck" | "inserted";
  shift?: "raised" | "lowered";
  /** A bidi override draws it from right to left. */
  reversed?: boolean;
  unseen?: boolean;
}

/** How the text in an element is drawn, as far as the element and those around it decide. */
export interface Look {
  element: Element;
  style: CSSStyleDeclaration;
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
  /** The colour behind its text, and what hides that text (null if nothing does), once they have been asked for. */
  backdrop: Colour | undefined;
  veil: Veil | null | undefined;
  /** Likewise, what has moved or shrunk its box out of sight. */
  displacement: Veil | null | undefined;
}

/** How a text is kept from sight, and by which element. */
export interface Veil {
  by: Element;
  /** It is one of the usual ways to write for screen readers alone. */
  forScreenReaders: boolean;
}

/** What the caller has already read of an element's style. */
export interface Layout {
  style: CSSStyleDeclaration;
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

function isDot(element: Element, { style, inline, clips }: Layout, position: string): boolean {
  if (inline) return false;
  if (clips && element !== document.body && element !== document.documentElement) {
    // With no size at all, it is drawn only for what floats free of it.
    const side = Math.min(element.clientWidth, element.clientHeight);
    if (side > 0 && side <= MAX_DOT_PX) return true;
  }
  if (CLIPS_ALL.test(style.clipPath)) return true;
  const clip = position === "absolute" || position === "fixed" ? style.getPropertyValue("clip") : "auto";
  if (clip === "auto") return false;
  const [top = 0, right = 0, bottom = 0, left = 0] = clip.slice("rect(".length).split(",").map(Number.parseFloat);
  return bottom - top <= MAX_DOT_PX || right - left <= MAX_DOT_PX;
}

function marksOf({ localName }: Element, { style, inline }: Layout, outer: Marks): Marks {
  const edit = style.textDecorationLine.includes("line-through") ? "struck" : (EDITS.get(localName) ?? outer.edit);
  const shift = inline ? (SHIFTS.get(localName) ?? SHIFTS.get(style.verticalAlign) ?? outer.shift) : undefined;
  const reversed =
    style.direction === "rtl" && (style.unicodeBidi.endsWith("override") || (inline && outer.reversed === true));
  return edit || shift || reversed ? { edit, shift, reversed } : NO_MARKS;
}

export const NO_MARKS: Marks = Object.freeze({});

export function lookOf(element: Element, layout: Layout, outer: Look | undefined): Look {
  const { style } = layout;
  const { position } = style;
  return {
    element,
    style,
    outer,
    marks: marksOf(element, layout, outer?.marks ?? NO_MARKS),
    opacity: (outer?.opacity ?? 1) * Number(style.opacity),
    dot: outer?.dot ?? (isDot(element, layout, position) ? element : undefined),
    lazy: layout.lazy === true || outer?.lazy === true,
    flows: position === "static" && (outer?.lazy === true || (layout.inline && !style.marginLeft.startsWith("-"))),
    pinned: position === "fixed" || outer?.pinned === true,
    backdrop: undefined,
    veil: undefined,
    displacement: undefined,
  };
}

/** The look of a node's parent, for a reader that starts in the middle of the page. */
export function lookAround(node: Node): Look | undefined {
  const ancestors: Element[] = [];
  for (let each = parentOf(node); each; each = parentOf(each)) ancestors.push(each);
  return ancestors.reduceRight<Look | undefined>((outer, element) => {
    const style = getComputedStyle(element);
    const inline = style.display === "inline" || style.display === "contents";
    return lookOf(element, { style, inline, clips: !inline && style.overflow !== "visible" }, outer);
  }, undefined);
}

/** The innermost look, from this one outwards, that passes the test. */
export function closestLook(look: Look, matches: (look: Look) => boolean): Look | undefined {
  let each: Look | undefined = look;
  while (each && !matches(each)) each = each.outer;
  return each;
}
