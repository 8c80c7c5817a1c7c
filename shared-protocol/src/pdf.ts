import * as z from "zod";
import { MAX_DOWNLOAD_BYTES } from "./limits.ts";

// The engine holds a PDF's bytes and the relay reads them, in a thread where a heavy one holds up nothing else.

/** How long the relay works on one job. */
export const PDF_JOB_LIMIT_MS = 20_000;
export const PDF_MEMORY_LIMIT_BYTES = 512 * 1024 * 1024;

const pageNumber = z.int().min(1);
/** The engine makes one up for each file, and nobody else can guess it. */
const file = z.string().max(80);

export const pdfJobSchema = z.discriminatedUnion("kind", [
  /** A file comes in parts, which other messages can pass. `data` is base64, and `size` is that of the whole. */
  z.object({
    kind: z.literal("part"),
    file,
    size: z.int().min(0).max(MAX_DOWNLOAD_BYTES),
    offset: z.int().min(0),
    data: z.string(),
  }),
  /** Whole pages from `first`, until they hold `chars` or have taken a while. */
  z.object({ kind: z.literal("text"), file, first: pageNumber, last: pageNumber, chars: z.number() }),
  /** `region` is x0, y0, x1, y1 in the pixels of the whole page's image, and `scale` shrinks the result. */
  z.object({
    kind: z.literal("image"),
    file,
    page: pageNumber,
    region: z.array(z.number()).length(4).optional(),
    scale: z.number().positive().optional(),
  }),
]);
export type PdfJob = z.infer<typeof pdfJobSchema>;

const pageSchema = z.object({
  number: pageNumber,
  paragraphs: z.array(z.string()),
  /** `picture`: what the page shows is mostly not text. `damaged`: it could not be opened. */
  flaw: z.enum(["picture", "damaged"]).optional(),
});
export type PdfPage = z.infer<typeof pageSchema>;

export const pdfAnswerSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("taken") }),
  /** The relay does not have the file, or no longer. */
  z.object({ kind: z.literal("missing") }),
  z.object({ kind: z.literal("failed"), reason: z.enum(["encrypted", "damaged", "foreign", "heavy", "region"]) }),
  z.object({ kind: z.literal("text"), pageCount: z.int(), pages: z.array(pageSchema) }),
  /** `data` is base64 of a JPEG file. */
  z.object({ kind: z.literal("image"), pageCount: z.int(), width: z.int(), height: z.int(), data: z.string() }),
]);
export type PdfAnswer = z.infer<typeof pdfAnswerSchema>;
