import { fieldKeyOf, Masker, type RecordedStep, type SeenStep } from "@hermes-tabs/shared-protocol";
import { writeStored } from "../home/stored.ts";

/** A recording under way. The file on disk is whole and up to date after every step. */
export class RecordingFile {
  readonly steps: RecordedStep[] = [];
  private readonly masker = new Masker();
  private readonly startedAt = new Date().toISOString();
  private firstStepMs: number | undefined;
  private url = "";

  constructor(readonly path: string) {}

  begin(url: string): void {
    this.url = this.masker.maskUrl(url);
    this.save();
  }

  /** A field's newer value takes the place of the one just before it. */
  add(seen: SeenStep): void {
    this.firstStepMs ??= Date.now();
    const step = { t: (Date.now() - this.firstStepMs) / 1000, ...this.masker.mask(seen) };
    const last = this.steps.at(-1);
    if (step.type === "input" && last?.type === "input" && fieldKeyOf(last) === fieldKeyOf(step)) this.steps.pop();
    this.steps.push(step);
    this.save();
  }

  private save(): void {
    const { startedAt, steps } = this;
    writeStored(this.path, { version: 1, started_at: startedAt, url: steps[0]?.url ?? this.url, steps });
  }
}

/** The names of all that was masked. */
export function maskedIn(steps: SeenStep[]): string[] {
  return [...new Set(JSON.stringify(steps).match(/(?<=\{SECRET:)[^{}]+(?=\})/g))];
}
