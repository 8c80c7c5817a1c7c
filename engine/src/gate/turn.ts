import { parseUrl, shorten, ToolError } from "@hermes-tabs/shared-protocol";
import { TIMED_OUT, within } from "../base/waiting.ts";
import { describeDialog, dialogOpen } from "../browser/dialogs.ts";
import type { Frame } from "../browser/frame.ts";
import type { Tab } from "../browser/tab.ts";
import type { Call } from "./call.ts";
import type { Permit } from "./permit.ts";

/** How long a page may leave a command unanswered before it counts as stuck. */
const PAGE_TIMEOUT_MS = 15_000;

/** One step's turn on one tab: how it waits for the page, and what it is told when the page is out of reach. */
export class Turn {
  constructor(
    readonly call: Call,
    readonly permit: Permit,
    readonly tab: Tab,
  ) {}

  get top(): Frame {
    return this.tab.frames.top;
  }

  /** A frame inside one that may not be read is left out with it. */
  mayRead(frame: Frame): boolean {
    return frame.lineage().every((each) => this.permit.allows(each.site(), "read"));
  }

  /** Waits for the page, but not past an abort, a dialog, a crash, a lost debugger or `isOver`. */
  within<Value>(
    promise: Promise<Value> | undefined,
    timeoutMs: number,
    isOver?: () => boolean,
  ): Promise<Value | typeof TIMED_OUT> {
    const check = (): boolean => {
      this.throwIfUnreachable();
      return isOver?.() ?? false;
    };
    return within(promise, { signal: this.call.signal, timeoutMs, news: { source: this.tab.cdp.news, check } });
  }

  /** Tried after each of the tab's events. Gives whether it came true in time. */
  async until(condition: () => boolean, timeoutMs: number): Promise<boolean> {
    await this.within(undefined, timeoutMs, condition);
    return condition();
  }

  async pause(durationMs: number): Promise<void> {
    await this.within(undefined, durationMs);
  }

  /** The open dialog in words; a frame that may not be read does not get to speak through it. */
  describeDialog(): string | undefined {
    const dialog = this.tab.dialogs.open;
    if (!dialog) return undefined;
    const frame = this.tab.frames.get(dialog.frameId);
    return frame && this.mayRead(frame) ? describeDialog(dialog) : `${dialog.type} dialog`;
  }

  /** Sends, unless the page is out of reach, and fails if it stays silent. */
  async answerTo<Value>(command: () => Promise<Value>, acts = false): Promise<Value> {
    this.call.signal.throwIfAborted();
    this.throwIfUnreachable();
    if (acts) this.call.stage = "sent";
    const answer = await this.within(command(), PAGE_TIMEOUT_MS);
    if (answer === TIMED_OUT) throw this.stuck();
    return answer;
  }

  protected async untilReady(): Promise<void> {
    if (!(await this.until(() => this.tab.ready, PAGE_TIMEOUT_MS))) throw this.stuck();
  }

  private throwIfUnreachable(): void {
    const dialog = this.describeDialog();
    if (dialog) throw dialogOpen(dialog);
    if (this.tab.crashed && !this.top.pending) {
      throw new ToolError("debugger_unavailable", {
        cause: "The tab has crashed.",
        next: 'Use navigate with url "reload".',
      });
    }
    if (!this.tab.cdp.link) {
      throw new ToolError("debugger_unavailable", {
        cause: "The browser took the debugger off the tab.",
        next: "Call again to attach anew.",
      });
    }
  }

  private stuck(): ToolError {
    const { pending } = this.top;
    // The browser holds back every command to a page until its navigation has a response.
    if (pending) {
      const target = this.permit.allows(parseUrl(pending.url), "read") ? shorten(pending.url, 200) : "a page";
      return new ToolError("timeout", {
        cause: `The tab is still waiting for ${target}.`,
        next: "Call again later, or navigate elsewhere.",
      });
    }
    return new ToolError("timeout", {
      cause: "The page does not respond: its script is busy, or it shows a dialog from before the tab was shared.",
      next: 'Call again later, or use navigate with url "reload".',
    });
  }
}
