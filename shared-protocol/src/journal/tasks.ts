import type { Language } from "./deed-phrases.ts";
import { isJournalNote, type JournalEntry, weightOf } from "./entry.ts";
import { journalWord } from "./words.ts";

/** An agent that rests this long has begun something new. */
const TASK_GAP_MS = 5 * 60_000;

/** What one agent did without a long rest, oldest first. */
export interface Task {
  id: string;
  session: string;
  startMs: number;
  endMs: number;
  entries: JournalEntry[];
  steps: number;
  changes: number;
}

/** A stretch of a task on one site. Each row is one entry, or a run of reads to fold away. */
export interface Visit {
  /** The entry that names the site. */
  site: JournalEntry;
  rows: { first: JournalEntry; folded?: JournalEntry[] }[];
}

/** Takes entries oldest first, and gives tasks in the order in which they began. */
export function tasksOf(entries: Iterable<JournalEntry>): Task[] {
  const tasks: Task[] = [];
  const latest = new Map<string, Task>();
  for (const entry of entries) {
    if (isJournalNote(entry)) continue;
    const { id, session, atMs } = entry;
    let task = latest.get(session);
    if (!task || atMs - task.endMs > TASK_GAP_MS) {
      task = { id, session, startMs: atMs, endMs: atMs, entries: [], steps: 0, changes: 0 };
      tasks.push(task);
      latest.set(session, task);
    }
    task.entries.push(entry);
    task.endMs = Math.max(task.endMs, atMs);
    if (!entry.answer && entry.kind !== "stop") task.steps++;
    if (weightOf(entry) === "change") task.changes++;
  }
  return tasks;
}

/** Keeps the order of the entries. One that names no site stays with its neighbours. */
export function visitsOf(entries: JournalEntry[], folds: boolean): Visit[] {
  const placeOf = ({ origin, blocked }: JournalEntry): string | true | undefined => origin ?? (blocked || undefined);
  const visits: Visit[] = [];
  for (const entry of entries) {
    let visit = visits.at(-1);
    if (visit && !placeOf(visit.site)) visit.site = entry;
    if (!visit || (placeOf(entry) ?? placeOf(visit.site)) !== placeOf(visit.site)) {
      visit = { site: entry, rows: [] };
      visits.push(visit);
    }
    const folded = visit.rows.at(-1)?.folded;
    if (!folds || weightOf(entry) !== "read") visit.rows.push({ first: entry });
    else if (folded) folded.push(entry);
    else visit.rows.push({ first: entry, folded: [entry] });
  }
  return visits;
}

export function tellCounts({ steps, changes }: Task, language: Language): { steps: string; changes: string } {
  return {
    steps: journalWord(language, steps === 1 ? "step" : "steps", steps),
    changes: journalWord(language, changes === 0 ? "noChanges" : changes === 1 ? "oneChange" : "changes", changes),
  };
}

export function tellFolded({ length }: JournalEntry[], language: Language): string {
  return journalWord(language, length === 1 ? "look" : "looks", length);
}
