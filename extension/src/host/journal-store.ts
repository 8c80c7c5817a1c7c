import type { JournalPort } from "@hermes-tabs/engine";
import type { JournalEntry } from "@hermes-tabs/shared-protocol";
import { type DBSchema, type IDBPDatabase, openDB } from "idb";

const NAME = "journal";
const VERSION = 1;

interface Stores extends DBSchema {
  entries: { key: string; value: JournalEntry };
  pictures: { key: string; value: string };
}

export interface JournalNews {
  saved: JournalEntry[];
  removed: string[];
}

/** The worker writes here, and the side panel reads. Content scripts have another origin, and so another database. */
export class JournalStore implements JournalPort {
  readonly #channel = new BroadcastChannel(NAME);
  #database: Promise<IDBPDatabase<Stores>> | undefined;

  async load(): Promise<JournalEntry[]> {
    return (await this.#open()).getAll("entries");
  }

  async save(entries: JournalEntry[]): Promise<void> {
    const { store, done } = (await this.#open()).transaction("entries", "readwrite");
    await Promise.all([...entries.map((entry) => store.put(entry)), done]);
    this.#channel.postMessage({ saved: entries, removed: [] } satisfies JournalNews);
  }

  async loadPicture(id: string): Promise<string | undefined> {
    return (await this.#open()).get("pictures", id);
  }

  async savePicture(id: string, data: string): Promise<void> {
    await (await this.#open()).put("pictures", data, id);
  }

  async remove(ids: Record<"entries" | "pictures", string[]>): Promise<void> {
    const names = ["entries", "pictures"] as const;
    const transaction = (await this.#open()).transaction(names, "readwrite");
    const deletions = names.flatMap((name) => ids[name].map((id) => transaction.objectStore(name).delete(id)));
    await Promise.all([...deletions, transaction.done]);
    this.#channel.postMessage({ saved: [], removed: ids.entries } satisfies JournalNews);
  }

  /** Hears what the worker has written. */
  listen(listener: (news: JournalNews) => void): void {
    this.#channel.addEventListener("message", ({ data }) => listener(data));
  }

  #open(): Promise<IDBPDatabase<Stores>> {
    this.#database ??= openDB<Stores>(NAME, VERSION, {
      upgrade(database) {
        database.createObjectStore("entries", { keyPath: "id" });
        database.createObjectStore("pictures");
      },
      terminated: () => {
        this.#database = undefined;
      },
    });
    return this.#database;
  }
}
