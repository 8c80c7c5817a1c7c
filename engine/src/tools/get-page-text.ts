import { type getPageText, type InputOf, quote, ToolError } from "@hermes-tabs/shared-protocol";
import type { Term } from "../../common/search/match.ts";
import type { Passage } from "../../common/search/passage.ts";
import { passagesAbout } from "../../common/search/passages.ts";
import { parseQuery } from "../../common/search/query.ts";
import type { TextRequest } from "../../page/api.ts";
import type { Handler, Outcome } from "../gate/handler.ts";
import type { Reader } from "../gate/powers/reader.ts";
import { SCREENSHOT_TYPE } from "../steps/capture/screenshot.ts";
import { linesOf, noteOnFailure, type Part, partsOf, sourceOf } from "../steps/page-text.ts";
import { drawPdf } from "../steps/pdf/pdf-image.ts";
import { PdfText, parsePages } from "../steps/pdf/pdf-text.ts";
import { type Pdf, type Pdfs, showsPdf } from "../steps/pdf/pdfs.ts";
import { locateIfNamed } from "../steps/reading/locate.ts";

type Input = InputOf<typeof getPageText>;

/** The mark is drawn anew for each reply, after the page has had its say. Digits take half the tokens of letters. */
function betweenMarkers(text: string): string {
  const mark = String(crypto.getRandomValues(new Uint32Array(1))[0])
    .padStart(9, "0")
    .slice(-9);
  return `<page-text-${mark}>\n${text}\n</page-text-${mark}>`;
}

function misuse(cause: string, next: string): ToolError {
  return new ToolError("invalid_input", { cause, next });
}

/** What the call means: a download, an element, or the page together with what it has just downloaded. */
async function partsMeant(reader: Reader, pdfs: Pdfs, input: Input, scope: TextRequest["scope"]): Promise<Part[]> {
  const { format, ref_id, target, selector, download } = input;
  if ((ref_id ?? target ?? selector) !== undefined && (download !== undefined || showsPdf(reader.top)))
    throw misuse("A PDF has no elements to name.", 'Narrow it with "page" or "query".');
  if (download !== undefined) return [new PdfText(await pdfs.inDownload(reader, download))];
  const root = await locateIfNamed(reader, { ref: ref_id, target, selector });
  const request = { markdown: format !== "text", scope, rootId: root?.id, brief: reader.repliesToAgent };
  const parts = await partsOf(reader, pdfs, root?.frame ?? reader.top, request);
  const downloaded = root ? [] : await pdfs.justDownloaded(reader);
  const notes = downloaded.map(({ label, download: id = "" }) => ({
    text: `(After this page comes ${label}. To read that alone, give download: ${quote(id)}.)`,
    isNote: true,
  }));
  return [...(parts.length > 0 && !input.query ? notes : []), ...parts, ...downloaded.map((pdf) => new PdfText(pdf))];
}

function onlyPdfIn(parts: Part[]): Pdf {
  const [only, ...others] = parts.filter((part) => part instanceof PdfText);
  if (!only) throw misuse('"page" and "image" are for PDFs, and there is none here.', "Leave them out.");
  if (others.length === 0) return only.pdf;
  throw misuse(
    `There are ${others.length + 1} PDFs here.`,
    'Name the frame of one with "ref_id" or "selector", or give "download".',
  );
}

async function showImage(reader: Reader, pdf: Pdf, { page = "1", query }: Input): Promise<Outcome> {
  const { first, last } = parsePages(page);
  if (first !== last || query)
    throw misuse("An image shows one whole page.", 'Give one number as "page", and no "query".');
  const { data, shows } = await drawPdf(reader, pdf, { page: first });
  return { lines: [`The image shows ${shows}.`], images: [{ mimeType: SCREENSHOT_TYPE, data }], aboutPage: true };
}

/** The passages about the query, those of a PDF under the marks of their pages. */
async function search(reader: Reader, parts: Part[], terms: Term[]): Promise<{ found: Passage[]; notes: Passage[] }> {
  const read: Passage[][] = [];
  for (const part of parts) {
    if (part instanceof PdfText)
      read.push(await part.readForSearch(reader).catch((error) => [noteOnFailure(reader, part, parts, error)]));
    else read.push([part]);
  }
  const passages = read.flat();
  const texts = parts.filter((part) => part instanceof PdfText);
  const marked = new Set<Passage>();
  const about = passagesAbout(
    terms,
    passages.filter(({ isNote }) => !isNote),
  );
  const found = about.flatMap((passage) => {
    const mark = texts.map(({ markOf }) => markOf.get(passage)).find(Boolean);
    if (!mark || marked.has(mark)) return passage;
    marked.add(mark);
    return [mark, passage];
  });
  // Away from their places, notes that read alike say no more than one.
  const notes = [...new Map(passages.filter(({ isNote }) => isNote).map((note) => [note.text, note])).values()];
  return { found, notes };
}

export async function readTextOf(reader: Reader, pdfs: Pdfs, input: Input): Promise<Outcome> {
  const { scope, query, page, max_chars } = input;
  const show = async (parts: Part[]): Promise<Outcome> => ({
    lines: await reader.pager.first(sourceOf(parts), max_chars, { wrap: betweenMarkers, outlastsLink: true }),
    aboutPage: true,
  });
  let parts = await partsMeant(reader, pdfs, input, scope ?? "main");
  if (input.image) return showImage(reader, onlyPdfIn(parts), input);
  if (page !== undefined) parts = [new PdfText(onlyPdfIn(parts), parsePages(page))];
  if (!query?.trim()) return parts.length > 0 ? show(parts) : { lines: ["(no text is shown)"], aboutPage: true };

  const terms = parseQuery(query);
  let { found, notes } = await search(reader, parts, terms);
  const isNarrowed = (scope ?? input.ref_id ?? input.target ?? input.selector ?? input.download ?? page) !== undefined;
  if (found.length === 0 && !isNarrowed && !showsPdf(reader.top)) {
    // Opening hours and addresses stand in footers. The PDFs have been searched whole.
    const whole = (await partsMeant(reader, pdfs, input, "page")).filter((part) => !(part instanceof PdfText));
    const again = await search(reader, whole, terms);
    found = again.found;
    notes = [...notes.filter(({ text }) => !again.notes.some((note) => note.text === text)), ...again.notes];
  }
  if (found.length > 0) return show([...notes, ...found]);
  const none = notes.length > 0 ? "No passage that could be read is about that." : "No passage is about that.";
  return { lines: [`${none} Try other words, or leave query out.`, ...linesOf(notes)], aboutPage: true };
}

export const readText = (pdfs: Pdfs): Handler<typeof getPageText> => ({
  async read(reader, input) {
    if (input.cursor) return { lines: await reader.pager.next(input.cursor, input.max_chars), aboutPage: true };
    return readTextOf(reader, pdfs, input);
  },
});
