import type { DownloadSign } from "../../base/ports.ts";
import { startOfUrl } from "../../browser/download-log.ts";

/** A download dates from its request, which a slow server answers long before the tab reports it. */
const EARLIEST_MS = -60_000;
const LATEST_MS = 5_000;

/** Of the browser's downloads, the one that a sign stands for: of that address, and nearest in time. */
export function pickDownload<Item>(
  { urlStart, atMs }: DownloadSign,
  items: Item[],
  factsOf: (item: Item) => { urls: string[]; atMs: number },
): Item | undefined {
  const fitting = items.flatMap((item) => {
    const facts = factsOf(item);
    const offsetMs = facts.atMs - atMs;
    const sameUrl = facts.urls.some((url) => startOfUrl(url) === urlStart);
    return sameUrl && offsetMs > EARLIEST_MS && offsetMs < LATEST_MS ? { item, distanceMs: Math.abs(offsetMs) } : [];
  });
  return fitting.sort((one, other) => one.distanceMs - other.distanceMs)[0]?.item;
}
