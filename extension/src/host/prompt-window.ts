import { dropFailure, parseUrl } from "@hermes-tabs/shared-protocol";
import type { OpenPromptView, Prompt, PromptView } from "../messages.ts";
import { type Choice, wordPrompt } from "../prompt-wording.ts";
import { say } from "../words.ts";
import { clearNotifications, showNotification } from "./notifications.ts";
import { isOwnPage } from "./own-pages.ts";
import { bringForwardPolitely, openSmallWindow } from "./small-window.ts";

const ID_PREFIX = "prompt-";

interface OpenPrompt {
  prompt: Prompt;
  window: Promise<number | undefined>;
  /** The line to its window, once that has loaded. */
  port?: chrome.runtime.Port;
  /** Windows that are open together stand in different places. */
  place: number;
  settle(choice: Choice): void;
  onNote?(note: string): void;
}

function notify(id: string, prompt: Prompt): void {
  const { title, subject, steps = [], choices } = wordPrompt(prompt);
  // The buttons have no room to say what their yes covers, and for how long.
  const message = steps[0] ? [subject, say("quickCovers"), steps[0].deed].join("\n") : subject;
  showNotification(id, { title, message, buttons: choices.flatMap(({ quick }) => quick ?? []), lasting: true });
}

/** The only places that take a yes: a window of the extension's own, its side panel, and a desktop notification. */
export class PromptWindows {
  readonly #open = new Map<string, OpenPrompt>();
  readonly #listeners: (() => void)[] = [];
  #waiting = 0;

  constructor() {
    // The questions of a worker that died can no longer be answered.
    void clearNotifications((id) => id.startsWith(ID_PREFIX) && !this.#open.has(id));
    chrome.runtime.onConnect.addListener((port) => {
      if (!isOwnPage(port.sender) || !port.sender?.url?.includes("/question.html")) return;
      const open = this.#open.get(port.name);
      if (!open) return port.disconnect();
      port.onMessage.addListener(open.settle);
      port.onDisconnect.addListener(() => delete open.port);
      open.port = port;
      this.#post(open);
    });
    chrome.windows.onRemoved.addListener((windowId) => {
      for (const open of this.#open.values()) void open.window.then((id) => id === windowId && open.settle("no"));
    });
    // Signing in leads from site to site, and the person is told to check the address.
    chrome.webNavigation.onCommitted.addListener(({ tabId, frameId, url }) => {
      const origin = parseUrl(url)?.origin ?? "";
      for (const [id, open] of this.#open) {
        const { prompt } = open;
        if (frameId !== 0 || prompt.kind !== "handover" || prompt.tabId !== tabId || prompt.origin === origin) continue;
        open.prompt = { ...prompt, origin };
        this.#post(open);
        notify(id, open.prompt);
        this.#announce();
      }
    });
    chrome.notifications.onButtonClicked.addListener((id, index) => {
      const open = this.#open.get(id);
      open?.settle(wordPrompt(open.prompt).choices.filter(({ quick }) => quick)[index]?.choice ?? "no");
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
  async show(prompt: Prompt, signal: AbortSignal, onNote?: (note: string) => void): Promise<Choice> {
    if (signal.aborted) return "no";
    const id = ID_PREFIX + crypto.randomUUID();
    const { promise: chosen, resolve: settle } = Promise.withResolvers<Choice>();
    const place = this.#freePlace();
    const window = dropFailure(openSmallWindow(`dist/question.html#${id}`, place));
    // During a hand-over the keyboard is the tab's, however long the person pauses.
    if (prompt.kind !== "handover")
      void window.then((windowId) => (windowId === undefined ? undefined : bringForwardPolitely(windowId)));
    this.#open.set(id, { prompt, window, place, settle, onNote });
    notify(id, prompt);
    this.#announce();
    signal.addEventListener("abort", () => settle("no"), { once: true });

    const choice = await chosen;
    this.#open.delete(id);
    this.#announce();
    void Promise.all(
      [
        chrome.notifications.clear(id),
        window.then((windowId) => (windowId === undefined ? undefined : chrome.windows.remove(windowId))),
      ].map(dropFailure<unknown>),
    );
    return choice;
  }

  showWaiting(count: number): void {
    this.#waiting = count;
    for (const open of this.#open.values()) this.#post(open);
    this.#announce();
  }

  /** For the side panel, oldest first. */
  views(): OpenPromptView[] {
    return Array.from(this.#open, ([id, { prompt }]) => ({ id, ...this.#viewOf(prompt) }));
  }

  answer(id: string, choice: Choice): void {
    this.#open.get(id)?.settle(choice);
  }

  keepNote(id: string, note: string): void {
    this.#open.get(id)?.onNote?.(note);
  }

  onChange(listener: () => void): void {
    this.#listeners.push(listener);
  }

  /** On the person's wish. The window about this tab ends up in front of the others. */
  async bringForward(tabId: number | undefined): Promise<void> {
    const isAboutTab = ({ prompt }: OpenPrompt): number => Number("tabId" in prompt && prompt.tabId === tabId);
    for (const { window } of [...this.#open.values()].sort((one, other) => isAboutTab(one) - isAboutTab(other))) {
      const windowId = await window;
      if (windowId !== undefined) await dropFailure(chrome.windows.update(windowId, { focused: true }));
    }
  }

  #post({ port, prompt }: OpenPrompt): void {
    port?.postMessage(this.#viewOf(prompt));
  }

  #viewOf(prompt: Prompt): PromptView {
    return { prompt, waiting: prompt.kind === "handover" ? 0 : this.#waiting };
  }

  #announce(): void {
    for (const listener of this.#listeners) listener();
  }

  #freePlace(): number {
    const taken = new Set([...this.#open.values()].map(({ place }) => place));
    let place = 0;
    while (taken.has(place)) place++;
    return place;
  }
}
