import { quote, ToolError } from "@hermes-tabs/shared-protocol";
import type { CalendarPage } from "../../../page/api.ts";
import { click, LEFT_CLICK } from "../input/click.ts";
import { compareText, type Likeness } from "./compare.ts";
import { parseMoment } from "./dates.ts";
import { type Check, read, soon, type Write, wantedText } from "./strategy.ts";

const OPEN_WAIT_MS = 1_000;
/** The year is typed, so what is left to turn is less than two years. */
const MAX_TURNS = 24;

/** Works the calendar of a field that takes no text: open it, turn to the month, click the day. */
export async function setByCalendar(write: Write): Promise<Check[]> {
  const { action, clearance, field } = write;
  const page = action.powers.page(field.frame);
  const expected = wantedText(write);
  const { year, month, day, hour } = parseMoment(expected) ?? {};
  const rejected = (next: string): ToolError =>
    new ToolError("value_rejected", { cause: `${field.mention} does not take ${quote(expected, 80)}.`, next });
  if (!year || !month || !day || hour !== undefined)
    throw rejected('Give a date like "2031-03-09". For anything else, click the field and use its calendar.');

  const press = (id: number): Promise<unknown> => click(action, { frame: field.frame, id }, LEFT_CLICK, {});
  const isOpen = async (): Promise<boolean> => (await page.readCalendar(field.id, day)) !== null;
  const look = async (): Promise<CalendarPage & { monthsToGo: number }> => {
    const shown = await page.readCalendar(field.id, day);
    const shownMonth = shown && (shown.month ?? parseMoment(`${shown.monthName} ${shown.year}`)?.month);
    if (shown && shownMonth) return { ...shown, monthsToGo: (year - shown.year) * 12 + month - shownMonth };
    throw new ToolError("not_actionable", {
      cause: `${field.mention} shows no calendar whose month can be told, so nothing was chosen.`,
      next: "Read the page, and click the day by its ref.",
    });
  };

  const id = await write.patiently(() => page.unlockedField(field.id));
  if (!(await isOpen())) await press(id);
  await soon(write, OPEN_WAIT_MS, isOpen);
  let shown = await look();
  if (shown.year !== year && shown.yearId !== undefined) {
    await clearance.page.writeText(shown.yearId, String(year), { secretsToo: false, commit: false });
    shown = await look();
  }
  for (let turns = 0; shown.monthsToGo !== 0 && turns < MAX_TURNS; turns++) {
    const arrowId = shown.monthsToGo > 0 ? shown.nextId : shown.previousId;
    if (arrowId === undefined) break;
    await press(arrowId);
    shown = await look();
  }
  const dayId = shown.monthsToGo === 0 ? shown.dayId : undefined;
  const before = await read(write, "value");
  if (dayId !== undefined && !shown.isDayChosen) await press(dayId);
  if (action.navigated) return [];
  await clearance.page.dismissCalendar(field.id);
  if (dayId === undefined)
    throw rejected("Its calendar does not offer that day. Click the field to see which it does.");

  // The page may spell the day in any way, so a text that cannot be read as a date counts if the click brought it.
  const compare = (_: string, held: string): Likeness => {
    const likeness = compareText(expected, held);
    const isNew = held !== "" && (held !== before || shown.isDayChosen);
    const moment = parseMoment(held);
    const isAnotherDay =
      moment?.day !== undefined && (moment.year !== year || moment.month !== month || moment.day !== day);
    return likeness === "changed" && isNew && !isAnotherDay ? "formatted" : likeness;
  };
  return [{ ...field, reading: "value", expected, compare }];
}
