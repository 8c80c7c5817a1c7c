/** Terminals and log viewers act on control characters, and reorder the text after a bidirectional mark. */
const UNPRINTABLE = /(?!\r?\n|\t)[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

function asEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** Spells such characters as JSON escapes, so that JSON stays valid and means the same. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, asEscape);
}

/** A command's result, which may quote a page. */
export function print(result: string): void {
  console.log(printable(result));
}

/** A message for the person. These go to stderr, which leaves stdout to the audit log, to MCP or to a result. */
export function say(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}

/** Windows PowerShell drops the double quotes within an argument, so JSON is written with single ones, as JSON5 allows. */
function withSingleQuotes(json: string): string {
  return json.replace(/\\.|["'$`%]/g, (part) => {
    if (part === '"') return "'";
    return part.length === 1 || part === '\\"' ? asEscape(part.slice(-1)) : part;
  });
}

/** Double quotes serve PowerShell and cmd alike, where they can. */
function windowsWord(text: string): string {
  if (/^[\w+=:./-]+$/.test(text)) return text;
  if (text.startsWith('{"')) return `"${withSingleQuotes(text)}"`;
  return /["$`%]/.test(text) ? `'${text.replaceAll("'", "''")}'` : `"${text}"`;
}

/** One argument as the person's shell needs it. */
export function shellWord(text: string, platform: NodeJS.Platform = process.platform): string {
  if (platform === "win32") return windowsWord(text);
  return /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
