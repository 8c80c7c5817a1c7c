import { Failure } from "../../failure.ts";

/** As in the extension's manifest. Older ones lack events that tell a navigation from a download, and a dialog's frame. */
const OLDEST_CHROMIUM = 140;

export class BrowserTooOld extends Failure {}

/** `product` is what `Browser.getVersion` gives, such as `Chrome/140.0.7339.80`. */
export function requireRecentBrowser(product: string): void {
  const version = Number(/\/(\d+)\./.exec(product)?.[1]);
  if (version < OLDEST_CHROMIUM) {
    throw new BrowserTooOld(`This browser is Chromium ${version}, and hermes-tabs needs ${OLDEST_CHROMIUM} or newer.`);
  }
}
