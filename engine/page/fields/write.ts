import { quote } from "@hermes-tabs/shared-protocol/text";
import { blockingDialog } from "../dom/modal.ts";
import { Refusal } from "../dom/refusal.ts";
import { closest, contains, focusedElement } from "../dom/tree.ts";
import { isRendered } from "../dom/visibility.ts";
import { isSecret } from "../elements/secrets.ts";
import { shownValue } from "../elements/states.ts";
import { mention } from "../outline/describe.ts";
import { noteActedOn } from "../watching/changes.ts";
import { startPulse } from "../watching/watch.ts";
import { enter, refuseLocked, unreachable } from "./enter.ts";
import { fieldOf } from "./identity.ts";
import { choose } from "./matching.ts";
import { notePlace } from "./place.ts";

// Native fields. Each function refuses before it changes anything, so the engine may try it again.

/** The browser inserts text line by line, and lays the field out after each. */
const MAX_EDITED_LINES = 30;
const EXAMPLES: Record<string, string> = {
  date: "2031-03-09",
  "datetime-local": "2031-03-09T14:30",
  month: "2031-03",
  week: "2031-W10",
  time: "14:30",
  color: "#3366cc",
};

interface TextOptions {
  secretsToo: boolean;
  commit: boolean;
  /** Another field follows. */
  passing?: boolean;
  refocus?: boolean;
}

/** Tells the page of a value that was set without an edit. */
export function announce(field: Element): void {
  field.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
  field.dispatchEvent(new Event("change", { bubbles: true }));
}

/** Leaving a field is what fires `change` and runs most validation. The focus comes back, for an Enter to follow. */
export function commitField(id: number, refocus = true): void {
  const field = focusedElement();
  if (!(field instanceof HTMLElement) || !contains(fieldOf(id), field)) return;
  field.blur();
  if (refocus && focusedElement() === document.body) field.focus({ preventScroll: true });
}

/** Replaces the text as an edit of the browser's own, which frameworks hear and `maxlength` limits. */
export function writeText(
  id: number,
  text: string,
  { secretsToo, commit, passing = false, refocus = !passing }: TextOptions,
): { value: string; maxLength: number } {
  const field = fieldOf<HTMLInputElement>(id);
  // Each move of the focus or the pointer costs the browser a paint, which a field on the way to the next can spare.
  enter(field, { secretsToo, pointing: !passing });
  notePlace(id, field);
  field.select();
  if (focusedElement() !== field) throw unreachable(field);
  if (text.split("\n").length > MAX_EDITED_LINES) {
    field.value = field.maxLength < 0 ? text : text.slice(0, field.maxLength);
    announce(field);
  } else if (text || field.value) document.execCommand(text ? "insertText" : "delete", false, text);
  // Filters and counters often listen for keys alone.
  field.dispatchEvent(new KeyboardEvent("keyup", { key: text.at(-1) ?? "Backspace", bubbles: true, composed: true }));
  if (commit && field.isConnected) commitField(id, refocus);
  if (commit && !passing) startPulse();
  return { value: isSecret(field) ? "" : field.value, maxLength: field.maxLength };
}

/**
 * Gives how many of the fields, from the first on, took their text just as it is. It stops at one that does not, and
 * after one that may have sent the page elsewhere.
 */
export async function writePlainTexts(entries: { id: number; text: string; passing: boolean }[]): Promise<number> {
  const staying = new AbortController();
  const { signal } = staying;
  const stop = (): void => staying.abort();
  addEventListener("formdata", stop, { capture: true, signal });
  navigation.addEventListener("navigate", stop, { signal });
  let count = 0;
  try {
    for (const { id, text, passing } of entries) {
      if (signal.aborted || writeText(id, text, { secretsToo: false, commit: true, passing }).value !== text) break;
      count++;
      // Frameworks draw in a microtask.
      await Promise.resolve();
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  } finally {
    stop();
  }
  return count;
}

function hexColour(colour: string): string | undefined {
  const context = new OffscreenCanvas(1, 1).getContext("2d");
  const written = /^[\da-f]{6}$/i.test(colour) ? `#${colour}` : colour;
  if (!context || !CSS.supports("color", written)) return undefined;
  context.fillStyle = written;
  return String(context.fillStyle).startsWith("#") ? String(context.fillStyle) : undefined;
}

/**
 * Date, time, range and colour inputs take no text; their setter in our world passes by any that the page installed.
 * Gives the value as the browser spells it.
 */
export function writePicker(id: number, written: string): string {
  const field = fieldOf<HTMLInputElement>(id);
  const value = field.type === "color" ? hexColour(written) : written;
  const trial = field.cloneNode() as HTMLInputElement;
  trial.value = value ?? "";
  const isRange = field.type === "range";
  const isOutside = trial.validity.rangeUnderflow || trial.validity.rangeOverflow;
  const fits = isRange ? value && Number(trial.value) === Number(value) : value === "" || (value && trial.value);
  if (!fits || isOutside) {
    const steps = `from ${field.min || 0} to ${field.max || 100} in steps of ${field.step || 1}`;
    const shape = isRange ? `Give a number ${quote(steps, 80)}.` : `Write it like "${EXAMPLES[field.type]}".`;
    throw new Refusal("value_rejected", {
      cause: `${mention(field)} does not take ${quote(written, 80)}.`,
      next: isOutside ? `It says ${quote(trial.validationMessage, 120)}` : shape,
    });
  }
  enter(field);
  field.value = trial.value;
  announce(field);
  return trial.value;
}

/** Gives the value that the select should show afterwards, or null for a menu that has used the choice up. */
export function writeSelect(id: number, wanted: string[]): string | null {
  const select = fieldOf<HTMLSelectElement>(id);
  refuseLocked(select);
  const modal = blockingDialog();
  // A select that a widget hides is in reach as long as the place where it stands is.
  const place = select.parentElement ?? select;
  if (
    (modal && !contains(modal, select)) ||
    closest(select, (each) => each.hasAttribute("inert")) ||
    !isRendered(place)
  )
    throw unreachable(select);
  const enabled = [...select.options].filter((option) => !option.matches(":disabled"));
  const chosen = choose(select, enabled, wanted, select.multiple);
  noteActedOn(select);
  select.focus();
  // Each assignment makes the browser go through all the options.
  select.selectedIndex = -1;
  for (const option of chosen) option.selected = true;
  const expected = shownValue(select);
  announce(select);
  const isOffered = [...select.options].some(
    ({ label, disabled, hidden }) => label === expected && !disabled && !hidden,
  );
  return chosen.length === 1 && !isOffered && !select.value ? null : expected;
}
