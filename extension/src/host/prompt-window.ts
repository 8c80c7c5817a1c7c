import type { Prompt } from "../messages.ts";
import { type Choice, wordPrompt } from "../prompt-wording.ts";
import { showNotification } from "./notifications.ts";
import { isOwnPage } from "./own-pages.ts";

const WIDTH_PX = 440;
const HEIGHT_PX = 520;

interface OpenPrompt {
  prompt: Prompt;
  window: Promise<number | undefined>;
  /** What the notification's buttons stand for. */
  quickChoices: Choice[];
  settle(choice: Choice): void;
}

async function openWindow(id: string): Promise<number | undefined> {
  const [{ os }, over] = await Promise.all([
    chrome.runtime.getPlatformInfo(),
    chrome.windows.getLastFocused({ windowTypes: ["normal"] }).catch(() => undefined),
  ]);
  const options: chrome.windows.CreateData = {
    url: `dist/question.html#${id}`,
    type: "popup",
    width: WIDTH_PX,
    height: HEIGHT_PX,
    // Unfocused, it catches no keys. macOS alone would put such a window behind the browser.
    focused: os === "mac",
  };
  const corner = {
    left: (over?.left ?? 0) + Math.max(0, (over?.width ?? 0) - WIDTH_PX - 24),
    top: (over?.top ?? 0) + 88,
  };
  // The browser refuses a place that is mostly off the screen.
  const window = await chrome.windows.create({ ...options, ...corner }).catch(() => chrome.windows.create(options));
  if (window?.id !== undefined) void chrome.windows.update(window.id, { drawAttention: true }).catch(() => {});
  return window?.id;
}

/** The only two places that take a yes: a window of the extension's own, and a desktop notification. */
export class PromptWindows {
  readonly #open = new Map<string, OpenPrompt>();

  constructor() {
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
    chrome.notifications.onButtonClicked.addListener((id, index) => {
      const open = this.#open.get(id);
      open?.settle(open.quickChoices[index] ?? "no");
    });
    chrome.notifications.onClosed.addListener((id, byUser) => {
      const open = this.#open.get(id);
      // Whoever is busy signing in only wants the notification out of the way.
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
    const id = crypto.randomUUID();
    const { promise: chosen, resolve: settle } = Promise.withResolvers<Choice>();
    const { title, subject, choices } = wordPrompt(prompt);
    const quick = choices.filter((choice) => choice.quick);
    const window = openWindow(id).catch(() => undefined);
    this.#open.set(id, { prompt, window, quickChoices: quick.map(({ choice }) => choice), settle });
    showNotification(id, { title, message: subject, buttons: quick.map(({ label }) => label), lasting: true });
    signal.addEventListener("abort", () => settle("no"), { once: true });

    const choice = await chosen;
    this.#open.delete(id);
    void Promise.allSettled([
      chrome.notifications.clear(id),
      window.then((windowId) => (windowId === undefined ? undefined : chrome.windows.remove(windowId))),
    ]);
    return choice;
  }
}
