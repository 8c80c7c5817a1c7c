import { dropFailure } from "@hermes-tabs/shared-protocol";
import type { Prompt } from "../messages.ts";
import { type Choice, wordPrompt } from "../prompt-wording.ts";
import { clearNotifications, showNotification } from "./notifications.ts";
import { isOwnPage } from "./own-pages.ts";
import { bringForwardPolitely, openSmallWindow } from "./small-window.ts";

const ID_PREFIX = "prompt-";

interface OpenPrompt {
  prompt: Prompt;
  window: Promise<number | undefined>;
  /** What the notification's buttons stand for. */
  quickChoices: Choice[];
  settle(choice: Choice): void;
}

/** The only two places that take a yes: a window of the extension's own, and a desktop notification. */
export class PromptWindows {
  readonly #open = new Map<string, OpenPrompt>();

  constructor() {
    // The questions of a worker that died can no longer be answered.
    void clearNotifications((id) => id.startsWith(ID_PREFIX) && !this.#open.has(id));
    chrome.runtime.onConnect.addListener((port) => {
      if (!isOwnPage(port.sender) || !port.sender?.url?.includes("/question.html")) return;
      const open = this.#open.get(port.name);
      if (!open) return port.disconnect();
      port.onMessage.addListener(open.settle);
      port.postMessage(open.prompt);
    });
    chrome.windows.onRemoved.addListener((windowId) => {
      for (const open of this.#open.values()) void open.window.then((id) => id === windowId && open.settle("no"));
    });
    // While the person signs in, the browser covers our window with its Done button. A new page suggests that
    // they have finished.
    chrome.webNavigation.onCompleted.addListener(({ tabId, frameId }) => {
      for (const { prompt, window } of this.#open.values()) {
        if (frameId !== 0 || prompt.kind !== "handover" || prompt.tabId !== tabId) continue;
        void window.then((id) => (id === undefined ? undefined : bringForwardPolitely(id)));
      }
    });
    chrome.notifications.onButtonClicked.addListener((id, index) => {
      const open = this.#open.get(id);
      open?.settle(open.quickChoices[index] ?? "no");
    });
    chrome.notifications.onClosed.addListener((id, byUser) => {
      const open = this.#open.get(id);
      // Closing the notification of a hand-over is no answer: the person may just want it out of the way.
      if (byUser && open?.prompt.kind !== "handover") open?.settle("no");
    });
    chrome.notifications.onClicked.addListener(async (id) => {
      const windowId = await this.#open.get(id)?.window;
      if (windowId !== undefined) await chrome.windows.update(windowId, { focused: true });
    });
  }

  /** Closing the window, or an abort, is a no. */
  async show(prompt: Prompt, signal: AbortSignal): Promise<Choice> {
    if (signal.aborted) return "no";
    const id = ID_PREFIX + crypto.randomUUID();
    const { promise: chosen, resolve: settle } = Promise.withResolvers<Choice>();
    const { title, subject, choices } = wordPrompt(prompt);
    const quick = choices.filter((choice) => choice.quick);
    const window = dropFailure(openSmallWindow(`dist/question.html#${id}`));
    this.#open.set(id, { prompt, window, quickChoices: quick.map(({ choice }) => choice), settle });
    showNotification(id, {
      title,
      message: subject,
      buttons: quick.flatMap((choice) => choice.quick ?? []),
      lasting: true,
    });
    signal.addEventListener("abort", () => settle("no"), { once: true });

    const choice = await chosen;
    this.#open.delete(id);
    void Promise.all(
      [
        chrome.notifications.clear(id),
        window.then((windowId) => (windowId === undefined ? undefined : chrome.windows.remove(windowId))),
      ].map(dropFailure<unknown>),
    );
    return choice;
  }
}
