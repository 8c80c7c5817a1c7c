import { isRecord, quote, type SavedFile, ToolError } from "@hermes-tabs/shared-protocol";
import { saveOutput } from "../files/saved-files.ts";
import type { Job } from "../jobs/job.ts";
import { readRowsOf } from "../jobs/rows-file.ts";
import type { Table } from "../rows/table.ts";
import { writeRows } from "../rows/writing.ts";
import { MAX_FILE_CALLS, MAX_WRITTEN_MB } from "./limits.ts";

function misuse(cause: string, next: string): ToolError {
  return new ToolError("invalid_input", { cause, next });
}

function textOf(name: string, contents: unknown): string {
  if (typeof contents === "string") return contents;
  if (/\.json$/i.test(name) && contents !== null) return `${JSON.stringify(contents, null, 1)}\n`;
  const plain = (value: unknown): unknown => (typeof value === "object" && value ? JSON.stringify(value) : value);
  if (Array.isArray(contents) && contents.every(isRecord)) {
    const columns = [...new Set(contents.flatMap(Object.keys))];
    return writeRows(
      name,
      columns,
      contents.map((row) => columns.map((column) => plain(row[column]))),
    );
  }
  if (Array.isArray(contents) && contents.every(Array.isArray))
    return writeRows(
      name,
      contents[0] ?? [],
      contents.slice(1).map((row) => row.map(plain)),
    );
  throw misuse(
    `What is to go into ${quote(name, 80)} is neither text nor rows.`,
    "Give a string, or a list of objects.",
  );
}

/** What `files` does in one program. */
export class ProgramFiles {
  readonly saved: SavedFile[] = [];
  readonly #job: Job;
  /** The person is asked once for each file. */
  readonly #tables = new Map<string, Table>();
  #calls = 0;
  #writtenChars = 0;

  constructor(job: Job) {
    this.#job = job;
  }

  async call(action: string, [name, contents]: unknown[]): Promise<unknown> {
    if (typeof name !== "string" || !name.trim())
      throw misuse(`files.${action} needs the name of a file.`, 'Give one such as "rows.csv".');
    const text = action === "write" ? textOf(name, contents) : "";
    this.#writtenChars += text.length;
    if (++this.#calls > MAX_FILE_CALLS || this.#writtenChars > MAX_WRITTEN_MB * 2 ** 20) {
      throw new ToolError("too_large", {
        cause: `A program may use files ${MAX_FILE_CALLS} times, and write ${MAX_WRITTEN_MB} MB.`,
        next: "Gather the rows, and write them once.",
      });
    }
    if (action === "write") {
      const file = await saveOutput(name, text, this.#job.config);
      this.note([file], name);
      return file.path;
    }
    const path = this.#paths.get(name) ?? name;
    const table = this.#tables.get(path) ?? (await readRowsOf(path, this.#job));
    this.#tables.set(path, table);
    return table.rows;
  }

  /** A taken name gets a number, and the program then means its own file by that name, not the older one. */
  note(files: SavedFile[], name?: unknown): void {
    this.saved.push(...files);
    if (files[0] && typeof name === "string") this.#paths.set(name, files[0].path);
  }

  readonly #paths = new Map<string, string>();
}
