import { MAX_REPLY_CHARS } from "../../limits.ts";
import { wellFormedJson } from "../../text.ts";
import type { Fields, Steps } from "./steps.ts";

function jsonChars(value: unknown): number {
  return JSON.stringify(value)?.length ?? 0;
}

/** Half an object would pass for a whole one, so it is left out. */
function firstHalf(value: unknown): unknown {
  if (typeof value === "string") return value.slice(0, value.length / 2).toWellFormed();
  return Array.isArray(value) ? value.slice(0, value.length / 2) : undefined;
}

/** A reply that is too long goes to a file whole, and its longest fields are shortened until it fits. */
export async function successText(fields: Fields, steps: Pick<Steps, "keepSnapshot">): Promise<string> {
  const whole = wellFormedJson({ success: true, ...fields });
  if (whole.length < MAX_REPLY_CHARS) return whole;
  const cut: Fields = { success: true, ...fields, truncated: true, reply_path: await steps.keepSnapshot(whole) };
  while (jsonChars(cut) >= MAX_REPLY_CHARS) {
    const [longest = ""] = Object.keys(cut).sort((one, other) => jsonChars(cut[other]) - jsonChars(cut[one]));
    cut[longest] = firstHalf(cut[longest]);
  }
  return wellFormedJson(cut);
}
