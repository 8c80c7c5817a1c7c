import { DEFAULT_READ_CHARS, ToolError } from "@hermes-tabs/shared-protocol";
import type { World } from "../../browser/frame.ts";
import type { Tab } from "../../browser/tab.ts";
import type { Visit } from "../../gate/visit.ts";

/** Gives the next lines, about `wantedChars` of them, and undefined at the end. */
export type LineSource = (visit: Visit, wantedChars: number) => Promise<string[] | undefined>;

export interface PagerOptions {
  /** Cuts a line that is longer than a whole reply into lines that can each stand alone. */
  split?(line: string, maxChars: number): string[];
  /** Wraps each reply's text, as between markers. */
  wrap?(text: string): string;
}

interface Reading extends PagerOptions {
  lines: string[];
  source: LineSource | undefined;
  world: World | undefined;
  /** Lines were let in under these settings; under others they might not be. */
  settings: unknown;
}

const MAX_CURSORS_PER_TAB = 200;
const MAX_READINGS_PER_TAB = 4;
/** Room for the reply's first and last lines. */
const FRAME_CHARS = 250;
const cursorsByTab = new WeakMap<Tab, Map<string, { reading: Reading; line: number }>>();
/** Starts anywhere, so that a cursor from before the worker's death is not taken for a new one. */
let lastCursor = Date.now() % 36 ** 2;

function cutAnywhere(line: string, maxChars: number): string[] {
  return line.match(new RegExp(`[^]{1,${maxChars}}`, "gu")) ?? [];
}

/** Gives the line that a cut reply ends in. */
function leaveCursor(tab: Tab, reading: Reading, line: number): string {
  const cursors = cursorsByTab.get(tab) ?? new Map();
  cursorsByTab.set(tab, cursors);
  const cursor = `c${(++lastCursor).toString(36)}`;
  cursors.set(cursor, { reading, line });
  for (const [oldest] of cursors) {
    const readings = new Set([...cursors.values()].map((place) => place.reading));
    if (cursors.size <= MAX_CURSORS_PER_TAB && readings.size <= MAX_READINGS_PER_TAB) break;
    cursors.delete(oldest);
  }
  return `more: cursor=${cursor}`;
}

async function readFrom(visit: Visit, reading: Reading, first: number, maxChars: number): Promise<string> {
  const budget = Math.max(maxChars - FRAME_CHARS, Math.min(maxChars, 100));
  const { lines } = reading;
  let end = first;
  for (let chars = 0; ; end++) {
    while (end === lines.length && reading.source) {
      const more = await reading.source(visit, budget - chars);
      if (!more) reading.source = undefined;
      for (const line of more ?? []) lines.push(line);
    }
    const line = lines[end];
    if (line === undefined) break;
    if (line.length > budget) lines.splice(end, 1, ...(reading.split ?? cutAnywhere)(line, budget));
    chars += (lines[end]?.length ?? 0) + 1;
    if (chars > budget + 1 && end > first) break;
  }
  const text = lines.slice(first, end).join("\n");
  const wrapped = reading.wrap?.(text) ?? text;
  return end < lines.length ? `${wrapped}\n${leaveCursor(visit.tab, reading, end)}` : wrapped;
}

/** The first reply's worth of a text. The rest waits behind a cursor, and is taken from the page only when asked for. */
export function firstPage(
  visit: Visit,
  source: LineSource | string[],
  maxChars = DEFAULT_READ_CHARS,
  options: PagerOptions = {},
): Promise<string> {
  const [lines, rest] = Array.isArray(source) ? [source, undefined] : [[], source];
  return readFrom(visit, newReading(visit, lines, rest, options), 0, maxChars);
}

/** For a reply that is full already: all of `lines`, and then of `source`, waits behind the cursor. */
export function keepBehindCursor(
  visit: Visit,
  lines: string[],
  source: LineSource | undefined,
  options: PagerOptions,
): string {
  return leaveCursor(visit.tab, newReading(visit, lines, source, options), 0);
}

export function nextPage(visit: Visit, cursor: string, maxChars = DEFAULT_READ_CHARS): Promise<string> {
  const place = cursorsByTab.get(visit.tab)?.get(cursor.trim().replace(/^(more: )?cursor=/, ""));
  if (!place || place.reading.world !== visit.top.world || place.reading.settings !== readingSettings(visit)) {
    throw new ToolError("invalid_input", {
      cause: "That cursor is unknown in this tab, or the page has been replaced since.",
      next: "Read again without a cursor.",
    });
  }
  return readFrom(visit, place.reading, place.line, maxChars);
}

function newReading(visit: Visit, lines: string[], source: LineSource | undefined, options: PagerOptions): Reading {
  return { ...options, lines, source, world: visit.top.world, settings: readingSettings(visit) };
}

function readingSettings(visit: Visit): string {
  const { blockedSites, askToRead } = visit.services.settings.current();
  return JSON.stringify([blockedSites, askToRead]);
}
