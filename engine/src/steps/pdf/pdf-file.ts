import {
  advise,
  MAX_DOWNLOAD_BYTES,
  PDF_JOB_LIMIT_MS,
  PDF_MEMORY_LIMIT_BYTES,
  type PdfAnswer,
  type PdfJob,
  ToolError,
} from "@hermes-tabs/shared-protocol";
import type { PdfPort } from "../../base/ports.ts";
import { sizeOfBase64 } from "../../browser/answers.ts";

type JobOf<Kind extends PdfJob["kind"]> = Omit<Extract<PdfJob, { kind: Kind }>, "kind" | "file">;
type AnswerOf<Kind extends PdfAnswer["kind"]> = Extract<PdfAnswer, { kind: Kind }>;

/** Whole groups of four characters, so that each part is base64 by itself. */
const PART_CHARS = 2 ** 20;

const FAILURES: Record<AnswerOf<"failed">["reason"], ConstructorParameters<typeof ToolError>> = {
  encrypted: [
    "unsupported",
    {
      cause: "The PDF is encrypted, and cannot be read without its password.",
      next: "Ask the user for a copy without a password.",
    },
  ],
  damaged: [
    "unsupported",
    { cause: "The PDF is damaged or incomplete, and cannot be read.", next: "Get it anew, or tell the user." },
  ],
  foreign: [
    "unsupported",
    {
      cause: "The file is damaged, or is no PDF at all: it does not begin like one.",
      next: "Check that you are signed in, and get it anew.",
    },
  ],
  heavy: [
    "too_large",
    {
      cause: `A page of the PDF takes over ${PDF_JOB_LIMIT_MS / 1000} s or ${PDF_MEMORY_LIMIT_BYTES / 2 ** 20} MB of memory to read.`,
      next: 'Give "page" to read the others.',
    },
  ],
  region: [
    "invalid_input",
    {
      cause: "The region is empty, or outside the PDF's page.",
      next: "Give its top left and bottom right corners as [x0,y0,x1,y1], in the pixels of the whole page's image.",
    },
  ],
};

export function pdfTooLarge(): ToolError {
  return new ToolError("too_large", {
    cause: `The PDF is over ${MAX_DOWNLOAD_BYTES / 2 ** 20} MB.`,
    next: advise`Leave it to the user with ${"ask_user"}.`,
  });
}

function noSuchPage(page: number, pageCount: number): ToolError {
  return new ToolError("invalid_input", {
    cause: `The PDF has no page ${page}.`,
    next: pageCount === 1 ? "It has one page." : `Give one from 1 to ${pageCount}.`,
  });
}

/** The bytes of one PDF, and the way to the relay that reads them. */
export class PdfFile {
  readonly #name = crypto.randomUUID();
  readonly #port: PdfPort;

  constructor(
    port: PdfPort,
    /** Base64. */
    readonly data: string,
  ) {
    this.#port = port;
  }

  /** At least one page. */
  async text(job: JobOf<"text">, signal: AbortSignal): Promise<AnswerOf<"text">> {
    return (await this.#ask({ ...job, kind: "text", file: this.#name }, job.first, signal)) as AnswerOf<"text">;
  }

  async image(job: JobOf<"image">, signal: AbortSignal): Promise<AnswerOf<"image">> {
    return (await this.#ask({ ...job, kind: "image", file: this.#name }, job.page, signal)) as AnswerOf<"image">;
  }

  async #ask(job: PdfJob, page: number, signal: AbortSignal): Promise<PdfAnswer> {
    let answer = await this.#port.run(job, signal);
    if (answer.kind === "missing") {
      await this.#send(signal);
      answer = await this.#port.run(job, signal);
    }
    signal.throwIfAborted();
    if (answer.kind === "failed") throw new ToolError(...FAILURES[answer.reason]);
    if ("pageCount" in answer && page > answer.pageCount) throw noSuchPage(page, answer.pageCount);
    if (answer.kind === job.kind) return answer;
    throw new ToolError("timeout", { cause: "The PDF took too long on its way to the relay.", next: "Call again." });
  }

  async #send(signal: AbortSignal): Promise<void> {
    const size = sizeOfBase64(this.data);
    for (let at = 0; at === 0 || at < this.data.length; at += PART_CHARS) {
      const data = this.data.slice(at, at + PART_CHARS);
      await this.#port.run({ kind: "part", file: this.#name, size, offset: (at / 4) * 3, data }, signal);
    }
  }
}
