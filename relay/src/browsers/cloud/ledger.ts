import { randomUUID } from "node:crypto";
import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { isAnotherProcessRunning } from "../../home/processes.ts";
import { readStored, writeStored } from "../../home/stored.ts";
import { say } from "../../terminal.ts";

const FOLDER = "cloud-sessions";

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
    this.#folder = join(home, FOLDER);
    this.#backend = backend;
  }

  add(id: string): LedgerEntry {
    const path = join(this.#folder, `${randomUUID()}.json`);
    writeStored(path, { version: 1, backend: this.#backend, id, pid: process.pid });
    return { id, strike: () => rmSync(path, { force: true }) };
  }
}

function readEntry(path: string): z.infer<typeof entrySchema> | undefined {
  try {
    return readStored(path, entrySchema);
  } catch {
    say(
      `${path} cannot be read, so a paid session may still run. End it in the provider's dashboard, then delete the file.`,
    );
    return undefined;
  }
}

/** What earlier runs left. Ask before adding anything. */
export function leftoversIn(home: string): (LedgerEntry & { backend: string })[] {
  const folder = join(home, FOLDER);
  return (existsSync(folder) ? readdirSync(folder) : []).flatMap((name) => {
    const path = join(folder, name);
    const entry = name.endsWith(".json") ? readEntry(path) : undefined;
    if (!entry || isAnotherProcessRunning(entry.pid)) return [];
    return { id: entry.id, backend: entry.backend, strike: () => rmSync(path, { force: true }) };
  });
}
