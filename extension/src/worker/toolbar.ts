import type { Engine } from "@hermes-tabs/engine";
import type { TabOwner } from "@hermes-tabs/shared-protocol";
import { dropFailure, noteFault, ToolError } from "@hermes-tabs/shared-protocol";
import { showNotification } from "../host/notifications.ts";
import { say, type WordKey } from "../words.ts";
import { openPanel } from "./panel.ts";
import type { RelayLink } from "./relay-link.ts";

interface Badge {
  text: string;
  color: string;
  title: WordKey;
}

const BADGES = {
  ready: { text: "", color: "#5b45e0", title: "toolbarShare" },
  disconnected: { text: "!", color: "#b3261e", title: "toolbarDisconnected" },
  disabled: { text: "off", color: "#5f6368", title: "toolbarDisabled" },
  paused: { text: "II", color: "#8f5600", title: "toolbarPaused" },
  user: { text: "✓", color: "#146c43", title: "toolbarShared" },
  agent: { text: "●", color: "#5b45e0", title: "toolbarAgents" },
} satisfies Record<string, Badge>;

async function paint({ text, color, title }: Badge, tabId?: number): Promise<void> {
  // The tab may have closed meanwhile.
  await Promise.all(
    [
      chrome.action.setBadgeText({ tabId, text }),
      chrome.action.setBadgeBackgroundColor({ tabId, color }),
      chrome.action.setBadgeTextColor({ tabId, color: "#fff" }),
      chrome.action.setTitle({ tabId, title: say(title) }),
    ].map(dropFailure),
  );
}

function ownerOf(engine: Engine, tabId: number): TabOwner | undefined {
  return engine.tabs().find((tab) => tab.tabId === tabId)?.owner;
}

export function explainUnshared(error: unknown): void {
  noteFault(error);
  const blocked = error instanceof ToolError && error.code === "blocked_site";
  showNotification("cannot-share", {
    title: say("cannotShare"),
    message: say(blocked ? "cannotShareBlocked" : "cannotSharePage"),
  });
}

async function toggleSharing(engine: Engine, tabId: number): Promise<void> {
  if (ownerOf(engine, tabId)) return engine.withdraw(tabId);
  await engine.share(tabId).catch(explainUnshared);
}

function keepBadges(engine: Engine, link: RelayLink): void {
  /** A tab that has had a badge of its own no longer follows the general one. */
  const painted = new Set<number>();
  const repaint = (): void => {
    const connected = link.connection.state === "connected";
    const running = connected ? "ready" : "disconnected";
    const general = BADGES[!engine.settings().enabled ? "disabled" : engine.isPaused() ? "paused" : running];
    void paint(general);
    for (const { tabId } of engine.tabs()) painted.add(tabId);
    for (const tabId of painted) {
      const owner = ownerOf(engine, tabId);
      // A shared tab always says so, since the sharing holds again as soon as the relay is back.
      const own = owner === "user" || (owner && general === BADGES.ready);
      void paint(own ? BADGES[owner] : general, tabId);
    }
  };
  repaint();
  link.onChange(repaint);
  engine.onChange(repaint);
  chrome.tabs.onRemoved.addListener((tabId) => painted.delete(tabId));
  // A navigation clears a tab's badge.
  chrome.webNavigation.onCommitted.addListener(({ tabId, frameId }) => {
    if (frameId === 0 && painted.delete(tabId)) repaint();
  });
}

export function installToolbar(engine: Promise<Engine>, link: RelayLink): void {
  chrome.action.onClicked.addListener(async ({ id }) => id !== undefined && toggleSharing(await engine, id));
  chrome.commands.onCommand.addListener(async (name, tab) =>
    name === "panel" ? openPanel(tab) : (await engine).stop(),
  );
  void engine.then((ready) => keepBadges(ready, link));
}
