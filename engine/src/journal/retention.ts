import {
  isJournalNote,
  JOURNAL_DAYS,
  JOURNAL_ENTRY_BYTES,
  JOURNAL_PICTURE_BYTES,
  type JournalEntry,
  weightOf,
} from "@hermes-tabs/shared-protocol";

/** A sweep leaves this much room, and the next one comes when it is used up. */
export const ROOM_BYTES = 2_000_000;
const KEPT_MS = JOURNAL_DAYS * 24 * 3_600_000;
const LAST_TO_GO = { read: 0, action: 1, change: 2 };

export function bytesOf(entry: JournalEntry): number {
  return new TextEncoder().encode(JSON.stringify(entry)).length;
}

/** Reads go before actions, and those before changes, so that no flood of steps pushes out what matters. */
function overflow(entries: JournalEntry[], sizeOf: (entry: JournalEntry) => number, limit: number): JournalEntry[] {
  let excess = entries.reduce((sum, entry) => sum + sizeOf(entry), ROOM_BYTES - limit);
  if (excess <= 0) return [];
  const ranked = entries.map((entry) => ({ entry, rank: LAST_TO_GO[weightOf(entry)] }));
  const over: JournalEntry[] = [];
  for (const { entry } of ranked.sort((one, other) => one.rank - other.rank)) {
    if (excess <= 0) break;
    excess -= sizeOf(entry);
    over.push(entry);
  }
  return over;
}

/** Of entries that are given oldest first: those that have to go, and those that lose only their picture. */
export function surplusOf(all: JournalEntry[], nowMs: number): { entries: JournalEntry[]; pictures: JournalEntry[] } {
  const entries = all.filter((entry) => !isJournalNote(entry));
  const recent = entries.filter(({ atMs }) => nowMs - atMs <= KEPT_MS);
  const old = entries.filter(({ atMs }) => nowMs - atMs > KEPT_MS);
  const crowded = new Set(overflow(recent, bytesOf, JOURNAL_ENTRY_BYTES));
  const pictured = recent.filter((entry) => entry.pictureBytes && !crowded.has(entry));
  return {
    entries: [...old, ...crowded],
    pictures: overflow(pictured, ({ pictureBytes = 0 }) => pictureBytes, JOURNAL_PICTURE_BYTES),
  };
}
