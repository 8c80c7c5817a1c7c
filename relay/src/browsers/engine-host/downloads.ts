import { randomUUID } from "node:crypto";
import { readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  type DownloadInfo,
  type DownloadSign,
  type DownloadsPort,
  pickDownload,
  startOfUrl,
} from "@hermes-tabs/engine";
import { dropFailure, noteFault, ToolError } from "@hermes-tabs/shared-protocol";
import type { Lease } from "../sources/places.ts";

interface Download extends DownloadInfo {
  guid: string;
  atMs: number;
}

/** The downloads that one place's connection reported, and the folder in which that place saves its own. */
interface Shelf {
  tabIds: Set<number>;
  folder: string;
  downloads: Download[];
}

const MAX_DOWNLOADS_PER_PLACE = 500;
const STATES = { inProgress: "running", completed: "complete", canceled: "failed" } as const;

/** Each place downloads into a folder of its own, which goes when the place does. */
export class HostedDownloads implements DownloadsPort {
  readonly #shelves = new Map<Lease, Shelf>();
  #lastNumber = 0;

  async watch(lease: Lease): Promise<void> {
    const { connection, contextId, downloadPath } = lease.place;
    const folder = join(tmpdir(), `hermes-tabs-downloads-${randomUUID()}`);
    const downloads: Download[] = [];
    this.#shelves.set(lease, { tabIds: new Set(), folder, downloads });
    const stopEvents = connection.onEvent(({ method, params }) => {
      if (method === "Browser.downloadWillBegin") {
        const { guid, url, suggestedFilename: name } = params;
        const id = `d${++this.#lastNumber}`;
        downloads.push({ id, guid, name, url: startOfUrl(url), state: "running", bytes: 0, atMs: Date.now() });
        if (downloads.length > MAX_DOWNLOADS_PER_PLACE) downloads.shift();
      } else if (method === "Browser.downloadProgress") {
        const download = downloads.find(({ guid }) => guid === params.guid);
        if (download) Object.assign(download, { state: STATES[params.state], bytes: params.receivedBytes });
      }
    });
    lease.ended.addEventListener("abort", () => {
      stopEvents();
      this.#shelves.delete(lease);
      rm(folder, { recursive: true, force: true }).catch(noteFault);
    });
    const behavior = { behavior: "allowAndName", downloadPath: downloadPath ?? folder, eventsEnabled: true } as const;
    // A provider may keep downloads to itself; the session works without them.
    await connection.send("Browser.setDownloadBehavior", { ...behavior, browserContextId: contextId }).catch(noteFault);
  }

  /** A tab's downloads outlast the tab. */
  noteTab(lease: Lease, tabId: number): void {
    this.#shelves.get(lease)?.tabIds.add(tabId);
  }

  async find(sign: DownloadSign): Promise<DownloadInfo | undefined> {
    const shelf = [...this.#shelves.values()].find(({ tabIds }) => tabIds.has(sign.tabId));
    return pickDownload(sign, shelf?.downloads ?? [], ({ url, atMs }) => ({ urls: [url], atMs }));
  }

  async read(id: string): Promise<Uint8Array> {
    for (const { folder, downloads } of this.#shelves.values()) {
      const download = downloads.find((each) => each.id === id);
      const bytes = download && (await dropFailure(readFile(join(folder, download.guid))));
      if (bytes) return bytes;
    }
    throw new ToolError("unsupported", {
      cause: "This backend's browser keeps its downloads on another machine than the relay's.",
      next: "Use the local backend to fetch files.",
    });
  }
}
