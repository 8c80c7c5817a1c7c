import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { noteFault, PDF_JOB_LIMIT_MS, type PdfAnswer, type PdfJob } from "@hermes-tabs/shared-protocol";
import { systemCodeOf } from "../failure.ts";
import { withTimeLimit } from "../time-limit.ts";
import type { ReadingJob } from "./document.ts";

interface HeldFile {
  bytes: Buffer;
  thread?: Worker;
  /** Set while a job runs, and settles when it is over. */
  turn?: Promise<unknown>;
  expiry: NodeJS.Timeout;
}

const MAX_THREADS = 4;
/** The engine sends a file again, so its memory need not wait for a model that thinks. */
const KEPT_MS = 15_000;
const MAX_SCRIPT_HEAP_MB = 256;

/** The one that was used last comes last. */
const files = new Map<string, HeldFile>();

function endThread(file: HeldFile): void {
  void file.thread?.terminate();
  file.thread = undefined;
}

function expire(name: string): void {
  const file = files.get(name);
  if (!file || file.turn) return;
  endThread(file);
  files.delete(name);
}

function takePart({ file: name, size, offset, data }: Extract<PdfJob, { kind: "part" }>): PdfAnswer {
  if (offset === 0 && !files.has(name))
    files.set(name, { bytes: Buffer.alloc(size), expiry: setTimeout(expire, KEPT_MS, name).unref() });
  const file = files.get(name);
  if (!file || offset > file.bytes.length) return { kind: "missing" };
  file.bytes.write(data, offset, "base64");
  file.expiry.refresh();
  return { kind: "taken" };
}

function startThread({ bytes }: HeldFile): Worker {
  const withThread = [...files.values()].filter(({ thread }) => thread);
  const idlest = withThread.length >= MAX_THREADS && withThread.find(({ turn }) => !turn);
  if (idlest) endThread(idlest);
  const resourceLimits = { maxOldGenerationSizeMb: MAX_SCRIPT_HEAP_MB };
  const thread = new Worker(new URL("pdf-thread.js", import.meta.url), { resourceLimits });
  thread.on("error", noteFault).unref();
  thread.postMessage(bytes);
  return thread;
}

async function work(file: HeldFile, job: ReadingJob, signal: AbortSignal): Promise<PdfAnswer> {
  file.thread ??= startThread(file);
  const { thread } = file;
  const over = new AbortController();
  const end = (): void => over.abort();
  thread.once("exit", end);
  const limit = withTimeLimit(signal, PDF_JOB_LIMIT_MS);
  limit.addEventListener("abort", end);
  try {
    thread.postMessage(job);
    const [answer] = await once(thread, "message", { signal: over.signal });
    return answer;
  } catch (error) {
    endThread(file);
    if (error instanceof WebAssembly.RuntimeError) return { kind: "failed", reason: "damaged" };
    if (over.signal.aborted || isOutOfMemory(error)) return { kind: "failed", reason: "heavy" };
    throw error;
  } finally {
    thread.off("exit", end);
    limit.removeEventListener("abort", end);
  }
}

function isOutOfMemory(error: unknown): boolean {
  return systemCodeOf(error) === "ERR_WORKER_OUT_OF_MEMORY";
}

/** Does a job in the file's own thread, which starts on first use. Aborting ends that thread. */
export async function readPdf(job: PdfJob, signal: AbortSignal): Promise<PdfAnswer> {
  if (job.kind === "part") return takePart(job);
  const turns = (): Promise<unknown>[] => [...files.values()].flatMap(({ turn }) => turn ?? []);
  while (files.get(job.file)?.turn || turns().length >= MAX_THREADS) await Promise.race(turns());
  signal.throwIfAborted();
  const file = files.get(job.file);
  if (!file) return { kind: "missing" };
  files.delete(job.file);
  files.set(job.file, file);
  const answer = work(file, job, signal).finally(() => {
    file.turn = undefined;
    file.expiry.refresh();
  });
  file.turn = Promise.allSettled([answer]);
  return answer;
}
