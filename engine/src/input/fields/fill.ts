import { type FieldValue, quote, ToolError } from "@hermes-tabs/shared-protocol";
import type { Clearance } from "../../gate/visit.ts";
import type { Field, FieldKind } from "../../page/fields/probe.ts";
import type { Located } from "../../tab/locate.ts";
import type { Action } from "../action.ts";
import { click } from "../click.ts";

export interface Entry {
  target: Located;
  value: FieldValue | { old: string; new: string };
}

interface Write {
  action: Action;
  clearance: Clearance;
  field: Field & Located;
  value: FieldValue;
}

const MAX_QUOTED_CHARS = 120;
const SUGGESTION_PATIENCE_MS = 450;

/** Each enters the value and gives what the field should read as afterwards. */
const STRATEGIES: Record<FieldKind, (write: Write) => Promise<string>> = {
  async text({ action, clearance, field, value }) {
    await clearance.page.writeText(field.id, String(value), action.visit.allowsSecrets);
    return String(value);
  },
  async picker({ clearance, field, value }) {
    await clearance.page.writePicker(field.id, String(value).trim());
    return String(value).trim();
  },
  select: ({ clearance, field, value }) => clearance.page.writeSelect(field.id, [value].flat().map(String)),
  async toggle({ action, field, value }) {
    const wanted = String(!/^(false|0|off|no|unchecked|)$/i.test(String(value)));
    if ((await action.visit.page(field.frame).readField(field.id)) !== wanted)
      await click(action, field, undefined, action.progress);
    return wanted;
  },
  async editor({ clearance, field, value }) {
    await clearance.page.selectEditor(field.id);
    await clearance.send("Input.insertText", { text: String(value) });
    return String(value);
  },
};

function replacePassage(field: Field, text: string, passage: { old: string; new: string }): string {
  const parts = text.split(passage.old);
  if (parts.length === 2) return parts.join(passage.new);
  throw new ToolError("invalid_input", {
    cause: `"old" occurs ${parts.length - 1} times in ${field.mention}.`,
    next: "Give a passage that occurs exactly once.",
  });
}

function essence(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

/** Gives a note for mere formatting, and throws if the page cut or changed the value. */
function compare(field: Field, expected: string, actual: string): string[] {
  if (actual === expected) return [];
  if (essence(actual) === essence(expected))
    return [`The page formatted ${field.mention} as ${quote(actual, MAX_QUOTED_CHARS)}.`];
  throw new ToolError("value_rejected", {
    cause: `${field.mention} holds ${quote(actual, MAX_QUOTED_CHARS)}, not what was entered.`,
    next: "Give a value that the field accepts.",
  });
}

/** Judges every field before it writes the first, and reads all back once the page has settled. */
export async function fillFields(action: Action, entries: Entry[]): Promise<void> {
  const { visit } = action;
  const fields = await Promise.all(
    entries.map(async ({ target: { frame, id }, value }) => ({
      ...(await visit.page(frame).probeField(id)),
      frame,
      value,
    })),
  );
  for (const field of fields) if (field.kind !== "toggle") visit.checkTyping(field.frame, field);
  const written: { field: Field & Located; expected: string }[] = [];
  for (const [index, field] of fields.entries()) {
    const clearance = await visit.clear(field.frame);
    const { value: asked } = field;
    const value =
      typeof asked === "object" && "old" in asked
        ? replacePassage(field, await visit.page(field.frame).readField(field.id), asked)
        : asked;
    action.watch(field.frame);
    action.sending(
      fields.length === 1 ? `Set ${field.mention}.` : `Set ${index + 1} fields.`,
      index + 1 === fields.length,
    );
    written.push({ field, expected: await STRATEGIES[field.kind]({ action, clearance, field, value }) });
  }
  visit.typedInPlainFields = fields.every((field) => !field.secret);
  action.wait = fields.at(-1)?.suggests ? { patienceMs: SUGGESTION_PATIENCE_MS, awaits: "content" } : { patienceMs: 0 };
  action.verify = async () => {
    const readable = written.filter(({ field }) => !field.secret);
    const notes = await Promise.all(
      readable.map(async ({ field, expected }) =>
        compare(field, expected, await visit.page(field.frame).readField(field.id)),
      ),
    );
    action.progress.did = [action.progress.did, ...notes.flat()].join(" ");
  };
}
