import { DEFAULT_READ_CHARS, type Line, ToolError } from "@hermes-tabs/shared-protocol";

/** Gives the next lines, about `wantedChars` of them, and undefined at the end. It reads as the step that asks for them. */
export type LineSource<Reader> = (reader: Reader, wantedChars: number) => Promise<string[] | undefined>;

export interface PagerOptions {
  /** Cuts a line that is longer than a whole reply into lines that can each stand alone. */
  split?(line: string, maxChars: number): string[];
  /** How many of the lines that fit the first reply it gives, where `next` does not. */
  trim?(lines: string[], next: string): number;
  /** Wraps each reply's text, as between markers. */
  wrap?(text: string): string;
  /** The rest needs nothing of the debugger's present link, which the PDF viewer may be about to cut. */
  outlastsLink?: boolean;
}

interface PagedText<Reader> extends PagerOptions {
  lines: string[];
  source: LineSource<Reader> | undefined;
  stamp: unknown[];
}

/** One tab's cursors, oldest first. They outlast the step that left them. */
export type Cursors<Reader> = Map<string, { text: PagedText<Reader>; line: number }>;

const MAX_CURSORS_PER_TAB = 200;
const MAX_TEXTS_PER_TAB = 4;
/** Room for the reply's first and last lines. */
const FRAME_CHARS = 250;

/** Starts anywhere, so that a cursor from before the worker's death is not taken for a new one. */
let lastCursor = Math.floor(Math.random() * 36 ** 2);

function cutAnywhere(line: string, maxChars: number): string[] {
  return line.match(new RegExp(`[^]{1,${maxChars}}`, "gu")) ?? [];
}

/** Hands out a long text in parts, for one step. */
export class Pager<Reader> {
  readonly #cursors: Cursors<Reader>;
  readonly #reader: Reader;
  readonly #stamp: (options: PagerOptions) => unknown[];

  /** A cursor holds only while `stamp` gives the same values, such as the same document and the same settings. */
  constructor(cursors: Cursors<Reader>, reader: Reader, stamp: (options: PagerOptions) => unknown[]) {
    this.#cursors = cursors;
    this.#reader = reader;
    this.#stamp = stamp;
  }

  /** The first reply's worth. The rest waits behind a cursor, and is taken from the page only when asked for. */
  first(
    source: LineSource<Reader> | string[],
    maxChars = DEFAULT_READ_CHARS,
    options: PagerOptions = {},
  ): Promise<Line[]> {
    const [lines, rest] = Array.isArray(source) ? [source, undefined] : [[], source];
    return this.#readFrom({ ...options, lines, source: rest, stamp: this.#stamp(options) }, 0, maxChars);
  }

  /** For a reply that is full already: all of `lines`, and then of `source`, waits behind the cursor. */
  keep(lines: string[], source: LineSource<Reader> | undefined, options: PagerOptions): Line {
    return this.#leaveCursor({ ...options, lines, source, stamp: this.#stamp(options) }, 0);
  }

  next(cursor: string, maxChars = DEFAULT_READ_CHARS): Promise<Line[]> {
    const left = this.#cursors.get(cursor.trim().replace(/^(more: )?cursor=/, ""));
    if (!left || this.#stamp(left.text).some((part, index) => part !== left.text.stamp[index])) {
      throw new ToolError("invalid_input", {
        cause: "That cursor is unknown in this tab, or the page has been replaced since.",
        next: "Read again without a cursor.",
      });
    }
    return this.#readFrom(left.text, left.line, maxChars);
  }

  #leaveCursor(text: PagedText<Reader>, line: number): Line {
    const cursors = this.#cursors;
    const cursor = `c${(++lastCursor).toString(36)}`;
    cursors.set(cursor, { text, line });
    for (const [oldest] of cursors) {
      const texts = new Set([...cursors.values()].map((left) => left.text));
      if (cursors.size <= MAX_CURSORS_PER_TAB && texts.size <= MAX_TEXTS_PER_TAB) break;
      cursors.delete(oldest);
    }
    return { cursor };
  }

  async #readFrom(text: PagedText<Reader>, first: number, maxChars: number): Promise<Line[]> {
    const budget = Math.max(maxChars - FRAME_CHARS, Math.min(maxChars, 100));
    const { lines } = text;
    let end = first;
    for (let chars = 0; ; end++) {
      while (end === lines.length && text.source) {
        const more = await text.source(this.#reader, Math.max(budget - chars, 0));
        if (!more) text.source = undefined;
        for (const line of more ?? []) lines.push(line);
      }
      const line = lines[end];
      if (line === undefined) break;
      // A reply that is less than half full takes the start of a long line.
      const room = chars < budget / 2 ? budget - chars : budget;
      if (line.length > room) lines.splice(end, 1, ...(text.split ?? cutAnywhere)(line, room));
      chars += (lines[end]?.length ?? 0) + 1;
      if (chars > budget + 1 && end > first) break;
    }
    const next = lines[end];
    if (first === 0 && next !== undefined && text.trim) end = text.trim(lines.slice(0, end), next);
    const part = lines.slice(first, end).join("\n");
    const shown = text.wrap?.(part) ?? part;
    return [...(shown ? [shown] : []), ...(end < lines.length ? [this.#leaveCursor(text, end)] : [])];
  }
}
