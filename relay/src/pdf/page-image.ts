import { MAX_IMAGE_CHARS, MAX_IMAGE_PIXELS, MAX_IMAGE_SIDE_PX, type PdfJob } from "@hermes-tabs/shared-protocol";
import { encode } from "jpeg-js";
import type { OpenPage } from "./pdfium.ts";

interface PageImage {
  width: number;
  height: number;
  data: string;
}

const WHITE = 0xffffffff;
const DRAW_ANNOTATIONS = 0x01;
const RED_FIRST = 0x10;
/** Tried in turn until the image fits in a reply. */
const QUALITIES = [80, 40, 10];
const MAX_ZOOM = 4;

function largestScale(width: number, height: number): number {
  return Math.min(MAX_IMAGE_SIDE_PX / Math.max(width, height), Math.sqrt(MAX_IMAGE_PIXELS / (width * height)));
}

/** As large as models take it. Undefined where the region holds nothing of the page. */
export function drawPage(
  { pdfium, form, page }: OpenPage,
  { region, scale = 1 }: Extract<PdfJob, { kind: "image" }>,
): PageImage | undefined {
  const points = [pdfium.FPDF_GetPageWidthF(page), pdfium.FPDF_GetPageHeightF(page)] as const;
  const [wholeWidth = 1, wholeHeight = 1] = points.map((side) => Math.max(side * largestScale(...points), 1));
  const [x0 = 0, y0 = 0, x1 = wholeWidth, y1 = wholeHeight] = region ?? [];
  const [left, top] = [Math.max(x0, 0), Math.max(y0, 0)];
  const part = [Math.min(x1, wholeWidth) - left, Math.min(y1, wholeHeight) - top] as const;
  if (part.some((side) => side < 1)) return undefined;
  const zoom = Math.min(largestScale(...part), MAX_ZOOM) * Math.min(scale, 1);
  const [width = 1, height = 1] = part.map((side) => Math.max(Math.floor(side * zoom), 1));

  const bitmap = pdfium.FPDFBitmap_Create(width, height, 0);
  const place = [-left * zoom, -top * zoom, wholeWidth * zoom, wholeHeight * zoom, 0] as const;
  pdfium.FPDFBitmap_FillRect(bitmap, 0, 0, width, height, WHITE);
  pdfium.FPDF_RenderPageBitmap(bitmap, page, ...place, DRAW_ANNOTATIONS | RED_FIRST);
  pdfium.FPDF_FFLDraw(form, bitmap, page, ...place, DRAW_ANNOTATIONS | RED_FIRST);
  const start = pdfium.FPDFBitmap_GetBuffer(bitmap);
  const pixels = pdfium.pdfium.HEAPU8.slice(start, start + width * height * 4);
  pdfium.FPDFBitmap_Destroy(bitmap);

  let data = "";
  for (const quality of QUALITIES) {
    data = encode({ width, height, data: pixels }, quality).data.toString("base64");
    if (data.length <= MAX_IMAGE_CHARS) break;
  }
  return { width, height, data };
}
