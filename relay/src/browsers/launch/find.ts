import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import envPaths from "env-paths";
import which from "which";
import { Failure } from "../../failure.ts";
import { snapNameOf } from "./snap.ts";

/** Where `browser --install` puts Chrome for Testing. */
export const DOWNLOAD_DIR = envPaths("hermes-tabs", { suffix: "" }).cache;

const ON_PATH = [
  "chromium",
  "google-chrome",
  "google-chrome-stable",
  "chromium-browser",
  "brave-browser",
  "brave",
  "microsoft-edge",
];
const MAC_APPS = ["Google Chrome", "Chromium", "Brave Browser", "Microsoft Edge"];
const WINDOWS_PROGRAMS = [
  "Google/Chrome/Application/chrome.exe",
  "Chromium/Application/chrome.exe",
  "BraveSoftware/Brave-Browser/Application/brave.exe",
  "Microsoft/Edge/Application/msedge.exe",
];

function usualPlaces(): string[] {
  if (process.platform === "darwin") {
    const folders = ["/Applications", join(homedir(), "Applications")];
    return MAC_APPS.flatMap((app) => folders.map((folder) => join(folder, `${app}.app`, "Contents", "MacOS", app)));
  }
  if (process.platform === "win32") {
    const folders = ["LOCALAPPDATA", "PROGRAMFILES", "PROGRAMFILES(X86)"].flatMap((name) => process.env[name] ?? []);
    return WINDOWS_PROGRAMS.flatMap((program) => folders.map((folder) => join(folder, program)));
  }
  return ON_PATH;
}

export async function installedBrowser(): Promise<string | undefined> {
  const installed = usualPlaces().flatMap((place) => which.sync(place, { nothrow: true }) ?? []);
  const best = installed.find((path) => !snapNameOf(path)) ?? installed[0];
  if (best) return best;
  if (!existsSync(DOWNLOAD_DIR)) return undefined;
  const { getInstalledBrowsers } = await import("@puppeteer/browsers");
  const downloaded = await getInstalledBrowsers({ cacheDir: DOWNLOAD_DIR });
  // A download that was cut off leaves its folder behind.
  return downloaded.map(({ executablePath }) => executablePath).findLast((path) => existsSync(path));
}

export function noBrowser(more = ""): Failure {
  return new Failure(
    `No browser is installed${more}. Install Chrome, Chromium, Brave or Edge (Debian: sudo apt install chromium), or name one with --browser-path.`,
  );
}

/** The program that the person named, or the first that is installed. */
export async function findBrowser(named: string | undefined): Promise<string> {
  const path = named === undefined ? await installedBrowser() : which.sync(named, { nothrow: true });
  if (path) return path;
  if (named === undefined) throw noBrowser();
  throw new Failure(`There is no browser program at ${named}. Check --browser-path and HERMES_TABS_BROWSER_PATH.`);
}
