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

export function prepareFirstRun(): void {
  chrome.runtime.onInstalled.addListener(async ({ reason }) => {
    void watchPasswordsInOpenTabs();
    if (reason === "install" && !(await readPairing()).secret) await chrome.runtime.openOptionsPage();
  });
}
