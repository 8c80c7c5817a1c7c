import puppeteer, { type Browser } from "puppeteer-core";
import { chromiumPath, OFFLINE_FLAGS, SANDBOX_FLAGS, tieToOurLife, WAIT_LIMIT_MS } from "../harness/index.ts";

/** A real browser that the relay did not launch. Puppeteer leaves a tab alone until it is asked for its `Page`. */
export async function launchRemoteChromium(): Promise<Browser> {
  const browser = await puppeteer.launch({
    executablePath: chromiumPath(),
    timeout: 2 * WAIT_LIMIT_MS,
    args: [...OFFLINE_FLAGS, ...SANDBOX_FLAGS],
  });
  tieToOurLife(browser.process());
  return browser;
}

export function urlsOpenIn(browser: Browser): string[] {
  return browser.targets().flatMap((target) => (target.type() === "page" ? target.url() : []));
}
