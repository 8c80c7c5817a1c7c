import { quote, type readConsoleMessages } from "@hermes-tabs/shared-protocol";
import { type ConsoleMessage, MAX_MESSAGES } from "../browser/console-log.ts";
import { asDocumentGone } from "../browser/page-call.ts";
import { mayShow } from "../browser/provenance.ts";
import { showUrl } from "../gate/compose.ts";
import type { TabHandler } from "../gate/handler.ts";
import { compilePattern } from "../steps/logs/pattern.ts";
import { askAllFrames } from "../steps/reading/frame-calls.ts";
import { firstPage, nextPage } from "../steps/reading/pager.ts";

function showMessage({ atMs, level, text, source, line }: ConsoleMessage): string {
  const place = source && ` ${showUrl(source, 200)}${line === undefined ? "" : `:${line}`}`;
  return `${new Date(atMs).toISOString().slice(11)} ${level} ${quote(text)}${place}`;
}

export const readConsole: TabHandler<typeof readConsoleMessages> = {
  async onTab(visit, { pattern, onlyErrors, clear, limit = 100, cursor }) {
    if (cursor) return { text: await nextPage(visit, cursor) };
    const matches = compilePattern(pattern);
    // The browser replays its own messages at the first of these, and each answer comes after all earlier events.
    await askAllFrames(visit, (frame) => visit.send("Log.enable", undefined, frame.sessionId).catch(asDocumentGone));
    const log = visit.services.logs.consoleOf(visit.tab);
    const matching = log.entries
      .filter(
        ({ provenance, frames }) => mayShow(visit.permit, provenance) && frames.every((each) => visit.mayRead(each)),
      )
      .map(({ message }) => message)
      .filter(({ level, text }) => (!onlyErrors || level === "error") && matches(text))
      .sort((one, other) => one.atMs - other.atMs);
    const messages = matching.slice(-limit);
    const notes = [
      matching.length === 0 && `No ${pattern || onlyErrors ? "matching " : ""}console messages.`,
      matching.length > limit && `The last ${limit} of ${matching.length} messages; raise limit for more.`,
      log.overflowed && `Only the tab's last ${MAX_MESSAGES} messages are kept.`,
    ].filter((note) => note !== false);
    if (clear) log.clear();
    return { text: await firstPage(visit, [...notes, ...messages.map(showMessage)]), data: { messages } };
  },
};
