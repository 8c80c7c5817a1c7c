import { spawnSync } from "node:child_process";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { messageOf } from "@hermes-tabs/shared-protocol";
import which from "which";
import { say } from "../../terminal.ts";
import { DOWNLOAD_DIR, installedBrowser, noBrowser } from "./find.ts";

async function installDebianPackage(): Promise<string | undefined> {
  if (process.getuid?.() !== 0 || !which.sync("apt-get", { nothrow: true })) return undefined;
  say("No browser is installed. Installing the chromium package…");
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  // One source that is out of reach fails the update, and the package may still be had from another.
  for (const args of [["update"], ["install", "-y", "chromium"]]) {
    spawnSync("apt-get", ["-q", ...args], { env, stdio: ["ignore", process.stderr, process.stderr] });
  }
  return installedBrowser();
}

async function downloadChromeForTesting(): Promise<string> {
  const { Browser, BrowserPlatform, detectBrowserPlatform, install, resolveBuildId } = await import(
    "@puppeteer/browsers"
  );
  const platform = detectBrowserPlatform();
  // For Linux on ARM, the library would fetch the build for x86.
  if (!platform || platform === BrowserPlatform.LINUX_ARM) throw noBrowser();
  try {
    const buildId = await resolveBuildId(Browser.CHROME, platform, "stable");
    say(`No browser is installed. Downloading Chrome for Testing to ${DOWNLOAD_DIR}…`);
    // The library would refuse to go on from what a download that was cut off has left.
    await rm(join(DOWNLOAD_DIR, Browser.CHROME), { recursive: true, force: true });
    return (await install({ browser: Browser.CHROME, buildId, cacheDir: DOWNLOAD_DIR })).executablePath;
  } catch (error) {
    throw noBrowser(`, and the download failed (${messageOf(error).replace(/\s+/g, " ")})`);
  }
}

/** Gets a browser if there is none, and gives its path. */
export async function ensureBrowser(): Promise<string> {
  return (await installedBrowser()) ?? (await installDebianPackage()) ?? downloadChromeForTesting();
}
