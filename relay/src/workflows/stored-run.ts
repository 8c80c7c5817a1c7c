import { existsSync, readdirSync, rmSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { noteFault, quote } from "@hermes-tabs/shared-protocol";
import * as z from "zod";
import { Failure } from "../failure.ts";
import { readStored, writeStored } from "../home/stored.ts";
import type { Values } from "./plan.ts";

const RUN_ID = /^r[0-9a-f]{8}$/;
const values = z.record(z.string(), z.string());

const runSchema = z.object({
  version: z.literal(1),
  id: z.string(),
  name: z.string(),
  session: z.string(),
  browser: z.string().optional(),
  savedAtMs: z.number(),
  /** The types of the workflow's steps, which must stay as they are for the numbers to hold. */
  shape: z.string(),
  inputs: values,
  /** The rows stand in a file of their own, which is written once. */
  rowCount: z.int().optional(),
  /** The row under way, from 0. */
  row: z.int(),
  /** The first step of that row that is not done. */
  step: z.int(),
  /** `unknown`: it was sent, and may have been saved. `fruitless`: it was sent, and left nothing behind. */
  fate: z.enum(["unsent", "unknown", "fruitless"]),
  /** The browser's tabs, by the numbers that the workflow gives them. */
  tabs: z.record(z.string(), z.int()),
  /** The document that holds values which were entered and not yet sent. */
  filledIn: z.string().optional(),
  /** From here the row can be done anew without a write going out twice. */
  restart: z.object({ step: z.int(), url: z.string().optional() }).optional(),
  /** What the person has still to know of earlier rows and steps. */
  remarks: z.array(z.string()),
});
export type StoredRun = z.infer<typeof runSchema>;

const rowsSchema = z.object({ version: z.literal(1), rows: z.array(values) });

/** The runs that have not come to their end. */
export class Runs {
  readonly #folder: string;

  constructor(home: string) {
    this.#folder = join(home, "runs");
  }

  save(run: StoredRun): void {
    writeStored(this.#pathOf(run.id), { ...run, savedAtMs: Date.now() });
  }

  saveRows(id: string, rows: Values[]): void {
    writeStored(this.#pathOf(`${id}.rows`), { version: 1, rows });
  }

  read(typed: string): StoredRun {
    const id = typed.toLowerCase().replace(/[.,;]$/, "");
    const run = RUN_ID.test(id) ? readStored(this.#pathOf(id), runSchema) : undefined;
    if (run) return run;
    const open = this.all().slice(0, 5);
    const next =
      open.length > 0 ? ` These can go on: ${open.map((each) => `${each.id} (${each.name})`).join(", ")}.` : "";
    throw new Failure(
      `There is no run ${quote(typed, 80)} to go on with. It has finished, or is over 30 days old.${next}`,
    );
  }

  readRows({ id, rowCount }: StoredRun): Values[] {
    if (rowCount === undefined) return [{}];
    const path = this.#pathOf(`${id}.rows`);
    const stored = readStored(path, rowsSchema);
    if (!stored) throw new Failure(`${path} is gone, so the run cannot go on. Start one for the remaining rows.`);
    // It is swept by its age, and has to last as long as the run.
    utimesSync(path, new Date(), new Date());
    return stored.rows;
  }

  /** The newest first. */
  all(): StoredRun[] {
    const ids = (existsSync(this.#folder) ? readdirSync(this.#folder) : []).map((name) => name.replace(/\.json$/, ""));
    const runs = ids.flatMap((id) => {
      try {
        return (RUN_ID.test(id) && readStored(this.#pathOf(id), runSchema)) || [];
      } catch (error) {
        noteFault(error);
        return [];
      }
    });
    return runs.sort((one, other) => other.savedAtMs - one.savedAtMs);
  }

  remove(id: string): void {
    for (const name of [id, `${id}.rows`]) rmSync(this.#pathOf(name), { force: true });
  }

  #pathOf(name: string): string {
    return join(this.#folder, `${name}.json`);
  }
}

export function newRunId(): string {
  return `r${crypto.randomUUID().slice(0, 8)}`;
}
