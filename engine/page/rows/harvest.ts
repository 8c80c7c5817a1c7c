import type { Likeness, RowBatch } from "@hermes-tabs/shared-protocol";
import { nextFrame } from "../dom/timing.ts";
import { contains, queryKnown } from "../dom/tree.ts";
import { isShown } from "../dom/visibility.ts";
import { sourceLike } from "./choice.ts";
import { rowsAfter, TAIL_ROWS } from "./overlap.ts";
import type { Cell, Source } from "./source.ts";
import { type DrawnRow, drawnRows, gapsIn, scrollerOf, sideScrollerOf } from "./view.ts";

/** Why more rows may yet come. The engine knows how long each is worth waiting for. */
export type Prospect = "ready" | "unscrolled" | "undrawn" | "busy" | "growing" | "none";

/** Each batch lists all the rows anew, so a long table is taken in larger ones. */
const ROWS_AT_ONCE = { least: 1_000, share: 1 / 3, most: 20_000 };
/** More rows than any list draws that draws only what is in view. */
const MAX_VIRTUAL_ROWS = 400;
const MAX_FRAMES_TO_REST = 12;
/** A frame that is off screen is not painted. */
const FRAME_WAIT_MS = 100;
const PLACEHOLDER = /^((loading|lädt|wird geladen)( more| data| rows| items)?[\s.…]*)+$/i;
const BUSY =
  "[aria-busy=true],[role=progressbar],[class*=spinner i],[class*=loading i],[id*=loading i],[class*=loader i]";

function toBatch(rows: Cell[][]): RowBatch {
  const columns = [...new Map(rows.flat().map((cell) => [cell.key, cell])).values()].sort((a, b) => a.order - b.order);
  return {
    columns: columns.map(({ key, name, optional }) => ({ key, name, optional })),
    rows: rows.map((cells) => {
      const texts = new Map(cells.map(({ key, text }) => [key, text]));
      return columns.map(({ key }) => texts.get(key) ?? "");
    }),
  };
}

/** One pass over a table or list, from its first row to its last. It keeps its place between calls. */
export class Harvest {
  count = 0;
  /** Room for rows was passed over, as they never came. */
  #skipped = false;
  #source: Source;
  readonly like: Likeness;
  #tail: DrawnRow[] = [];
  /** While this is in the page as it was, the list keeps its rows, and its elements tell them apart. */
  #first: DrawnRow | undefined;
  #start: { scroller: Element; top: number } | undefined;
  #hasMoved = false;
  #hasGrown = false;
  #wentToEnd = false;
  #blanksAreRows = false;

  constructor(source: Source) {
    this.#source = source;
    this.like = source.likeness();
  }

