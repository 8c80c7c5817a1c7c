import { advise, type PdfPage, quote, ToolError } from "@hermes-tabs/shared-protocol";
import type { Passage } from "../../../common/search/passage.ts";
import type { Reader } from "../../gate/powers/reader.ts";
import type { Pdf } from "./pdfs.ts";

export interface PageRange {
  first: number;
  last: number;
}

const LAST_PAGE = Number.MAX_SAFE_INTEGER;
const FLAWS = { picture: " (a scan or picture, not text)", damaged: " (damaged, and not read)" };
const SEE_IMAGE = advise`(To see a scanned page, call ${"get_page_text"} with its page and image: true.)`;
const SEE_SCREENSHOT = "(To see a scanned page, add #page=N to the PDF's address and take a screenshot.)";
const MAX_SEARCHED_CHARS = 5_000_000;
/** What a search leaves of its call's time, for one slow page and for the ranking. */
const SEARCH_RESERVE_MS = 25_000;

/** Takes "3", "3-5" and "3-", which is from there to the end. */
export function parsePages(text: string): PageRange {
  const [, from, dash, to] = /^\s*(\d{1,9})\s*(?:([-–])\s*(\d{1,9})?\s*)?$/.exec(text) ?? [];
  const first = Number(from);
  const last = dash ? Number(to ?? LAST_PAGE) : first;
  if (first >= 1 && last >= first) return { first, last };
  throw new ToolError("invalid_input", {
    cause: `${quote(text, 40)} is no page or range of pages.`,
    next: 'Give one such as "3" or "3-5", counted from 1.',
  });
}

/** Reads on through one PDF, for as many steps as its cursors last. */
export class PdfText {
  /** By each paragraph that was given out, the line that names its page. */
  readonly markOf = new WeakMap<Passage, Passage>();
  readonly #range: PageRange;
  #next: number;
  #pageCount = LAST_PAGE;
  #hasAdvised = false;

  constructor(
    readonly pdf: Pdf,
    range: PageRange = { first: 1, last: LAST_PAGE },
  ) {
    this.#range = range;
    this.#next = range.first;
  }

  get isOver(): boolean {
    return this.#next > Math.min(this.#range.last, this.#pageCount);
  }

  /** The next pages, each under its mark. */
  async read(reader: Reader, chars: number): Promise<Passage[]> {
    return (await this.#readPages(reader, chars)).flatMap((page) => [
      this.#mark(page),
      ...this.#advice(reader, page.flaw === "picture"),
      ...page.paragraphs.map((text) => ({ text })),
    ]);
  }

  /** All paragraphs without marks, and notes on what a search among them cannot find. */
  async readForSearch(reader: Reader): Promise<Passage[]> {
    const passages: Passage[] = [];
    const flawed: PdfPage[] = [];
    for (let chars = 0; !this.isOver && chars < MAX_SEARCHED_CHARS; ) {
      for (const page of await this.#readPages(reader, MAX_SEARCHED_CHARS - chars)) {
        const mark = this.#mark(page);
        if (page.flaw) flawed.push(page);
        for (const text of page.paragraphs) {
          const passage = { text };
          this.markOf.set(passage, mark);
          passages.push(passage);
          chars += text.length;
        }
      }
      if (reader.progress.remainingMs() < SEARCH_RESERVE_MS) break;
    }
    const { label } = this.pdf;
    const notes = [
      !this.isOver &&
        `(Only up to page ${this.#next - 1} of ${this.#pageCount} was searched in ${label}. Go on with page: "${this.#next}-".)`,
      flawed.length > 0 &&
        `(${flawed.length} page(s) of ${label}, first page ${flawed[0]?.number}, could not be searched: they are scans, pictures or damaged.)`,
    ].flatMap((text) => (text ? { text, isNote: true } : []));
    const hasScans = flawed.some(({ flaw }) => flaw === "picture");
    return [...notes, ...this.#advice(reader, hasScans), ...passages];
  }

  async #readPages(reader: Reader, chars: number): Promise<PdfPage[]> {
    const file = await this.pdf.open(reader);
    const job = { first: this.#next, last: this.#range.last, chars };
    const { pageCount, pages } = await reader.progress.waitingFor(
      "the PDF's text",
      file.text(job, reader.progress.signal),
    );
    this.#pageCount = pageCount;
    this.#next += pages.length;
    return pages;
  }

  #mark({ number, flaw, paragraphs }: PdfPage): Passage {
    const remark = flaw ? FLAWS[flaw] : paragraphs.length === 0 ? " (empty)" : "";
    const where = this.pdf.fillsTab ? "" : ` in ${this.pdf.label}`;
    return { text: `--- page ${number} of ${this.#pageCount}${where}${remark} ---` };
  }

  #advice(reader: Reader, isDue: boolean): Passage[] {
    if (!isDue || this.#hasAdvised) return [];
    this.#hasAdvised = true;
    const hasTool = reader.word(advise`${"get_page_text"}`) === "get_page_text";
    return [{ text: hasTool ? reader.word(SEE_IMAGE) : SEE_SCREENSHOT, isNote: true }];
  }
}
