import { keepNewest, MAX_DOWNLOAD_BYTES, quote, ToolError } from "@hermes-tabs/shared-protocol";
import type { DownloadInfo, DownloadSign, DownloadsPort } from "../../base/ports.ts";
import { startOfUrl, type TabDownload } from "../../browser/download-log.ts";
import { type Provenance, provenanceOf } from "../../browser/provenance.ts";
import type { TabKeeper } from "../../browser/tab-keeper.ts";
import type { Desk } from "../../gate/powers/desk.ts";
import type { Grants } from "../../state/grants.ts";

interface Claim extends DownloadSign {
  session: string;
  provenance: Provenance;
}

type Asker = Pick<Desk, "session" | "progress" | "mayShow">;
type Download = DownloadInfo & { read(): Promise<Uint8Array> };

/** Over all agents. */
const MAX_CLAIMS = 500;
const FINISH_WAIT_MS = 20_000;
const POLL_MS = 100;

/** Which agent caused which download. The browser knows the files, but not the tab that asked for them. */
export class Downloads {
  readonly #claims: Claim[] = [];
  /** With the session that asked for each. */
  readonly #asked = new Map<TabDownload, string>();
  readonly #port: DownloadsPort;

  constructor(port: DownloadsPort, tabs: TabKeeper, grants: Grants) {
    this.#port = port;
    tabs.created.on(({ cdp, frames, downloads, tabId, clock }) => {
      const sessionNow = (): string | undefined =>
        grants.isHandedOver(tabId) ? undefined : (grants.get(tabId)?.session ?? tabs.actorIn(tabId));
      const claim = (urlStart: string, provenance: Provenance, session: string | undefined): void => {
        if (session === undefined || grants.isHandedOver(tabId)) return;
        this.#claims.push({ tabId, urlStart, atMs: clock.now(), session, provenance });
        keepNewest(this.#claims, MAX_CLAIMS);
      };
      downloads.changed.on((download) => {
        // A slow download begins long after the input that asked for it.
        const session = this.#asked.get(download) ?? sessionNow();
        this.#asked.delete(download);
        if (download.state === "begun") claim(download.url, download.provenance, session);
        if (download.state === "asked" && session !== undefined) this.#asked.set(download, session);
        keepNewest(this.#asked, MAX_CLAIMS);
      });
      // A tab that opens only to download is gone before a debugger reaches it.
      cdp.on("Page.windowOpen", ({ url }) => {
        if (url.startsWith("http")) claim(startOfUrl(url), provenanceOf([frames.top], url), sessionNow());
      });
    });
    tabs.lost.on((tabId) => {
      for (const download of this.#asked.keys())
        if (download.frame.lineage().at(-1) === tabs.peek(tabId)?.frames.top) this.#asked.delete(download);
    });
  }

  /** Those that the agent asked for and may know of, and that have not begun. */
  notBegun(desk: Desk): TabDownload[] {
    return [...this.#asked].flatMap(([download, session]) =>
      session === desk.session && desk.mayShow(download.provenance) ? download : [],
    );
  }

  /** Those that the agent caused and may read, oldest first. */
  async of(desk: Asker, only?: { tabId: number; sinceMs: number }): Promise<Download[]> {
    const own = this.#claims.filter(
      ({ session, tabId, atMs }) =>
        session === desk.session && (!only || (tabId === only.tabId && atMs >= only.sinceMs)),
    );
    const found = await Promise.all(
      own.map(async (claim) => {
        const info = await this.#port.find(claim);
        if (!info || !desk.mayShow([...claim.provenance, ...provenanceOf([], info.url)])) return [];
        return { ...info, read: () => this.#port.read(info.id) };
      }),
    );
    return [...new Map(found.flat().map((download) => [download.id, download])).values()];
  }

  /** Waits until the file is whole. */
  async finished(desk: Asker, id: string): Promise<Download> {
    const { progress } = desk;
    const limitMs = Math.min(FINISH_WAIT_MS, progress.remainingMs() / 2);
    const download = await progress.retry({ waitsFor: "the download", limitMs, pauseMs: POLL_MS }, async () => {
      const found = (await this.of(desk)).find((each) => each.id === id);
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
    return download;
  }
}
