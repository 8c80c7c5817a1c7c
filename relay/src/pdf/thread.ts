import { readFile } from "node:fs/promises";
import { parentPort } from "node:worker_threads";
import { openDocument, type ReadingJob } from "./document.ts";
import { loadPdfium } from "./pdfium.ts";

// The thread of one PDF. Its first message is the file, and each later one a job.

// PDFium would go on without what it could not unpack, and give a page that only looks whole.
const pdfium = await loadPdfium(await readFile(new URL("pdfium.wasm", import.meta.url)), () => process.exit());
let work: ReturnType<typeof openDocument> | undefined;

parentPort?.on("message", (message: Uint8Array | ReadingJob) => {
  if (message instanceof Uint8Array) work = openDocument(pdfium, message);
  else parentPort?.postMessage(work?.(message));
});
