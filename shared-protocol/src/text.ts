/** Cuts to `maxChars` without splitting a character, and shows that it did. */
export function shorten(text: string, maxChars: number): string {
  return text.length <= maxChars ? text : `${text.slice(0, maxChars - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

/** Foreign text as one JSON string, so that it can forge neither a line nor a ref. */
export function quote(text: string, maxChars: number = Number.POSITIVE_INFINITY): string {
  return JSON.stringify(shorten(text, maxChars)).replace(
    /[\u007f-\u009f\u2028\u2029]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
