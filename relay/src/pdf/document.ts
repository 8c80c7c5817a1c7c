import type { PdfAnswer, PdfJob, PdfPage } from "@hermes-tabs/shared-protocol";
import { drawPage } from "./page-image.ts";
import { readPage } from "./page-text.ts";
import type { OpenPage, Pdfium } from "./pdfium.ts";

export type ReadingJob = Exclude<PdfJob, { kind: "part" }>;

/** PDFium's codes for a missing password and for a scheme that it does not know, such as certificates. */
const LOCKED = [4, 5];
/** Readers look for the signature this far into a file. */
const SIGNATURE_WITHIN_BYTES = 1_024;
/** A text job gives what it has by then, so that no job of a sound file comes near the time limit. */
const TURN_MS = 1_000;

/** Opens a file for as long as the module lives, and gives the function that does its jobs. */
export function openDocument(pdfium: Pdfium, bytes: Uint8Array): (job: ReadingJob) => PdfAnswer {
  const address = pdfium.pdfium.wasmExports.malloc(bytes.length);
  pdfium.pdfium.HEAPU8.set(bytes, address);
  const document = pdfium.FPDF_LoadMemDocument(address, bytes.length, "");
  const pageCount = document && pdfium.FPDF_GetPageCount(document);
  if (!pageCount) {
    const isPdf = Buffer.from(bytes.subarray(0, SIGNATURE_WITHIN_BYTES)).includes("%PDF");
    const isLocked = LOCKED.includes(pdfium.FPDF_GetLastError());
    return () => ({ kind: "failed", reason: isLocked ? "encrypted" : isPdf ? "damaged" : "foreign" });
  }
  const form = pdfium.PDFiumExt_InitFormFillEnvironment(document, pdfium.PDFiumExt_OpenFormFillInfo());

  function withPage<Value>(number: number, use: (open: OpenPage) => Value): Value | undefined {
    const page = pdfium.FPDF_LoadPage(document, number - 1);
    if (!page) return undefined;
    pdfium.FORM_OnAfterLoadPage(page, form);
    const value = use({ pdfium, form, page });
    pdfium.FORM_OnBeforeClosePage(page, form);
    pdfium.FPDF_ClosePage(page);
    return value;
  }

  function readPages({ first, last, chars }: Extract<PdfJob, { kind: "text" }>): PdfAnswer {
    const pages: PdfPage[] = [];
    const endMs = performance.now() + TURN_MS;
    for (let number = first, read = 0; number <= Math.min(last, pageCount); number++) {
      const page: PdfPage = { number, ...(withPage(number, readPage) ?? { paragraphs: [], flaw: "damaged" }) };
      pages.push(page);
      read += page.paragraphs.reduce((sum, paragraph) => sum + paragraph.length, 0);
      if (read >= chars || performance.now() > endMs) break;
    }
    return { kind: "text", pageCount, pages };
  }

  return (job) => {
    if (job.kind === "text") return readPages(job);
    if (job.page > pageCount) return { kind: "text", pageCount, pages: [] };
    const answer = withPage(job.page, (open): PdfAnswer => {
      const image = drawPage(open, job);
      return image ? { kind: "image", pageCount, ...image } : { kind: "failed", reason: "region" };
    });
    return answer ?? { kind: "failed", reason: "damaged" };
  };
}
