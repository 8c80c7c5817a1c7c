/** A message for the person. These go to stderr, which leaves stdout to the audit log, to MCP or to a result. */
export function say(message: string): void {
  process.stderr.write(`${message}\n`);
}

/** One argument as the person's shell needs it. */
export function shellWord(text: string): string {
  if (/^[\w@%+=:,./-]+$/.test(text)) return text;
  return process.platform === "win32" ? `"${text.replaceAll('"', '\\"')}"` : `'${text.replaceAll("'", "'\\''")}'`;
}
