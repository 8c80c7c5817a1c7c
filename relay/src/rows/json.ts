import { isRecord } from "@hermes-tabs/shared-protocol";
import { Failure } from "../failure.ts";
import type { Row, Table } from "./table.ts";

function parse(text: string, name: string): unknown {
  try {
    return JSON.parse(text, (_key, value: unknown) => {
      if (typeof value !== "number" || Math.abs(value) <= Number.MAX_SAFE_INTEGER) return value;
      throw new Failure(`${name} has a number with too many digits to be read exactly. Put it in quotes.`);
    });
  } catch (error) {
    if (error instanceof Failure) throw error;
    // The parser's own message would quote the file.
    const [, position] = /position (\d+)/.exec(String(error)) ?? [];
    const where = position ? ` on line ${text.slice(0, Number(position)).split("\n").length}` : "";
    throw new Failure(`${name} is not valid JSON${where}. Write one list of objects, without comments or last commas.`);
  }
}

/** A list of objects, which may be wrapped, as in `{"rows": […]}`. */
export function parseJson(text: string, name: string): Table {
  const content = parse(text, name);
  const lists = (isRecord(content) ? Object.values(content) : [content]).filter(Array.isArray);
  const [list] = lists;
  const stray = list?.findIndex((item) => !isRecord(item)) ?? -1;
  if (!list || lists.length > 1 || stray >= 0) {
    const cause = stray >= 0 ? `In ${name}, item ${stray + 1} is not an object.` : `${name} does not hold one list.`;
    throw new Failure(`${cause} Write the rows as in [{"name": "Ada"}, {"name": "Bob"}].`);
  }
  const rows: Row[] = list;
  return {
    columns: [...new Set(rows.flatMap((row) => Object.keys(row)))],
    rows,
    places: rows.map((_row, index) => `item ${index + 1}`),
    leftOut: [],
  };
}
