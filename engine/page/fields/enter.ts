import { idOf } from "../dom/ids.ts";
import { showPointer } from "../dom/presence.ts";
import { Refusal } from "../dom/refusal.ts";
import { contains, focusedElement } from "../dom/tree.ts";
import { isDisabled } from "../elements/roles.ts";
import { isSecret } from "../elements/secrets.ts";
import { mention } from "../outline/describe.ts";
import { noteActedOn } from "../watching/changes.ts";
import { fieldOf } from "./identity.ts";

export function unreachable(field: Element): Refusal {
  return new Refusal("not_actionable", {
    cause: `${mention(field)} takes no focus: it is hidden or behind a dialog.`,
    next: "Open what holds it, or close the dialog, first.",
  });
}

export function refuseSecret(field: Element): void {
  if (isSecret(field))
    throw new Refusal("password_field", {
      cause: `${mention(field)} is a secret field.`,
      next: "Leave it to the user.",
    });
}

export function refuseLocked(field: Element, readOnly = field.matches("[readonly],[aria-readonly=true]")): void {
  if (isDisabled(field))
    throw new Refusal("not_actionable", {
      cause: `${mention(field)} is disabled.`,
      next: "Leave it, or do what unlocks it first.",
    });
  if (readOnly)
    throw new Refusal("not_actionable", {
      cause: `${mention(field)} is read-only.`,
      next: "Click it, in case it opens a calendar or a list to choose from. Otherwise do what unlocks it first.",
    });
}

/** Refuses a locked widget. Gives the field's current id, which is new if the page has redrawn the field. */
export function unlockedField(id: number): number {
  const field = fieldOf(id);
  // A dropdown's input is read-only just to keep typing out.
  refuseLocked(field, field.ariaReadOnly === "true" && field.localName !== "input");
  return idOf(field);
}

/** Checked in the same turn of the event loop as the write, so the page cannot swap a secret field in between. */
export function enter(field: HTMLElement, { input = field, secretsToo = false, pointing = true } = {}): void {
  refuseLocked(field);
  noteActedOn(field);
  input.focus({ preventScroll: !pointing });
  const focused = focusedElement();
  if (!focused || !contains(field, focused)) throw unreachable(field);
  if (!secretsToo) refuseSecret(focused);
  if (!pointing) return;
  const box = field.getBoundingClientRect();
  showPointer({ x: box.x + Math.min(box.width / 2, 40), y: box.y + Math.min(box.height / 2, 20) }, false);
}
