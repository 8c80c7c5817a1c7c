import { ownerOf } from "../dom/frames.ts";
import { hideOverlay } from "../dom/presence.ts";
import { holdsValue, secretFields } from "../elements/secrets.ts";
import { removeLabels } from "./labels.ts";

// What a screenshot must not show is made invisible for the moment of the capture.

type Mask = Record<string, string>;

const FRAME_MASK = { transition: "none", "clip-path": "inset(50%)" };
const FIELD_MASK = { "-webkit-text-security": "disc" };
/** The masks come off by themselves, should the engine die in between. */
const MASK_LIFETIME_MS = 20_000;

let masked: { element: HTMLElement; mask: Mask; before: [string, string, string][]; hadStyle: boolean }[] = [];
let expiry: number | undefined;
let raised = false;
let lifted = false;
const tampering = new MutationObserver(noteTampering);

function noteTampering(): void {
  lifted ||= masked.some(({ element: { style }, mask }) =>
    Object.entries(mask).some(
      ([name, value]) => style.getPropertyValue(name) !== value || !style.getPropertyPriority(name),
    ),
  );
}

/** Through the CSSOM, which a strict CSP allows. */
function applyMask(element: HTMLElement, mask: Mask): void {
  const { style } = element;
  const before = Object.keys(mask).map((name): [string, string, string] => [
    name,
    style.getPropertyValue(name),
    style.getPropertyPriority(name),
  ]);
  masked.push({ element, mask, before, hadStyle: element.hasAttribute("style") });
  for (const [name, value] of Object.entries(mask)) style.setProperty(name, value, "important");
  tampering.observe(element, { attributeFilter: ["style"] });
}

/** Gives whether a value was legible until now. */
export function maskForCapture(secretsToo: boolean): boolean {
  unmask();
  raised = true;
  expiry = window.setTimeout(unmask, MASK_LIFETIME_MS);
  const fields = secretsToo ? secretFields() : [];
  for (const field of fields) applyMask(field as HTMLElement, FIELD_MASK);
  return fields.some((field) => holdsValue(field) && !field.matches("[type=password i]"));
}

/** False if one of them has left the page. */
export function maskFrames(frameIds: string[]): boolean {
  try {
    for (const frameId of frameIds) applyMask(ownerOf(frameId), FRAME_MASK);
    return true;
  } catch {
    return false;
  }
}

/** With `secretsToo`, also checks that no secret field has come since. False if the capture may show what it must not. */
export function unmask(secretsToo = false): boolean {
  clearTimeout(expiry);
  noteTampering();
  tampering.disconnect();
  const isBare = (field: Element): boolean => holdsValue(field) && !masked.some(({ element }) => element === field);
  const held = raised && !lifted && !(secretsToo && secretFields().some(isBare));
  for (const { element, before, hadStyle } of masked) {
    for (const property of before.toReversed()) element.style.setProperty(...property);
    if (!hadStyle && element.getAttribute("style") === "") element.removeAttribute("style");
  }
  masked = [];
  raised = lifted = false;
  removeLabels();
  hideOverlay(false);
  return held;
}
