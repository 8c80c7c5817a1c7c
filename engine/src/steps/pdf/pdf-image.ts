import { parseUrl } from "@hermes-tabs/shared-protocol";
import type { Frame } from "../../browser/frame.ts";
import type { Reader } from "../../gate/powers/reader.ts";
import type { Pdf } from "./pdfs.ts";

export interface PdfImage {
  /** Base64 of a JPEG file. */
  data: string;
  /** As in "page 2 of 9 of the PDF, 900x1273". */
  shows: string;
}

/** The page that the address opens the viewer on. Where the person has scrolled to since, the viewer keeps to itself. */
export function pageOpenedIn({ url }: Frame): number {
  return Number(/[#&]page=([1-9]\d{0,8})/.exec(parseUrl(url)?.hash ?? "")?.[1] ?? 1);
}

export async function drawPdf(
  reader: Reader,
  pdf: Pdf,
  job: { page: number; region?: number[]; scale?: number },
): Promise<PdfImage> {
  const { data, width, height, pageCount } = await (await pdf.open(reader)).image(job, reader.progress.signal);
  const part = job.region ? `[${job.region}] of ` : "";
  return { data, shows: `${part}page ${job.page} of ${pageCount} in ${pdf.label}, ${width}x${height}` };
}
