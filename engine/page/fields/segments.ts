import { idOf } from "../dom/ids.ts";
import { allElements } from "../dom/tree.ts";
import { fieldOf, rememberField } from "./identity.ts";

export type SegmentUnit = "year" | "month" | "day" | "hour" | "minute" | "second" | "meridiem";

export interface Segment {
  id: number;
  unit: SegmentUnit;
}

/** The first that fits counts: "dayPeriod" is no day. */
const UNIT_NAMES: [SegmentUnit, RegExp][] = [
  ["meridiem", /meridiem|period|am.?pm/i],
  ["year", /year/i],
  ["month", /month/i],
  ["day", /day/i],
  ["hour", /hour/i],
  ["minute", /minute/i],
  ["second", /second/i],
];

function unitOf(segment: Element): SegmentUnit | undefined {
  const name = segment.getAttribute("data-type") ?? segment.ariaLabel?.split(",")[0] ?? "";
  const named = UNIT_NAMES.find(([, pattern]) => pattern.test(name))?.[0];
  // In other languages, a date's parts are known by their range.
  const max = Number(segment.ariaValueMax);
  return named ?? (max > 999 ? "year" : max >= 28 && max <= 31 ? "day" : max === 12 ? "month" : undefined);
}

/** The parts, typed into one by one, of the date or time field that this element is or is a part of. */
export function segmentsOf(field: Element): { element: Element; unit: SegmentUnit }[] {
  const group = field.matches("[role=group],[role=spinbutton]") ? field.closest("[role=group]") : null;
  const parts = group ? allElements(group).filter((each) => each.matches("[role=spinbutton]")) : [];
  const segments = parts.flatMap((element) => {
    const unit = unitOf(element);
    return unit ? { element, unit } : [];
  });
  return parts.length > 1 && new Set(segments.map(({ unit }) => unit)).size === parts.length ? segments : [];
}

export function listSegments(id: number): Segment[] {
  return segmentsOf(fieldOf(id)).map(({ element, unit }) => {
    rememberField(idOf(element));
    return { id: idOf(element), unit };
  });
}
