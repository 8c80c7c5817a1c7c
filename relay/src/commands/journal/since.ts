import { quote } from "@hermes-tabs/shared-protocol";
import { Failure } from "../../failure.ts";

const UNITS: [name: RegExp, ms: number][] = [
  [/^(s|secs?|seconds?)$/, 1_000],
  [/^(m|mins?|minutes?)$/, 60_000],
  [/^(h|hrs?|hours?)$/, 3_600_000],
  [/^(d|days?)$/, 86_400_000],
  [/^(w|weeks?)$/, 604_800_000],
];
const DAYS = ["today", "yesterday"];
const SPAN = /(\d+(?:[.,]\d+)?) *([a-z]+) */gy;
const DATE = /^(\d{4}-\d\d-\d\d)(?:[t ](\d\d:\d\d.*))?$/;

function spanMsOf(text: string): number {
  const parts = [...text.matchAll(SPAN)];
  if (parts.length === 0 || parts.map(([whole]) => whole).join("") !== text) return Number.NaN;
  const unitMs = (unit: string): number => UNITS.find(([name]) => name.test(unit))?.[1] ?? Number.NaN;
  return parts.reduce((sum, [, amount = "", unit = ""]) => sum + Number(amount.replace(",", ".")) * unitMs(unit), 0);
}

/** A span before now, a day by its name, or a date and time, which is local unless it names a zone. */
export function parseSince(typed: string, nowMs: number): number {
  const text = typed.trim().toLowerCase();
  const daysAgo = DAYS.indexOf(text);
  if (daysAgo >= 0) {
    const now = new Date(nowMs);
    return new Date(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo).getTime();
  }
  const [, day, time = "00:00"] = DATE.exec(text) ?? [];
  const sinceMs = day ? Date.parse(`${day}T${time}`.toUpperCase()) : nowMs - spanMsOf(text.replace(/ +ago$/, ""));
  if (Number.isFinite(sinceMs)) return sinceMs;
  throw new Failure(
    `--since does not understand ${quote(typed, 40)}. Write it as 30m, 2h, 1d, yesterday or "2026-05-04 14:30".`,
  );
}
