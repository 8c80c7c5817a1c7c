import { dropFailure, type JournalEntry, oldestFirst, weightOf } from "@hermes-tabs/shared-protocol";
import type { Clock } from "../base/clock.ts";
import type { JournalPort } from "../base/ports.ts";
import { bytesOf, ROOM_BYTES, surplusOf } from "./retention.ts";

/** Steps come in bursts, and most have ended by then, so each is written once. */
const FLUSH_DELAY_MS = 100;
const FIRST_SWEEP_MS = 2_000;
const SWEEP_INTERVAL_MS = 3_600_000;
const NOTE = { session: "", outcome: "ok", writes: [] } satisfies Partial<JournalEntry>;

type Stamp = Pick<JournalEntry, "id" | "atMs">;

function digits(value: number, length: number): string {
  return Math.floor(value).toString(36).padStart(length, "0");
}

/** What was under way when its worker or relay died. */
function cutShort(entry: JournalEntry): JournalEntry {
  if (entry.answer) return { ...entry, outcome: "unanswered", answer: "unanswered" };
  return { ...entry, outcome: entry.input ? "result_unknown" : "debugger_unavailable" };
}

/** The journal as it is stored. No call waits for it, and it keeps itself within its age and size. */
export class Book {
  /** Tells this run's entries from those of an earlier one. */
  private readonly run = crypto.randomUUID().slice(0, 6);
  private serial = 0;
  private readonly unsaved = new Map<string, JournalEntry>();
  private unsweptBytes = 0;
  private clearedId = "";
  private lastWork: Promise<unknown> = Promise.resolve();
  private cancelFlush: (() => void) | undefined;
  private cancelSweep: () => void;

  constructor(
    private readonly port: JournalPort,
    private readonly clock: Clock,
  ) {
    this.cancelSweep = this.sweepAfter(FIRST_SWEEP_MS);
  }

  stamp(): Stamp {
    const atMs = this.clock.now();
    return { id: this.idAt(digits(atMs, 9)), atMs };
  }

  /** For an entry that is to sort just ahead of another of this run. */
  stampBefore({ id, atMs }: Stamp): Stamp {
    return { id: this.idAt(id.slice(0, -this.run.length)), atMs };
  }

  /** Adds an entry, or replaces the one with its id. */
  put(entry: JournalEntry): void {
    if (entry.id < this.clearedId) return;
    this.unsaved.set(entry.id, entry);
    // A change must not be lost to a browser that closes in the next moment.
    const isUrgent = weightOf(entry) === "change";
    if (isUrgent) this.cancelFlush?.();
    else if (this.cancelFlush) return;
    this.cancelFlush = this.clock.after(isUrgent ? 0 : FLUSH_DELAY_MS, () => void dropFailure(this.flush()));
  }

  putPicture(id: string, data: string): Promise<void> {
    this.unsweptBytes += data.length;
    return this.inTurn(async () => (id < this.clearedId ? undefined : this.port.savePicture(id, data)));
  }

  picture(id: string): Promise<string | undefined> {
    return this.port.loadPicture(id);
  }

  /** Oldest first. */
  async read(): Promise<JournalEntry[]> {
    await this.flush();
    return this.inTurn(() => this.sweep());
  }

  clear(): Promise<void> {
    const stamp = this.stamp();
    this.clearedId = stamp.id;
    this.unsaved.clear();
    return this.inTurn(async () => {
      const ids = (await this.port.load()).map(({ id }) => id);
      await this.port.remove({ entries: ids, pictures: ids });
      await this.port.save([{ ...stamp, ...NOTE, kind: "cleared" }]);
    });
  }

  async close(): Promise<void> {
    this.cancelSweep();
    await this.flush();
  }

  private idAt(place: string): string {
    return `${place}-${digits(this.serial++, 5)}-${this.run}`;
  }

  private flush(): Promise<void> {
    this.cancelFlush?.();
    this.cancelFlush = undefined;
    return this.inTurn(async () => {
      const entries = [...this.unsaved.values()];
      this.unsaved.clear();
      if (entries.length > 0) await this.port.save(entries);
      for (const entry of entries) this.unsweptBytes += bytesOf(entry);
      if (this.unsweptBytes > ROOM_BYTES) await this.sweep();
    });
  }

  private sweepAfter(delayMs: number): () => void {
    return this.clock.after(delayMs, () => {
      this.cancelSweep = this.sweepAfter(SWEEP_INTERVAL_MS);
      void dropFailure(this.read());
    });
  }

  /** Gives what is left. */
  private async sweep(): Promise<JournalEntry[]> {
    this.unsweptBytes = 0;
    const all = (await this.port.load()).sort(oldestFirst);
    const surplus = surplusOf(all, this.clock.now());
    const mended = new Map<string, JournalEntry>();
    for (const entry of all)
      if (entry.outcome === "running" && !entry.id.endsWith(this.run)) mended.set(entry.id, cutShort(entry));
    for (const entry of surplus.pictures) mended.set(entry.id, { ...entry, pictureBytes: undefined });
    const gone = new Set(surplus.entries.map(({ id }) => id));
    for (const id of gone) mended.delete(id);
    if (gone.size > 0) {
      const earlier = all.find(({ kind }) => kind === "dropped");
      const atMs = surplus.entries.reduce((latest, entry) => Math.max(latest, entry.atMs), earlier?.atMs ?? 0);
      mended.set("0", { id: "0", atMs, ...NOTE, kind: "dropped", count: (earlier?.count ?? 0) + gone.size });
    }
    if (mended.size === 0) return all;
    await this.port.save([...mended.values()]);
    await this.port.remove({ entries: [...gone], pictures: [...gone, ...surplus.pictures.map(({ id }) => id)] });
    return [...all.filter(({ id }) => !gone.has(id) && !mended.has(id)), ...mended.values()].sort(oldestFirst);
  }

  private inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const turn = this.lastWork.then(work);
    this.lastWork = Promise.allSettled([turn]).then(() => undefined);
    return turn;
  }
}
