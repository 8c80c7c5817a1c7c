import { join } from "node:path";
import { messageOf } from "@hermes-tabs/shared-protocol";
import * as z from "zod";
import { say } from "../terminal.ts";
import { readStored, updateStored } from "./stored.ts";

const MAX_REMEMBERED = 1_000;
const storedSchema = z.object({ version: z.literal(1), ids: z.array(z.string()) });
type Stored = z.infer<typeof storedSchema>;

/** The person's own browsers, in the order in which they first connected. */
export class KnownBrowsers {
  readonly #path: string;
  readonly #stored: Stored;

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
    // Another relay on this home folder may have met browsers of its own.
    const addId = (stored: Stored | undefined): Stored => ({ version: 1, ids: [...new Set(stored?.ids).add(id)] });
    updateStored(this.#path, storedSchema, addId).catch((error: unknown) => say(messageOf(error)));
  }

  /** Lower for a browser that was paired earlier. */
  seniorityOf(id: string): number {
    const index = this.#stored.ids.indexOf(id);
    return index < 0 ? MAX_REMEMBERED : index;
  }
}
