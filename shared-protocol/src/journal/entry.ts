import * as z from "zod";
import { hostOf, isWithinDomain, parseUrl } from "../addresses.ts";
import { ERROR_CODES } from "../errors.ts";
import { DEED_PHRASES, type JournalKind } from "./deed-phrases.ts";

export const JOURNAL_DAYS = 7;
export const JOURNAL_ENTRY_BYTES = 16_000_000;
export const JOURNAL_PICTURE_BYTES = 48_000_000;

/** It also names a picture's file. */
export const journalIdSchema = z.string().regex(/^[0-9a-z-]{1,40}$/);

const writeSchema = z.object({
  method: z.string(),
  origin: z.string(),
  /** Without the query. */
  path: z.string(),
  /** Null while no answer has come. */
  status: z.number().nullable(),
  /** A beacon to another site, as statistics send them. */
  aside: z.boolean().optional(),
});
export type JournalWrite = z.infer<typeof writeSchema>;

const ANSWERS = [
  "waiting",
  "once",
  "read",
  "session",
  "always",
  "all_1h",
  "yes",
  "done",
  "no",
  "notNow",
  "unanswered",
  "settled",
] as const;
export type JournalAnswer = (typeof ANSWERS)[number];

/** One step, one question, or a note about the journal itself. All its strings are untrusted text. */
export const journalEntrySchema = z.object({
  /** Sorts by time. */
  id: journalIdSchema,
  atMs: z.number(),
  session: z.string(),
  kind: z.enum(Object.keys(DEED_PHRASES) as JournalKind[]).catch("act"),
  outcome: z.enum(["ok", "running", "unanswered", ...ERROR_CODES]).catch("backend_error"),
  /** Set where the step has sent input: whether that is known to have arrived. */
  input: z.enum(["arrived", "unknown"]).optional(),
  /** Makes the entry a question about its kind of deed. */
  answer: z.enum(ANSWERS).optional().catch("settled"),
  origin: z.string().optional(),
  path: z.string().optional(),
  title: z.string().optional(),
  /** It was on a blocked site, so it says nothing more. */
  blocked: z.boolean().optional(),
  /** The names of the elements. */
  elements: z.array(z.string()).optional(),
  /** The text of the row or dialog that holds the first. */
  within: z.string().optional(),
  /** The text, keys or file names that it entered. */
  detail: z.string().optional(),
  /** The agent's own words. */
  summary: z.string().optional(),
  writes: z.array(writeSchema),
  /** How many writes came after the list was full. */
  moreWrites: z.number().optional(),
  /** The page sent something over a WebSocket during the step. */
  socket: z.boolean().optional(),
  /** The page asked whether to go ahead, and the agent said no. */
  calledOff: z.boolean().optional(),
  /** The size of its picture, if it has one. */
  pictureBytes: z.number().optional(),
  /** For `dropped`: how many entries. */
  count: z.number().optional(),
});
export type JournalEntry = z.infer<typeof journalEntrySchema>;

export function oldestFirst(one: JournalEntry, other: JournalEntry): number {
  return one.id < other.id ? -1 : 1;
}

/** It is about the journal, and no agent's doing. */
export function isJournalNote({ kind }: JournalEntry): boolean {
  return kind === "dropped" || kind === "cleared";
}

/** HEAD and OPTIONS only ask, as GET does. */
export function sendsSomething({ method }: JournalWrite): boolean {
  return method !== "HEAD" && method !== "OPTIONS";
}

export function reachedServer({ writes, socket }: JournalEntry): boolean {
  return socket === true || writes.some((write) => !write.aside && sendsSomething(write));
}

const LOOKING: JournalKind[] = ["read", "list", "picture", "point", "scroll", "wait", "requests", "handOver"];
/** These give something away or agree to something, whether or not a request is seen. */
const WEIGHTY: JournalKind[] = ["upload", "accept", "pageTool"];
/** Some pages delete in the browser alone, or with a GET. */
const DESTROYS = /\b(delete|remove|discard|erase|löschen|entfernen|verwerfen)\b/i;

/** A `change` stands out, an `action` gets a line, and a `read` is folded away. */
export function weightOf(entry: JournalEntry): "change" | "action" | "read" {
  const { kind, input, answer, elements = [], outcome } = entry;
  if (answer) return "action";
  if (reachedServer(entry)) return "change";
  if (LOOKING.includes(kind)) return "read";
  const isDoubtful = input === "unknown" && outcome !== "running";
  const destroys = kind === "click" && !entry.calledOff && elements.some((name) => DESTROYS.test(name));
  return input && (isDoubtful || destroys || WEIGHTY.includes(kind)) ? "change" : "action";
}

/** The entry without anything of these sites. */
export function withoutBlocked(entry: JournalEntry, blockedSites: readonly string[]): JournalEntry {
  if (blockedSites.length === 0) return entry;
  const isBlocked = (origin = ""): boolean => {
    const url = parseUrl(origin);
    return url !== undefined && blockedSites.some((domain) => isWithinDomain(hostOf(url), domain));
  };
  const { id, atMs, session, kind, outcome, input, answer, origin, writes } = entry;
  if (isBlocked(origin)) return { id, atMs, session, kind, outcome, input, answer, blocked: true, writes: [] };
  const open = writes.filter((write) => !isBlocked(write.origin));
  return open.length === writes.length ? entry : { ...entry, writes: open };
}
