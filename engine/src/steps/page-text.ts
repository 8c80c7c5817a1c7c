import { ToolError } from "@hermes-tabs/shared-protocol";
import type { Passage } from "../../common/search/passage.ts";
import type { TextRequest } from "../../page/api.ts";
import type { LineSource } from "../base/pager.ts";
import type { Frame } from "../browser/frame.ts";
import type { Reader } from "../gate/powers/reader.ts";
import { PdfText } from "./pdf/pdf-text.ts";
import { type Pdfs, showsPdf } from "./pdf/pdfs.ts";
import { askFrame } from "./reading/frame-calls.ts";
import { prepareReading, readableFrame } from "./reading/frames.ts";

/** A PDF stands at its place in the text, and is read only when its turn comes. */
export type Part = Passage | PdfText;

const BUSY_FRAME = "(a frame was not read: it is loading or not responding)";
const BARRED_FRAME = "(a frame was not read: it did not load, or you may not read its site)";

export async function partsOf(reader: Reader, pdfs: Pdfs, frame: Frame, request: TextRequest): Promise<Part[]> {
  if (showsPdf(frame)) return [new PdfText(pdfs.inFrame(frame))];
  const passages = await askFrame(reader, frame, async () => {
    await prepareReading(reader, frame, request.rootId);
    return reader.page(frame).readPassages(request);
  });
  if (!passages) return [{ text: BUSY_FRAME, isNote: true }];
  const inner = new Map<Passage, Part[]>();
  await Promise.all(
    passages
      .filter((passage) => passage.frame)
      .map(async (passage) => {
        const child = readableFrame(reader, passage.frame?.id);
        const whole = { ...request, rootId: undefined };
        inner.set(passage, child ? await partsOf(reader, pdfs, child, whole) : [{ text: BARRED_FRAME, isNote: true }]);
      }),
  );
  const parts = passages.flatMap((passage): Part | Part[] => inner.get(passage) ?? passage);
  if (request.rootId !== undefined) return parts;
  // Replies announce each framed PDF, so one that stands outside the main content is read too.
  const placed = new Set(passages.map((passage) => passage.frame?.id));
  const others = reader.frames.childrenOf(frame).filter((each) => !placed.has(each.id) && showsPdf(each));
  return [...parts, ...others.filter((each) => reader.mayRead(each)).map((each) => new PdfText(pdfs.inFrame(each)))];
}

export function linesOf(passages: Passage[]): string[] {
  return passages.flatMap(({ text, kind }, index) => {
    const followsOn = index === 0 || kind === "row" || (kind === "item" && passages[index - 1]?.kind === "item");
    return (followsOn ? text : `\n${text}`).split("\n");
  });
}

/** A PDF that cannot be read fails the call only where there is nothing else to read. */
export function noteOnFailure(reader: Reader, { pdf }: PdfText, parts: Part[], error: unknown): Passage {
  reader.progress.signal.throwIfAborted();
  if (parts.length === 1 || !(error instanceof ToolError) || error.code === "debugger_unavailable") throw error;
  const { cause, next } = error.explanation;
  return { text: `(${pdf.label} was not read. ${cause} ${reader.word(next)})`, isNote: true };
}

export function sourceOf(parts: Part[]): LineSource<Reader> {
  let at = 0;
  let hasBegun = false;
  async function nextPassages(reader: Reader, chars: number, part: Part): Promise<Passage[]> {
    if (!(part instanceof PdfText)) {
      const start = at;
      while (at < parts.length && !(parts[at] instanceof PdfText)) at++;
      return parts.slice(start, at) as Passage[];
    }
    try {
      const passages = await part.read(reader, chars);
      if (part.isOver) at++;
      return passages;
    } catch (error) {
      const note = noteOnFailure(reader, part, parts, error);
      at++;
      return [note];
    }
  }
  return async (reader, chars) => {
    const part = parts[at];
    if (!part) return undefined;
    const lines = linesOf(await nextPassages(reader, chars, part));
    if (hasBegun) lines.unshift("");
    hasBegun = true;
    return lines;
  };
}
