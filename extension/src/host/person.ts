import type { PersonPort } from "@hermes-tabs/engine";
import { parseUrl } from "@hermes-tabs/shared-protocol";
import { describeChange } from "../change-wording.ts";
import type { Prompt } from "../messages.ts";
import type { Choice } from "../prompt-wording.ts";
import { say } from "../words.ts";
import { takeTurns } from "./in-turn.ts";
import { showNotification } from "./notifications.ts";
import { PromptWindows } from "./prompt-window.ts";
import { describeTab } from "./tabs.ts";

const UNDO_NOTIFICATION = "undo";

export function createPerson(undo: () => void): PersonPort {
  const windows = new PromptWindows();
  const inTurn = takeTurns();
  chrome.notifications.onButtonClicked.addListener((id) => {
    if (id !== UNDO_NOTIFICATION) return;
    undo();
    void chrome.notifications.clear(id);
  });

  /** One question at a time: an agent cannot bury the screen, and a double click cannot answer the one beneath. */
  function askInTurn(prompt: Prompt, signal: AbortSignal): Promise<Choice> {
    return new Promise((resolve) => {
      signal.addEventListener("abort", () => resolve("no"), { once: true });
      void inTurn(() => windows.show(prompt, signal)).then(resolve);
    });
  }

  return {
    hasScreen: !navigator.userAgent.includes("HeadlessChrome"),
    ask: (question, signal) => askInTurn({ ...question, kind: "site" }, signal),
    confirm: async (confirmation, signal) => (await askInTurn(confirmation, signal)) === "once",
    async handOver(request, signal): Promise<boolean> {
      const origin = parseUrl((await describeTab(request.tabId))?.url ?? "")?.origin ?? "";
      return (await windows.show({ ...request, kind: "handover", origin }, signal)) === "once";
    },
    offerUndo(change): void {
      const message = describeChange(change).join("\n");
      showNotification(UNDO_NOTIFICATION, { title: say("loosened"), message, buttons: [say("undo")], lasting: true });
    },
  };
}
