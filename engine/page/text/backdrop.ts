import { type Colour, colourOf, lookAlike, luminance, over, WHITE } from "../dom/colours.ts";
import { centreOf, type Point } from "../dom/geometry.ts";
import { perRun } from "../dom/per-run.ts";
import { childrenOf, isElement } from "../dom/tree.ts";
import { isVisible } from "../dom/visibility.ts";
import type { Look } from "./look.ts";

// What lies behind a text. A hit test would tell, but only inside the viewport, so this goes by styles and boxes.

const PICTURES = "img,picture,svg,canvas,video,iframe,embed,object";
/** A picture that lies behind a text stands near it in the document, or first in its parent. */
const NEAR_SIBLINGS = 6;
const MAX_SEARCHED_ELEMENTS = 300;
const DARK_CANVAS: Colour = [18, 18, 18, 1];

/** A frame shows its parent through, which is taken to suit the frame's own text. */
const canvasColour = perRun((): Colour => {
  const { color } = getComputedStyle(document.body ?? document.documentElement);
  if (window !== window.top) return luminance(colourOf(color)) < 0.5 ? WHITE : DARK_CANVAS;
  const stated = getComputedStyle(document.documentElement).colorScheme;
  // On a big page, a search by tag alone is several times faster.
  const meta = [...document.querySelectorAll("meta")].find(({ name }) => name === "color-scheme");
  const scheme = stated === "normal" ? (meta?.content ?? "") : stated;
  const isDark =
    scheme.includes("dark") && (!scheme.includes("light") || matchMedia("(prefers-color-scheme: dark)").matches);
  return isDark ? DARK_CANVAS : WHITE;
});

/** The background colours of the elements around the text, laid over each other. */
export function backdropOf(look: Look): Colour {
  const unknown: Look[] = [];
  let outer: Look | undefined = look;
  for (; outer && !outer.known.backdrop; outer = outer.outer) unknown.push(outer);
  let below = outer?.known.backdrop ?? canvasColour();
  for (const each of unknown.reverse()) {
    const own = each.styling.background ? colourOf(each.style.backgroundColor) : undefined;
    if (own && own[3] > 0) below = over(own, below);
    each.known.backdrop = below;
  }
  return below;
}

function holds({ left, right, top, bottom }: DOMRect, { x, y }: Point): boolean {
  return x >= left && x <= right && y >= top && y <= bottom;
}

function paintsOtherThan(style: CSSStyleDeclaration, backdrop: Colour): boolean {
  return (
    style.backgroundImage !== "none" ||
    style.borderImageSource !== "none" ||
    !lookAlike(over(colourOf(style.backgroundColor), backdrop), backdrop)
  );
}

function hasPaintedLayer(element: Element, backdrop: Colour): boolean {
  return ["::before", "::after"].some((pseudo) => {
    const style = getComputedStyle(element, pseudo);
    return style.content !== "none" && /absolute|fixed/.test(style.position) && paintsOtherThan(style, backdrop);
  });
}

const childElementsOf = perRun((parent: Element) => {
  const children = childrenOf(parent).filter(isElement);
  return { children, places: new Map(children.map((child, index) => [child, index])) };
});

function neighboursIn(parent: Element, child: Element | undefined): Element[] {
  const { children, places } = childElementsOf(parent);
  const place = (child && places.get(child)) ?? 0;
  const near = children.slice(Math.max(place - NEAR_SIBLINGS, 0), place + NEAR_SIBLINGS + 1);
  return [...new Set([...children.slice(0, NEAR_SIBLINGS), ...near])].filter((each) => each !== child);
}

function isPaintedAt(point: Point, elements: Element[], backdrop: Colour): boolean {
  for (const [searched, element] of elements.entries()) {
    if (searched > MAX_SEARCHED_ELEMENTS) break;
    const box = element.getBoundingClientRect();
    const isBehind = holds(box, point);
    if (isBehind && isVisible(element)) {
      if (element.matches(PICTURES) || paintsOtherThan(getComputedStyle(element), backdrop)) return true;
      if (hasPaintedLayer(element, backdrop)) return true;
    }
    // A wrapper of positioned content has no height.
    if (isBehind || box.height === 0) elements.push(...neighboursIn(element, undefined));
  }
  return false;
}

/** Something else than the background colours around it shows behind the text, such as a photo under a page's header. */
export function hasOtherBackdrop(look: Look, box: DOMRect, backdrop: Colour): boolean {
  const point = centreOf(box);
  let child: Element | undefined;
  for (let each: Look | undefined = look; each; each = each.outer) {
    const { element, style } = each;
    if (style.backgroundImage !== "none" || style.mixBlendMode !== "normal") return true;
    if (style.boxShadow.includes("inset") || hasPaintedLayer(element, backdrop)) return true;
    if (isPaintedAt(point, neighboursIn(element, child), backdrop)) return true;
    if (colourOf(style.backgroundColor)[3] === 1) {
      // The background of the page reaches beyond its box.
      const isPage = element === document.body || element === document.documentElement;
      return !isPage && !holds(element.getBoundingClientRect(), point);
    }
    child = element;
  }
  return false;
}
