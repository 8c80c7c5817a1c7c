import { join } from "node:path";
import { messageOf } from "@hermes-tabs/shared-protocol";
import { Failure } from "../../failure.ts";
import type { Config } from "../../home/config.ts";
import { writeExtensionCopy } from "../../home/extension-copy.ts";
import { readTextFile, writePrivateFile } from "../../home/stored.ts";
import { type LaunchedBrowser, launchBrowser } from "./process.ts";

/** Opens a browser with the extension in it, on a profile that lasts in the home folder. */
export async function launchWithExtension(
  executable: string,
  { home, browser: { headless, args } }: Config,
  pairing: { address: string; secret: string },
): Promise<LaunchedBrowser> {
  const extensionDir = join(home, "launched", "extension");
  const pairingPath = join(extensionDir, "pairing.json");
  const earlierPairing = readTextFile(pairingPath);
  writeExtensionCopy(extensionDir, { ...pairing, launched: true });
  const profileDir = join(home, "launched", "profile");
  // Without developer mode, an unpacked extension that reloads itself is turned off.
  const preferences = JSON.stringify({ extensions: { ui: { developer_mode: true } } });
  writePrivateFile(join(profileDir, "Default", "Preferences"), preferences, { keepExisting: true });
  const flags = ["--enable-unsafe-extension-debugging", ...args];
  const browser = await launchBrowser({ executable, profileDir, headless, args: flags }).catch((error: unknown) => {
    // The profile may be in use by another relay's browser, which has to stay with that relay.
    if (earlierPairing) writePrivateFile(pairingPath, earlierPairing);
    throw error;
  });
  try {
    // Branded Chrome ignores `--load-extension`.
    await browser.connection.send("Extensions.loadUnpacked", { path: extensionDir });
    return browser;
  } catch (error) {
    await browser.close();
    throw new Failure(
      `${executable} did not load the extension (${messageOf(error)}). Update it, or name another browser with --browser-path.`,
    );
  }
}
