import type { JsonSchema } from "./listing.ts";

/** Other names that models use for an argument, taken where the tool has only the first. */
const ALIASES: Record<string, string[]> = {
  ref: ["ref_id", "element_id"],
  ref_id: ["ref"],
  text: ["code", "expression", "script", "key", "keys", "value"],
  value: ["text"],
  query: ["text", "description"],
  scroll_direction: ["direction"],
  scroll_amount: ["amount"],
  input: ["arguments", "args"],
  name: ["tool"],
};
const WORD_ALIASES: Record<string, string> = { click: "left_click", drag: "left_click_drag", press: "key" };

/** `tab_id`, `tabID` and `tabId` are one spelling. */
function fold(name: string): string {
  return name.toLowerCase().replace(/[\s_-]/g, "");
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function fromJson(value: unknown): unknown {
  if (typeof value !== "string") return value;
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}

function coerceObject(value: Record<string, unknown>, properties: NonNullable<JsonSchema["properties"]>): unknown {
  const names = Object.keys(properties);
  const nameFor = (key: string): string =>
    names.find((name) => name === key) ??
    names.find((name) => !(name in value) && (fold(name) === fold(key) || ALIASES[name]?.includes(key))) ??
    key;
  return Object.fromEntries(
    Object.entries(value)
      .filter(([, entry]) => entry !== null && entry !== undefined)
      .map(([key, entry]) => {
        const name = nameFor(key);
        return [name, names.includes(name) ? coerce(entry, properties[name]) : entry];
      }),
  );
}

/** Turns an argument as models send it into the type that the schema wants, where it has only one meaning. */
export function coerce(value: unknown, schema: unknown): unknown {
  if (!isRecord(schema)) return value;
  const { type, properties, items, anyOf, enum: words }: JsonSchema = schema;
  if (anyOf) {
    const fitting = anyOf.find((option) => option.type === (Array.isArray(value) ? "array" : typeof value));
    return coerce(value, fitting ?? anyOf[0]);
  }
  if (words && typeof value === "string") {
    return words.find((word) => fold(String(word)) === fold(value) || word === WORD_ALIASES[value]) ?? value;
  }
  if (type === "string") return typeof value === "number" ? String(value) : value;
  if (type === "array") {
    // Numbers may come without their brackets: "120, 80".
    const list = fromJson(
      typeof value === "string" && isRecord(items) && items.type === "number"
        ? `[${value.replace(/[[\]()]/g, "")}]`
        : value,
    );
    return (Array.isArray(list) ? list : [value]).map((item) => coerce(item, items));
  }
  if (type === "object") {
    const object = fromJson(value);
    return isRecord(object) && properties ? coerceObject(object, properties) : object;
  }
  return type && typeof value === "string" ? fromJson(value.toLowerCase()) : value;
}
