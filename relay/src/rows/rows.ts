import { MAX_UPLOAD_BYTES, quote } from "@hermes-tabs/shared-protocol";
import { Failure } from "../failure.ts";
import { parseCsv } from "./csv.ts";
import { parseJson } from "./json.ts";
import type { Table } from "./table.ts";

export const MAX_ROWS_BYTES = MAX_UPLOAD_BYTES;

function decode(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** The rows of a CSV or JSON file, as people save one. Throws a `Failure` that names the cause and the line. */
export function parseRows(bytes: Uint8Array, fileName: string): Table {
  const name = quote(fileName, 200);
  if (bytes.length > MAX_ROWS_BYTES)
    throw new Failure(`${name} is over the limit of ${MAX_ROWS_BYTES / 2 ** 20} MB. Split it into smaller files.`);
  const text = decode(bytes);
  if (text === undefined || text.includes("\0"))
    throw new Failure(`${name} is not UTF-8 text. In a spreadsheet, save it as "CSV UTF-8".`);
  const isJson = /\.json$/i.test(fileName.trim()) || /^\s*(\[\s*[{\]]|\{\s*")/.test(text);
  return isJson ? parseJson(text, name) : parseCsv(text, name);
}
