import { quote, ToolError } from "@hermes-tabs/shared-protocol";
import type { Segment, SegmentUnit } from "../../../page/api.ts";
import { strokesForText } from "../input/keyboard.ts";
import { parseKeys } from "../input/keys.ts";
import type { Likeness } from "./compare.ts";
import { type Moment, parseMoment, twoDigits } from "./dates.ts";
import { type Check, pressKeys, read, soon, type Write, wantedText } from "./strategy.ts";

// Widgets that are worked with keys: ARIA sliders and spin buttons, and dates made of several of them.

const MAX_PRESSES = 400;
const STEP_WAIT_MS = 300;

function compareNumbers(expected: string, held: string): Likeness {
  return held !== "" && Math.abs(Number(expected) - Number(held)) < 1e-9 ? "same" : "changed";
}

function rejected(write: Write, next: string): ToolError {
  const cause = `${write.field.mention} does not take ${quote(wantedText(write), 80)}.`;
  return new ToolError("value_rejected", { cause, next });
}

/** Learns from one press how far a key moves the value, then presses it as often as fits: large steps first. */
export async function setSlider(write: Write): Promise<Check[]> {
  const { action, field } = write;
  const expected = wantedText(write).replace(/%$/, "").trim();
  const goal = Number(expected);
  if (!expected || !Number.isFinite(goal)) throw rejected(write, "Give a number.");
  const id = await write.patiently(() => action.powers.page(field.frame).unlockedField(field.id));
  let now = Number(await read(write, "number"));
  const press = async (key: string, times: number): Promise<number> => {
    const before = now;
    await pressKeys(write, Array(times).fill(parseKeys(key)).flat(), id);
    await soon(write, STEP_WAIT_MS, async () => {
      now = Number(await read(write, "number"));
      return now !== before;
    });
    return Math.abs(now - before);
  };
  for (const [up = "", down = ""] of [
    ["PageUp", "PageDown"],
    ["ArrowUp", "ArrowDown"],
    ["ArrowRight", "ArrowLeft"],
  ]) {
    if (now === goal || (up === "PageUp" && Math.abs(goal - now) < 30)) continue;
    const step = await press(goal > now ? up : down, 1);
    const times = step > 0 ? Math.min(Math.round(Math.abs(goal - now) / step), MAX_PRESSES) : 0;
    if (times > 0) await press(goal > now ? up : down, times);
    if (step > 0 && up !== "PageUp") break;
  }
  return [{ ...field, reading: "number", expected, compare: compareNumbers }];
}

function keysFor(unit: SegmentUnit, moment: Moment, hasMeridiem: boolean): string | undefined {
  const { hour } = moment;
  if (unit === "meridiem") return hour === undefined ? undefined : hour < 12 ? "A" : "P";
  if (unit === "hour" && hasMeridiem && hour !== undefined) return twoDigits(hour % 12 || 12);
  const part = unit === "second" && hour !== undefined ? (moment.second ?? 0) : moment[unit];
  return part === undefined ? undefined : twoDigits(part);
}

/** A whole date or time fills all segments, whichever was named. A bare number is for the named one alone. */
function keysForSegments(write: Write, segments: Segment[], hasMeridiem: boolean): (Segment & { keys: string })[] {
  const text = wantedText(write).trim().toUpperCase();
  const named = segments.find(({ id }) => id === write.field.id);
  if (named && /^(\d{1,4}|[AP]M)$/.test(text))
    return [{ ...named, keys: text.endsWith("M") ? text.charAt(0) : text.padStart(2, "0") }];
  const moment = parseMoment(text) ?? {};
  const entries = segments.map((segment) => ({ ...segment, keys: keysFor(segment.unit, moment, hasMeridiem) ?? "" }));
  const units = segments.map(({ unit }) => unit);
  const hasPlace = (unit: "day" | "hour"): boolean => moment[unit] === undefined || units.includes(unit);
  if (entries.every(({ keys }) => keys) && hasPlace("day") && hasPlace("hour")) return entries;
  throw rejected(write, `It has ${units.join(", ")}. Write a date like "2031-03-09" and a time like "14:30".`);
}

function compareSegment(unit: SegmentUnit, hasMeridiem: boolean): Check["compare"] {
  if (unit === "meridiem") return (expected, held) => (held.toUpperCase().startsWith(expected) ? "same" : "changed");
  if (unit !== "hour" || !hasMeridiem) return compareNumbers;
  return (expected, held) => compareNumbers(`${Number(expected) % 12}`, held && `${Number(held) % 12}`);
}

export async function setSegments(write: Write): Promise<Check[]> {
  const { action, clearance, field } = write;
  const page = action.powers.page(field.frame);
  const segments = await write.patiently(async () => page.listSegments(await page.unlockedField(field.id)));
  const hasMeridiem = segments.some(({ unit }) => unit === "meridiem");
  const entries = keysForSegments(write, segments, hasMeridiem);
  // The year and month limit the day, so they go first.
  const inOrder = [...entries.filter(({ unit }) => unit !== "day"), ...entries.filter(({ unit }) => unit === "day")];
  for (const { id, keys } of inOrder) await pressKeys(write, strokesForText(keys), await page.unlockedField(id));
  await clearance.page.commitField(field.id);
  return entries.map(({ id, unit, keys }) => ({
    id,
    mention: `The ${unit} entered through ${field.mention}`,
    reading: unit === "meridiem" ? "value" : "number",
    expected: keys,
    compare: compareSegment(unit, hasMeridiem),
  }));
}
