import type { Engine, PersonPort } from "@hermes-tabs/engine";
import { parseUrl } from "@hermes-tabs/shared-protocol";
import { describeChange } from "../change-wording.ts";
import { say } from "../words.ts";
import { showNotification } from "./notifications.ts";
import type { PromptWindows } from "./prompt-window.ts";
import { describeTab } from "./tabs.ts";

const UNDO_NOTIFICATION = "undo";

export function createPerson(windows: PromptWindows, engine: () => Promise<Engine>): PersonPort {
  chrome.notifications.onButtonClicked.addListener(async (id) => {
    if (id !== UNDO_NOTIFICATION) return;
    await (await engine()).undoLoosening();
    await chrome.notifications.clear(id);
  });
  chrome.notifications.onClosed.addListener(async (id, byUser) => {
    if (id === UNDO_NOTIFICATION && byUser) await (await engine()).keepLoosening();
  });

  return {
    hasScreen: !navigator.userAgent.includes("HeadlessChrome"),
    ask: (question, signal) => windows.show({ ...question, kind: "site" }, signal),
    confirm: async (confirmation, signal) => (await windows.show(confirmation, signal)) === "once",
    showWindow: (tabId) => void windows.bringForward(tabId),
    showWaiting: (count) => windows.showWaiting(count),
    async handOver(request, signal): Promise<string | undefined> {
      const origin = parseUrl((await describeTab(request.tabId))?.url ?? "")?.origin ?? "";
      let note = "";
      const choice = await windows.show({ ...request, kind: "handover", origin }, signal, (typed) => {
        note = typed.trim();
      });
      return choice === "once" ? note : undefined;
    },
    offerUndo(change): void {
      const message = describeChange(change).join("\n");
      showNotification(UNDO_NOTIFICATION, { title: say("loosened"), message, buttons: [say("undo")], lasting: true });
    },
  };
}
