/** Terminals and log viewers act on control characters, and reorder the text after a bidirectional mark. */
const UNPRINTABLE = /(?!\r?\n|\t)[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

/** Spells such characters as JSON escapes, so that JSON stays valid and means the same. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** A command's result, which may quote a page. */
export function print(result: string): void {
  console.log(printable(result));
}

/** A message for the person. These go to stderr, which leaves stdout to the audit log, to MCP or to a result. */
export function say(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}

/** One argument as the person's shell needs it. */
export function shellWord(text: string): string {
  if (/^[\w@%+=:,./-]+$/.test(text)) return text;
  return process.platform === "win32" ? `"${text.replaceAll('"', '\\"')}"` : `'${text.replaceAll("'", "'\\''")}'`;
}
