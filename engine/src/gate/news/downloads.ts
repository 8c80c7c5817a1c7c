import { quote, showUrl } from "@hermes-tabs/shared-protocol";
import { isPdfName, type TabDownload } from "../../browser/download-log.ts";
import type { Onlooker } from "./onlooker.ts";

/** Time enough for a download whose file is at hand. */
const BEGIN_WAIT_MS = 1_000;
const MAX_LINES = 5;

export function describeNotBegun({ name, url }: Pick<TabDownload, "name" | "url">): string {
  const which = name ? quote(name, 200) : showUrl(url, 200);
  return `download ${which} has not begun: its server is slow, or the browser holds it back until the user allows this site several downloads. Do not start it again.`;
}

function describe(download: TabDownload, { step }: Onlooker): string {
  if (download.state === "asked") return describeNotBegun(download);
  const named = `download ${quote(download.name, 200)}`;
  if (download.state === "failed") return `${named} failed`;
  // What stands in for that tool reads no downloads.
  const isReadable = isPdfName(download.name) && !step.call.wording.standIns?.get_page_text;
  return isReadable ? `${named} (get_page_text reads it)` : named;
}

/** Words the downloads that the agent may know of and no reply has told in their present state. */
export async function tellDownloads(onlooker: Onlooker, downloads: Iterable<TabDownload>): Promise<string[]> {
  const isOpen = ({ frame, provenance }: TabDownload): boolean =>
    onlooker.mayRead(frame) && provenance.every((site) => onlooker.permit.allows(site, "read"));
  const untold = (): TabDownload[] =>
    [...downloads].filter((each) => each.state !== "dropped" && each.state !== each.told && isOpen(each));
  const waits = onlooker.step.call.progress.interruptedBy({ source: onlooker.tab.cdp.news, check() {} });
  await waits.until(() => untold().every(({ state }) => state !== "asked"), BEGIN_WAIT_MS);
  const telling = untold();
  for (const download of telling) download.told = download.state;
  const more = telling.length > MAX_LINES ? [`and ${telling.length - MAX_LINES} more downloads`] : [];
  return [...telling.slice(0, MAX_LINES).map((download) => describe(download, onlooker)), ...more];
}
