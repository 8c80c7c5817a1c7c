import { advise, dropFailure, quote, ToolError } from "@hermes-tabs/shared-protocol";
import { Emitter } from "../base/waiting.ts";
import type { Cdp } from "./cdp.ts";

export interface Dialog {
  /** Counts up within a tab. */
  id: number;
  type: string;
  message: string;
  defaultPrompt: string;
  frameId: string;
}

const MAX_MESSAGE_CHARS = 2_000;

export function describeDialog({ type, message, defaultPrompt }: Dialog): string {
  const text = type === "beforeunload" ? "(the page asks whether to leave it)" : quote(message, MAX_MESSAGE_CHARS);
  return `${type} dialog ${text}${defaultPrompt && ` default=${quote(defaultPrompt, 200)}`}`;
}

export function dialogOpen(description: string): ToolError {
  return new ToolError("dialog_open", {
    cause: `The page is frozen by its ${description}.`,
    next: advise`Answer it with ${"handle_dialog"}.`,
  });
}

/** The native dialog of a tab. While one is open, every command to its page hangs. */
export class Dialogs {
  readonly opened = new Emitter<[Dialog]>();
  /** The dialog that waits for the agent; not one that is being answered. */
  open: Dialog | undefined;
  /** How many have opened so far. */
  count = 0;
  /** Dialogs that were answered by a setting and that no reply has told of yet. */
  private untold: string[] = [];

  constructor(private readonly cdp: Cdp) {
    cdp.on("Page.javascriptDialogOpening", ({ type, message, defaultPrompt = "", frameId }) => {
      this.open = { id: ++this.count, type, message, defaultPrompt, frameId };
      this.opened.emit(this.open);
    });
    cdp.on("Page.javascriptDialogClosed", () => {
      this.open = undefined;
    });
  }

  async answer(accept: boolean, promptText?: string): Promise<void> {
    const text = promptText ?? this.open?.defaultPrompt;
    this.open = undefined;
    await this.cdp.send("Page.handleJavaScriptDialog", { accept, promptText: text });
  }

  /** Dismisses the open dialog and those that follow, before any wait hears of them. Gives the function that ends it. */
  dismissEach(applies: (dialog: Dialog) => boolean): () => void {
    const dismiss = (dialog: Dialog): void => {
      if (applies(dialog) && this.open === dialog) void dropFailure(this.answer(false));
    };
    if (this.open) dismiss(this.open);
    return this.opened.on(dismiss);
  }

  tell(note: string): void {
    this.untold = [...this.untold.slice(-4), note];
  }

  takeUntold(): string[] {
    return this.untold.splice(0);
  }
}
