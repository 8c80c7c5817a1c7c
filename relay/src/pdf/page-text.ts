import type { PdfPage } from "@hermes-tabs/shared-protocol";
import { type OpenPage, type Rectangle, readRectangle, readString, textAt, withMemory } from "./pdfium.ts";

/** Stands for a hyphen at the end of a line, together with that line's end. */
const LINE_END_HYPHEN = "\ufffe";
/** Both in heights of a letter's box. */
const COLUMN_GAP = 1.2;
const PARAGRAPH_GAP = 0.45;
/** A query picks whole paragraphs, so a long table is cut into several. */
const MAX_PARAGRAPH_CHARS = 1_000;
/** A scanner's stamp or a page number does not make a page one of text. */
const MAX_STAMP_CHARS = 100;
const MIN_SCAN_SHARE = 0.5;

const IMAGE_OBJECT = 3;
const ANNOTATIONS = { note: 1, freeText: 3, widget: 20 };
const FIELDS = { checkBox: 2, radioButton: 3 };
const HIDDEN_ANNOTATION = 2 | 32;
const PASSWORD_FIELD = 1 << 13;

/** What stands between two words that are drawn at these places. */
function separatorOf(written: string, before: Rectangle, after: Rectangle): string {
  const height = Math.min(before.top - before.bottom, after.top - after.bottom);
  if (!written.includes("\n")) return after.left - before.right > height * COLUMN_GAP ? "\t" : " ";
  const gap = before.bottom - after.top;
  // Raised and lowered letters come as lines of their own.
  if (gap < 0 && after.bottom < before.top && after.left > before.left)
    return after.left - before.right > height * COLUMN_GAP ? "\t" : " ";
  return gap > height * PARAGRAPH_GAP || after.bottom > before.top ? "\n\n" : "\n";
}

/** A tab stands between columns, and an empty line between paragraphs. */
function layOut({ pdfium, page }: OpenPage): string {
  const textPage = pdfium.FPDFText_LoadPage(page);
  const count = Math.max(pdfium.FPDFText_CountChars(textPage), 0);
  // A letter can take two units.
  const text = withMemory(pdfium, 4 * count + 2, (address) =>
    textAt(pdfium, address, 2 * Math.max(pdfium.FPDFText_GetText(textPage, 0, count, address) - 1, 0)),
  );
  const boxAt = (index: number): Rectangle | undefined => {
    const charIndex = text.length === count ? index : pdfium.FPDFText_GetCharIndexFromTextIndex(textPage, index);
    return readRectangle(pdfium, (address) => pdfium.FPDFText_GetLooseCharBox(textPage, charIndex, address));
  };
  const laidOut = text.replace(/[ \t\r\n]+/g, (written: string, index: number) => {
    const [before, after] = [boxAt(index - 1), boxAt(index + written.length)];
    return before && after ? separatorOf(written, before, after) : written;
  });
  pdfium.FPDFText_ClosePage(textPage);
  return laidOut;
}

/** Only a hyphen between small letters is taken for the typesetter's: that of "INV-2041" stays. */
function tidy(text: string): string {
  return text
    .replace(new RegExp(`(?<=\\p{Ll})${LINE_END_HYPHEN}(?=\\p{Ll})`, "gu"), "")
    .replaceAll(LINE_END_HYPHEN, "-")
    .replace(/\r\n?/g, "\n")
    .replace(/[^\P{Cc}\n\t]/gu, "")
    .replace(/[\ufb00-\ufb06]/g, (ligature) => ligature.normalize("NFKC"))
    .normalize()
    .trim();
}

function paragraphsOf(text: string): string[] {
  const paragraphs = [""];
  for (const line of text.split("\n")) {
    const last = paragraphs.pop() ?? "";
    if (line === "" || last.length > MAX_PARAGRAPH_CHARS) paragraphs.push(last, line);
    else paragraphs.push(last ? `${last}\n${line}` : line);
  }
  return paragraphs.filter(Boolean);
}

function describeField({ pdfium, form }: OpenPage, widget: number): string | undefined {
  if (pdfium.FPDFAnnot_GetFormFieldFlags(form, widget) & PASSWORD_FIELD) return undefined;
  const read = (getter: typeof pdfium.FPDFAnnot_GetFormFieldName): string =>
    readString(pdfium, (address, size) => getter(form, widget, address, size));
  const isToggle = Object.values(FIELDS).includes(pdfium.FPDFAnnot_GetFormFieldType(form, widget));
  if (isToggle && !pdfium.FPDFAnnot_IsChecked(form, widget)) return undefined;
  const value = read(pdfium.FPDFAnnot_GetFormFieldValue);
  const name = read(pdfium.FPDFAnnot_GetFormFieldAlternateName) || read(pdfium.FPDFAnnot_GetFormFieldName);
  return value && `field ${name}: ${value}`;
}

/** What was filled in or noted on a page is no part of its own text. */
function annotationsOf(open: OpenPage): string[] {
  const { pdfium, page } = open;
  const describe = (annotation: number): string | undefined => {
    if (pdfium.FPDFAnnot_GetFlags(annotation) & HIDDEN_ANNOTATION) return undefined;
    const type = pdfium.FPDFAnnot_GetSubtype(annotation);
    if (type === ANNOTATIONS.widget) return describeField(open, annotation);
    if (type !== ANNOTATIONS.note && type !== ANNOTATIONS.freeText) return undefined;
    const note = readString(pdfium, (address, size) =>
      pdfium.FPDFAnnot_GetStringValue(annotation, "Contents", address, size),
    );
    return note && `comment: ${note}`;
  };
  return Array.from({ length: pdfium.FPDFPage_GetAnnotCount(page) }, (_, index) => {
    const annotation = pdfium.FPDFPage_GetAnnot(page, index);
    const line = describe(annotation);
    pdfium.FPDFPage_CloseAnnot(annotation);
    return line || [];
  }).flat();
}

function isPicture({ pdfium, page }: OpenPage, text: string): boolean {
  const count = pdfium.FPDFPage_CountObjects(page);
  if (text === "" || text.length > MAX_STAMP_CHARS) return text === "" && count > 0;
  let area = 0;
  for (let index = 0; index < count; index++) {
    const object = pdfium.FPDFPage_GetObject(page, index);
    if (pdfium.FPDFPageObj_GetType(object) !== IMAGE_OBJECT) continue;
    const box = readRectangle(pdfium, (at) => pdfium.FPDFPageObj_GetBounds(object, at, at + 12, at + 8, at + 4));
    if (box) area += (box.right - box.left) * (box.top - box.bottom);
  }
  return area >= pdfium.FPDF_GetPageWidthF(page) * pdfium.FPDF_GetPageHeightF(page) * MIN_SCAN_SHARE;
}

export function readPage(open: OpenPage): Omit<PdfPage, "number"> {
  const text = tidy(layOut(open));
  const paragraphs = [...paragraphsOf(text), ...paragraphsOf(tidy(annotationsOf(open).join("\n")))];
  return { paragraphs, flaw: isPicture(open, text) ? "picture" : undefined };
}
