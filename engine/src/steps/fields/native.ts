import { nullFor } from "@hermes-tabs/shared-protocol";
import { click, LEFT_CLICK } from "../input/click.ts";
import { strokesForText } from "../input/keyboard.ts";
import { compareExactly, compareText } from "./compare.ts";
import { forInputType, forPlaceholder, parseMoment } from "./dates.ts";
import { planEdit } from "./passage.ts";
import {
  type Check,
  isPassage,
  pressKeys,
  read,
  type Write,
  wantedLabels,
  wantedList,
  wantedText,
} from "./strategy.ts";

const MAX_MASKED_CHARS = 100;

/** Masks that listen to keys alone undo any other edit. */
async function typeWithKeys(write: Write, text: string): Promise<void> {
  const { clearance, field } = write;
  await clearance.page.writeText(field.id, "", { secretsToo: false, commit: false });
  // Many masks place the caret a moment after they get the focus.
  await write.action.powers.progress.pause(30);
  await pressKeys(write, strokesForText(text));
  if (!field.suggests) await clearance.page.commitField(field.id);
}

export async function setText(write: Write): Promise<Check[]> {
  const { action, clearance, field, value } = write;
  const asked = isPassage(value)
    ? planEdit(field.mention, await read(write, "value"), value).result
    : wantedText(write);
  const expected = forPlaceholder(asked, field.placeholder);
  // In an input, a line break would be an Enter.
  const text = field.type ? expected.replace(/\n+$/, "").replaceAll("\n", " ") : expected;
  const { passing } = write;
  // A date field's calendar stays open, and may hold the value back, for as long as the field has the focus.
  const refocus = !passing && !parseMoment(text);
  // Leaving the field would close its suggestions.
  const options = { secretsToo: action.powers.typesSecrets, commit: !field.suggests, passing, refocus };
  const { value: held, maxLength } = await write.patiently(() => clearance.page.writeText(field.id, text, options));
  if (field.secret) return [];
  const isTooLong = maxLength >= 0 && text.length > maxLength;
  const fitsKeys = text.length <= MAX_MASKED_CHARS && /^[^\n\t]+$/.test(text);
  const doubtful = compareText(expected, held) === "changed";
  if (doubtful && fitsKeys && !isTooLong) await typeWithKeys(write, text);
  if (field.hasCalendar && !action.navigated)
    await clearance.page.dismissCalendar(field.id).catch(nullFor("stale_ref"));
  const advice = isTooLong ? `It takes ${maxLength} characters at most.` : undefined;
  const note = expected === asked ? undefined : `The date went into ${field.mention} as ${expected}.`;
  return [{ ...field, reading: "value", expected, compare: compareText, advice, note, doubtful }];
}

/** The text to enter, if the field and its value need no special care. */
export function plainTextFor(field: Write["field"], value: Write["value"]): string | undefined {
  if (field.kind !== "text" || field.secret || field.suggests || field.hasCalendar || typeof value === "object")
    return undefined;
  const text = String(value);
  return /[\r\n]/.test(text) || forPlaceholder(text, field.placeholder) !== text ? undefined : text;
}

export async function setPicker(write: Write): Promise<Check[]> {
  const { clearance, field } = write;
  const value = forInputType(wantedText(write).trim(), field.type);
  const expected = await write.patiently(() => clearance.page.writePicker(field.id, value));
  return [{ ...field, reading: "value", expected, compare: compareExactly }];
}

export async function setSelect(write: Write): Promise<Check[]> {
  const { clearance, field } = write;
  const labels = wantedLabels(write);
  const expected = await write.patiently(() => clearance.page.writeSelect(field.id, labels));
  if (expected !== null) return [{ ...field, reading: "value", expected, compare: compareExactly }];
  write.action.remarks.push(`${field.mention} is empty again and no longer offers that choice.`);
  return [];
}

export async function setToggles(write: Write): Promise<Check[]> {
  const { action, field, value } = write;
  const page = action.powers.page(field.frame);
  const wanted = typeof value === "boolean" ? value : (wantedList(write) ?? wantedText(write));
  const goals = await write.patiently(async () => page.planToggles(await page.unlockedField(field.id), wanted));
  for (const goal of goals.filter(({ needsClick }) => needsClick)) {
    const id = goals.length > 1 ? await page.unlockedField(goal.id) : goal.id;
    await click(action, { frame: field.frame, id }, LEFT_CLICK, {});
  }
  return goals.map((goal) => ({ ...goal, reading: "checked", expected: `${goal.checked}`, compare: compareExactly }));
}
