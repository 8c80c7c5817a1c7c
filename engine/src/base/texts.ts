/** Base64 content and our own codes, which a secret could only match by chance. */
const KEPT_KEYS = ["images", "files", "error", "fate", "type"];
/** Only the relay reads this, and a password may well be a word of its site's name. */
const KEPT_FACT = "loginOrigin";

/** A copy of a reply or a recorded step, with every text in it rewritten. */
export function rewriteTexts<Value extends object>(value: Value, rewrite: (text: string) => string): Value {
  const visit = (part: unknown): unknown => {
    if (typeof part === "string") return rewrite(part);
    if (Array.isArray(part)) return part.map(visit);
    if (typeof part !== "object" || part === null) return part;
    return Object.fromEntries(Object.entries(part).map(([key, item]) => [key, key === KEPT_FACT ? item : visit(item)]));
  };
  const entries = Object.entries(value).map(([key, item]) => [key, KEPT_KEYS.includes(key) ? item : visit(item)]);
  return Object.fromEntries(entries);
}
