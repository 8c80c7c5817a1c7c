import { imageOf } from "./image-maps.ts";
import { closest, hasFewerElementsThan, parentOf } from "./tree.ts";

const FLOATER_SEARCH_LIMIT = 300;
/** Further than a drawer or a slide waits beside the page. */
const FAR_OFF_PX = 900;

/** A folded panel: no height or width, and nothing in it that floats free of its clipping. */
export function isFoldedAway(element: Element, style: CSSStyleDeclaration): boolean {
  if (element.clientHeight > 0 && element.clientWidth > 0) return false;
  if (element === document.body || element === document.documentElement || style.display === "contents") return false;
  const clipsAll =
    (element.clientHeight === 0 && style.overflowY !== "visible") ||
    (element.clientWidth === 0 && style.overflowX !== "visible");
  if (!clipsAll || !element.firstChild || !hasFewerElementsThan(element, FLOATER_SEARCH_LIMIT)) return false;
  return ![...element.querySelectorAll("*")].some((inner) => {
    const { position } = getComputedStyle(inner);
    return position === "fixed" || (position === "absolute" && !element.contains((inner as HTMLElement).offsetParent));
  });
}

/** Drawn, wherever it is on the page. Transparent and screen-reader-only content counts. */
export function isRendered(element: Element): boolean {
  if (element.checkVisibility({ visibilityProperty: true })) return true;
  // With a box, it is only invisible.
  if (element.checkVisibility() || !element.isConnected) return false;
  if (element instanceof HTMLAreaElement) return imageOf(element)?.checkVisibility() ?? false;
  const style = getComputedStyle(element);
  const parent = style.display === "contents" && style.visibility === "visible" && parentOf(element);
  return parent ? isRendered(parent) : false;
}

/** It has a box, and neither it nor anything around it is invisible or fully transparent. */
export function isVisible(element: Element): boolean {
  return element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
}

/** Pages often hide these inputs and style the label instead, since a click on the label operates the input. */
export function isReplacedByLabel(control: Element): boolean {
  return control instanceof HTMLInputElement && ["checkbox", "radio", "file"].includes(control.type);
}

export function isShown(element: Element): boolean {
  return (
    isRendered(element) &&
    !closest(element, (each) => {
      const style = getComputedStyle(each);
      return style.display !== "inline" && (isFoldedAway(each, style) || isStowed(each));
    })
  );
}

export function isPushedOff(element: Element): boolean {
  const { position, left, top } = getComputedStyle(element);
  if (position !== "absolute" && position !== "fixed") return false;
  const { right, bottom } = element.getBoundingClientRect();
  const isBeyond = (offset: string, edge: number): boolean => Number.parseFloat(offset) <= -FAR_OFF_PX && edge <= 0;
  return isBeyond(left, right) || isBeyond(top, bottom);
}

function isOutOfSight(element: Element): boolean {
  const { position, overflow } = getComputedStyle(element);
  if (position !== "absolute" && position !== "fixed") return false;
  const { width, height } = element.getBoundingClientRect();
  return (width <= 1 && height <= 1 && overflow !== "visible") || isPushedOff(element);
}

/** A panel that waits far beside the page, and is kept from screen readers too. Widgets stow a native field so. */
export function isStowed(element: Element): boolean {
  return element.ariaHidden === "true" && isPushedOff(element) && !element.matches(":has(select,input),select,input");
}

/** A text field that neither eye, pointer nor Tab reaches: it is there to catch autofill or robots. */
export function isDecoy(element: Element, hiddenFromReaders: boolean): boolean {
  if (
    !(element instanceof HTMLInputElement) ||
    !(element.tabIndex < 0 || hiddenFromReaders) ||
    element.matches(":focus")
  )
    return false;
  const { opacity, pointerEvents } = getComputedStyle(element);
  return (opacity === "0" && pointerEvents === "none") || closest(element, isOutOfSight) !== undefined;
}

export function touchesViewport(rect: DOMRect): boolean {
  return rect.bottom > 0 && rect.right > 0 && rect.top < innerHeight && rect.left < innerWidth;
}
