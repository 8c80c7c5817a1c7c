import { createHash } from "node:crypto";
import {
  type extract,
  type InputOf,
  MAX_EXTRACTED_ROWS,
  type RowMargins,
  type RowSlice,
  readRows,
  rowSliceSchema,
  ToolError,
  type ToolReply,
} from "@hermes-tabs/shared-protocol";
import { failureOfStep, type Job } from "../jobs/job.ts";
import { type Entry, Sheet } from "./sheet.ts";

const MAX_CHARS = 64 * 2 ** 20;
const MAX_PAGES = 5_000;

function printOf(entries: Entry[]): string {
  const hash = createHash("sha256");
  for (const entry of entries) hash.update(JSON.stringify([...entry.values()]));
  return hash.digest("hex");
}

function setback(what: string): ToolError {
  return new ToolError("navigation_failed", { cause: `No more rows came: ${what}.`, next: "Look at the page." });
}

/** Goes through a table's pages, and takes each row once. */
export class Pages {
  readonly sheet = new Sheet();
  count = 0;
  mentions: string[] = [];
  first: RowMargins | undefined;
  last: RowMargins | undefined;
  page: ToolReply["page"];
  firstUrl: string | undefined;
  /** Why it ended although the page seemed to offer more. */
  end: "max_rows" | "repeated" | undefined;
  readonly #input: InputOf<typeof extract>;
  readonly #job: Job;
  readonly #harvest = crypto.randomUUID();
  readonly #prints = new Set<string>();
  readonly #maxRows: number;
  #where: RowSlice["where"] | undefined;
  /** The rows that the page shows now, as far as they have been read. */
  #shown: Entry[] = [];

  constructor(input: InputOf<typeof extract>, job: Job) {
    this.#input = input;
    this.#job = job;
    this.#maxRows = input.max_rows ?? MAX_EXTRACTED_ROWS;
  }

  /** Rejects where it has to stop early. The sheet then holds all that was read. */
  async readAll(): Promise<void> {
    const { all, next } = this.#input;
    let goesOn = await this.#readPage(false);
    while (goesOn && (all || next) && (next || this.last?.next?.doubtful === false)) {
      if (this.count >= MAX_PAGES || this.sheet.chars > MAX_CHARS) {
        throw new ToolError("too_large", {
          cause: `One extraction takes up to ${MAX_PAGES} pages and ${MAX_CHARS / 2 ** 20} MB.`,
          next: "Turn the page, and extract the rest from there.",
        });
      }
      goesOn = await this.#readPage(true);
    }
  }

  async #readPage(turn: boolean): Promise<boolean> {
    let slice = await this.#step(turn);
    if (turn && !slice.turned) {
      if (slice.setback) throw setback(slice.setback);
      this.last &&= { ...this.last, next: undefined };
      return false;
    }
    const { turned } = slice;
    const entries: Entry[] = [];
    try {
      for (; ; slice = await this.#step(false)) {
        for (const batch of slice.batches) entries.push(...this.sheet.entriesOf(batch));
        // A wrong name should not cost the whole job.
        if (!turn && entries.length > 0) this.sheet.named(this.#input.columns);
        const done = this.sheet.entries.length + entries.length;
        this.#job.report({ done, total: this.last?.statedTotal || undefined, unit: "rows" });
        if (slice.margins || entries.length >= this.#wanted) break;
      }
    } finally {
      this.#keep(entries, turned, slice.margins);
    }
    if (slice.setback) throw setback(slice.setback);
    return this.end === undefined;
  }

  /** One more than fit, to tell whether there are more. A list that is drawn anew also repeats those that it had. */
  get #wanted(): number {
    return this.#maxRows - this.sheet.entries.length + 1 + (this.last?.next?.appends ? this.#shown.length : 0);
  }

  #keep(entries: Entry[], turned: RowSlice["turned"], margins: RowMargins | undefined): void {
    const old = this.#shown;
    const isRedrawn =
      turned === "anew" && entries.length > old.length && printOf(entries.slice(0, old.length)) === printOf(old);
    const fresh = isRedrawn ? entries.slice(old.length) : entries;
    if (turned === "appended") for (const entry of entries) old.push(entry);
    else this.#shown = entries;
    // Two pages may have alike rows, but then the pager tells them apart.
    const print = `${turned === "appended" ? old.length : printOf(entries)} ${margins?.place}`;
    if (this.#prints.has(print) || (turned && fresh.length === 0)) {
      this.end = "repeated";
      return;
    }
    this.#prints.add(print);
    const room = this.#maxRows - this.sheet.entries.length;
    this.sheet.add(fresh.slice(0, room));
    if (fresh.length > room || (fresh.length === room && margins?.next && this.#input.all)) this.end = "max_rows";
    this.first ??= margins;
    this.last = margins ?? this.last;
    this.count++;
  }

  async #step(turn: boolean): Promise<RowSlice> {
    const { ref, target, selector, all, next, action_summary, tabId } = this.#input;
    const place = this.#where ? { where: this.#where } : { ref, target, selector };
    const reply = await this.#job.step(
      readRows.name,
      {
        harvest: this.#harvest,
        ...place,
        all: all ?? next !== undefined,
        next,
        turn: turn ? (this.count === 1 ? "first" : "later") : undefined,
        wanted: this.#wanted,
        tabId: this.page?.tabId ?? tabId,
        action_summary,
      },
      { omit: ["code", "heading"], footing: this.#where ? "continues" : undefined, logged: turn },
    );
    this.page = reply.page ?? this.page;
    this.firstUrl ??= this.page?.url;
    if (reply.error) throw failureOfStep(reply, this.#job);
    const slice = rowSliceSchema.parse(reply.data);
    this.#where = slice.where;
    this.mentions = slice.mentions ?? this.mentions;
    return slice;
  }
}
