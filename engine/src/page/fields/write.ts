import { quote } from "@hermes-tabs/shared-protocol/text";
import { noteActedOn } from "../action.ts";
import { mention } from "../describe.ts";
import { closest, collapseSpace, contains, focusedElement } from "../dom.ts";
import { offersSuggestions } from "../focus.ts";
import { elementOf } from "../ids.ts";
import { blockingDialog } from "../outline.ts";
import { showPointer } from "../presence.ts";
import { Refusal } from "../refusal.ts";
import { isSecret } from "../secrets.ts";
import { shownValue } from "../states.ts";

const MAX_LISTED_OPTIONS = 30;

function unreachable(element: Element): Refusal {
  return new Refusal("not_actionable", {
    cause: `${mention(element)} takes no focus: it is hidden or behind a dialog.`,
    next: "Open what holds it, or close the dialog, first.",
  });
}

/** Checked in the same turn of the event loop as the write, so the page cannot swap a secret field in between. */
function enter(element: HTMLElement, secretsToo: boolean): void {
  noteActedOn(element);
  element.focus();
  const focused = focusedElement();
  if (!focused || !contains(element, focused)) throw unreachable(element);
  if (!secretsToo && isSecret(focused)) {
    throw new Refusal("password_field", {
      cause: `${mention(focused)} is a secret field.`,
      next: "Leave it to the user.",
    });
  }
  const box = element.getBoundingClientRect();
  showPointer({ x: box.x + Math.min(box.width / 2, 40), y: box.y + Math.min(box.height / 2, 20) }, false);
}

function announce(element: Element): void {
  element.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
  element.dispatchEvent(new Event("change", { bubbles: true }));
}

/** Replaces the text as an edit of the browser's own, which frameworks hear and `maxlength` limits. */
export function writeText(id: number, text: string, secretsToo: boolean): void {
  const field = elementOf(id) as HTMLInputElement;
  enter(field, secretsToo);
  field.select();
  if (focusedElement() !== field) throw unreachable(field);
  if (text || field.value) document.execCommand(text ? "insertText" : "delete", false, text);
  // Leaving the field is what fires `change` and runs most validation. It would close a list of suggestions.
  if (offersSuggestions(field) || focusedElement() !== field) return;
  field.blur();
  if (focusedElement() === document.body) field.focus({ preventScroll: true });
}

/** Date, time, range and colour inputs take no text; their setter in our world passes by any that the page installed. */
export function writePicker(id: number, value: string): void {
  const field = elementOf(id) as HTMLInputElement;
  const trial = field.cloneNode() as HTMLInputElement;
  trial.value = value;
  if (value && !trial.value) {
    const shape = { time: "14:30", month: "2031-03", week: "2031-W10", "datetime-local": "2031-03-09T14:30" }[
      field.type
    ];
    throw new Refusal("value_rejected", {
      cause: `${mention(field)} does not take ${quote(value, 80)}.`,
      next: `Write it like "${shape ?? "2031-03-09"}".`,
    });
  }
  enter(field, false);
  field.value = value;
  announce(field);
}

function optionFor(select: HTMLSelectElement, wanted: string): HTMLOptionElement {
  const options = [...select.options].filter((option) => !option.matches(":disabled"));
  const fold = (text: string): string => collapseSpace(text).toLowerCase();
  const option =
    options.find(({ label }) => label === wanted) ??
    options.find(({ value }) => value === wanted) ??
    options.find(({ label }) => fold(label) === fold(wanted));
  if (option) return option;
  const labels = options.slice(0, MAX_LISTED_OPTIONS).map(({ label }) => quote(label, 60));
  throw new Refusal("value_rejected", {
    cause: `${mention(select)} offers no ${quote(wanted, 80)}.`,
    next: `Choose from: ${labels.join(", ")}${options.length > labels.length ? ", …" : "."}`,
  });
}

/** Gives the value that the select should show afterwards. */
export function writeSelect(id: number, wanted: string[]): string {
  const select = elementOf(id) as HTMLSelectElement;
  if (!select.multiple && wanted.length !== 1) {
    throw new Refusal("value_rejected", {
      cause: `${mention(select)} takes one choice.`,
      next: "Give one option's text.",
    });
  }
  const chosen = wanted.map((each) => optionFor(select, each));
  const modal = blockingDialog();
  if ((modal && !contains(modal, select)) || closest(select, (each) => each.hasAttribute("inert")))
    throw unreachable(select);
  noteActedOn(select);
  select.focus();
  for (const option of select.options) option.selected = chosen.includes(option);
  const expected = shownValue(select);
  announce(select);
  return expected;
}

/** Selects all of an editor, for the engine to type over. */
export function selectEditor(id: number): void {
  const editor = elementOf(id) as HTMLElement;
  enter(editor, false);
  getSelection()?.selectAllChildren(editor);
}
