import { useEffect, useState } from "preact/hooks";
import { type Command, type CommandResult, OPTIONS_PORT, type Overview } from "../../messages.ts";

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
    const port = chrome.runtime.connect({ name: OPTIONS_PORT });
    port.onMessage.addListener(setOverview);
    port.onDisconnect.addListener(() => setTimeout(listen, RECONNECT_MS));
  }, []);
  return overview;
}
