import { existsSync } from "node:fs";
import { appendFile, mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Engine, JournalPort } from "@hermes-tabs/engine";
import { type JournalEntry, journalEntrySchema, parseMessage } from "@hermes-tabs/shared-protocol";
import { systemCodeOf } from "../../failure.ts";
import { whileLocked, writePrivateFile } from "../../home/stored.ts";
import type { Handlers } from "./hosted-browser.ts";

/** The file is written anew once it has this many lines for each entry. */
const MAX_LINES_PER_ENTRY = 1.1;

function linesOf(entries: Iterable<JournalEntry>): string {
  // The break comes first, so that a line that a crash has torn spoils no other.
  return Array.from(entries, (entry) => `\n${JSON.stringify(entry)}`).join("");
}

function ifMissing<Value>(value: Value): (error: unknown) => Value {
  return (error) => {
    if (systemCodeOf(error) === "ENOENT") return value;
    throw error;
  };
}

/**
 * The journal of all hosted backends. Entries are appended, and the last line of an id counts. The person clears it by
 * deleting the folder, which they may do at any time.
 */
export class JournalFolder implements JournalPort {
  readonly #file: string;
  readonly #pictures: string;

  constructor(home: string) {
    this.#file = join(home, "journal", "entries.v1.jsonl");
    this.#pictures = join(home, "journal", "pictures");
  }

  get exists(): boolean {
    return existsSync(this.#file);
  }

  async load(): Promise<JournalEntry[]> {
    return this.exists ? this.#without([]) : [];
  }

  save(entries: JournalEntry[]): Promise<void> {
    return whileLocked(this.#file, () => appendFile(this.#file, linesOf(entries), { mode: 0o600 }));
  }

  loadPicture(id: string): Promise<string | undefined> {
    return readFile(join(this.#pictures, `${id}.jpg`), "base64").catch(ifMissing(undefined));
  }

  async savePicture(id: string, data: string): Promise<void> {
    await mkdir(this.#pictures, { recursive: true, mode: 0o700 });
    await writeFile(join(this.#pictures, `${id}.jpg`), data, { encoding: "base64", mode: 0o600 });
  }

  async remove({ entries, pictures }: { entries: string[]; pictures: string[] }): Promise<void> {
    const unwanted = new Set(pictures.map((id) => `${id}.jpg`));
    for (const name of await readdir(this.#pictures).catch(ifMissing([])))
      if (unwanted.has(name)) await rm(join(this.#pictures, name), { force: true });
    if (entries.length > 0) await this.#without(entries);
  }

  #without(ids: string[]): Promise<JournalEntry[]> {
    return whileLocked(this.#file, async () => {
      const lines = (await readFile(this.#file, "utf8").catch(ifMissing(""))).trim().split("\n");
      const entries = new Map<string, JournalEntry>();
      for (const line of lines) {
        const entry = parseMessage(journalEntrySchema, line);
        if (entry) entries.set(entry.id, entry);
      }
      for (const id of ids) entries.delete(id);
      const isWasteful = entries.size > 0 && lines.length > entries.size * MAX_LINES_PER_ENTRY;
      if (ids.length > 0 || isWasteful) writePrivateFile(this.#file, linesOf(entries.values()));
      return [...entries.values()];
    });
  }
}

export function journalHandlers(journal: Engine["journal"]): Handlers {
  return {
    readJournal: async (wanted) => ({ entries: await journal.read(wanted) }),
    readJournalPictures: async ({ ids }) => ({ pictures: await journal.pictures(ids) }),
  };
}
