import { ToolError } from "../errors.ts";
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
/** These are entered into the page as they come: an empty one clears a field, and one that looks like a list is text. */
const LITERAL_ARGUMENTS = ["value", "new", "promptText", "prompt_text"];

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

/** The list of strings that a text spells in JSON, or else the value as it came. */
export function listIn(value: unknown): unknown {
  const list = fromJson(value);
  return Array.isArray(list) && list.every((item) => typeof item === "string") ? list : value;
}

function isEmpty(value: unknown): boolean {
  return value === "" || (Array.isArray(value) && value.length === 0);
}

/** Parsing the call has already rounded such a number, and its lost digits cannot be restored. */
function refuseRounded(value: unknown): void {
  if (typeof value !== "number" || Math.abs(value) <= Number.MAX_SAFE_INTEGER) return;
  throw new ToolError("invalid_input", {
    cause: "A number in the call has more digits than JSON keeps, so it arrived rounded.",
    next: "Send it as a string, in quotes.",
  });
}

function coerceObject(value: Record<string, unknown>, schema: JsonSchema): unknown {
  const { properties = {}, required = [], additionalProperties } = schema;
  const names = Object.keys(properties);
  const given = new Map(Object.entries(value).filter(([, entry]) => entry !== null && entry !== undefined));
  const nameFor = (key: string): string | undefined =>
    names.find((name) => name === key) ??
    names.find((name) => !given.has(name) && (fold(name) === fold(key) || ALIASES[name]?.includes(key)));
  const entries = [...given].flatMap(([key, entry]) => {
    const name = nameFor(key);
    if (name === undefined) return [[key, coerce(entry, additionalProperties)]];
    const isLiteral = LITERAL_ARGUMENTS.includes(name);
    const coerced = coerce(entry, properties[name], isLiteral);
    // Some models fill in every argument, and leave those empty that they do not mean.
    // Without its empty list of rows, a workflow would run once with its defaults.
    const isMeant = isLiteral || (name === "rows" && Array.isArray(coerced));
    const isAbsent = !isMeant && !required.includes(name) && (isEmpty(entry) || isEmpty(coerced));
    return isAbsent ? [] : [[name, coerced]];
  });
  return Object.fromEntries(entries);
}

/** Turns an argument as models send it into the type that the schema wants, where it has only one meaning. */
export function coerce(value: unknown, schema: unknown, isLiteral = false): unknown {
  if (!isRecord(schema)) return value;
  const { type, properties, additionalProperties, items, anyOf, enum: words }: JsonSchema = schema;
  if (anyOf) {
    refuseRounded(value);
    const meant = !isLiteral && anyOf.some((option) => option.type === "array") ? listIn(value) : value;
    const fitting = anyOf.find((option) => option.type === (Array.isArray(meant) ? "array" : typeof meant));
    return coerce(meant, fitting ?? anyOf[0]);
  }
  if ([type].flat().includes("string")) refuseRounded(value);
  if (Array.isArray(type)) return value;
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
    return isRecord(object) && (properties || isRecord(additionalProperties)) ? coerceObject(object, schema) : object;
  }
  return type && typeof value === "string" ? fromJson(value.toLowerCase()) : value;
}
