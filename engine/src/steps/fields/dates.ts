export interface Moment {
  year?: number;
  month?: number;
  day?: number;
  hour?: number;
  minute?: number;
  second?: number;
}

const MONTHS = "january february march april may june july august september october november december".split(" ");
const TIME = /(?:^|[t ,]+)(?:at )?(\d{1,2})(?::(\d\d)(?::(\d\d))?|(?= ?[ap]\.?m))(?: ?([ap])\.?m\.?)?$/;
const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /;
const DATE_PATTERN = /^(dd|mm|yyyy)([./-])(dd|mm)\2(dd|yyyy)$/i;
const MAX_CHARS = 60;

function readTime([, hours, minute = "0", second, half]: RegExpExecArray): Moment | undefined {
  const hour = Number(hours);
  if (hour > (half ? 12 : 23) || Number(minute) > 59 || Number(second ?? 0) > 59) return undefined;
  return {
    hour: half ? (hour % 12) + (half === "p" ? 12 : 0) : hour,
    minute: Number(minute),
    ...(second && { second: Number(second) }),
  };
}

function readDate(text: string): Moment | undefined {
  const words = text.split(/[\s,./-]+/).filter(Boolean);
  const yearAt = words.findIndex((word) => /^\d{4}$/.test(word));
  if (yearAt < 0 || words.length < 2 || words.length > 3) return undefined;
  const year = Number(words.splice(yearAt, 1));
  const named = MONTHS.findIndex((name) => words.some((word) => word.length > 2 && name.startsWith(word))) + 1;
  const numbers = words.filter((word) => /^\d\d?(st|nd|rd|th)?$/.test(word)).map((word) => Number.parseInt(word, 10));
  if (numbers.length !== words.length - (named ? 1 : 0)) return undefined;
  const [first = 0, second] = named ? [named, ...numbers] : numbers;
  const isOrdered = named > 0 || yearAt === 0 || second === undefined;
  const isDayFirst = !isOrdered && (first > 12 || text.includes("."));
  // 03/09/2031 is in March or in September, depending on who wrote it.
  if (!isOrdered && !isDayFirst && second <= 12 && first !== second) return undefined;
  const [month = 0, day] = isDayFirst ? [second, first] : [first, second];
  const exists = new Date(Date.UTC(year, month - 1, day ?? 1)).getUTCMonth() === month - 1;
  return exists ? { year, month, ...(day !== undefined && { day }) } : undefined;
}

/** A date, a time or both, in ISO form or as people write them. Undefined unless it has exactly one meaning. */
export function parseMoment(written: string): Moment | undefined {
  if (written.length > MAX_CHARS) return undefined;
  const text = written.trim().toLowerCase().replace(/\s+/g, " ").replace(WEEKDAY, "").replace(" of ", " ");
  const clock = TIME.exec(text);
  const time = clock ? readTime(clock) : {};
  const date = clock?.index === 0 ? {} : readDate(text.slice(0, clock?.index));
  return time && date && { ...date, ...time };
}

/** Whether a page that understood `written` could spell it as `held`. Its own order of day and month is trusted. */
export function isSameMoment(written: string, held: string): boolean {
  const moment = parseMoment(written);
  if (!moment) return false;
  const [, first, second, year] = /^(\d\d?)[/-](\d\d?)[/-](\d{4}.*)/.exec(held) ?? [];
  const spellings = year ? [`${first}.${second}.${year}`, `${second}.${first}.${year}`] : [held];
  return spellings.some((spelling) => JSON.stringify(parseMoment(spelling)) === JSON.stringify(moment));
}

export function twoDigits(part: number): string {
  return String(part).padStart(2, "0");
}

/** As an input of that type wants it. What cannot be read comes back as it was. */
export function forInputType(written: string, type: string): string {
  const { year, month, day, hour, minute, second } = parseMoment(written) ?? {};
  const join = (parts: (number | undefined)[], separator: string): string =>
    parts.flatMap((part) => (part === undefined ? [] : twoDigits(part))).join(separator);
  const spelled = [join([year, month, day], "-"), join([hour, minute, second], ":")].filter(Boolean).join("T");
  return type === "range" || type === "color" ? written : spelled || written;
}

/** For a text field whose placeholder is a pattern such as DD/MM/YYYY. A date already in digits that way stays. */
export function forPlaceholder(written: string, placeholder: string): string {
  if (!DATE_PATTERN.test(placeholder) || /^\d\d?[./-]\d\d?[./-]/.test(written)) return written;
  const { year, month, day, hour } = parseMoment(written) ?? {};
  if (!year || !month || !day || hour !== undefined) return written;
  return placeholder.replace(/yyyy/i, String(year)).replace(/mm/i, twoDigits(month)).replace(/dd/i, twoDigits(day));
}
