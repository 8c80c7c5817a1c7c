import { type Line, quote } from "@hermes-tabs/shared-protocol";
import { MIN_SHARED_CHARS, optionsIn, replaceOptions } from "../../../common/options.ts";
import type { LineSource } from "../../base/pager.ts";
import type { Frame } from "../../browser/frame.ts";
import type { Reader } from "../../gate/powers/reader.ts";
import { abridge, isLong, NOTE_OF_NAMES } from "./abridge.ts";
import { essenceOf, leadsElsewhere, repeatsIn, withoutEmptyWrappers } from "./repeats.ts";

/** What an agent has been sent of the pages in one tab. */
interface Memory {
  /** Without their refs and indents. */
  lines: Set<string>;
  origin: string | undefined;
  /** Without an anchor. */
  address?: string;
  /** The newest page of a call, which counts as sent only once that call is over: a batch shows only its last. */
  pending?: { callNumber: number; lines: Set<string>; origin: string | undefined; address: string };
}

const MAX_REMEMBERED = 1_000;
/** More is no menu, but a list of links that has been opened again. */
const MAX_LEFT_OUT = 200;
const MENU_CHARS = 500;

/** By the tab's top frame, and then by session. */
const memories = new WeakMap<Frame, Map<string, Memory>>();

function memoryOf({ top, session, callNumber }: Reader): Memory {
  const bySession = memories.get(top) ?? new Map<string, Memory>();
  const known = bySession.get(session) ?? { lines: new Set(), origin: undefined };
  const isSent = known.pending && known.pending.callNumber !== callNumber;
  const memory: Memory = isSent && known.pending ? { ...known.pending } : known;
  memories.set(top, bySession.set(session, memory));
  return memory;
}

/** Reads the top of a page that has just come, without the menus that the agent has from the last one. */
export async function withoutRepeats(
  reader: Reader,
  source: LineSource<Reader>,
  read: (source: LineSource<Reader>) => Promise<Line[]>,
): Promise<Line[]> {
  if (!reader.repliesToAgent) return read(source);
  const memory = memoryOf(reader);
  const origin = reader.top.site()?.origin;
  const known = memory.origin === origin ? memory.lines : new Set<string>();
  const address = reader.top.url.replace(/#[\w-]*$/, "");
  const left: string[] = [];
  const shortened: string[] = [];
  let isFirstReply = true;
  const shown = await read(async (each, wantedChars) => {
    // A menu is known only as a whole, so the read goes a little further than the reply.
    const lines = await source(each, wantedChars + MENU_CHARS);
    if (!lines || !isFirstReply || left.length > MAX_LEFT_OUT) return lines;
    const repeats = repeatsIn(lines, known, memory.address === address);
    left.push(...lines.filter((_, index) => repeats[index]));
    return lines.flatMap((line, index) => {
      if (repeats[index]) return [];
      if (!known.has(essenceOf(line)) || (optionsIn(line)?.text.length ?? 0) < MIN_SHARED_CHARS) return line;
      shortened.push(line);
      return replaceOptions(line, " (options as on the last page)");
    });
  });
  isFirstReply = false;
  const lines = shown.flatMap((text) => (typeof text === "string" ? text.split("\n") : []));
  const cursor = shown.filter((line) => typeof line !== "string");
  // The menus of a page that is cut off are mostly in its rest.
  const kept = cursor.length > 0 && known.size < MAX_REMEMBERED / 2 ? known : [...left, ...shortened].map(essenceOf);
  memory.pending = { callNumber: reader.callNumber, lines: new Set(kept), origin, address };
  noteSent(reader, shown);
  const areOfMany = cursor.length > 0 || isLong([...lines, ...left]);
  if (left.length === 0) return [...abridge(lines, areOfMany), ...cursor];
  const names = left.flatMap((line) => (leadsElsewhere(essenceOf(line)) && /"([^"\\]{1,30})"/.exec(line)?.[1]) || []);
  const sample = names[names.length >> 1];
  const note = `(left out: ${left.length} lines as on the last page, such as ${sample ? quote(sample) : "its menus"}; without a ref, use target)`;
  const told = abridge(withoutEmptyWrappers(lines), areOfMany).filter((line) => line !== NOTE_OF_NAMES);
  return [...told, note, ...cursor];
}

/** An earlier step of this call has come to the page, so the agent has not seen it. */
export function isYetUnsent(reader: Reader): boolean {
  return reader.repliesToAgent && memoryOf(reader).pending?.callNumber === reader.callNumber;
}

/** For what a read has shown of the present page. */
export function noteSent(reader: Reader, shown: Line[]): void {
  if (!reader.repliesToAgent) return;
  const memory = memoryOf(reader);
  const page = memory.pending ?? memory;
  if (page.origin !== reader.top.site()?.origin)
    Object.assign(page, { lines: new Set(), origin: reader.top.site()?.origin });
  for (const line of shown.flatMap((each) => (typeof each === "string" ? each.split("\n", MAX_REMEMBERED) : []))) {
    if (page.lines.size >= MAX_REMEMBERED) return;
    const essence = essenceOf(line);
    // On the next page, another entry of the menu is the current one.
    page.lines.add(essence).add(essence.replace(/ current$/, ""));
  }
}
