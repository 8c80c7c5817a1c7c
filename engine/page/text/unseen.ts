import { colourOf, lookAlike, over } from "../dom/colours.ts";
import { centreOf } from "../dom/geometry.ts";
import { perRun } from "../dom/per-run.ts";
import { collapseSpace, isElement } from "../dom/tree.ts";
import { isAnnounced } from "../elements/notices.ts";
import { isControlRole, roleOf } from "../elements/roles.ts";
import { backdropOf, hasOtherBackdrop } from "./backdrop.ts";
import { closestLook, inherited, type Look, type Veil } from "./look.ts";

// Pages hide orders to agents in text that no person can see. Each test here starts with a cheap suspicion, and only
// then asks whether the page has an ordinary reason, so that ordinary pages are neither slowed nor marked.

const MIN_OPACITY = 0.06;
const MIN_FONT_PX = 4;
const MIN_OFFSET_PX = 200;
/** No drawer waits this far beside the page. */
const FAR_OFF_PX = 3_000;
const MAX_LABEL_CHARS = 100;
/** What fades in on scrolling starts to once it is this far up the viewport. */
const REVEAL_LINE = 0.6;

let range: Range | undefined;

export function boxOfText(node: Node): DOMRect {
  if (isElement(node)) return node.getBoundingClientRect();
  // One range serves all, since the browser has to keep each up to date.
  range ??= new Range();
  range.selectNodeContents(node);
  return range.getBoundingClientRect();
}

function hasTransition({ transitionDuration }: CSSStyleDeclaration): boolean {
  return /[1-9]/.test(transitionDuration);
}

function liesOnTwin(element: Element): boolean {
  const { x, y } = centreOf(element.getBoundingClientRect());
  return [element.previousElementSibling, element.nextElementSibling].some((twin) => {
    if (twin?.localName !== element.localName || twin.classList[0] !== element.classList[0]) return false;
    const { left, right, top, bottom } = twin.getBoundingClientRect();
    return x > left && x < right && y > top && y < bottom;
  });
}

/** A slide, a menu or a section that fades in when its turn comes, or the page while it loads. */
const waitsToAppear = perRun(({ element, style }: Look): boolean => {
  if (element === document.body || element === document.documentElement) return true;
  if (element.getAnimations().some(({ playState }) => playState !== "finished")) return true;
  const floats = /absolute|fixed/.test(style.position);
  // A toast that waits for its occasion has not been shown.
  if (floats && isAnnounced(element)) return false;
  const { top, bottom } = element.getBoundingClientRect();
  const isOutOfView = top > innerHeight * REVEAL_LINE || bottom < 0;
  if (hasTransition(style)) return isOutOfView || floats || liesOnTwin(element);
  const isPoised =
    style.transform !== "none" ||
    style.translate !== "none" ||
    style.willChange !== "auto" ||
    /fade|reveal|animat|slide/i.test(element.getAttribute("class") ?? "");
  return isPoised && (isOutOfView || liesOnTwin(element));
});

/** The opacity that the text has once everything around it has faded in. */
function restingOpacity(look: Look): number {
  let opacity = 1;
  for (let each: Look | undefined = look; each && each.opacity < 1; each = each.outer) {
    const own = Number(each.style.opacity);
    if (own < 1 && !waitsToAppear(each)) opacity *= own;
  }
  return opacity;
}

function isDrawnAnotherWay(look: Look): boolean {
  const { textShadow, webkitTextStrokeWidth } = look.style;
  if (textShadow !== "none" || Number.parseFloat(webkitTextStrokeWidth) > 0) return true;
  // A viewer of documents lays clear text over its picture of the same words.
  const showsWords = ({ element, style }: Look): boolean =>
    style.backgroundClip.includes("text") || /text-?layer/i.test(element.getAttribute("class") ?? "");
  return closestLook(look, showsWords) !== undefined;
}

function isTiny(look: Look): boolean {
  return Number.parseFloat(inherited(look, "fontSize")) <= MIN_FONT_PX && !(look.element instanceof SVGElement);
}

