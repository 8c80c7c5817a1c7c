import { realpath } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { admitFile, messageOf, ToolError } from "@hermes-tabs/shared-protocol";
import { Failure } from "../failure.ts";
import { wasSavedHere } from "../files/saved-files.ts";
import { findInRoots, readRegularFile } from "../files/uploads.ts";
import { parseRows } from "../rows/rows.ts";
import type { Table } from "../rows/table.ts";
import { failureOfStep, type Job } from "./job.ts";

/** The rows of a file that an agent saved or, after the person's yes, of one in the upload folders. */
export async function readRowsOf(name: string, job: Job): Promise<Table> {
  const { uploadRoots, outputDir, home } = job.config;
  const { path } = await findInRoots(name, [outputDir, ...uploadRoots], "the output folder or the upload folders");
  // Nobody but agents puts files in the relay's own output folder. One that the person chose may hold theirs.
  const ownFolder = join(await realpath(home), "output");
  const saved = dirname(path) === ownFolder || wasSavedHere(path);
  const admitted = await job.step(admitFile.name, { path, saved }, { omit: ["code"], footing: "aside" });
  if (admitted.error) throw failureOfStep(admitted, job);
  try {
    return parseRows(Buffer.from(await readRegularFile(path, []), "base64"), basename(path));
  } catch (error) {
    throw error instanceof Failure ? new ToolError("invalid_input", { cause: messageOf(error), next: "" }) : error;
  }
}
