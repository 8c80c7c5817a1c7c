import { ToolError } from "@hermes-tabs/shared-protocol";
import type { OutlineChunk, OutlineRequest } from "../../../page/outline/outline.ts";
import type { Frame } from "../../browser/frame.ts";
import type { Visit } from "../../gate/visit.ts";
import { originOf } from "../../policy/urls.ts";
import { askFrame } from "./frame-calls.ts";
import { prepareReading } from "./frames.ts";
import { firstPage, keepBehindCursor, type LineSource } from "./pager.ts";

/** How much of a page a navigation's reply shows. */
const TOP_OF_PAGE_CHARS = 3_000;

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

async function start(visit: Visit, frame: Frame, request: OutlineRequest, wantedChars: number): Promise<OutlineChunk> {
  await prepareReading(visit, frame, request.rootId);
  return visit.page(frame).startOutline(request, wantedChars);
}

/** The outline of a frame and of the frames in it, walked only as far as it is read. */
function outlineSource(root: Frame, request: OutlineRequest): LineSource {
  let open: OpenOutline[] | undefined;

  async function linesOf(visit: Visit, frame: Frame, chunk: OutlineChunk, wantedChars: number): Promise<string[]> {
    if (!chunk.done) open?.push({ frame, outlineId: chunk.outlineId });
    const lines = chunk.text.split("\n");
    const last = lines.pop();
    if (!chunk.frame) return lines;
    const child = visit.tab.frames.get(chunk.frame.frameId);
    const site = child?.site();
    if (!child || !site || child.failed) return [...lines, `${last} (not loaded)`];
    if (!visit.mayRead(child))
      return [...lines, `${last?.replace(/iframe.*/, "iframe")} (left out: you may not read its site)`];
    const inner = { ...request, rootId: undefined, mainFirst: false, indent: chunk.frame.indent };
    const rest = Math.max(wantedChars - chunk.text.length, 0);
    const first = await askFrame(visit, child, () => start(visit, child, inner, rest));
    const heading = `${last} ${originOf(site)}${first ? "" : " (loading or not responding)"}`;
    return [...lines, heading, ...(first ? await linesOf(visit, child, first, rest) : [])];
  }

  return async (visit, wantedChars) => {
    if (!open) {
      open = [];
      return linesOf(visit, root, await start(visit, root, request, wantedChars), wantedChars);
    }
    const next = open.pop();
    if (!next) return undefined;
    const { frame, outlineId } = next;
    const resume = (): Promise<OutlineChunk> => visit.page(frame).continueOutline(outlineId, wantedChars);
    const chunk = await (frame === root ? resume() : askFrame(visit, frame, resume)).catch((error: unknown) => {
      if (frame !== root && error instanceof ToolError && error.code === "invalid_input") return undefined;
      open?.push(next);
      throw error;
    });
    return chunk ? linesOf(visit, frame, chunk, wantedChars) : ["(the frame changed here; read it again for the rest)"];
  };
}

export async function readOutline(
  visit: Visit,
  frame: Frame,
  request: OutlineRequest,
  maxChars?: number,
): Promise<string> {
  return firstPage(visit, outlineSource(frame, request), maxChars, { split: splitOutlineLine });
}

/** The main content before the menus. */
export function topOfPage(visit: Visit, frame: Frame = visit.top, maxChars = TOP_OF_PAGE_CHARS): Promise<string> {
  return readOutline(visit, frame, { filter: "all", indent: frame === visit.top ? 0 : 1, mainFirst: true }, maxChars);
}

/** Gives the line with the cursor to the rest of an action's changes or, where they are not all known, to the page. */
export function keepChanges(visit: Visit, rest: string[] | undefined): string {
  const lines = rest ?? ["(too much changed to list; the whole page follows)"];
  const page = rest ? undefined : outlineSource(visit.top, { filter: "all", indent: 0 });
  return keepBehindCursor(visit, lines, page, { split: splitOutlineLine });
}
