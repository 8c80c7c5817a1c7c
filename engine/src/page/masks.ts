import { ownerOf } from "./frames.ts";
import { hideOverlay } from "./presence.ts";
import { holdsValue, secretFields } from "./secrets.ts";

// What a screenshot must not show is made invisible for the moment of the capture.

const FRAME_MASK = { "clip-path": "inset(50%)", transition: "none" };
const FIELD_MASK = { "-webkit-text-security": "disc" };
/** The masks come off by themselves, should the engine die in between. */
const MASK_LIFETIME_MS = 20_000;

let masked: { element: HTMLElement; mask: Record<string, string>; style: string | null }[] = [];
let expiry: number | undefined;

function applyMask(element: HTMLElement, mask: Record<string, string>): void {
  masked.push({ element, mask, style: element.getAttribute("style") });
  for (const [property, value] of Object.entries(mask)) element.style.setProperty(property, value, "important");
}

export function maskForCapture(frameIds: string[], secretsToo: boolean): void {
  unmask();
  hideOverlay(true);
  for (const frameId of frameIds) applyMask(ownerOf(frameId), FRAME_MASK);
  for (const field of secretsToo ? secretFields() : [])
    if (holdsValue(field)) applyMask(field as HTMLElement, FIELD_MASK);
  expiry = window.setTimeout(unmask, MASK_LIFETIME_MS);
}

/** False if the page took a mask off, so that the capture may show what it must not. */
export function unmask(): boolean {
  clearTimeout(expiry);
  const held = masked.every(({ element, mask }) =>
    Object.entries(mask).every(([property, value]) => element.style.getPropertyValue(property) === value),
  );
  for (const { element, style } of masked) {
    // Through the CSSOM, which a strict CSP allows.
    element.style.cssText = style ?? "";
    if (style === null) element.removeAttribute("style");
  }
  masked = [];
  hideOverlay(false);
  return held;
}
