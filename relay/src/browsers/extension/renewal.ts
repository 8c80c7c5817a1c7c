import { noteFault, quote, SILENCE_LIMIT_MS } from "@hermes-tabs/shared-protocol";
import { say } from "../../terminal.ts";
import type { BrowserRegistry } from "../registry.ts";

/** A browser keeps running the code that it loaded. So after an update, each is told to reload when it first connects. */
export function reloadEachExtensionOnce(browsers: BrowserRegistry): void {
  const reloaded = new Set<string>();
  browsers.on("added", (browser) => {
    const { id, name, backend, launched } = browser.status();
    if (backend !== "extension" || launched || reloaded.has(id)) return;
    reloaded.add(id);
    // Calls wait for the new code, rather than be cut off by the reload.
    browsers.remove(browser);
    say(`The extension was updated. Reloading it in ${quote(name)}; settings stay, and tabs must be shared again.`);
    browser.request("reload", {}, AbortSignal.timeout(SILENCE_LIMIT_MS)).catch((error: unknown) => {
      noteFault(error);
      return browser.close();
    });
  });
}
