import { colourOf, WHITE } from "../dom/colours.ts";
import { hasFewerElementsThan } from "../dom/tree.ts";
import { isVisible } from "../dom/visibility.ts";

// Checkboxes and switches that no role names. A state that is read wrongly becomes a success that did not happen, so
// only a knob, a tick or a class makes an element one, and never its colour.

export interface DrawnToggle {
  role: "checkbox" | "switch";
  isOn: boolean;
}

const PSEUDOS = ["::before", "::after"];
const TICK = /^"?[✓✔]"?$/;
const NO_CONTENT = /^(none|normal|"\s*")$/;
const BOX_CLASS = /check|(^|[\s_-])(cb|chk|tick)(\s|$|[_-])/i;
const ON_CLASS = /(^|\s|is-|--)(on|active|checked|selected)(\s|$)/;
const SIDE_PX = { min: 12, ofBox: 26, ofSwitch: 36 };
/** Greys, also tinted ones, have channels closer than this. */
const MIN_CHROMA = 90;
const MAX_LABEL_CHARS = 80;
const MAX_SHAPE_ELEMENTS = 12;
export const MAX_TOGGLE_PARTS = 3;

const px = (length: string): number => Number.parseFloat(length) || 0;

/** The knob's left edge is counted from that of the track. */
function knobOf(
  track: Element,
  style: CSSStyleDeclaration,
): { left: number; width: number; height: number } | undefined {
  if (track.firstElementChild) {
    const { left, width, height } = track.firstElementChild.getBoundingClientRect();
    return { left: left - track.getBoundingClientRect().left, width, height };
  }
  const knob = PSEUDOS.map((pseudo) => getComputedStyle(track, pseudo)).find(({ content }) => content === '""');
  // Where a flex box or a percentage places it, nothing says where it stands.
  if (!knob || (knob.position !== "absolute" && /flex|grid/.test(style.display)) || knob.translate.includes("%"))
    return undefined;
  const start = knob.position === "absolute" ? px(knob.left) : px(style.paddingLeft) + px(knob.left);
  const left = start + px(knob.marginLeft) + new DOMMatrix(knob.transform).e + px(knob.translate);
  return { left, width: px(knob.width), height: px(knob.height) };
}

function asSwitch(track: Element, style: CSSStyleDeclaration, { width, height }: DOMRect): DrawnToggle | undefined {
  const knob = height <= SIDE_PX.ofSwitch && width < height * 2.6 ? knobOf(track, style) : undefined;
  if (!knob || knob.height < height / 2 || Math.abs(knob.width - knob.height) > 2) return undefined;
  const offCentre = (knob.left + knob.width / 2 - width / 2) * (style.direction === "rtl" ? -1 : 1);
  return Math.abs(offCentre) > width / 8 ? { role: "switch", isOn: offCentre > 0 } : undefined;
}

/** Many boxes always hold their tick, in the colour of their background or in none. */
function showsTick(ink: CSSStyleDeclaration, { backgroundColor }: CSSStyleDeclaration): boolean {
  const [colour, background] = [colourOf(ink.color), colourOf(backgroundColor)];
  const ground = background[3] === 0 ? WHITE : background;
  return (
    ink.display !== "none" &&
    ink.visibility === "visible" &&
    ink.opacity !== "0" &&
    colour[3] > 0 &&
    colour.join() !== ground.join()
  );
}

function isColoured({ backgroundColor }: CSSStyleDeclaration): boolean {
  const [red, green, blue, alpha] = colourOf(backgroundColor);
  return alpha > 0.5 && Math.max(red, green, blue) - Math.min(red, green, blue) > MIN_CHROMA;
}

function asCheckbox(box: Element, style: CSSStyleDeclaration): DrawnToggle | undefined {
  if (px(style.borderTopWidth) === 0 || px(style.borderLeftWidth) === 0) return undefined;
  const ticks = PSEUDOS.map((pseudo) => getComputedStyle(box, pseudo)).filter(({ content }) => TICK.test(content));
  if (TICK.test(box.textContent.trim())) ticks.push(getComputedStyle(box.firstElementChild ?? box));
  const classes = box.getAttribute("class") ?? "";
  if (ticks.length === 0 && !BOX_CLASS.test(classes)) return undefined;
  const hasMark = ticks.length === 0 && box.firstElementChild !== null && isVisible(box.firstElementChild);
  const isOn = ON_CLASS.test(classes) || isColoured(style) || hasMark || ticks.some((ink) => showsTick(ink, style));
  return { role: "checkbox", isOn };
}

/** The box or the track itself. */
export function toggleShapeOf(element: Element): DrawnToggle | undefined {
  if (!element.matches("div,span,i,button") || element.childElementCount > 1) return undefined;
  if (!hasFewerElementsThan(element, MAX_SHAPE_ELEMENTS)) return undefined;
  const text = element.textContent.trim();
  if ((text && !TICK.test(text)) || element.querySelector("input,img")) return undefined;
  const box = element.getBoundingClientRect();
  const style = getComputedStyle(element);
  if (box.height < SIDE_PX.min || style.backgroundImage !== "none") return undefined;
  const written = PSEUDOS.map((pseudo) => getComputedStyle(element, pseudo).content);
  if (!written.every((content) => NO_CONTENT.test(content) || TICK.test(content))) return undefined;
  const isRound = px(style.borderTopLeftRadius) >= box.height * 0.4;
  if (isRound && box.width > box.height * 1.5 && !element.querySelector(":scope > svg"))
    return asSwitch(element, style, box);
  return !isRound && box.height <= SIDE_PX.ofBox && Math.abs(box.width - box.height) < 2
    ? asCheckbox(element, style)
    : undefined;
}

/** The text of a toggle that holds its label. */
export function withoutTick(text: string): string {
  return text.replace(/^\s*[✓✔]|[✓✔]\s*$/g, "").trim();
}

/** Also an element that holds nothing but such a shape and its label. */
export function drawnToggleOf(element: Element): DrawnToggle | undefined {
  const isStated = element.matches("a[href],input,[role],[aria-pressed],[aria-expanded]");
  if (isStated || element.childElementCount > MAX_TOGGLE_PARTS) return undefined;
  const own = toggleShapeOf(element);
  if (own || !element.firstElementChild || element.textContent.trim().length > MAX_LABEL_CHARS) return own;
  return toggleShapeOf(element.firstElementChild) ?? toggleShapeOf(element.lastElementChild as Element);
}
