import { type FieldValue, listIn, ToolError } from "@hermes-tabs/shared-protocol";
import type { Field, Reading } from "../../../page/api.ts";
import type { Clearance } from "../../gate/powers/clearance.ts";
import { Keyboard } from "../input/keyboard.ts";
import type { Keystroke } from "../input/keys.ts";
import type { Located } from "../reading/locate.ts";
import type { Action } from "../watching/action.ts";
import type { Likeness } from "./compare.ts";

export interface Passage {
  old: string;
  new: string;
}

/** One value on its way into one field. */
export interface Write {
  action: Action;
  clearance: Clearance;
  field: Field & Located;
  value: FieldValue | Passage;
  /** Another field follows in this call. */
  passing: boolean;
  /** Repeats a step that the page refuses, for a while, if an earlier field may yet unlock this one. */
  patiently<Value>(step: () => Promise<Value>): Promise<Value>;
}

/** What has to hold once the page has settled. */
export interface Check {
  id: number;
  mention: string;
  reading: Reading;
  expected: string;
  compare(expected: string, held: string): Likeness;
  /** For the reply, if the check passes. */
  note?: string;
  /** For the reply, if it fails. */
  advice?: string;
  /** The field did not take the value at first. */
  doubtful?: boolean;
}

export type Strategy = (write: Write) => Promise<Check[]>;

const POLL_MS = 40;

export function isPassage(value: Write["value"]): value is Passage {
  return typeof value === "object" && !Array.isArray(value);
}

/** Models also send a list as JSON in a string. To a field that takes one value, that is text. */
export function wantedList({ field, value }: Write): string[] | undefined {
  const list = field.mayTakeList ? listIn(value) : value;
  return Array.isArray(list) ? list : undefined;
}

export function wantedLabels(write: Write): string[] {
  const { field, value } = write;
  if (!isPassage(value)) return wantedList(write) ?? [String(value)];
  throw new ToolError("invalid_input", { cause: `${field.mention} holds no text to edit.`, next: 'Give a "value".' });
}

export function wantedText(write: Write): string {
  const [text = "", ...more] = wantedLabels(write);
  if (more.length === 0) return text.replace(/\r\n?/g, "\n");
  throw new ToolError("invalid_input", { cause: `${write.field.mention} takes no list.`, next: "Give one value." });
}

export function read({ action, field }: Write, reading: Reading, id = field.id): Promise<string> {
  return action.powers.page(field.frame).readField(id, reading);
}

/** Gives whether it came true in time. */
export async function soon({ action }: Write, limitMs: number, condition: () => Promise<boolean>): Promise<boolean> {
  const retrying = { waitsFor: "the field to react", limitMs, pauseMs: POLL_MS };
  const held = await action.powers.progress.retry(
    retrying,
    async () => (await condition()) || (action.navigated ? false : undefined),
  );
  return held === true;
}

/** Real keys, judged one by one like any typing, on the element `id` or else at the focus. */
export async function pressKeys({ action, field }: Write, strokes: Keystroke[], id?: number): Promise<void> {
  const keyboard = new Keyboard(action);
  if (id !== undefined) await keyboard.focusOn({ frame: field.frame, id });
  await keyboard.press(strokes);
}
