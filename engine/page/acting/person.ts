import { PERSON_BINDING, type PersonsAct } from "../../common/bridge.ts";
import { IS_TYPING_EVENT } from "../../common/content-events.ts";
import { askContentScript } from "../dom/content-script.ts";
import { focusedElement } from "../dom/tree.ts";
import { isSecret } from "../elements/secrets.ts";

// The person's input looks exactly like the agent's. It is told apart by the engine's saying what it will send.

/** A key that the engine is about to send. A longer text comes without a key. */
export interface Stroke {
  key: string;
  text: string;
}

const MODIFIERS = ["Shift", "Control", "Alt", "Meta"];
/** A field stays the person's for this long after their last click or key. */
const OWN_FIELD_MS = 10_000;
/** Someone who looks at their keyboard types on for a moment after the agent has taken the focus. */
const GIVE_BACK_MS = 3_000;

let isExpected = false;
let announced: Stroke | undefined;
let keysArePersons = false;
let lastInputMs = Number.NEGATIVE_INFINITY;
/** Where the person was writing when the agent began to act. */
let displaced: { field: HTMLElement; range: Range | undefined; untilMs: number } | undefined;
/** Where the agent's last action left the focus. Undefined while one is under way. */
let leftFocusOn: Element | null | undefined;

function tell(act: PersonsAct): void {
  lastInputMs = performance.now();
  Reflect.get(globalThis, PERSON_BINDING)?.(act);
}

/** From now on, input that the engine has not announced is the person's. */
export function expectPerson(): void {
  isExpected = true;
  if (askContentScript(window, IS_TYPING_EVENT)) tell("key");
}

export function announce(stroke: Stroke | undefined): void {
  announced = stroke;
  keysArePersons = false;
}

/** Called as the agent begins an action, and as it goes on. */
export function keepPersonsPlace(): void {
  const nowMs = performance.now();
  const untilMs = nowMs + GIVE_BACK_MS;
  leftFocusOn = undefined;
  const field = focusedElement();
  if (nowMs - lastInputMs < OWN_FIELD_MS && field instanceof HTMLElement && field.matches(":read-write")) {
    const selection = field.isContentEditable ? getSelection() : null;
    displaced = { field, range: selection?.rangeCount ? selection.getRangeAt(0).cloneRange() : undefined, untilMs };
  } else if (displaced && nowMs < displaced.untilMs) displaced.untilMs = untilMs;
  lastInputMs = Number.NEGATIVE_INFINITY;
}

export function noteActionEnded(): void {
  leftFocusOn = focusedElement() ?? null;
}

export function notePersonsPress(): boolean {
  displaced = undefined;
  if (isExpected) tell("press");
  return isExpected;
}

/** For a key, and for the edit or paste that follows from one. */
export function isPersonsKey(event: Event): boolean {
  if (event instanceof KeyboardEvent && event.type === "keydown") {
    if (MODIFIERS.includes(event.key)) return false;
    // The browser has no name for some characters.
    const isAnnounced = announced !== undefined && [announced.key, "", "Unidentified"].includes(event.key);
    if (isAnnounced) announced = undefined;
    keysArePersons = isExpected && !isAnnounced;
    if (keysArePersons) tell("key");
  }
  const isAnnouncedText = event instanceof InputEvent && event.data === announced?.text;
  return keysArePersons && !isAnnouncedText && !(event instanceof DragEvent);
}

/** Puts the focus back where the person was writing, so that their key lands there. Gives whether it is there now. */
export function giveFocusBack(keydown: Event): boolean {
  const place = displaced;
  const focused = focusedElement();
  displaced = undefined;
  if (!place || performance.now() > place.untilMs) return false;
  if (focused === place.field) return true;
  if (leftFocusOn !== undefined && leftFocusOn !== (focused ?? null)) return false;
  // What they type for a secret field must not land in a plain one.
  if (focused && isSecret(focused)) return false;
  keydown.stopImmediatePropagation();
  place.field.focus();
  if (place.range) {
    const { startContainer, startOffset, endContainer, endOffset } = place.range;
    getSelection()?.setBaseAndExtent(startContainer, startOffset, endContainer, endOffset);
  }
  return focusedElement() === place.field;
}
