import { type DownloadInfo, type DownloadsPort, pickDownload } from "@hermes-tabs/engine";
import { quote, ToolError } from "@hermes-tabs/shared-protocol";

const STATES = { in_progress: "running", complete: "complete", interrupted: "failed" } as const;
/** Far enough back for any download that a sign can stand for. */
const SEARCH_BACK_MS = 60_000;

function describe({ id, filename, finalUrl, url, state, bytesReceived }: chrome.downloads.DownloadItem): DownloadInfo {
  const name = filename.split(/[/\\]/).at(-1) ?? "";
  return { id: `d${id}`, name, url: finalUrl || url, state: STATES[state], bytes: bytesReceived };
}

export function createDownloads(): DownloadsPort {
  return {
    async find(sign) {
      const items = await chrome.downloads.search({ startedAfter: new Date(sign.atMs - SEARCH_BACK_MS).toISOString() });
      const item = pickDownload(sign, items, (each) => ({
        urls: [each.url, each.finalUrl],
        atMs: Date.parse(each.startTime),
      }));
      return item && describe(item);
    },
    async read(id) {
      const [item] = await chrome.downloads.search({ id: Number(id.slice(1)) });
      const path = item?.filename ?? "";
      const address = new URL("file:///");
      address.pathname = path.replaceAll("%", "%25");
      try {
        return new Uint8Array(await (await fetch(address)).arrayBuffer());
      } catch {
        throw new ToolError("unsupported", {
          cause: `The extension cannot read ${quote(path)} on the browser's machine: it was moved, or file access is off.`,
          next: 'Ask the user to turn on "Allow access to file URLs" in the extension\'s details.',
        });
      }
    },
    save: (name, url) =>
      chrome.downloads.download({ url, filename: name.replace(/[^\p{L}\p{N} .-]|^\.+/gu, "_") }).then(
        () => true,
        () => false,
      ),
  };
}
