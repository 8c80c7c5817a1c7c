import {
  fieldKeyOf,
  MAX_RECORDED_STEPS,
  Masker,
  type RecordedStep,
  type SeenStep,
  type Sequel,
  type Write,
} from "@hermes-tabs/shared-protocol";
import { Failure } from "../failure.ts";
import { writeStored } from "../home/stored.ts";
import { newRecordingPath } from "./files.ts";
import { TYPED_INTO_ROLES } from "./noise.ts";

const MAX_WRITES_PER_STEP = 20;
const MESSAGE_WITHIN_SECONDS = 10;

/** A recording under way. The file on disk is whole and up to date after every step. */
export class RecordingFile {
  path: string;
  readonly steps: RecordedStep[] = [];
  readonly #masker = new Masker();
  /** By the ids of their requests, for their answers. */
  readonly #writes = new Map<string, Write>();
  readonly #startedAt = new Date().toISOString();
  #firstStepMs: number | undefined;
  #url = "";
  #isSaved = false;
  readonly #nextPath: () => string;

  constructor(home: string, slug: string, startMs?: number) {
    this.#nextPath = () => newRecordingPath(home, slug, startMs);
    this.path = this.#nextPath();
  }

  begin(url: string): void {
    this.#url = this.#masker.maskUrl(url);
    this.#save();
  }

  /** A field's newer value takes the place of the one just before it. */
  add(seen: SeenStep): void {
    if (this.steps.length >= MAX_RECORDED_STEPS) {
      throw new Failure(
        `A recording holds ${MAX_RECORDED_STEPS} steps, and ${this.path} is full. Record the rest apart.`,
      );
    }
    this.#firstStepMs ??= Date.now();
    const step: RecordedStep = { t: this.#seconds(), ...this.#masker.mask(seen) };
    if (!step.caused && step.type !== "manual") step.followed = { writes: [] };
    // The next page has replaced the message, so a replay would not get to see it.
    else delete this.#lastActIn(step.tab)?.followed?.message;
    const last = this.steps.at(-1);
    if (step.type === "input" && last?.type === "input" && fieldKeyOf(last) === fieldKeyOf(step))
      step.followed = this.steps.pop()?.followed;
    if (step.type === "input") this.#correct(step);
    this.steps.push(step);
    this.#save();
  }

  /** Notes with the tab's last step what came after it. */
  follow(sequel: Sequel): void {
    const { tab, write, message, download } = this.#masker.maskSequel(sequel);
    const step = this.#lastActIn(tab);
    if (!step?.followed) return;
    const { followed, t = 0 } = step;
    const after = Number((this.#seconds() - t).toFixed(3));
    const known = write && this.#writes.get(write.id);
    if (known) known.status = write.status;
    else if (write && followed.writes.length < MAX_WRITES_PER_STEP) {
      const late = this.steps.findLast((each) => each.tab === tab) !== step || undefined;
      const noted = { method: write.method, url: write.url, status: write.status, after, late };
      followed.writes.push(noted);
      this.#writes.set(write.id, noted);
    }
    if (message !== undefined && after < MESSAGE_WITHIN_SECONDS) followed.message = message || undefined;
    if (download) followed.download = true;
    this.#save();
  }

  #seconds(): number {
    return (Date.now() - (this.#firstStepMs ?? 0)) / 1000;
  }

  #lastActIn(tab: number | undefined): RecordedStep | undefined {
    return this.steps.findLast((step) => step.tab === tab && step.followed);
  }

  /** A value that the person changes before they do anything but fill fields was a slip, perhaps a password. */
  #correct(latest: SeenStep): void {
    const { value, values, masked, doubtful } = latest;
    for (const earlier of this.steps.toReversed()) {
      const isSameField = fieldKeyOf(earlier) === fieldKeyOf(latest);
      const entersField = earlier.type === "click" && (isSameField || TYPED_INTO_ROLES.includes(earlier.role ?? ""));
      if (earlier.type !== "input" && !entersField) return;
      if (earlier.type === "input" && isSameField) Object.assign(earlier, { value, values, masked, doubtful });
    }
  }

  #save(): void {
    const { steps } = this;
    const content = { version: 1, started_at: this.#startedAt, url: steps[0]?.url ?? this.#url, steps };
    // Another recording of this slug may have begun in the same second.
    while (!writeStored(this.path, content, { keepExisting: !this.#isSaved })) this.path = this.#nextPath();
    this.#isSaved = true;
  }
}

/** The names of all that was masked. */
export function maskedIn(steps: SeenStep[]): string[] {
  return [...new Set(JSON.stringify(steps).match(/(?<=\{SECRET:)[^{}]+(?=\})/g))];
}
