import { useEffect, useState } from "preact/hooks";
import { type Command, type CommandResult, OVERVIEW_PORT, type Overview } from "../messages.ts";

const RECONNECT_MS = 300;

export function command(order: Command): Promise<CommandResult> {
  return chrome.runtime.sendMessage(order);
}

export function change(settings: Record<string, unknown>): Promise<CommandResult> {
  return command({ do: "change", change: settings });
}

/** The worker's state, kept current through its restarts. */
export function useOverview(): Overview | undefined {
  const [overview, setOverview] = useState<Overview>();
  useEffect(function listen(): void {
    const port = chrome.runtime.connect({ name: OVERVIEW_PORT });
    port.onMessage.addListener(setOverview);
    // Heard here and not in the worker, which every tab of the person's would then wake.
    const askAgain = (_tabId: number, { title, url }: chrome.tabs.OnUpdatedInfo): void => {
      if (title ?? url) port.postMessage("refresh");
    };
    chrome.tabs.onUpdated.addListener(askAgain);
    port.onDisconnect.addListener(() => {
      chrome.tabs.onUpdated.removeListener(askAgain);
      setTimeout(listen, RECONNECT_MS);
    });
  }, []);
  return overview;
}