  /** An application may draw the whole table anew at any time. */
  get source(): Source {
    if (!this.#source.root.isConnected) this.#source = sourceLike(this.like) ?? this.#source;
    return this.#source;
  }

  /** The last row that was read still stands in its place, and others follow it. */
  get hasGrownBelow(): boolean {
    const items = this.source.items();
    const last = this.#tail.at(-1);
    const at = last && this.#stands(last) ? items.indexOf(last.pieces[0] as Element) : -1;
    return at !== -1 && at < items.length - 1 && this.#view().fresh.length > 0;
  }

  get hasUndrawn(): boolean {
    const gaps = gapsIn(scrollerOf(this.source.items()));
    if (!this.#start) return gaps.length > 0;
    return this.#skipped || (this.#hasGrown && gaps.some(({ top }) => top > this.#reached));
  }

  rewind(): void {
    const scroller = scrollerOf(this.source.items());
    this.#start = { scroller, top: scroller.scrollTop };
    if (scroller !== document.scrollingElement) scroller.scrollIntoView({ block: "nearest", behavior: "instant" });
    if (gapsIn(scroller).length > 0) scroller.scrollTo({ top: 0, behavior: "instant" });
  }

  restore(): void {
    this.#start?.scroller.scrollTo({ top: this.#start.top, behavior: "instant" });
  }

  async look(): Promise<Prospect> {
    await this.#rest();
    const { fresh, ready, scroller, isDue } = this.#view();
    if (ready.length > 0) return "ready";
    if (fresh.length > 0 || isDue) return "undrawn";
    if (!this.#wentToEnd && scroller.scrollTop + scroller.clientHeight < scroller.scrollHeight - 1) return "unscrolled";
    if (queryKnown(BUSY).some((each) => each !== document.body && isShown(each) && each.clientHeight > 0))
      return "busy";
    return this.#hasGrown ? "growing" : "none";
  }

  /** Reads the rows that are new, and with `moves` scrolls on. Undefined at the end. */
  async take(moves: boolean): Promise<RowBatch | undefined> {
    const { fresh, ready, scroller, atOnce } = this.#view();
    const isForced = ready.length === 0 || !moves;
    const rows = (isForced ? fresh.filter((row) => !PLACEHOLDER.test(row.text)) : ready).slice(0, atOnce);
    const last = rows.at(-1);
    if (!last) {
      if (!moves || this.#wentToEnd) return undefined;
      this.#wentToEnd = true;
      const { scrollTop } = scroller;
      scroller.scrollTo({ top: scroller.scrollHeight, behavior: "instant" });
      this.#hasMoved = true;
      return scroller.scrollTop > scrollTop ? toBatch([]) : undefined;
    }
    if (isForced && moves) {
      this.#skipped ||=
        this.count > 0 &&
        (rows.length < fresh.length || gapsIn(scroller).some(({ top }) => top < last.top && top >= this.#reached));
      this.#blanksAreRows = true;
    }
    this.#hasGrown ||= this.#hasMoved;
    this.#wentToEnd = false;
    this.#first ??= rows[0];
    this.#tail = [...this.#tail, ...rows].slice(-TAIL_ROWS);
    const read = (await this.#read(rows, scroller)).filter((cells) => cells.some(({ text }) => text));
    this.count += read.length;
    if (moves && rows.length < atOnce) {
      // The last row stays in view, so that the next rows are known to follow it.
      const top = Math.max(last.top - scroller.clientHeight / 4, scroller.scrollTop);
      scroller.scrollTo({ top, behavior: "instant" });
      this.#hasMoved = true;
    }
    return toBatch(read);
  }

  get #reached(): number {
    return this.#tail.at(-1)?.top ?? Number.NEGATIVE_INFINITY;
  }

  #stands({ pieces, text }: DrawnRow): boolean {
    return pieces.every((piece) => piece.isConnected) && drawnRows(pieces, document.documentElement)[0]?.text === text;
  }

  /** `ready` are the fresh rows up to the first that is yet to be drawn. */
  #view(): { fresh: DrawnRow[]; ready: DrawnRow[]; scroller: Element; isDue: boolean; atOnce: number } {
    const items = this.source.items();
    const { least, share, most } = ROWS_AT_ONCE;
    const atOnce = Math.min(Math.max(least, Math.ceil(items.length * share)), most);
    const scroller = scrollerOf(items);
    const gaps = gapsIn(scroller).filter(({ bottom }) => bottom > this.#reached);
    const lastAt = items.lastIndexOf(this.#tail.at(-1)?.pieces[0] as Element);
    const keepsRows =
      items.length > MAX_VIRTUAL_ROWS || (lastAt + 1 >= this.count && this.#first && this.#stands(this.#first));
    const fresh =
      keepsRows && lastAt !== -1 && !items[0]?.ariaRowIndex
        ? drawnRows(items.slice(lastAt + 1, lastAt + 1 + atOnce), scroller)
        : rowsAfter(this.#tail, drawnRows(items, scroller));
    const isVirtual = gaps.length > 0 || this.#hasGrown;
    const isPending = ({ pieces: [piece], text, top, index }: DrawnRow, at: number): boolean =>
      PLACEHOLDER.test(text) ||
      piece?.ariaBusy === "true" ||
      (text === "" && isVirtual && !this.#blanksAreRows && this.count + at > 0 && Boolean(piece?.firstElementChild)) ||
      gaps.some((gap) => gap.top < top) ||
      // A row that is pinned below the others, such as a total, has its turn last.
      (index !== undefined && gaps.length > 0 && this.count + at > 0 && !contains(scroller, piece as Element));
    const firstPending = fresh.findIndex(isPending);
    return {
      fresh,
      ready: firstPending === -1 ? fresh : fresh.slice(0, firstPending),
      scroller,
      isDue: gaps.length > 0,
      atOnce,
    };
  }

  /** A wide grid is scrolled from side to side, and each row is put together from what was drawn of it. */
  async #read(rows: DrawnRow[], scroller: Element): Promise<Cell[][]> {
    const placeOf = ({ index, top }: DrawnRow): number => index ?? top;
    const cellsOf = ({ pieces }: DrawnRow): Cell[] => pieces.flatMap((piece) => this.source.cellsOf(piece));
    const side = this.source.placesColumns ? sideScrollerOf(rows.flatMap(({ pieces }) => pieces)) : undefined;
    if (!side) return rows.map(cellsOf);
    const read = new Map(rows.map((row) => [placeOf(row), new Map<string, Cell>()]));
    const { scrollLeft: startLeft } = side;
    const direction = getComputedStyle(side).direction === "rtl" ? -1 : 1;
    for (let left = 0; ; left += side.clientWidth / 2) {
      await this.#slide(side, left * direction);
      for (const row of drawnRows(this.source.items(), scroller)) {
        const cells = read.get(placeOf(row));
        for (const cell of cells ? cellsOf(row) : []) if (!cells?.get(cell.key)?.text) cells?.set(cell.key, cell);
      }
      const stated = Number(this.source.root.ariaColCount);
      const hasAll = [...read.values()].some(
        (cells) => [...cells.values()].filter(({ optional }) => !optional).length === stated,
      );
      if (hasAll || left + side.clientWidth >= side.scrollWidth) break;
    }
    await this.#slide(side, startLeft);
    return [...read.values()].map((cells) => [...cells.values()]);
  }

  async #slide(side: Element, left: number): Promise<void> {
    if (Math.abs(side.scrollLeft - left) < 1) return;
    side.scrollTo({ left, behavior: "instant" });
    await this.#rest();
  }

  /** Grids draw their cells over several frames. */
  async #rest(): Promise<void> {
    let last: string | undefined;
    for (let frames = 0; frames < MAX_FRAMES_TO_REST; frames++) {
      await Promise.race([nextFrame(), new Promise((resolve) => setTimeout(resolve, FRAME_WAIT_MS))]);
      const { root } = this.source;
      const count = root.getElementsByTagName("*").length;
      const drawn = `${count} ${count < MAX_VIRTUAL_ROWS * TAIL_ROWS ? root.textContent : ""}`;
      if (drawn === last) return;
      last = drawn;
    }
  }
}