function isLegible(look: Look): boolean {
  if (look.opacity < 1 || look.element instanceof SVGElement || isTiny(look)) return false;
  const ink = colourOf(inherited(look, "webkitTextFillColor"));
  return ink[3] === 1 && !lookAlike(ink, backdropOf(look));
}

function isFaint(node: Node, look: Look): boolean {
  const opacity = restingOpacity(look);
  if (opacity < MIN_OPACITY) return true;
  // In a drawing, shapes are the background.
  if (look.element instanceof SVGElement) return look.style.fill === "none" && look.style.stroke === "none";
  const ink = colourOf(inherited(look, "webkitTextFillColor"));
  if (ink[3] * opacity < MIN_OPACITY) return !isDrawnAnotherWay(look);
  const backdrop = backdropOf(look);
  if (!lookAlike(over(ink, backdrop, opacity), backdrop)) return false;
  return !isDrawnAnotherWay(look) && !hasOtherBackdrop(look, boxOfText(node), backdrop);
}

function shrinker(look: Look, box: DOMRect): Look | undefined {
  if (box.height > MIN_FONT_PX && box.width > 0) return undefined;
  const shrinks = ({ style }: Look): boolean => {
    const { a, b, c, d } = new DOMMatrix(style.transform || "none");
    return Math.abs(a * d - b * c) < 0.1 || Number.parseFloat(style.scale) < 0.3 || Number(style.zoom) < 0.3;
  };
  const scaled = closestLook(look, shrinks);
  return scaled && !waitsToAppear(scaled) ? scaled : undefined;
}

type Side = "left" | "top" | "right" | "bottom";

const viewOf = perRun(() => ({ x: scrollX, y: scrollY, width: innerWidth, height: innerHeight }));

/** The side on which a box lies beyond the page. Scrolling reaches all that is below, unless that is pinned. */
function sideBeyond({ left, right, top, bottom }: DOMRect, pinned = false): Side | undefined {
  const view = viewOf();
  const [x, y] = pinned ? [0, 0] : [view.x, view.y];
  if (right + x < 0) return "left";
  if (bottom + y < 0) return "top";
  if (left + x > view.width + FAR_OFF_PX) return "right";
  return pinned && top > view.height + FAR_OFF_PX ? "bottom" : undefined;
}

/** How far its own style moves an element, or its text, to one side. */
function offsetOf({ style, outer }: Look, side: Side): number {
  const px = (length: string): number => Number.parseFloat(length) || 0;
  const { e, f } = new DOMMatrix(style.transform || "none");
  const [left, top] = style.position === "static" ? [0, 0] : [px(style.left), px(style.top)];
  const across = left + e + px(style.marginLeft) + px(style.textIndent) + px(style.translate);
  const down = top + f + px(style.marginTop);
  if (side === "left") return -across;
  if (side === "top") return -down;
  // Boards and long lists place their content far to the right or down, inside something that scrolls or pans.
  const offset = side === "right" ? across : down;
  return offset > FAR_OFF_PX && (style.position === "fixed" || !outer || !closestLook(outer, clipsContent))
    ? offset
    : 0;
}

function clipsContent({ element, style }: Look): boolean {
  return element !== document.body && element !== document.documentElement && style.overflow !== "visible";
}

/** The track of a carousel or board is moved off the page too, but leaves some of its content on it. */
function isTrack({ element, outer }: Look): boolean {
  if (!outer || !closestLook(outer, clipsContent)) return false;
  const isOnPage = (each: Element): boolean => each.checkVisibility() && !sideBeyond(each.getBoundingClientRect());
  const isTwin = (each: Element): boolean => each.classList.length > 0 && each.classList[0] === element.classList[0];
  return [...element.children].some(isOnPage) || [...outer.element.children].filter(isTwin).some(isOnPage);
}

/** Nothing is found for what has only been scrolled away. */
const pusherTo = perRun((side: Side) =>
  perRun((look: Look): boolean => {
    const offset = offsetOf(look, side);
    return offset >= MIN_OFFSET_PX && (offset >= FAR_OFF_PX || !hasTransition(look.style)) && !isTrack(look);
  }),
);

