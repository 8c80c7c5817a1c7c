import { DEED_PHRASES, type JournalKind, type Language } from "./deed-phrases.ts";
import { type JournalEntry, type JournalWrite, sendsSomething } from "./entry.ts";
import { fillIn, type JournalWord, journalWord } from "./words.ts";

/** Words, and whether they tell of something that went well, badly or neither. */
export interface Remark {
  text: string;
  tone: "good" | "bad" | "plain";
}

export interface ToldWrite {
  text: string;
  answer?: Remark;
  /** The method and status, for those who know them. */
  request?: string;
}

/** An entry in plain words. The panel, the terminal and the report all show this. */
export interface ToldEntry {
  headline: string;
  /** The row or dialog that holds the element. */
  within: string | undefined;
  /** What it entered. */
  detail: string | undefined;
  /** Left out for a step that simply worked. */
  ending: Remark | undefined;
  writes: ToldWrite[];
  quotation: string | undefined;
}

const MAX_NAMED = 3;
const LEADS_TO_PAGE: JournalKind[] = ["open", "back", "forward", "reload"];

/** Any other outcome is a plain failure. */
const ENDINGS: Partial<Record<JournalEntry["outcome"], JournalWord>> = {
  blocked_site: "refused",
  denied: "refused",
  disabled: "refused",
  foreign_frame: "refused",
  navigation_failed: "unloaded",
  not_actionable: "missed",
  not_shared: "refused",
  password_field: "refused",
  private_address: "refused",
  restricted_url: "refused",
  result_unknown: "unknown",
  script_blocked: "refused",
  stale_ref: "missed",
  stopped: "stopped",
  tab_busy: "busy",
  tab_closed: "closed",
  timeout: "late",
  unanswered: "answer_unanswered",
  value_rejected: "rejected",
};

function withoutScheme(origin: string): string {
  return origin.replace(/^https?:\/\//, "");
}

export function siteNameOf({ origin, blocked }: JournalEntry, language: Language): string {
  return origin ? withoutScheme(origin) : journalWord(language, blocked ? "blockedSite" : "noSite");
}

export function addressOfEntry({ origin, path = "" }: JournalEntry): string | undefined {
  return origin && withoutScheme(origin) + path.replace(/^\/$/, "");
}

function objectOf(entry: JournalEntry, language: Language): string | undefined {
  const { kind, elements = [], title, count } = entry;
  const quoted = (text: string): string => journalWord(language, "quoted", text);
  if (count !== undefined) return count.toLocaleString(language);
  if (LEADS_TO_PAGE.includes(kind)) return title ? quoted(title) : addressOfEntry(entry);
  const named = elements.slice(0, MAX_NAMED).map(quoted);
  const rest = elements.length > MAX_NAMED ? ` ${journalWord(language, "andMore", elements.length - MAX_NAMED)}` : "";
  return named.join(kind === "drag" ? " → " : ", ") + rest;
}

function headlineOf(entry: JournalEntry, language: Language): string {
  const { kind, answer, outcome, input } = entry;
  const [done, infinitive, anything = ""] = DEED_PHRASES[kind][language];
  const object = objectOf(entry, language) || anything;
  const attempt = (word: JournalWord): string => journalWord(language, word, fillIn(infinitive, object));
  if (answer) return attempt("asked");
  if (outcome === "running") return attempt("trying");
  const isDone = outcome === "ok" || (input === "arrived" && !LEADS_TO_PAGE.includes(kind));
  if (!isDone) return attempt("tried");
  // An address keeps its spelling at the start of a sentence.
  const starts = done.startsWith("$") && object !== anything;
  return fillIn(done, object).replace(/^./, (first) => (starts ? first : first.toUpperCase()));
}

function endingOf({ answer, outcome, input, calledOff }: JournalEntry, language: Language): Remark | undefined {
  if (answer) {
    const tone = outcome === "ok" ? "good" : outcome === "denied" ? "bad" : "plain";
    return { text: journalWord(language, `answer_${answer}`), tone };
  }
  if (calledOff) return { text: journalWord(language, "calledOff"), tone: "plain" };
  if (outcome === "ok" || outcome === "running") return undefined;
  const words = new Set<JournalWord>([ENDINGS[outcome] ?? "failed"]);
  if (input === "unknown") words.add("unknown");
  return { text: Array.from(words, (word) => journalWord(language, word)).join(". "), tone: "bad" };
}

function tellWrite(
  { method, origin, path, status }: JournalWrite,
  page: string | undefined,
  language: Language,
): ToldWrite {
  const where = origin === page ? path : withoutScheme(origin) + path;
  const answered = (word: JournalWord, tone: Remark["tone"]): ToldWrite => ({
    text: journalWord(language, method === "DELETE" ? "writeDeleted" : "writeSent", where),
    answer: { text: journalWord(language, word), tone },
    request: `${method} ${status ?? ""}`.trim(),
  });
  if (status === null) return answered("writeUnanswered", "plain");
  if (status < 400) return answered("writeAccepted", "good");
  return answered(status < 500 ? "writeRefused" : "writeFailed", "bad");
}

/** Like requests share a line, and statistics come last. */
function tellWrites({ writes, moreWrites, socket, origin }: JournalEntry, language: Language): ToldWrite[] {
  const lines = new Map<string, { told: ToldWrite; count: number }>();
  for (const write of writes
    .filter(sendsSomething)
    .sort((one, other) => Number(one.aside ?? 0) - Number(other.aside ?? 0))) {
    const told = tellWrite(write, origin, language);
    const key = `${told.request} ${told.text}`;
    lines.set(key, { told, count: (lines.get(key)?.count ?? 0) + 1 });
  }
  return [
    ...Array.from(lines.values(), ({ told, count }) =>
      count > 1 ? { ...told, text: `${told.text} (${count}×)` } : told,
    ),
    ...(moreWrites ? [{ text: journalWord(language, "moreWrites", moreWrites) }] : []),
    ...(socket ? [{ text: journalWord(language, "writeSocket") }] : []),
  ];
}

export function tellEntry(entry: JournalEntry, language: Language): ToldEntry {
  const { detail, within, summary } = entry;
  const quoted = (text: string): string => journalWord(language, "quoted", text);
  return {
    headline: headlineOf(entry, language),
    within: within && journalWord(language, "within", quoted(within)),
    detail: detail && quoted(detail),
    ending: endingOf(entry, language),
    writes: tellWrites(entry, language),
    quotation: summary && journalWord(language, "agentSays", quoted(summary)),
  };
}

export function inOneLine({ headline, within, detail, ending }: ToldEntry): string {
  return [headline, within && ` ${within}`, detail && `: ${detail}`, ending && `. ${ending.text}.`].join("");
}

/** That entries were dropped or cleared, and up to when. */
export function tellNote(note: JournalEntry, language: Language): string {
  const when = new Date(note.atMs).toLocaleString(language, {
    dateStyle: "medium",
    timeStyle: "short",
    hourCycle: "h23",
  });
  return `${headlineOf(note, language)} (${journalWord(language, note.kind === "dropped" ? "upTo" : "at", when)}).`;
}
