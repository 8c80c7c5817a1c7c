import type { Line, View } from "@hermes-tabs/shared-protocol";
import { ToolError } from "@hermes-tabs/shared-protocol";
import type { OutlineChunk, OutlineRequest } from "../../../page/api.ts";
import type { LineSource } from "../../base/pager.ts";
import type { Frame } from "../../browser/frame.ts";
import type { Reader } from "../../gate/powers/reader.ts";
import { originOf } from "../../policy/urls.ts";
import { askFrame } from "./frame-calls.ts";
import { prepareReading } from "./frames.ts";
import { countBeforeFurtherRows } from "./like-rows.ts";
import { noteSent, withoutRepeats } from "./new-page.ts";

/** How much of a page a navigation's reply shows. */
const TOP_OF_PAGE_CHARS = 3_000;

/** How long one reply spends on frames: at the top of a new page, and in a read. Many slow ones would use up the call. */
const FRAMES_MS = { top: 4_000, read: 15_000 };

/** By the step. */
const spentOnFramesMs = new WeakMap<Reader, number>();

interface OpenOutline {
  frame: Frame;
  outlineId: number;
}

/** A long quoted text goes on in a quoted line of its own, so that no part of it stands outside quotes. */
export function splitOutlineLine(line: string, maxChars: number): string[] {
  const [quoted] = [...line.matchAll(/"[^"\\]*(?:\\.[^"\\]*)*"/g)].sort((a, b) => b[0].length - a[0].length);
  if (!quoted) return [line];
  const [head, tail] = [line.slice(0, quoted.index), line.slice(quoted.index + quoted[0].length)];
  const indent = /^ */.exec(head)?.[0];
  const room = Math.max(maxChars - head.length - tail.length - 2, 20);
  const pieces =
    quoted[0].slice(1, -1).match(new RegExp(`(?:\\\\u.{4}|\\\\.|[^\\\\]){1,${Math.ceil(room / 2)}}`, "gu")) ?? [];
  return pieces.map((piece, index) => (index === 0 ? `${head}"${piece}"${tail}` : `${indent}"${piece}"`));
}

async function start(
  reader: Reader,
  frame: Frame,
  request: OutlineRequest,
  wantedChars: number,
): Promise<OutlineChunk> {
  await prepareReading(reader, frame, request.rootId);
  return reader.page(frame).startOutline(request, wantedChars);
}

/** The outline of a frame and of the frames in it, walked only as far as it is read. */
function outlineSource(root: Frame, request: OutlineRequest): LineSource<Reader> {
  let open: OpenOutline[] | undefined;

  async function linesOf(reader: Reader, frame: Frame, chunk: OutlineChunk, wantedChars: number): Promise<string[]> {
    if (!chunk.done) open?.push({ frame, outlineId: chunk.outlineId });
    const lines = chunk.text.split("\n");
    const last = lines.pop();
    if (!chunk.frame) return lines;
    const child = reader.frames.get(chunk.frame.frameId);
    const site = child?.site();
    if (!child || !site || child.failed) return [...lines, `${last} (not loaded)`];
    if (!reader.mayRead(child))
      return [...lines, `${last?.replace(/iframe.*/, "iframe")} (left out: you may not read its site)`];
    const inner = { ...request, rootId: undefined, mainFirst: false, indent: chunk.frame.indent };
    const rest = Math.max(wantedChars - chunk.text.length, 0);
    const [startMs, spentMs] = [reader.progress.now(), spentOnFramesMs.get(reader) ?? 0];
    if (spentMs > FRAMES_MS[request.mainFirst ? "top" : "read"])
      return [...lines, `${last} ${originOf(site)} (not read: the frames are slow)`];
    const first = await askFrame(reader, child, () => start(reader, child, inner, rest));
    spentOnFramesMs.set(reader, spentMs + reader.progress.now() - startMs);
    const heading = `${last} ${originOf(site)}${first ? "" : " (loading or not responding)"}`;
    return [...lines, heading, ...(first ? await linesOf(reader, child, first, rest) : [])];
  }

  return async (reader, wantedChars) => {
    if (!open) {
      open = [];
      return linesOf(reader, root, await start(reader, root, request, wantedChars), wantedChars);
    }
    const next = open.pop();
    if (!next) return undefined;
    const { frame, outlineId } = next;
    const resume = (): Promise<OutlineChunk> => reader.page(frame).continueOutline(outlineId, wantedChars);
    const chunk = await (frame === root ? resume() : askFrame(reader, frame, resume)).catch((error: unknown) => {
      if (frame !== root && error instanceof ToolError && error.code === "invalid_input") return undefined;
      open?.push(next);
      throw error;
    });
    return chunk
      ? linesOf(reader, frame, chunk, wantedChars)
      : ["(the frame changed here; read it again for the rest)"];
  };
}

export async function readOutline(
  reader: Reader,
  frame: Frame,
  request: OutlineRequest,
  maxChars?: number,
): Promise<Line[]> {
  const lines = await reader.pager.first(outlineSource(frame, request), maxChars, { split: splitOutlineLine });
  if (!request.mainFirst) noteSent(reader, lines);
  return lines;
}

/** Like `topOfPage`, as briefly as one who has seen the last page can take it. */
export async function viewOfNewPage(reader: Reader): Promise<View> {
  const request = { filter: "all", indent: 0, mainFirst: true, brief: reader.repliesToAgent } as const;
  const trim = request.brief ? countBeforeFurtherRows : undefined;
  const shown = await withoutRepeats(reader, outlineSource(reader.top, request), (source) =>
    reader.pager.first(source, TOP_OF_PAGE_CHARS, { split: splitOutlineLine, trim }),
  );
  return { shown, notices: reader.isLastStep ? [] : await reader.page().listNotices() };
}

/** The main content before the menus. */
export function topOfPage(reader: Reader, frame: Frame = reader.top, maxChars = TOP_OF_PAGE_CHARS): Promise<Line[]> {
  return readOutline(reader, frame, { filter: "all", indent: frame === reader.top ? 0 : 1, mainFirst: true }, maxChars);
}

/** Gives the line with the cursor to the rest of an action's changes or, where they are not all known, to the page. */
export function keepChanges(reader: Reader, rest: string[] | undefined): Line {
  const lines = rest ?? ["(too much changed to list; the whole page follows)"];
  const page = rest ? undefined : outlineSource(reader.top, { filter: "all", indent: 0 });
  return reader.pager.keep(lines, page, { split: splitOutlineLine });
}
