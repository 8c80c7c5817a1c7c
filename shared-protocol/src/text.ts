/** Most of a page's texts have none of these, and testing costs a long read a third of what escaping does. */
const MAY_NEED_ESCAPE = /[^ !#-[\]-~\u00a0-\u2027]/;

/** Cuts to `maxChars` without splitting a character, and shows that it did. */
export function shorten(text: string, maxChars: number): string {
  return text.length <= maxChars ? text : `${text.slice(0, maxChars - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

/** Writes one UTF-16 unit as JSON and JavaScript would. */
export function escapeCharacter(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/**
 * Foreign text as one JSON string, so that it can forge neither a line nor a ref, nor turn the rest of its line round.
 * Half a character becomes U+FFFD, since whoever parses the string would get the half back from an escape.
 */
export function quote(text: string, maxChars: number = Number.POSITIVE_INFINITY): string {
  if (text.length <= maxChars && !MAY_NEED_ESCAPE.test(text)) return `"${text}"`;
  return JSON.stringify(shorten(text, maxChars).toWellFormed()).replace(
    /[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g,
    escapeCharacter,
  );
}

/** JSON in which no string holds half a character. Model APIs refuse a request that does. */
export function wellFormedJson(value: unknown): string {
  return JSON.stringify(value, (_key, each: unknown) => (typeof each === "string" ? each.toWellFormed() : each));
}
