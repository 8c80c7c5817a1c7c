import { wordAdvice } from "./advice.ts";
import { asToolError } from "./faults.ts";
import type { ToolReply, Wording } from "./reply.ts";
import type { Change, Line, Result } from "./result.ts";
import { quote, shorten } from "./text.ts";

export const MAX_TITLE_CHARS = 150;
const MAX_URL_CHARS = 500;

/** An address stands outside quotes, so it may hold nothing that could end it. */
export function showUrl(url: string, maxChars: number = MAX_URL_CHARS): string {
  return shorten(url, url.startsWith("data:") ? 60 : maxChars).replace(/[\s"]|\[(?=ref|@e)/g, encodeURIComponent);
}

function wordLine(line: Line, wording: Wording): string {
  if (typeof line === "string" || "words" in line) return wordAdvice(line, wording.standIns);
  if ("step" in line) return `${line.step}. ${wordLines(line.lines, wording) || "Done."}`;
  if ("shown" in line) return wordLines(line.shown, wording);
  if (wording.omit?.some((part) => part in line)) return "";
  if ("cursor" in line) return `more: cursor=${line.cursor}`;
  if ("newTab" in line) {
    const { tabId, url } = line.newTab;
    return `new tab ${tabId}${url === undefined ? "" : ` ${showUrl(url)}`} (pass its tabId to use it)`;
  }
  const { tabId, page } = line.heading;
  return [`tab ${tabId}`, page && quote(page.title, MAX_TITLE_CHARS), page && showUrl(page.url)]
    .filter(Boolean)
    .join(" ");
}

export function wordLines(lines: Line[], wording: Wording = {}): string {
  return lines
    .map((line) => wordLine(line, wording))
    .filter(Boolean)
    .join("\n");
}

/** The one place where a result becomes text. What the wording omits is handed over in `data`. */
export function wordResult({ failure, lines, ...rest }: Result, wording: Wording = {}): ToolReply {
  const { omit = [], standIns } = wording;
  const flat = lines.flatMap((line) => (typeof line !== "string" && "shown" in line ? line.shown : line));
  const omitted = flat.filter((line) => typeof line !== "string" && omit.some((part) => part in line));
  const data = omit.length > 0 ? Object.assign({}, rest.data, ...omitted.reverse()) : rest.data;
  if (!failure) return { ...rest, data, text: wordLines(lines, wording) };
  const { headline, cause, next } = failure.explanation;
  const parts = [!omit.includes("code") && `${failure.code}:`, headline, cause, wordAdvice(next, standIns)];
  const text = wordLines([parts.filter(Boolean).join(" "), ...lines], wording);
  return { ...rest, data: headline ? { ...data, headline } : data, text, error: failure.code };
}

export function failureReply(error: unknown, wording?: Wording): ToolReply {
  return wordResult({ failure: asToolError(error), lines: [] }, wording);
}

export function noticesAmong(changes: Change[]): string[] {
  return changes.flatMap(({ isNotice, is, text }) => (isNotice && is !== undefined ? text : []));
}
