import { ToolError } from "@hermes-tabs/shared-protocol";
import { TYPING_PAUSE_MS } from "../../../common/content-events.ts";
import type { Progress } from "../../base/progress.ts";
import type { PersonsInput } from "../../browser/persons-input.ts";

const MAX_WAIT_MS = 20_000;

/** The person has clicked or typed in the page under a step. */
export class PersonAtWork extends ToolError {
  constructor() {
    super("tab_busy", {
      cause: "The user is clicking or typing in this page, so you gave way.",
      next: "Read the page, then go on with what is left.",
    });
  }
}

/** The step was meant for another page than the tab shows. Its reply shows that page. */
export class PageUnseen extends ToolError {
  constructor() {
    super("stale_ref", {
      cause: "The tab has been led to another page since you last saw it, so nothing was done.",
      next: "Check that this is the page that you mean before you act on it:",
    });
  }
}

/** Lets one step take turns with the person, who always goes first. */
export class Turns {
  private inputsAtStart: number;
  private readonly inputsAtLastAction: number;

  constructor(
    private readonly person: PersonsInput,
    private readonly progress: Progress,
    inputsAtLastAction: number | undefined,
  ) {
    this.inputsAtStart = person.inputs;
    this.inputsAtLastAction = inputsAtLastAction ?? person.inputs;
  }

  /** The person has clicked or typed since the agent last did, so the focus is where they put it. */
  get focusIsPersons(): boolean {
    return this.person.inputs !== this.inputsAtLastAction;
  }

  /** Waits while the person types. */
  async take(): Promise<void> {
    const leftMs = (): number => this.person.lastKeyAtMs + TYPING_PAUSE_MS - this.progress.now();
    const retrying = { waitsFor: "the user to stop typing", limitMs: MAX_WAIT_MS, pauseMs: leftMs };
    if (!(await this.progress.retry(retrying, async () => leftMs() <= 0 || undefined))) {
      throw new ToolError("tab_busy", {
        cause: "The user keeps typing in this page, so nothing was done.",
        next: "Try again later, or work in another tab.",
      });
    }
    this.inputsAtStart = this.person.inputs;
  }

  /** Throws if the person has clicked or typed since the turn was taken. */
  check(): void {
    if (this.person.inputs !== this.inputsAtStart) throw new PersonAtWork();
  }
}