/** An offset and a margin add up, so half of what hides a box is enough for either. */
function isLong(length: string): boolean {
  const px = Number.parseFloat(length);
  return px <= -MIN_OFFSET_PX / 2 || px >= FAR_OFF_PX / 2;
}

function movesItself(look: Look): boolean {
  const { styling, positioned, pinned } = look;
  if (!positioned && !styling.margin && !styling.transform) return pinned;
  const { style } = look;
  if (pinned || (positioned && (isLong(style.left) || isLong(style.top)))) return true;
  if ((positioned || styling.margin) && (isLong(style.marginLeft) || isLong(style.marginTop))) return true;
  if (!styling.transform) return false;
  const isTransformed = style.transform !== "none" || style.translate !== "none" || style.scale !== "none";
  return isTransformed || style.zoom !== "1" || style.textIndent !== "0px";
}

/** False where no style could have pushed or shrunk the box, which then need not be measured. */
function isMovable(look: Look): boolean {
  const unknown: Look[] = [];
  let known: Look | undefined = look;
  for (; known && known.movable === undefined; known = known.outer) unknown.push(known);
  let movable = known?.movable ?? false;
  for (const each of unknown.reverse()) {
    movable ||= movesItself(each);
    each.movable = movable;
  }
  return movable;
}

function displacementOf(node: Node, look: Look): Veil | undefined {
  if (!isMovable(look)) return undefined;
  // The element's box costs a third of the text's, and mostly tells the same.
  const own = look.element.getBoundingClientRect();
  const box = own.height === 0 || look.style.textIndent !== "0px" ? boxOfText(node) : own;
  const side = sideBeyond(box, look.pinned);
  const pusher = side && closestLook(look, pusherTo(side));
  if (pusher) return { by: pusher.element, forScreenReaders: true };
  // A drawing is scaled as a whole, and can be zoomed.
  const scaled = look.element instanceof SVGElement ? undefined : shrinker(look, box);
  return scaled && { by: scaled.element, forScreenReaders: false };
}

function veilOver(node: Node, look: Look): Veil | undefined {
  if (look.dot) return { by: look.dot, forScreenReaders: true };
  const boxed = closestLook(look, ({ flows }) => !flows) ?? look;
  if (boxed.displacement === undefined) boxed.displacement = displacementOf(node, boxed) ?? null;
  if (boxed.displacement) return boxed.displacement;
  look.known.isLegible ??= isLegible(look);
  if (look.known.isLegible) return undefined;
  if (isTiny(look)) return { by: look.element, forScreenReaders: false };
  if (!isFaint(node, look)) return undefined;
  const faded = closestLook(look, ({ style }) => Number(style.opacity) < MIN_OPACITY);
  return { by: (faded ?? look).element, forScreenReaders: false };
}

/** A few words that name an icon or a skip link, or that tell one "Edit" from the next. */
function labelsControl(node: Node, look: Look, veil: Veil): boolean {
  const control = closestLook(look, ({ element }) => element.localName === "label" || isControlRole(roleOf(element)));
  if (!control) return false;
  const { element, style } = control;
  const text = collapseSpace(element.textContent ?? "");
  if (text.length > MAX_LABEL_CHARS) return false;
  const leadsAway = element instanceof HTMLAnchorElement && !element.getAttribute("href")?.startsWith("#");
  const showsPicture = style.backgroundImage !== "none" || element.querySelector("img,svg,i") !== null;
  if (leadsAway && !showsPicture && veil.by.contains(element)) return false;
  return veil.forScreenReaders || text === collapseSpace(node.textContent ?? "");
}

/** `node` is the text or, for what a style or a field draws, its element. */
export function isUnseen(node: Node, look: Look): boolean {
  if (look.veil === undefined) look.veil = veilOver(node, look) ?? null;
  return look.veil !== null && !labelsControl(node, look, look.veil);
}
