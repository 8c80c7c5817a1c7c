import { liveElement } from "../dom/ids.ts";
import { Refusal } from "../dom/refusal.ts";
import { wholeCode } from "../elements/code.ts";
import { isChecked } from "../elements/roles.ts";
import { shownValue, statesOf } from "../elements/states.ts";
import { mention } from "../outline/describe.ts";
import { seenLines } from "../outline/memory.ts";
import { shownChoices } from "./dropdown.ts";
import { editorText } from "./editor.ts";
import { refuseSecret } from "./enter.ts";
import { fieldOf } from "./identity.ts";
import { type Place, placeOf } from "./place.ts";

export type Reading = "value" | "checked" | "number" | "choices" | "editor" | "code";

export interface Held {
  /** Null for a field that has left the page. */
  value: string | null;
  redrawn: boolean;
  /** What stands where a field was that has left. */
  place?: Place;
}

const LEADING_STATES = /^( hint="[^"]*")?( value="(?:\\.|[^"\\])*"(?: \([^)]*\))?)?(.*)$/s;

const READERS: Record<Reading, (field: HTMLElement) => string> = {
  value: shownValue,
  checked: (field) => String(isChecked(field)),
  number: (field) => field.ariaValueNow ?? shownValue(field),
  choices: (field) => shownChoices(field).join("\n"),
  editor: editorText,
  code(field) {
    const text = wholeCode(field);
    if (text !== undefined) return text;
    throw new Refusal("not_actionable", {
      cause: `${mention(field)} does not select all on the usual shortcut, so its text cannot be read.`,
      next: "Edit it with the keyboard.",
    });
  },
};

export function readField(id: number, reading: Reading): string {
  const field = fieldOf(id);
  if (reading !== "choices") refuseSecret(field);
  return READERS[reading](field);
}

/** A value that was read back is no news, so the diff need not repeat it. Other states, such as "invalid", still are. */
function markValueSeen(field: Element): void {
  const seen = seenLines.get(field);
  if (!seen || !field.matches("input,textarea,select")) return;
  const [, hint = "", , rest = ""] = LEADING_STATES.exec(seen.states) ?? [];
  seen.states = hint + (LEADING_STATES.exec(statesOf(field, seen.role, false))?.[2] ?? "") + rest;
}

/** Without `isOnlyNews`, the same reply may show the fields with their old values, which the diff has to put right. */
export function readFields(fields: { id: number; reading: Reading }[], isOnlyNews: boolean): Held[] {
  return fields.map(({ id, reading }) => {
    const redrawn = !liveElement(id);
    try {
      if (isOnlyNews && fields.length > 1) markValueSeen(fieldOf(id));
      return { value: readField(id, reading), redrawn };
    } catch (error) {
      if (error instanceof Refusal && error.code === "stale_ref") return { value: null, redrawn, place: placeOf(id) };
      throw error;
    }
  });
}
