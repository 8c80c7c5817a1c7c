import { focusedElement } from "../dom/tree.ts";
import { isRendered } from "../dom/visibility.ts";

// A page may move the focus on as part of the typing, as from one box of a code to the next. Any other move would put
// the rest of the text into a field that it was not meant for.

/** The field that got the agent's last character, and whether the page is still handling that key. */
let last: { field: Element; isHandling: boolean } | undefined;
let abandoned: Element | undefined;

function isCharacter({ key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return key.length === 1 && !ctrlKey && !metaKey;
}

function couldBeFull(field: Element): boolean {
  const isNative = field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement;
  const { length } = isNative ? field.value : (field.textContent ?? "");
  return length <= 1 || (isNative && field.maxLength >= 0 && length >= field.maxLength);
}

function noteKeyHandled(): void {
  if (last) last.isHandling = false;
}

function noteFocusLeft(): void {
  if (last && !last.isHandling && !couldBeFull(last.field)) abandoned = last.field;
  last = undefined;
}

export function watchFocus(): void {
  addEventListener("keyup", noteKeyHandled);
  addEventListener("focusout", noteFocusLeft, true);
}

export function forgetFocus(): void {
  last = abandoned = undefined;
}

export function noteAgentsKey(keydown: KeyboardEvent): void {
  const field = focusedElement();
  last = field?.matches(":read-write") && isCharacter(keydown) ? { field, isHandling: true } : undefined;
  if (keydown.key !== "Shift") abandoned = undefined;
}

/** The focus has gone to another field, while the one that the agent was typing in is still there. */
export function hasLostFocus(): boolean {
  const field = focusedElement();
  return !!abandoned?.isConnected && field !== abandoned && !!field?.matches(":read-write") && isRendered(abandoned);
}
