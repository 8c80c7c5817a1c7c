import { HEARD_BINDING, INPUT_FILTER_MS } from "../../common/bridge.ts";
import { isOverlay } from "../dom/presence.ts";
import { elementAt, focusedElement } from "../dom/tree.ts";
import { mayHideRoot } from "../elements/discovery.ts";
import { isSecret } from "../elements/secrets.ts";
import { reaches } from "../elements/spots.ts";
import { dropPulse, startPulseAfterEvent } from "../watching/watch.ts";
import { type Copy, watchCopy } from "./clipboard.ts";
import { forgetFocus, hasLostFocus, noteAgentsKey, watchFocus } from "./lost-focus.ts";
import { hasMoved, watchPointer } from "./motion.ts";
import { announce, giveFocusBack, isPersonsKey, keepPersonsPlace, notePersonsPress, type Stroke } from "./person.ts";

// A page can move things between the engine's look and the arrival of its input. While the agent acts, every frame
// swallows the input that was not meant for it. These listeners are the first on the window.

/** What this frame lets through: a press on one element, keys at the focus, or with neither nothing at all. */
export interface Expected {
  press?: Element;
  keys?: Element;
  stroke?: Stroke;
  secretsToo?: boolean;
}

export interface InputReport {
  /** Input reached what it was meant for. Null where the frame runs no listeners, so nobody can tell. */
  arrived: boolean | null;
  swallowed: "stray" | "secret" | "person" | null;
  /** A field announced new text. */
  edited: boolean;
  /** The release has not followed the press: the element moved away, or another frame got it. */
  slipped?: boolean;
  copied?: Copy;
}

const POINTER_EVENTS = "pointerdown mousedown pointerup mouseup click auxclick dblclick contextmenu".split(" ");
const KEY_EVENTS = "keydown keypress beforeinput paste copy cut drop dragstart".split(" ");
/** Shift goes down before the Tab that leads backwards. */
const LEAVING_KEYS = ["Tab", "Escape", "Shift"];

let expected: Expected = {};
let report: InputReport = { arrived: false, swallowed: null, edited: false };
/** The person has clicked or typed since the agent began to type. */
let isInterrupted = false;
let hasToldEngine = false;
let endMs = Number.NEGATIVE_INFINITY;
/** Runs out at `endMs` or, on a busy page, once the input that had queued up by then has been heard. */
let backlog: number | undefined;

function endIn(delayMs: number): void {
  endMs = performance.now() + delayMs;
  clearTimeout(backlog);
  backlog = window.setTimeout(() => {
    backlog = undefined;
  }, delayMs);
}

/**
 * A busy page hears input long after it was made, so the time of making counts. Keys and presses carry that time.
 * An edit or a paste is stamped only as it is heard.
 */
function wasMadeWhileUp(event: Event): boolean {
  const carriesItsTime = event instanceof KeyboardEvent || POINTER_EVENTS.includes(event.type);
  return carriesItsTime ? event.timeStamp <= endMs : backlog !== undefined;
}

function judgePointer(event: MouseEvent): InputReport["swallowed"] {
  // Enter and Space click what has the focus, and a label passes its click on.
  if (event.type === "click" && event.detail === 0) return null;
  const { press } = expected;
  if (!press) return "stray";
  const isOnTarget = (): boolean => reaches(elementAt(event.clientX, event.clientY), press);
  if (!report.arrived) {
    // The browser routes each event by itself, so the press may have gone to another frame than the release.
    // An element in motion could be elsewhere by the release.
    if (event.type !== "pointerdown" || !isOnTarget() || hasMoved(press)) return "stray";
    report.slipped = true;
  }
  // Once the press has landed, the rest of the click belongs to the page, wherever it moves things.
  if (event.type === "pointerup") {
    report.slipped = hasMoved(press) && !isOnTarget();
    startPulseAfterEvent();
  }
  return null;
}

