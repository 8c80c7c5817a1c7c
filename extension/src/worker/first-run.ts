import { dropFailure } from "@hermes-tabs/shared-protocol";
import { readPairing } from "./pairing.ts";

/** The browser gives content scripts only to pages that load from now on. */
async function watchPasswordsInOpenTabs(): Promise<void> {
  const tabs = await chrome.tabs.query({ url: ["http://*/*", "https://*/*"], discarded: false });
  await Promise.all(
    tabs
      .flatMap(({ id }) => id ?? [])
      .map((tabId) =>
        chrome.scripting.executeScript({ target: { tabId, allFrames: true }, files: ["dist/content.js"] }),
      )
      .map(dropFailure),
  );
}

/** In place of the blank tab that a launched browser starts with. A reload of the extension finds none. */
async function showWelcome(): Promise<void> {
  const [first] = await chrome.tabs.query({ index: 0 });
  const isBlank = first?.id !== undefined && (first.url || first.pendingUrl) === "about:blank" && first.groupId < 0;
  if (isBlank) await chrome.tabs.update(first.id, { url: chrome.runtime.getURL("dist/welcome.html") });
}

export function prepareFirstRun(): void {
  chrome.runtime.onInstalled.addListener(async ({ reason }) => {
    void watchPasswordsInOpenTabs();
    const { secret, launched } = await readPairing();
    if (launched) await showWelcome();
    else if (reason === "install" && !secret) await chrome.runtime.openOptionsPage();
  });
}
