import { existsSync } from "node:fs";
import { join } from "node:path";
import { messageOf, noteFault, type PairingFile } from "@hermes-tabs/shared-protocol";
import { Failure } from "../../failure.ts";
import type { Config } from "../../home/config.ts";
import { writeExtensionCopy } from "../../home/extension-copy.ts";
import { readTextFile, writePrivateFile } from "../../home/stored.ts";
import type { CdpConnection } from "../cdp/connection.ts";
import { type LaunchedBrowser, launchBrowser } from "./process.ts";
import { withinReachOf } from "./snap.ts";

/**
 * Without it, an unpacked extension that reloads itself is turned off. Windows and macOS undo a preference that
 * another program wrote, so the browser's own page sets it.
 */
async function turnDeveloperModeOn(connection: CdpConnection): Promise<void> {
  const { targetId } = await connection.send("Target.createTarget", { url: "about:blank", background: true });
  try {
    const { sessionId } = await connection.send("Target.attachToTarget", { targetId, flatten: true });
    await connection.send("Page.navigate", { url: "chrome://extensions" }, sessionId);
    const expression = "chrome.developerPrivate.updateProfileConfiguration({ inDeveloperMode: true })";
    await connection.send("Runtime.evaluate", { expression, awaitPromise: true }, sessionId);
  } finally {
    await connection.send("Target.closeTarget", { targetId });
  }
}

/** Opens a browser with the extension in it, on a profile that lasts in the home folder. */
export async function launchWithExtension(
  executable: string,
  { home, browser: { headless, args } }: Config,
  pairing: Omit<PairingFile, "version" | "launched">,
): Promise<LaunchedBrowser> {
  const folder = withinReachOf(executable, join(home, "launched"));
  const extensionDir = join(folder, "extension");
  const pairingPath = join(extensionDir, "pairing.json");
  const earlierPairing = readTextFile(pairingPath);
  writeExtensionCopy(extensionDir, { ...pairing, launched: true });
  const profileDir = join(folder, "profile");
  const isNewProfile = !existsSync(join(profileDir, "Default", "Preferences"));
  const flags = ["--enable-unsafe-extension-debugging", ...args];
  const browser = await launchBrowser({ executable, profileDir, headless, args: flags }).catch((error: unknown) => {
    // The profile may be in use by another relay's browser, which has to stay with that relay.
    if (earlierPairing) writePrivateFile(pairingPath, earlierPairing);
    throw error;
  });
  try {
    if (isNewProfile) await turnDeveloperModeOn(browser.connection).catch(noteFault);
    // Branded Chrome ignores `--load-extension`.
    const load = (): Promise<unknown> => browser.connection.send("Extensions.loadUnpacked", { path: extensionDir });
    await load();
    // The first load runs the worker that the profile has stored, which may be of an older build. A second drops that.
    if (!isNewProfile) await load();
    return browser;
  } catch (error) {
    await browser.close();
    throw new Failure(
      `${executable} did not load the extension (${messageOf(error)}). Update it, or name another browser with --browser-path.`,
    );
  }
}
