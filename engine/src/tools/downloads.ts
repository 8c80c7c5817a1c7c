import { type downloads, MAX_DOWNLOAD_BYTES, quote, showUrl, ToolError } from "@hermes-tabs/shared-protocol";
import { toBase64 } from "../../common/base64.ts";
import type { DownloadInfo } from "../base/ports.ts";
import type { Handler, Outcome } from "../gate/handler.ts";
import { describeNotBegun } from "../gate/news/downloads.ts";
import type { Desk } from "../gate/powers/desk.ts";
import type { Downloads } from "../steps/logs/downloads.ts";

const MAX_LISTED = 80;
const MAX_NOT_BEGUN = 5;
const FINISH_WAIT_MS = 20_000;
const POLL_MS = 100;

function showDownload({ id, name, state, bytes, url }: DownloadInfo): string {
  return `id=${id} ${quote(name, 150)} ${state} ${bytes} B ${showUrl(url, 200)}`;
}

async function fetchDownload(desk: Desk, log: Downloads, id: string): Promise<Outcome> {
  const { progress } = desk;
  const limitMs = Math.min(FINISH_WAIT_MS, progress.remainingMs() / 2);
  const download = await progress.retry({ waitsFor: "the download", limitMs, pauseMs: POLL_MS }, async () => {
    const found = (await log.of(desk)).find((each) => each.id === id);
    if (found) return found.state === "running" && found.bytes <= MAX_DOWNLOAD_BYTES ? undefined : found;
    throw new ToolError("invalid_input", {
      cause: `You have no download ${quote(id, 40)}.`,
      next: "List them without an id.",
    });
  });
  if (!download) {
    throw new ToolError("timeout", {
      cause: "The file is still downloading.",
      next: "Call again later. If its size stands still, ask the user whether the browser holds it back as unsafe.",
    });
  }
  const { name, state, bytes } = download;
  if (bytes > MAX_DOWNLOAD_BYTES) {
    throw new ToolError("too_large", {
      cause: `${quote(name, 80)} is over ${MAX_DOWNLOAD_BYTES / 2 ** 20} MB.`,
      next: "Ask the user to take it from the browser's download folder.",
    });
  }
  if (state === "failed")
    throw new ToolError("navigation_failed", {
      cause: `The download of ${quote(name, 80)} failed.`,
      next: "Start it again.",
    });
  return {
    lines: [showDownload(download)],
    files: [{ name, data: toBase64(await download.read()), folder: "downloads" }],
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
