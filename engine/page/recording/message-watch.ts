import { shownMessages } from "./messages.ts";

/** A replay may well miss a message that is gone sooner. */
const MIN_SHOWN_MS = 1_200;

/** Notices the messages that come after the person's input. */
export class MessageWatch {
  private known = new Set<string>();
  private told: { text: string; atMs: number } | undefined;
  /** Until then the page is only loading, and its ordinary text is no message. */
  private hadInput = false;

  noteInput(): void {
    this.hadInput = true;
    this.told = undefined;
  }

  /** Gives a new message, or an empty text if the last one has not lasted. */
  look(): string | undefined {
    const shown = shownMessages();
    const fresh = shown.filter(({ text }) => !this.known.has(text));
    this.known = new Set(shown.map(({ text }) => text));
    const atMs = performance.now();
    // Several at once are a new view or list.
    const lone = this.hadInput && fresh.length === 1 && !this.told ? fresh[0] : undefined;
    const { text } = fresh.findLast(({ announced }) => announced) ?? lone ?? {};
    const hasPassed = this.told && !this.known.has(this.told.text) && atMs - this.told.atMs < MIN_SHOWN_MS;
    if (text === undefined && !hasPassed) return undefined;
    this.told = text === undefined ? undefined : { text, atMs };
    return text ?? "";
  }
}
