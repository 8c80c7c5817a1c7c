import { mention } from "../describe.ts";
import { allElements, closest, hasFewerElementsThan } from "../dom.ts";
import { offersSuggestions } from "../focus.ts";
import { elementOf, idOf } from "../ids.ts";
import { Refusal } from "../refusal.ts";
import { isChecked, isDisabled, isEditor, roleOf } from "../roles.ts";
import { isSecret } from "../secrets.ts";
import { shownValue } from "../states.ts";
import { isRendered } from "../visibility.ts";

/** How a field takes a value. */
export type FieldKind = "text" | "picker" | "select" | "toggle" | "editor";

export interface Field {
  id: number;
  kind: FieldKind;
  mention: string;
  secret: boolean;
  suggests: boolean;
}

const PICKER_TYPES = ["date", "datetime-local", "month", "week", "time", "range", "color"];
const TOGGLE_ROLES = ["checkbox", "radio", "switch", "menuitemcheckbox", "menuitemradio"];

function kindOf(element: Element): FieldKind | undefined {
  const role = roleOf(element);
  if (TOGGLE_ROLES.includes(role) || element.ariaPressed !== null) return "toggle";
  if (element instanceof HTMLSelectElement) return "select";
  if (element instanceof HTMLTextAreaElement) return "text";
  if (element instanceof HTMLInputElement) {
    if (role === "button" || role === "file" || element.type === "hidden") return undefined;
    return PICKER_TYPES.includes(element.type) ? "picker" : "text";
  }
  return isEditor(element) ? "editor" : undefined;
}

/** A label, a wrapper or a paragraph in an editor stands for its field. */
function fieldFor(element: Element): Element | undefined {
  if (kindOf(element)) return element;
  if (element instanceof HTMLLabelElement && element.control) return element.control;
  const inner = hasFewerElementsThan(element, 100)
    ? allElements(element).filter((each) => kindOf(each) && isRendered(each))
    : [];
  return inner.length === 1 ? inner[0] : closest(element, isEditor);
}

export function probeField(id: number): Field {
  const named = elementOf(id);
  const element = fieldFor(named);
  const kind = element && kindOf(element);
  if (!element || !kind) {
    const next = roleOf(named) === "file" ? "Use file_upload." : "Click it instead, or name the field itself.";
    throw new Refusal("not_actionable", { cause: `${mention(named)} is not a field.`, next });
  }
  const secret = isSecret(element);
  const lock = isDisabled(element) ? "disabled" : element.matches("[readonly],[aria-readonly=true]") && "read-only";
  if (lock && !secret) {
    throw new Refusal("not_actionable", {
      cause: `${mention(element)} is ${lock}.`,
      next: "Leave it, or do what unlocks it first.",
    });
  }
  return { id: idOf(element), kind, mention: mention(element), secret, suggests: offersSuggestions(element) };
}

export function readField(id: number): string {
  const element = elementOf(id);
  if (isSecret(element)) {
    throw new Refusal("password_field", {
      cause: `${mention(element)} is a secret field.`,
      next: "Leave it to the user.",
    });
  }
  return kindOf(element) === "toggle" ? String(isChecked(element)) : shownValue(element);
}
