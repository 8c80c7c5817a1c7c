import type { Loosening } from "@hermes-tabs/engine";
import { say, type WordKey } from "./words.ts";

/** Messages are named `setting_KEY` and `KEY_VALUE`. */
function nameValue(key: string, value: unknown): string {
  return typeof value === "boolean" ? say(value ? "on" : "off") : say(`${key}_${value ?? "off"}` as WordKey);
}

/** What a change gives the agent, in the person's words: one line for each thing. */
export function describeChange({ sites = {}, unblocked = [], ...plain }: Loosening): string[] {
  return [
    ...unblocked.map((domain) => say("unblockNamed", domain)),
    ...Object.entries(plain).map(([key, value]) => `${say(`setting_${key}` as WordKey)}: ${nameValue(key, value)}`),
    ...Object.entries(sites).map(([origin, rule]) => `${origin}: ${nameValue("sites", rule)}`),
  ];
}
