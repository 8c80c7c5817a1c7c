import { quote, type readConsoleMessages, showUrl } from "@hermes-tabs/shared-protocol";
import { type ConsoleMessage, MAX_MESSAGES } from "../browser/console-log.ts";
import type { Handler } from "../gate/handler.ts";
import type { Consoles } from "../steps/logs/consoles.ts";
import { compilePattern } from "../steps/logs/pattern.ts";

function showMessage({ atMs, level, text, source, line }: ConsoleMessage): string {
  const place = source && ` ${showUrl(source, 200)}${line === undefined ? "" : `:${line}`}`;
  return `${new Date(atMs).toISOString().slice(11)} ${level} ${quote(text)}${place}`;
}

export const readConsole = (consoles: Consoles): Handler<typeof readConsoleMessages> => ({
  async read(reader, { pattern, onlyErrors, clear, limit = 100, cursor }) {
    if (cursor) return { lines: await reader.pager.next(cursor) };
    const matches = compilePattern(pattern);
    const log = await consoles.read(reader, clear === true);
    const matching = log.messages.filter(({ level, text }) => (!onlyErrors || level === "error") && matches(text));
    const messages = matching.slice(-limit);
    const notes = [
      matching.length === 0 && `No ${pattern || onlyErrors ? "matching " : ""}console messages.`,
      matching.length > limit && `The last ${limit} of ${matching.length} messages; raise limit for more.`,
      log.overflowed && `Only the tab's last ${MAX_MESSAGES} messages are kept.`,
    ].filter((note) => note !== false);

    return { lines: await reader.pager.first([...notes, ...messages.map(showMessage)]), data: { messages } };
  },
});
