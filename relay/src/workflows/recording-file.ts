import { fieldKeyOf, MAX_RECORDED_STEPS, Masker, type RecordedStep, type SeenStep } from "@hermes-tabs/shared-protocol";
import { Failure } from "../failure.ts";
import { writeStored } from "../home/stored.ts";

/** A recording under way. The file on disk is whole and up to date after every step. */
export class RecordingFile {
  readonly path: string;
  readonly steps: RecordedStep[] = [];
  readonly #masker = new Masker();
  readonly #startedAt = new Date().toISOString();
  #firstStepMs: number | undefined;
  #url = "";

  constructor(path: string) {
    this.path = path;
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
    const step = { t: (Date.now() - this.#firstStepMs) / 1000, ...this.#masker.mask(seen) };
    const last = this.steps.at(-1);
    if (step.type === "input" && last?.type === "input" && fieldKeyOf(last) === fieldKeyOf(step)) this.steps.pop();
    this.steps.push(step);
    this.#save();
  }

  #save(): void {
    const { steps } = this;
    writeStored(this.path, { version: 1, started_at: this.#startedAt, url: steps[0]?.url ?? this.#url, steps });
  }
}

/** The names of all that was masked. */
export function maskedIn(steps: SeenStep[]): string[] {
  return [...new Set(JSON.stringify(steps).match(/(?<=\{SECRET:)[^{}]+(?=\})/g))];
}
