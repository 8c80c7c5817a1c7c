import { keepNewest } from "@hermes-tabs/shared-protocol";
import type { DownloadInfo, DownloadSign, DownloadsPort } from "../../base/ports.ts";
import { type Provenance, provenanceOf } from "../../browser/provenance.ts";
import type { TabKeeper } from "../../browser/tab-keeper.ts";
import type { Desk } from "../../gate/powers/desk.ts";
import type { Grants } from "../../state/grants.ts";
import { startOfUrl } from "./download-signs.ts";

interface Claim extends DownloadSign {
  session: string;
  provenance: Provenance;
}

/** Over all agents. */
const MAX_CLAIMS = 500;

/** Which agent caused which download. The browser knows the files, but not the tab that asked for them. */
export class Downloads {
  readonly #claims: Claim[] = [];
  readonly #port: DownloadsPort;

  constructor(port: DownloadsPort, tabs: TabKeeper, grants: Grants) {
    this.#port = port;
    tabs.created.on(({ cdp, frames, tabId, clock }) => {
      const claim = (url: string, frameId: string | undefined): void => {
        const session = grants.get(tabId)?.session ?? tabs.actorIn(tabId);
        if (session === undefined || grants.isHandedOver(tabId)) return;
        const urlStart = startOfUrl(url);
        const provenance = provenanceOf([frames.get(frameId) ?? frames.top], urlStart);
        this.#claims.push({ tabId, urlStart, atMs: clock.now(), session, provenance });
        keepNewest(this.#claims, MAX_CLAIMS);
      };
      cdp.on("Page.downloadWillBegin", ({ url, frameId }) => claim(url, frameId));
      // A tab that opens only to download is gone before a debugger reaches it.
      cdp.on("Page.windowOpen", ({ url }) => url.startsWith("http") && claim(url, undefined));
    });
  }

  /** Those that the agent caused and may read, oldest first. */
  async of(desk: Desk): Promise<(DownloadInfo & { read(): Promise<Uint8Array> })[]> {
    const own = this.#claims.filter((claim) => claim.session === desk.session);
    const found = await Promise.all(
      own.map(async (claim) => {
        const info = await this.#port.find(claim);
        if (!info || !desk.mayShow([...claim.provenance, ...provenanceOf([], info.url)])) return [];
        return { ...info, read: () => this.#port.read(info.id) };
      }),
    );
    return [...new Map(found.flat().map((download) => [download.id, download])).values()];
  }
}
