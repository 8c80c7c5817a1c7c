import type { Engine } from "@hermes-tabs/engine";
import { noteFault } from "@hermes-tabs/shared-protocol";
import type { PanelWish } from "../messages.ts";

/** The browser allows this only in the very turn in which it tells of the person's gesture. */
export function openPanel(tab: chrome.tabs.Tab | undefined): void {
  if (tab) chrome.sidePanel.open({ windowId: tab.windowId }).catch(noteFault);
}

/** For the button in the page's bar. A page that no agent works in has no bar, and is not heard. */
export function hearPanelWishes(engine: Promise<Engine>): void {
  let ready: Engine | undefined;
  void engine.then((started) => {
    ready = started;
  });
  chrome.runtime.onMessage.addListener(({ wantsPanel }: Partial<PanelWish>, { tab }) => {
    if (wantsPanel && ready?.tabs().some(({ tabId }) => tabId === tab?.id)) openPanel(tab);
    return false;
  });
}
