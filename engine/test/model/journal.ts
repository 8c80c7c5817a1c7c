import type { JournalEntry } from "@hermes-tabs/shared-protocol";
import type { JournalPort } from "../../src/index.ts";

export class ModelJournal implements JournalPort {
  readonly entries = new Map<string, JournalEntry>();
  readonly pictures = new Map<string, string>();

  async load(): Promise<JournalEntry[]> {
    return [...this.entries.values()];
  }

  async save(entries: JournalEntry[]): Promise<void> {
    for (const entry of entries) this.entries.set(entry.id, entry);
  }

  async loadPicture(id: string): Promise<string | undefined> {
    return this.pictures.get(id);
  }

  async savePicture(id: string, data: string): Promise<void> {
    this.pictures.set(id, data);
  }

  async remove({ entries, pictures }: { entries: string[]; pictures: string[] }): Promise<void> {
    for (const id of entries) this.entries.delete(id);
    for (const id of pictures) this.pictures.delete(id);
  }
}
