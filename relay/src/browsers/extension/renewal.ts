import { noteFault, quote, SILENCE_LIMIT_MS } from "@hermes-tabs/shared-protocol";
import type { KnownBrowsers } from "../../home/known-browsers.ts";
import { say } from "../../terminal.ts";
import type { BrowserRegistry } from "../registry.ts";

/** A browser keeps running the code that it loaded. So after an update, each is told to reload when it first connects. */
export function reloadOutdatedExtensions(browsers: BrowserRegistry, known: KnownBrowsers): void {
  browsers.on("added", (browser) => {
    const { id, name } = browser.status();
    if (!known.takeOutdatedMark(id)) return;
    // Calls wait for the new code, rather than be cut off by the reload.
    browsers.remove(browser);
    say(`The extension was updated. Reloading it in ${quote(name)}; settings stay, and tabs must be shared again.`);
    browser.request("reload", {}, AbortSignal.timeout(SILENCE_LIMIT_MS)).catch((error: unknown) => {
      noteFault(error);
      return browser.close();
    });
  });
}
