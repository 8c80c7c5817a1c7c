import { linkSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { isRecord, messageOf } from "@hermes-tabs/shared-protocol";
import * as z from "zod";
import { Failure, systemCodeOf } from "../failure.ts";

/** Long enough for the lock of a process that has died to run out, which takes 10 s. */
const LOCK_RETRIES = { retries: 150, minTimeout: 10, maxTimeout: 100 };

/** Undefined if there is no such file. */
export function readTextFile(path: string): string | undefined {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path));
  } catch (error) {
    const code = systemCodeOf(error);
    if (code === "ENOENT") return undefined;
    if (code === "ERR_ENCODING_INVALID_ENCODED_DATA") throw new Failure(`${path} is not UTF-8 text. Save it as UTF-8.`);
    throw new Failure(`Cannot read ${path} (${messageOf(error)}). Check the path and its permissions.`);
  }
}

/** A JSON file with a `version`, checked against its schema. Undefined if there is no such file. */
export function readStored<Content>(path: string, schema: z.ZodType<Content>): Content | undefined {
  const text = readTextFile(path);
  if (text === undefined) return undefined;
  let content: unknown;
  try {
    content = JSON.parse(text);
  } catch {
    // The parser's own message would quote the file, which may hold secrets.
    throw new Failure(`${path} is not valid JSON. Mend it, or delete it to start afresh.`);
  }
  const parsed = schema.safeParse(content);
  if (parsed.success) return parsed.data;
  if (isRecord(content) && Number(content.version) > 1 && parsed.error.issues[0]?.path[0] === "version") {
    throw new Failure(`${path} was written by a newer release. Update hermes-tabs.`);
  }
  throw new Failure(`${path} is damaged. Mend it, or delete it to start afresh.\n${z.prettifyError(parsed.error)}`);
}

/** Writes a file that only its owner can read, and that no reader ever sees half-written. False if it kept another. */
export function writePrivateFile(
  path: string,
  text: string,
  { keepExisting = false, advice = "Set HERMES_TABS_HOME to a folder of your own." } = {},
): boolean {
  const draft = `${path}.${process.pid}.tmp`;
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    writeFileSync(draft, text, { mode: 0o600 });
    try {
      (keepExisting ? linkSync : renameSync)(draft, path);
    } finally {
      rmSync(draft, { force: true });
    }
    return true;
  } catch (error) {
    if (keepExisting && systemCodeOf(error) === "EEXIST") return false;
    throw new Failure(`Cannot write ${path} (${messageOf(error)}). ${advice}`);
  }
}

export function writeStored<Content extends { version: number }>(
  path: string,
  content: Content,
  options?: { keepExisting: boolean },
): boolean {
  return writePrivateFile(path, `${JSON.stringify(content, null, 2)}\n`, options);
}

/** Keeps every other process that takes the lock away from the file. */
export async function whileLocked<Value>(path: string, work: () => Value | Promise<Value>): Promise<Value> {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  const { default: lockfile } = await import("proper-lockfile");
  const release = await lockfile.lock(path, { realpath: false, retries: LOCK_RETRIES }).catch((error: unknown) => {
    throw new Failure(`Cannot lock ${path} (${messageOf(error)}). Nothing was changed; try again.`);
  });
  try {
    return await work();
  } finally {
    await release();
  }
}

/** Reads, changes and writes a file under a lock, so that no other process's change is lost in between. */
export async function updateStored<Content extends { version: number }>(
  path: string,
  schema: z.ZodType<Content>,
  change: (stored: Content | undefined) => Content,
): Promise<void> {
  await whileLocked(path, () => writeStored(path, change(readStored(path, schema))));
}
