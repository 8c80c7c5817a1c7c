import { colourOf } from "../dom/colours.ts";
import { type Box, centreOf } from "../dom/geometry.ts";
import { blockingDialog } from "../dom/modal.ts";
import { isOverlay } from "../dom/presence.ts";
import { childrenOf, closest, contains, elementAt, isElement, parentOf, queryKnown } from "../dom/tree.ts";
import { isRendered, isShown, touchesViewport } from "../dom/visibility.ts";

// What stands between the person and the page: a modal dialog, or a tour or notice that acts as one without saying so.
// Those lay a shade over the viewport, and put their panel in it or above it.

const DIALOGS = "dialog[open],[role=dialog],[role=alertdialog]";
const CONTROLS = "button,a,input,[role=button],[onclick],[tabindex],[class*=close i]";
/** As shares of the viewport. A tour leaves a hole in its shade, which may lie on any one of them. */
const SHADE_SAMPLES = [
  [0.03, 0.4],
  [0.96, 0.6],
  [0.4, 0.96],
] as const;
const MIN_SHADE_SHARE = 0.9;
/** How many of an element's first and last children are looked at. */
const ENDS = 25;
const MAX_SEARCHED_ELEMENTS = 200;

function floats(element: Element): boolean {
  return /absolute|fixed/.test(getComputedStyle(element).position);
}

function hasWords(element: Element): boolean {
  // biome-ignore lint/performance/useDomNodeTextContent: hidden text must not count.
  return element instanceof HTMLElement && /\S/.test(element.innerText);
}

function partInView(element: Element): Box {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  const [x, y] = [Math.max(left, 0), Math.max(top, 0)];
  return { x, y, width: Math.min(right, innerWidth) - x, height: Math.min(bottom, innerHeight) - y };
}

export function fillsViewport(element: Element): boolean {
  const { width, height } = partInView(element);
  return width >= innerWidth * MIN_SHADE_SHARE && height >= innerHeight * MIN_SHADE_SHARE;
}

/** The boxes in view that stand beside an element or beside one around it. Libraries add a panel near its shade. */
function neighboursOf(layer: Element): Element[] {
  const outermost = (parent: Element): Element[] => {
    const children = childrenOf(parent).filter(isElement);
    return children.filter((_, index) => index < ENDS || index >= children.length - ENDS);
  };
  const candidates: Element[] = [];
  for (let inner = layer, outer = parentOf(layer); outer; inner = outer, outer = parentOf(outer))
    candidates.push(...outermost(outer).filter((child) => child !== inner));
  const neighbours: Element[] = [];
  for (const [searched, each] of candidates.entries()) {
    if (searched > MAX_SEARCHED_ELEMENTS) break;
    if (isOverlay(each) || !isRendered(each)) continue;
    const box = each.getBoundingClientRect();
    // A wrapper of floating content has no height of its own.
    if (box.height === 0) candidates.push(...outermost(each));
    else if (box.height > 1 && box.width > 1 && touchesViewport(box)) neighbours.push(each);
  }
  return neighbours;
}

/** The frame of an application and a page's wallpaper fill the viewport too, but have nothing to read beneath them. */
function hidesText(layer: Element): boolean {
  return neighboursOf(layer).some((each) => /\S/.test(each.textContent ?? "") && !isOnTop(each));
}

function isShade(layer: Element): boolean {
  if (layer === document.body || layer === document.documentElement || isOverlay(layer)) return false;
  if (!floats(layer) || !fillsViewport(layer) || layer.querySelector("main,[role=main]")) return false;
  const style = getComputedStyle(layer);
  const tint = colourOf(style.backgroundColor)[3] * Number(style.opacity);
  const dims = (tint > 0 && tint < 1) || style.backdropFilter !== "none";
  return (dims || style.position === "fixed" || !hasWords(layer)) && hidesText(layer);
}

function shadeOnTop(): Element | undefined {
  const tried = new Set<Element>();
  for (const [x, y] of SHADE_SAMPLES) {
    const hit = elementAt(x * innerWidth, y * innerHeight);
    const shade = closest(hit, (each) => tried.size < tried.add(each).size && isShade(each));
    if (shade) return shade;
  }
  return undefined;
}

function isOnTop(element: Element): boolean {
  const { x, y } = centreOf(partInView(element));
  const hit = elementAt(x, y);
  return hit !== undefined && contains(element, hit);
}

function panelsAbove(shade: Element): Element[] {
  return neighboursOf(shade).filter(
    (each) =>
      getComputedStyle(each).position !== "static" &&
      (each.matches(CONTROLS) || each.querySelector(CONTROLS)) &&
      isOnTop(each),
  );
}

function shadedPanels(dialogs: Element[]): Element[] {
  const shade = shadeOnTop();
  if (!shade) return dialogs.filter((dialog) => coversCentre(dialog) && closest(dialog, floats));
  const named = dialogs.filter(isOnTop);
  if (named.length > 0) return named;
  return hasWords(shade) || shade.querySelector("iframe") ? [shade] : panelsAbove(shade);
}

function coversCentre(dialog: Element): boolean {
  const hit = elementAt(innerWidth / 2, innerHeight / 2);
  return hit !== undefined && contains(dialog, hit);
}

/** What covers the page, and so comes first in a reply. */
export function pageCovers(): Element[] {
  const dialogs = queryKnown(`${DIALOGS},[aria-modal=true]`);
  const blocking = dialogs.length > 0 ? blockingDialog() : undefined;
  if (blocking) return [blocking];
  const shown = dialogs.filter(isShown);
  const modals = shown.filter((dialog) => dialog.ariaModal === "true");
  if (modals.some(isOnTop)) return modals;

  const unnamed = shadedPanels(shown);
  return [...new Set([...unnamed, ...modals])];
}
