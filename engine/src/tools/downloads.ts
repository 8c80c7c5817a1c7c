import { type downloads, MAX_DOWNLOAD_BYTES, quote, ToolError, type ToolReply } from "@hermes-tabs/shared-protocol";
import { toBase64 } from "../../common/base64.ts";
import type { DownloadInfo, DownloadsPort } from "../base/ports.ts";
import { within } from "../base/waiting.ts";
import { mayShow } from "../browser/provenance.ts";
import { showUrl } from "../gate/compose.ts";
import type { Desk, DeskHandler } from "../gate/handler.ts";

const MAX_LISTED = 80;
const FINISH_WAIT_MS = 20_000;
const POLL_MS = 100;

async function ownDownloads(desk: Desk): Promise<DownloadInfo[]> {
  const all = await desk.services.logs.downloads.of(desk.call.session);
  return all.filter(({ provenance }) => mayShow(desk.permitFor(undefined), provenance));
}

function showDownload({ id, name, state, bytes, url }: DownloadInfo): string {
  return `id=${id} ${quote(name, 150)} ${state} ${bytes} B ${showUrl(url, 200)}`;
}

async function fetchDownload(desk: Desk, port: DownloadsPort, id: string): Promise<ToolReply> {
  const untilMs = Date.now() + Math.min(FINISH_WAIT_MS, desk.call.remainingMs() / 2);
  for (;;) {
    const download = (await ownDownloads(desk)).find((each) => each.id === id);
    if (!download)
      throw new ToolError("invalid_input", {
        cause: `You have no download ${quote(id, 40)}.`,
        next: "List them without an id.",
      });
    const { name, state, bytes } = download;
    if (bytes > MAX_DOWNLOAD_BYTES) {
      throw new ToolError("too_large", {
        cause: `${quote(name, 80)} is over ${MAX_DOWNLOAD_BYTES / 2 ** 20} MB.`,
        next: "Ask the user to take it from the browser's download folder.",
      });
    }
    if (state === "complete")
      return {
        text: showDownload(download),
        files: [{ name, data: toBase64(await port.read(id)), folder: "downloads" }],
      };
    if (state === "failed")
      throw new ToolError("navigation_failed", {
        cause: `The download of ${quote(name, 80)} failed.`,
        next: "Start it again.",
      });
    if (Date.now() > untilMs)
      throw new ToolError("timeout", {
        cause: `${quote(name, 80)} is still downloading.`,
        next: "Call again later. If its size stands still, ask the user whether the browser holds it back as unsafe.",
      });
    await within(undefined, { signal: desk.call.signal, timeoutMs: POLL_MS });
  }
}

export const useDownloads: DeskHandler<typeof downloads> = {
  async atDesk(desk, { id }) {
    if (id !== undefined) return fetchDownload(desk, desk.services.host.downloads, id.trim().replace(/^id=/, ""));
    const all = await ownDownloads(desk);
    const note = all.length > MAX_LISTED ? [`The last ${MAX_LISTED} of ${all.length} downloads.`] : [];
    return { text: [...note, ...all.slice(-MAX_LISTED).map(showDownload)].join("\n") || "You have no downloads." };
  },
};
