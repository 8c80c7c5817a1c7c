// Checkboxes and switches that no markup names: a person knows them by their shape, and their state by its colour.

export interface DrawnToggle {
  role: "checkbox" | "switch";
  isOn: boolean;
}

const TICK = /^"?[✓✔]"?$/;
const NO_CONTENT = /^(none|normal|"\s*")$/;
const ON_CLASS = /(^|[\s_-])(on|active|checked|selected)(\s|$)/;
const SIDE_PX = { min: 12, ofBox: 26, ofSwitch: 36 };
/** Greys have channels closer than this. */
const MIN_CHROMA = 60;
const MAX_LABEL_CHARS = 80;
export const MAX_TOGGLE_PARTS = 3;

function isColoured({ backgroundColor }: CSSStyleDeclaration): boolean {
  const [red = 0, green = 0, blue = 0, alpha = 1] = backgroundColor.match(/[\d.]+/g)?.map(Number) ?? [];
  return alpha > 0.5 && Math.max(red, green, blue) - Math.min(red, green, blue) > MIN_CHROMA;
}

function roleByShape(element: Element, style: CSSStyleDeclaration, hasKnob: boolean): DrawnToggle["role"] | undefined {
  const { width, height } = element.getBoundingClientRect();
  const radius = style.borderTopLeftRadius;
  const isRound = Number.parseFloat(radius) >= (radius.endsWith("%") ? 40 : height * 0.4);
  if (height < SIDE_PX.min || style.backgroundImage !== "none") return undefined;
  if (isRound)
    return hasKnob && height <= SIDE_PX.ofSwitch && width > height * 1.5 && width < height * 2.6 ? "switch" : undefined;
  const isFramed = Number.parseFloat(style.borderTopWidth) > 0 && Number.parseFloat(style.borderLeftWidth) > 0;
  return isFramed && !element.firstElementChild && height <= SIDE_PX.ofBox && Math.abs(width - height) < 2
    ? "checkbox"
    : undefined;
}

/** The box or the track itself. */
export function toggleShapeOf(element: Element): DrawnToggle | undefined {
  const knob = element.firstElementChild;
  if (!element.matches("div,span,i,button") || element.childElementCount > 1 || knob?.matches("svg,img,input"))
    return undefined;
  const text = element.textContent.trim();
  // A title is that of a colour to choose, or of an icon.
  if ((text && !TICK.test(text)) || knob?.firstChild || element.matches("[style*=background][title]")) return undefined;
  const written = ["::before", "::after"].map((pseudo) => getComputedStyle(element, pseudo).content);
  if (!written.every((content) => NO_CONTENT.test(content) || TICK.test(content))) return undefined;
  const style = getComputedStyle(element);
  const role = roleByShape(element, style, knob !== null || written.includes('""'));
  // Many boxes always hold their tick, in the colour of their background.
  return role && { role, isOn: isColoured(style) || ON_CLASS.test(element.getAttribute("class") ?? "") };
}

/** Also an element that holds nothing but such a shape and its label. */
export function drawnToggleOf(element: Element): DrawnToggle | undefined {
  const isStated = element.matches("a[href],input,[role],[aria-pressed],[aria-expanded]");
  if (isStated || element.childElementCount > MAX_TOGGLE_PARTS) return undefined;
  const own = toggleShapeOf(element);
  if (own || !element.firstElementChild || element.textContent.trim().length > MAX_LABEL_CHARS) return own;
  return toggleShapeOf(element.firstElementChild) ?? toggleShapeOf(element.lastElementChild as Element);
}
