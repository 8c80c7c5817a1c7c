import { type JournalEntry, oldestFirst } from "@hermes-tabs/shared-protocol";
import { useEffect, useState } from "preact/hooks";
import { type JournalNews, JournalStore } from "../../host/journal-store.ts";

/** A busy agent redraws the panel no more often than this. */
const REDRAW_MS = 200;

export const store = new JournalStore();

/** The whole journal, oldest first, and kept current. */
export function useEntries(): JournalEntry[] | undefined {
  const [entries, setEntries] = useState<JournalEntry[]>();
  useEffect(() => {
    const byId = new Map<string, JournalEntry>();
    const waiting: JournalNews[] = [];
    const takeIn = (): void => {
      for (const { saved, removed } of waiting.splice(0)) {
        for (const entry of saved) byId.set(entry.id, entry);
        for (const id of removed) byId.delete(id);
      }
      setEntries([...byId.values()].sort(oldestFirst));
    };
    const loaded = store.load().then((saved) => {
      waiting.unshift({ saved, removed: [] });
      takeIn();
    });
    store.listen((news) => {
      if (waiting.push(news) === 1) void loaded.then(() => setTimeout(takeIn, REDRAW_MS));
    });
  }, []);
  return entries;
}
