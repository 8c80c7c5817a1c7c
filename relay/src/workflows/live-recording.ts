import { EventEmitter, once } from "node:events";
import { type BrowserEvent, messageOf, noteFault } from "@hermes-tabs/shared-protocol";
import { type Browser, NoAnswer } from "../browsers/browser.ts";
import type { RecordingFile } from "./recording-file.ts";
import { describeSeenStep } from "./wording.ts";

export interface Progress {
  /** The steps that the asker did not have yet, in words. */
  steps: string[];
  ended: boolean;
  /** Why it ended, unless somebody stopped it. */
  failure?: string;
}

const NEWS_WAIT_MS = 2_000;
/** A command that has not asked for news this long is gone, and nobody is recorded unawares. */
const ABANDONED_AFTER_MS = 6_000;
const STOP_LIMIT_MS = 5_000;

/** A browser's recording, on its way into a file. */
export class LiveRecording {
  ended = false;
  readonly #browser: Browser;
  readonly #file: RecordingFile;
  #failure: string | undefined;
  #begun = false;
  #abandonment: NodeJS.Timeout | undefined;
  readonly #news = new EventEmitter();
  readonly #cancel = new AbortController();

  constructor(browser: Browser, file: RecordingFile) {
    this.#browser = browser;
    this.#file = file;
  }

  /** Resolves once the browser records, and rejects if it will not. */
  async start(agentToo: boolean, signal: AbortSignal): Promise<void> {
    const unsubscribe = this.#browser.onEvent((event) => this.#onEvent(event));
    const recording = this.#browser.request("record", { agentToo }, this.#cancel.signal);
    void recording
      .catch((error: unknown) => {
        if (this.#cancel.signal.aborted) return;
        this.#failure = error instanceof NoAnswer ? "The link to the browser broke." : messageOf(error);
      })
      .then(() => {
        unsubscribe();
        clearTimeout(this.#abandonment);
        this.ended = true;
        this.#news.emit("news");
      });
    await Promise.race([recording, once(this.#news, "begun", { signal })]).catch((error: unknown) => {
      this.#cancel.abort();
      throw error;
    });
    this.#abandonment = setTimeout(() => void this.stop(), ABANDONED_AFTER_MS).unref();
  }

  /** Waits a moment for steps beyond the first `known`. */
  async progress(known: number): Promise<Progress> {
    if (!this.ended) this.#abandonment?.refresh();
    if (!this.ended && this.#file.steps.length <= known)
      await once(this.#news, "news", { signal: AbortSignal.timeout(NEWS_WAIT_MS) }).catch(() => {});
    return { steps: this.#file.steps.slice(known).map(describeSeenStep), ended: this.ended, failure: this.#failure };
  }

  /** Lets the browser send its last steps first. */
  async stop(): Promise<void> {
    if (this.ended) return;
    await this.#browser.request("stopRecording", {}, AbortSignal.timeout(STOP_LIMIT_MS)).catch((error: unknown) => {
      noteFault(error);
      this.#cancel.abort();
    });
  }

  #onEvent(event: BrowserEvent): void {
    try {
      if (event.kind === "recording" && !this.#begun) {
        this.#file.begin(event.url);
        this.#begun = true;
        this.#news.emit("begun");
      } else if (event.kind === "step") {
        this.#file.add(event.step);
        this.#news.emit("news");
      } else if (event.kind === "sequel") {
        this.#file.follow(event.sequel);
      }
    } catch (error) {
      noteFault(error);
      this.#failure = messageOf(error);
      this.#cancel.abort();
    }
  }
}
