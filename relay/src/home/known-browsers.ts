import { join } from "node:path";
import { messageOf } from "@hermes-tabs/shared-protocol";
import * as z from "zod";
import { say } from "../terminal.ts";
import { readStored, updateStored } from "./stored.ts";

const MAX_REMEMBERED = 1_000;
const storedSchema = z.object({
  version: z.literal(1),
  ids: z.array(z.string()),
  /** Those that have not reloaded the extension since it was updated. */
  outdated: z.array(z.string()).optional(),
});
type Stored = z.infer<typeof storedSchema>;
const NONE: Stored = { version: 1, ids: [] };

/** The person's own browsers, in the order in which they first connected. */
export class KnownBrowsers {
  readonly #path: string;
  #stored: Stored;
  #written = Promise.resolve();

  constructor(home: string) {
    this.#path = join(home, "browsers.json");
    this.#stored = readStored(this.#path, storedSchema) ?? NONE;
  }

  get isEmpty(): boolean {
    return this.#stored.ids.length === 0;
  }

  remember(id: string): void {
    if (this.#stored.ids.includes(id) || this.#stored.ids.length >= MAX_REMEMBERED) return;
    this.#change((stored) => ({ ...stored, ids: [...new Set(stored.ids).add(id)] }));
  }

  /** The mark is stored, since the relay may be restarted before a browser next connects. */
  markAllOutdated(): Promise<void> {
    this.#change((stored) => ({ ...stored, outdated: stored.ids }));
    return this.#written;
  }

  /** True once for each update. */
  takeOutdatedMark(id: string): boolean {
    if (!this.#stored.outdated?.includes(id)) return false;
    this.#change((stored) => ({ ...stored, outdated: stored.outdated?.filter((other) => other !== id) }));
    return true;
  }

  /** Lower for a browser that was paired earlier. */
  seniorityOf(id: string): number {
    const index = this.#stored.ids.indexOf(id);
    return index < 0 ? MAX_REMEMBERED : index;
  }

  #change(change: (stored: Stored) => Stored): void {
    this.#stored = change(this.#stored);
    // Another relay on this home folder may have met browsers of its own.
    const write = (): Promise<void> => updateStored(this.#path, storedSchema, (stored) => change(stored ?? NONE));
    this.#written = this.#written.then(write).catch((error: unknown) => say(messageOf(error)));
  }
}
