import { idOf } from "../dom/ids.ts";
import { isShown } from "../dom/visibility.ts";
import { fieldOf } from "./identity.ts";

// The calendars that date fields open. Only a library's own markup proves which parts are a field's.

/** With its `altInput`, flatpickr hides the page's input and shows one of its own after it. */
const FLATPICKR_INPUT = "input.flatpickr-input,.flatpickr-input[type=hidden] + input";
const REACT_DATEPICKER_INPUT = ".react-datepicker__input-container input";
const DAYS_OF_MONTH = ".flatpickr-day:not(.prevMonthDay,.nextMonthDay)";

/** The first month that an open calendar shows. */
export interface CalendarPage {
  year: number;
  /** From 1, where the calendar has a list of months. Otherwise `monthName` has to tell. */
  month: number | undefined;
  monthName: string;
  yearId: number | undefined;
  /** The arrows, unless the calendar ends there. */
  previousId: number | undefined;
  nextId: number | undefined;
  /** The day that was asked for, if it can be chosen. */
  dayId: number | undefined;
  isDayChosen: boolean;
}

export function hasCalendar(field: Element): boolean {
  return field.matches(`${FLATPICKR_INPUT},${REACT_DATEPICKER_INPUT}`);
}

/** The field takes no text, and its calendar can be worked. */
export function needsCalendar(field: Element): boolean {
  return field.matches(FLATPICKR_INPUT) && field.matches("[readonly]");
}

function calendarOf(field: Element): Element | undefined {
  const inline = field.nextElementSibling;
  if (inline?.matches(".flatpickr-calendar.inline")) return inline;
  const [open, ...others] = field.ownerDocument.querySelectorAll(".flatpickr-calendar.open");
  return field.matches(".active") && others.length === 0 ? open : undefined;
}

/** Null while the field's calendar is shut. */
export function readCalendar(id: number, day: number): CalendarPage | null {
  const calendar = calendarOf(fieldOf(id));
  const year = calendar?.querySelector<HTMLInputElement>(".cur-year");
  if (!calendar || !year) return null;
  const months = calendar.querySelector<HTMLSelectElement>(".flatpickr-monthDropdown-months");
  const cell = calendar.querySelector(".dayContainer")?.querySelectorAll(DAYS_OF_MONTH)[day - 1];
  const usable = (part: Element | null | undefined): number | undefined =>
    part && isShown(part) && !part.matches(".flatpickr-disabled,:disabled") ? idOf(part) : undefined;
  return {
    year: Number(year.value),
    month: months ? Number(months.value) + 1 : undefined,
    monthName: calendar.querySelector(".cur-month")?.textContent.trim() ?? "",
    yearId: usable(year),
    previousId: usable(calendar.querySelector(".flatpickr-prev-month")),
    nextId: usable(calendar.querySelector(".flatpickr-next-month")),
    dayId: usable(cell),
    isDayChosen: cell?.matches(".selected") ?? false,
  };
}

/** These calendars outlast the focus, and shut at a press beside the field. Escape could also shut a dialog around it. */
export function dismissCalendar(id: number): void {
  fieldOf(id).parentElement?.dispatchEvent(new MouseEvent("mousedown", { bubbles: true, composed: true }));
}
