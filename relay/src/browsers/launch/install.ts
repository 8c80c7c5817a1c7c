import { spawnSync } from "node:child_process";
import { messageOf } from "@hermes-tabs/shared-protocol";
import { Failure } from "../../failure.ts";
import { say } from "../../terminal.ts";
import { DOWNLOAD_DIR, installedBrowser, WHAT_TO_INSTALL } from "./find.ts";

function aptGet(...args: string[]): boolean {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  return spawnSync("apt-get", ["-qq", ...args], { env, stdio: "ignore" }).status === 0;
}

async function installDebianPackage(): Promise<string | undefined> {
  if (process.getuid?.() !== 0 || !aptGet("update")) return undefined;
  say("No browser is installed. Installing the chromium package…");
  aptGet("install", "-y", "chromium");
  return installedBrowser();
}

async function downloadChromeForTesting(): Promise<string> {
  const { Browser, BrowserPlatform, detectBrowserPlatform, install, resolveBuildId } = await import(
    "@puppeteer/browsers"
  );
  try {
    const buildId = await resolveBuildId(Browser.CHROME, detectBrowserPlatform() ?? BrowserPlatform.LINUX, "stable");
    say(`No browser is installed. Downloading Chrome for Testing to ${DOWNLOAD_DIR}…`);
    return (await install({ browser: Browser.CHROME, buildId, cacheDir: DOWNLOAD_DIR })).executablePath;
  } catch (error) {
    throw new Failure(`No browser is installed, and the download failed (${messageOf(error)}). ${WHAT_TO_INSTALL}`);
  }
}

/** Gets a browser if there is none, and gives its path. */
export async function ensureBrowser(): Promise<string> {
  return (await installedBrowser()) ?? (await installDebianPackage()) ?? downloadChromeForTesting();
}
