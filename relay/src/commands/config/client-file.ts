import { existsSync, realpathSync } from "node:fs";
import { inspect } from "node:util";
import { isRecord } from "@hermes-tabs/shared-protocol";
import { Failure } from "../../failure.ts";
import { readTextFile, writePrivateFile } from "../../home/stored.ts";
import { type Format, formatOf } from "./formats.ts";

export interface Entry {
  path: string[];
  /** Gets what stands there now. */
  value(present: unknown): unknown;
}

export interface FileChange {
  file: string;
  entries: Entry[];
}

/** Spells a value without regard to the order of its keys or the prototypes that parsers give. */
function spelled(value: unknown): string {
  return inspect(structuredClone(value), { depth: null, sorted: true, maxArrayLength: null, maxStringLength: null });
}

function valueAt(content: unknown, path: string[]): unknown {
  return path.reduce((inner, key) => (isRecord(inner) ? inner[key] : undefined), content);
}

function withValue(content: unknown, [key = "", ...rest]: string[], value: unknown): object {
  const before = content ?? {};
  if (!isRecord(before)) throw new Error("a list or a plain value stands where the entry belongs");
  return { ...before, [key]: rest.length > 0 ? withValue(before[key], rest, value) : value };
}

/** Throws unless the new text means what the old did, but for this entry. */
function withEntry(text: string, { path, value: valueFor }: Entry, format: Format): string {
  const content = format.parse(text);
  const present = valueAt(content, path);
  const wanted = valueFor(present);
  if (spelled(wanted) === spelled(present)) return text;
  const value: unknown = JSON.parse(JSON.stringify(wanted));
  const whole = withValue(content, path, value);
  const changed = format.set(text, { path, value, whole });
  if (spelled(format.parse(changed)) !== spelled(whole)) throw new Error("the change would alter other entries");
  return changed;
}

/** The file's text with the entries in it, and the rest as it was. */
export function withEntries(text: string, { file, entries }: FileChange): string {
  const format = formatOf(file);
  try {
    const changed = entries.reduce((sofar, entry) => withEntry(sofar, entry, format), text.replaceAll("\r\n", "\n"));
    return text.includes("\r\n") ? changed.replaceAll("\n", "\r\n") : changed;
  } catch (error) {
    if (error instanceof Failure) throw error;
    // A parser's message would quote the file, which holds other servers' keys.
    throw new Failure(
      `${file} is not valid as ${format.name}, or has a shape that this command cannot change safely. Nothing was changed. Mend it, or leave out --write and add the entry by hand.`,
    );
  }
}

/** Writes no file unless all can be changed. */
export function writeClientFiles(changes: FileChange[]): void {
  const drafts = changes.map((change) => ({
    // People link such files into a folder of their own, and the link has to stay.
    path: existsSync(change.file) ? realpathSync(change.file) : change.file,
    text: withEntries(readTextFile(change.file) ?? "", change),
  }));
  for (const { path, text } of drafts) writePrivateFile(path, text, { advice: "Check its folder's permissions." });
}
