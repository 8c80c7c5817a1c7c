import { say, type WordKey } from "./words.ts";

/** Messages are named `setting_KEY` and `KEY_VALUE`. A setting without one shows as it was sent. */
function nameValue(key: string, value: unknown): string {
  if (typeof value === "boolean") return say(value ? "on" : "off");
  if (Array.isArray(value)) return value.join(", ") || say("none");
  return say(`${key}_${value ?? "off"}` as WordKey) || String(value);
}

/** A settings change in the person's words, one line for each thing that it sets. */
export function describeChange(change: Record<string, unknown>): string[] {
  return Object.entries(change).flatMap(([key, value]) =>
    key === "sites"
      ? Object.entries(value ?? {}).map(([origin, rule]) => `${origin}: ${nameValue(key, rule)}`)
      : `${say(`setting_${key}` as WordKey) || key}: ${nameValue(key, value)}`,
  );
}
