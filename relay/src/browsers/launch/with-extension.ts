import { join } from "node:path";
import type { Config } from "../../home/config.ts";
import { writeExtensionCopy } from "../../home/extension-copy.ts";
import { writePrivateFile } from "../../home/stored.ts";
import { sendCommand } from "./pipe.ts";
import { type LaunchedBrowser, launchBrowser } from "./process.ts";

/** Opens a browser with the extension in it, on a profile that lasts in the home folder. */
export async function launchWithExtension(
  executable: string,
  { home, browser: { headless, args } }: Config,
  pairing: { address: string; secret: string },
): Promise<LaunchedBrowser> {
  const extensionDir = join(home, "launched", "extension");
  writeExtensionCopy(extensionDir, { ...pairing, launched: true });
  const profileDir = join(home, "launched", "profile");
  // Without developer mode, an unpacked extension that reloads itself is turned off.
  const preferences = JSON.stringify({ extensions: { ui: { developer_mode: true } } });
  writePrivateFile(join(profileDir, "Default", "Preferences"), preferences, { keepExisting: true });
  const launch = (flag: string): Promise<LaunchedBrowser> =>
    launchBrowser({ executable, profileDir, headless, args: [flag, ...args] });

  const browser = await launch("--enable-unsafe-extension-debugging");
  try {
    await Promise.race([sendCommand(browser.pipe, "Extensions.loadUnpacked", { path: extensionDir }), browser.exited]);
    return browser;
  } catch {
    // Older browsers lack the command. The flag cannot be the first choice: branded Chrome ignores it since 137.
    await browser.close();
    return launch(`--load-extension=${extensionDir}`);
  }
}
