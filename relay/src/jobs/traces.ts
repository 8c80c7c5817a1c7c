import { join } from "node:path";
import { jobProgressSchema, noteFault } from "@hermes-tabs/shared-protocol";
import * as z from "zod";
import { readStored, writeStored } from "../home/stored.ts";

const JOB_ID = /^j[0-9a-f]{8}$/;

const traceSchema = z.object({
  version: z.literal(1),
  tool: z.string(),
  session: z.string(),
  progress: jobProgressSchema.optional(),
  ifCutOff: z.string().optional(),
  /** `ok` or an error code, once the job has come to an end that the relay's stop did not cause. */
  outcome: z.string().optional(),
});
export type Trace = Omit<z.infer<typeof traceSchema>, "version">;

export function newJobId(): string {
  return `j${crypto.randomUUID().slice(0, 8)}`;
}

/** What is left of each job whose id was given out, for a relay that comes after this one. */
export class Traces {
  readonly #folder: string;

  constructor(home: string) {
    this.#folder = join(home, "jobs");
  }

  /** A full disk is no reason to break off the work. */
  write(id: string, trace: Trace): void {
    try {
      writeStored(join(this.#folder, `${id}.json`), { version: 1, ...trace });
    } catch (error) {
      noteFault(error);
    }
  }

  read(id: string): Trace | undefined {
    try {
      return JOB_ID.test(id) ? readStored(join(this.#folder, `${id}.json`), traceSchema) : undefined;
    } catch (error) {
      return void noteFault(error);
    }
  }
}
