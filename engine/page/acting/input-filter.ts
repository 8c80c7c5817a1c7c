import { isOverlay } from "../dom/presence.ts";
import { elementAt, focusedElement } from "../dom/tree.ts";
import { mayHideRoot } from "../elements/discovery.ts";
import { isSecret } from "../elements/secrets.ts";
import { reaches } from "../elements/spots.ts";
import { dropPulse, startPulseAfterEvent } from "../watching/watch.ts";
import { hasMoved } from "./motion.ts";

// A page can move things between the engine's look and the arrival of its input. While the agent acts, every frame
// swallows the input that was not meant for it. These listeners are the first on the window.

/** What this frame lets through: a press on one element, keys at the focus, or nothing. */
export type Expected = { press: Element } | { keys: Element | undefined; secretsToo: boolean } | "nothing";

export interface GuardReport {
  /** Input reached what it was meant for. Null where the frame runs no listeners, so nobody can tell. */
  arrived: boolean | null;
  swallowed: "stray" | "secret" | null;
  /** A field announced new text. */
  edited: boolean;
  /** The release has not followed the press: the element moved away, or another frame got it. */
  slipped?: boolean;
}

const POINTER_EVENTS = [
  "pointerdown",
  "mousedown",
  "pointerup",
  "mouseup",
  "click",
  "auxclick",
  "dblclick",
  "contextmenu",
];
const KEY_EVENTS = ["keydown", "keypress", "beforeinput", "paste", "copy", "cut", "drop", "dragstart"];
/** Shift goes down before the Tab that leads backwards. */
const LEAVING_KEYS = ["Tab", "Escape", "Shift"];
/** The person's own input is never held up for longer, even if the engine dies mid-action. */
const GUARD_LIFETIME_MS = 3_000;

let expected: Expected = "nothing";
let guardedUntilMs = 0;
let report: GuardReport = { arrived: false, swallowed: null, edited: false };

function isOn({ clientX, clientY }: MouseEvent, target: Element): boolean {
  return reaches(elementAt(clientX, clientY), target);
}

function noteRelease(event: MouseEvent, target: Element): void {
  report.slipped = hasMoved(target) && !isOn(event, target);
}

function judgePointer(event: MouseEvent): GuardReport["swallowed"] {
  // Enter and Space click what has the focus, and a label passes its click on.
  if (event.type === "click" && event.detail === 0) return null;
  if (typeof expected === "string" || !("press" in expected)) return "stray";
  const { press } = expected;
  if (!report.arrived) {
    // The browser routes each event by itself, so the press may have gone to another frame than the release.
    // An element in motion could be elsewhere by the release.
    if (event.type !== "pointerdown" || !isOn(event, press) || hasMoved(press)) return "stray";
    report.slipped = true;
  }
  // Once the press has landed, the rest of the click belongs to the page, wherever it moves things.
  if (event.type === "pointerup") {
    noteRelease(event, press);
    startPulseAfterEvent();
  }
  return null;
}

function judgeKeys(event: Event): GuardReport["swallowed"] {
  if (expected === "nothing") return "stray";
  const typing = typeof expected === "object" && "keys" in expected ? expected : undefined;
  const field = event instanceof DragEvent ? elementAt(event.clientX, event.clientY) : focusedElement();
  const leaves = event instanceof KeyboardEvent && LEAVING_KEYS.includes(event.key);
  if (!field || leaves || typing?.secretsToo) return null;
  if (isSecret(field)) return "secret";
  // The focus has moved to where a closed shadow root may hide a secret field.
  return typing &&
    field !== typing.keys &&
    field !== document.body &&
    mayHideRoot(field) &&
    !field.matches(":read-write")
    ? "stray"
    : null;
}

/** A busy page may hear the press or the release only after the guard has lapsed. */
function noteLatePointer(event: Event): void {
  if (!(event instanceof PointerEvent) || typeof expected === "string" || !("press" in expected)) return;
  if (event.type === "pointerdown") report.arrived ||= isOn(event, expected.press);
  if (event.type === "pointerup") noteRelease(event, expected.press);
}

function guard(event: Event): void {
  if (!event.isTrusted) return;
  if (performance.now() > guardedUntilMs) {
    noteLatePointer(event);
    return;
  }
  const isPointer = POINTER_EVENTS.includes(event.type);
  const typing = typeof expected === "object" && "keys" in expected;
  // The person must be able to press Stop, and to click while the agent types.
  if (isPointer && (typing || isOverlay(event.target as Node))) return;
  report.swallowed ??= isPointer ? judgePointer(event as MouseEvent) : judgeKeys(event);
  if (report.swallowed) {
    event.preventDefault();
    event.stopImmediatePropagation();
    return;
  }
  report.arrived ||= isPointer !== typing;
  // The browser's own menu would open on the person's screen, where the agent cannot reach it.
  if (event.type === "contextmenu") addEventListener(event.type, () => event.preventDefault(), { once: true });
}

function noteEdit(): void {
  report.edited = true;
}

/** Harmless to repeat, and needed again after `document.open`, which drops all listeners. */
export function installGuard(): void {
  for (const type of [...POINTER_EVENTS, ...KEY_EVENTS]) addEventListener(type, guard, true);
  addEventListener("input", noteEdit, true);
}

function listenersRun(): boolean {
  let ran = false;
  const probe = document.createElement("i");
  probe.addEventListener("probe", () => {
    ran = true;
  });
  probe.dispatchEvent(new Event("probe"));
  return ran;
}

export function raiseGuard(next: Expected): void {
  installGuard();
  report = { arrived: listenersRun() ? false : null, swallowed: null, edited: false };
  renewGuard(next);
}

export function renewGuard(next: Expected): void {
  dropPulse();
  expected = next;
  guardedUntilMs = performance.now() + GUARD_LIFETIME_MS;
}

export function guardReport(): GuardReport {
  return report;
}

export function lowerGuard(): GuardReport {
  guardedUntilMs = 0;
  expected = "nothing";
  return report;
}
