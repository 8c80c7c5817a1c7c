import { LOCK_SECRETS_EVENT } from "@hermes-tabs/engine/content";
import { say } from "../words.ts";
import { secretFieldOf } from "./password-memory.ts";

// What an agent's script leaves behind lives as long as the page, and can read any field. So the secret fields of that
// page, and of all that it can reach, take nothing until it is reloaded. Reloading is left to the person.

/** A global of this script's own world, which no page sees. The same world in frames of the same origin does. */
const MARK = "hermesTabsScripted";
/** These put text in. The others only tell of it, and keep their effect, so that Tab and F5 still work. */
const ENTERING_EVENTS = ["beforeinput", "paste", "drop"];
const TELLING_EVENTS = "keydown keypress keyup textInput compositionupdate compositionend input change".split(" ");
/** Read now, as the words are out of reach once the extension has been updated. */
const EXPLANATION = say("secretsLocked");

/** This window, its frames and those above it, and the same for the windows that opened them. */
function family(): Window[] {
  const windows = new Set<Window | null>([window]);
  for (const each of windows) {
    if (!each) continue;
    windows.add(each.parent).add(each.opener);
    for (let index = 0; index < each.length; index++) windows.add(each[index] ?? null);
  }
  // Another origin's window hides its prototype, and is out of a script's reach too.
  return [...windows].filter((each): each is Window => each !== null && Object.getPrototypeOf(each) !== null);
}

function lock(event: Event): void {
  for (const each of family()) Reflect.set(each, MARK, true);
  event.preventDefault();
}

function keepOut(event: Event): void {
  const field = family().some((each) => Reflect.get(each, MARK) === true) && secretFieldOf(event);
  if (!field) return;
  event.stopImmediatePropagation();
  if (ENTERING_EVENTS.includes(event.type)) event.preventDefault();
  if (!(field instanceof HTMLInputElement)) return;
  // Autofill and password managers give no warning before they fill a field.
  if (!(event instanceof KeyboardEvent)) field.value = "";
  field.setCustomValidity(EXPLANATION);
  if (!(event instanceof KeyboardEvent)) field.reportValidity();
}

export function offerSecretLock(): void {
  addEventListener(LOCK_SECRETS_EVENT, lock, true);
  for (const type of [...ENTERING_EVENTS, ...TELLING_EVENTS]) addEventListener(type, keepOut, true);
}