function judgeKeys(event: Event): InputReport["swallowed"] {
  const { press, keys, secretsToo } = expected;
  if (!press && !keys) return "stray";
  if (isInterrupted) return "person";
  const field = event instanceof DragEvent ? elementAt(event.clientX, event.clientY) : focusedElement();
  const leaves = event instanceof KeyboardEvent && LEAVING_KEYS.includes(event.key);
  if (!field || leaves || secretsToo) return null;
  if (isSecret(field)) return "secret";
  if (keys && hasLostFocus()) return "stray";
  const hasLeft = keys !== undefined && field !== keys && field !== document.body;
  // Where the focus has gone, a closed shadow root may hide a secret field.
  return hasLeft && mayHideRoot(field) && !field.matches(":read-write") ? "stray" : null;
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** The person's key goes to their own field. Without one it is dropped, or it would land amid the agent's text. */
function giveWay(keydown: Event, typing: boolean): void {
  const hasOwnField = !(typing && hasLostFocus()) && giveFocusBack(keydown);
  const field = focusedElement();
  if (
    typing &&
    !hasOwnField &&
    field &&
    (isSecret(field) || (field === expected.keys && !isInterrupted && !hasLostFocus()))
  )
    swallow(keydown);
  isInterrupted ||= typing;
}

/** The page's own listeners come next and may close the tab, after which nobody can ask for the report. */
function noteArrival(): void {
  report.arrived = true;
  // Any other tab can be closed only from outside, perhaps in the middle of those listeners.
  const mayCloseItself = window.top?.opener || history.length === 1;
  if (!hasToldEngine && mayCloseItself) Reflect.get(globalThis, HEARD_BINDING)?.("");
  hasToldEngine = true;
}

function filter(event: Event): void {
  if (!event.isTrusted) return;
  const isUp = wasMadeWhileUp(event);
  const isPointer = POINTER_EVENTS.includes(event.type);
  const typing = isUp && expected.keys !== undefined;
  // The person must be able to press Stop, and to click while the agent types.
  if (isPointer && isOverlay(event.target as Node)) return;
  if (isPointer && (typing || !isUp)) {
    if (event.type === "pointerdown" && notePersonsPress()) isInterrupted ||= typing;
    return;
  }
  // In a shielded frame, a key may be the agent's that has gone astray.
  const isShielded = isUp && !typing && !expected.press;
  if (!isPointer && !isShielded && isPersonsKey(event)) {
    if (event.type === "keydown") giveWay(event, typing);
    return;
  }
  if (!isUp) return;
  report.swallowed ??= isPointer ? judgePointer(event as MouseEvent) : judgeKeys(event);
  if (report.swallowed) {
    swallow(event);
    return;
  }
  if (event instanceof KeyboardEvent && event.type === "keydown") noteAgentsKey(event);
  if (event instanceof ClipboardEvent && event.type !== "paste") {
    watchCopy(event, (copy) => {
      report.copied = copy;
    });
  }
  if (isPointer !== typing) noteArrival();
  // The browser's own menu would open on the person's screen, where the agent cannot reach it.
  if (event.type === "contextmenu") addEventListener(event.type, () => event.preventDefault(), { once: true });
}

function noteEdit(): void {
  report.edited = true;
}

/** Harmless to repeat, and needed again after `document.open`, which drops all listeners. */
export function installFilter(): void {
  for (const type of [...POINTER_EVENTS, ...KEY_EVENTS]) addEventListener(type, filter, true);
  addEventListener("input", noteEdit, true);
  watchFocus();
  watchPointer();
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

export function raiseFilter(next: Expected): void {
  installFilter();
  report = { arrived: listenersRun() ? false : null, swallowed: null, edited: false };
  isInterrupted = false;
  forgetFocus();
  renewFilter(next);
}

/** The filter ends by itself, so that the person gets their page back if the engine dies. */
export function renewFilter(next: Expected): void {
  dropPulse();
  expected = next;
  announce(next.stroke);
  if (!isInterrupted) keepPersonsPlace();
  hasToldEngine = false;
  endIn(INPUT_FILTER_MS);
}

export function inputReport(): InputReport {
  return report;
}

/** Input that the page has yet to hear is still judged, as the engine may have given up waiting for it. */
export function lowerFilter(): InputReport {
  if (performance.now() < endMs) endIn(0);
  return report;
}
