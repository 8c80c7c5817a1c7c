import { parseUrl } from "../../addresses.ts";
import { DEFAULT_READ_CHARS, MAX_READ_CHARS } from "../../limits.ts";
import type { FrameFact } from "../facts.ts";
import type { Fields, Steps } from "./steps.ts";

const MAX_FRAMES = 30;
const MAX_FRAME_DEPTH = 2;

const CURSOR_LINE = /\nmore: cursor=(\S+)$/;
/** Quoted text is matched so that it is passed over: a page may write what looks like a ref. */
const QUOTED_OR_REF = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"|\[ref_(\d+)\]/g;

export function withHermesRefs(outline: string): string {
  return outline.replace(QUOTED_OR_REF, (match, number?: string) => (number ? `[@e${number}]` : match));
}

function countRefs(outline: string): number {
  return [...outline.matchAll(QUOTED_OR_REF)].filter((match) => match[1]).length;
}

/** A reply about a page without its first line, which names the tab, and without its cursor. */
export function splitReply(text: string): { body: string; cursor: string | undefined } {
  return { body: text.replace(CURSOR_LINE, "").replace(/^tab \d+.*\n?/, ""), cursor: CURSOR_LINE.exec(text)?.[1] };
}

export async function readWholeOutline(filter: "all" | "interactive", steps: Steps, tabId?: number): Promise<string> {
  const parts: string[] = [];
  let cursor: string | undefined;
  do {
    const part = splitReply((await steps.run("read_page", { filter, max_chars: MAX_READ_CHARS, cursor, tabId })).text);
    parts.push(part.body);
    cursor = part.cursor;
  } while (cursor);
  return parts.join("\n");
}

export async function snapshotFields(outline: string, steps: Steps): Promise<Fields> {
  const whole = withHermesRefs(outline);
  const element_count = countRefs(outline);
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
