import { type downloads, quote, showUrl } from "@hermes-tabs/shared-protocol";
import { toBase64 } from "../../common/base64.ts";
import type { DownloadInfo } from "../base/ports.ts";
import type { Handler, Outcome } from "../gate/handler.ts";
import { describeNotBegun } from "../gate/news/downloads.ts";
import type { Desk } from "../gate/powers/desk.ts";
import type { Downloads } from "../steps/logs/downloads.ts";

const MAX_LISTED = 80;
const MAX_NOT_BEGUN = 5;

function showDownload({ id, name, state, bytes, url }: DownloadInfo): string {
  return `id=${id} ${quote(name, 150)} ${state} ${bytes} B ${showUrl(url, 200)}`;
}

async function fetchDownload(desk: Desk, log: Downloads, id: string): Promise<Outcome> {
  const download = await log.finished(desk, id);
  return {
    lines: [showDownload(download)],
    files: [{ name: download.name, data: toBase64(await download.read()), folder: "downloads" }],
  };
}

export const useDownloads = (log: Downloads): Handler<typeof downloads> => ({
  async read(desk, { id }) {
    if (id !== undefined) return fetchDownload(desk, log, id.trim().replace(/^id=/, ""));
    const all = await log.of(desk);
    const note = all.length > MAX_LISTED ? `The last ${MAX_LISTED} of ${all.length} downloads.` : "";
    const lines = [
      ...all.slice(-MAX_LISTED).map(showDownload),
      ...log.notBegun(desk).slice(-MAX_NOT_BEGUN).map(describeNotBegun),
    ];
    return { lines: lines.length > 0 ? [note, ...lines] : ["You have no downloads."] };
  },
});
