import { randomUUID } from "node:crypto";
import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { parseMessage } from "@hermes-tabs/shared-protocol";
import * as z from "zod";
import { isAnotherProcessRunning } from "../../home/processes.ts";
import { readTextFile, writeStored } from "../../home/stored.ts";

const entrySchema = z.object({ version: z.literal(1), backend: z.string(), id: z.string(), pid: z.number() });

export interface LedgerEntry {
  id: string;
  strike(): void;
}

/** Paid sessions that are not released yet, one file each, so that relays can share a home and a crash loses none. */
export class Ledger {
  readonly #folder: string;
  readonly #backend: string;

  constructor(home: string, backend: string) {
    this.#folder = join(home, "cloud-sessions");
    this.#backend = backend;
  }

  add(id: string): LedgerEntry {
    const path = join(this.#folder, `${randomUUID()}.json`);
    writeStored(path, { version: 1, backend: this.#backend, id, pid: process.pid });
    return { id, strike: () => rmSync(path, { force: true }) };
  }

  /** What earlier runs left. Ask before adding anything. */
  leftovers(): LedgerEntry[] {
    if (!existsSync(this.#folder)) return [];
    return readdirSync(this.#folder).flatMap((name) => {
      const path = join(this.#folder, name);
      const entry = parseMessage(entrySchema, readTextFile(path) ?? "");
      if (entry?.backend !== this.#backend || isAnotherProcessRunning(entry.pid)) return [];
      return { id: entry.id, strike: () => rmSync(path, { force: true }) };
    });
  }
}
