import {
  inOneLine,
  type JournalEntry,
  type Language,
  quote,
  siteNameOf,
  tellEntry,
  weightOf,
} from "@hermes-tabs/shared-protocol";

const CHANGE_MARK = "*";
const INDENT = " ".repeat(14);

/** For programs, so its words are always English. */
export function jsonLineOf(entry: JournalEntry): string {
  const { atMs, session, origin, path, title, outcome, input, answer, summary, writes, moreWrites } = entry;
  return JSON.stringify({
    time: new Date(atMs).toISOString(),
    session,
    origin: origin ?? null,
    path,
    title,
    did: inOneLine(tellEntry(entry, "en")),
    outcome,
    input,
    answer,
    summary,
    change: weightOf(entry) === "change",
    writes: writes.map((write) => ({
      method: write.method,
      origin: write.origin,
      path: write.path,
      status: write.status,
    })),
    moreWrites,
  });
}

/** Each step's line names its agent and site, so that `grep` loses nothing. */
export function* textLinesOf(entries: JournalEntry[], language: Language): Generator<string> {
  const days = new Intl.DateTimeFormat(language, { dateStyle: "full" });
  const clock = new Intl.DateTimeFormat(language, { timeStyle: "medium", hourCycle: "h23" });
  let lastDay = "";
  for (const entry of entries) {
    const { atMs, session, origin, blocked } = entry;
    const day = days.format(atMs);
    if (day !== lastDay) yield lastDay ? `\n${day}` : day;
    lastDay = day;
    const told = tellEntry(entry, language);
    const weight = weightOf(entry);
    const who = /^[\w.@-]+$/.test(session) ? session : quote(session);
    const where = origin || blocked ? siteNameOf(entry, language) : "-";
    yield `${weight === "change" ? CHANGE_MARK : " "} ${clock.format(atMs)}  ${who}  ${where}  ${inOneLine(told)}`;
    for (const { text, answer, request } of told.writes)
      yield INDENT + (answer ? `${text}: ${answer.text} (${request})` : text);
    if (told.quotation && weight === "change") yield INDENT + told.quotation;
  }
}
