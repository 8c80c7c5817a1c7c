import type { Answer, PersonPort } from "../../src/index.ts";
import type { FakeClock } from "./clock.ts";

/** A person who thinks for a while, and then agrees. */
export class ModelPerson implements PersonPort {
  hasScreen = true;
  thinksMs = 2_000;
  questionCount = 0;
  answer: Answer = "session";
  /** How often they were asked, or handed a tab. */
  timesAsked = 0;
  /** Questions that are on the screen now. */
  openQuestions = 0;

  constructor(private readonly clock: FakeClock) {}

  async ask(_question: unknown, signal: AbortSignal): Promise<Answer> {
    return (await this.agrees(signal)) ? this.answer : "no";
  }

  confirm(_confirmation: unknown, signal: AbortSignal): Promise<boolean> {
    return this.agrees(signal);
  }

  async handOver(_request: unknown, signal: AbortSignal): Promise<string | undefined> {
    return (await this.agrees(signal)) ? "" : undefined;
  }

  offerUndo(): void {}

  private agrees(signal: AbortSignal): Promise<boolean> {
    this.questionCount++;
    this.timesAsked++;
    this.openQuestions++;
    return new Promise<boolean>((resolve) => {
      this.clock.after(this.thinksMs, () => resolve(true));
      signal.addEventListener("abort", () => resolve(false));
      if (signal.aborted) resolve(false);
    }).finally(() => this.openQuestions--);
  }
}
