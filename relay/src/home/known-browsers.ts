import { join } from "node:path";
import * as z from "zod";
import { readStored, writeStored } from "./stored.ts";

const MAX_REMEMBERED = 1_000;
const storedSchema = z.object({ version: z.literal(1), ids: z.array(z.string()) });

/** The person's own browsers, in the order in which they first connected. */
export class KnownBrowsers {
  readonly #path: string;
  readonly #stored: z.infer<typeof storedSchema>;

  constructor(home: string) {
    this.#path = join(home, "browsers.json");
    this.#stored = readStored(this.#path, storedSchema) ?? { version: 1, ids: [] };
  }

  get isEmpty(): boolean {
    return this.#stored.ids.length === 0;
  }

  remember(id: string): void {
    if (this.#stored.ids.includes(id) || this.#stored.ids.length >= MAX_REMEMBERED) return;
    this.#stored.ids.push(id);
    writeStored(this.#path, this.#stored);
  }

  /** Lower for a browser that was paired earlier. */
  seniorityOf(id: string): number {
    const index = this.#stored.ids.indexOf(id);
    return index < 0 ? MAX_REMEMBERED : index;
  }
}
