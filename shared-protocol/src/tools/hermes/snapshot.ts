import { parseUrl } from "../../addresses.ts";
import { DEFAULT_READ_CHARS, MAX_READ_CHARS } from "../../limits.ts";
import type { FrameFact } from "../facts.ts";
import type { Fields, Steps } from "./steps.ts";

const MAX_FRAMES = 30;
const MAX_FRAME_DEPTH = 2;

/** Quoted text is matched so that it is passed over: a page may write what looks like a ref. */
const QUOTED_OR_REF = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"|(\[@e\d+\])/g;

export function countRefs(outline: string): number {
  return [...outline.matchAll(QUOTED_OR_REF)].filter((match) => match[1]).length;
}

export async function readWholeOutline(filter: "all" | "interactive", steps: Steps, tabId?: number): Promise<string> {
  const parts: string[] = [];
  let cursor: unknown;
  do {
    const { text, data } = await steps.run("read_page", { filter, max_chars: MAX_READ_CHARS, cursor, tabId });
    parts.push(text);
    cursor = data?.cursor;
  } while (cursor);
  return parts.join("\n");
}

export async function snapshotFields(whole: string, steps: Steps): Promise<Fields> {
  const element_count = countRefs(whole);
  if (whole.length <= DEFAULT_READ_CHARS) return { snapshot: whole, element_count, truncated: false };
  const snapshot_path = await steps.keepSnapshot(whole);
  const note = `\n[truncated: the whole snapshot is in ${snapshot_path}]`;
  const room = DEFAULT_READ_CHARS - note.length;
  const lastBreak = whole.lastIndexOf("\n", room);
  const snapshot = whole.slice(0, lastBreak > room / 2 ? lastBreak : room).toWellFormed() + note;
  return { snapshot, element_count, truncated: true, snapshot_path };
}

export function frameTree([top, ...below]: FrameFact[]): Fields {
  const named = ({ id, url }: FrameFact): Fields => ({ frame_id: id, url, origin: parseUrl(url)?.origin });
  const children = below
    .filter(({ depth }) => depth <= MAX_FRAME_DEPTH)
    .slice(0, MAX_FRAMES)
    .map((frame) => ({
      ...named(frame),
      parent_frame_id: frame.parentId,
      depth: frame.depth,
      is_oopif: frame.outOfProcess,
    }));
  return { top: top && named(top), children, truncated: children.length < below.length };
}
