import { keepNewest } from "@hermes-tabs/shared-protocol";
import type { DownloadInfo, DownloadSign } from "../../base/ports.ts";
import { type Provenance, provenanceOf } from "../../browser/provenance.ts";
import type { Tab } from "../../browser/tab.ts";
import type { Services } from "../../services.ts";
import { startOfUrl } from "./download-signs.ts";

interface Claim extends DownloadSign {
  session: string;
  provenance: Provenance;
}

/** Over all agents. */
const MAX_CLAIMS = 500;

/** Which agent caused which download. The browser knows the files, but not the tab that asked for them. */
export class Downloads {
  private readonly claims: Claim[] = [];

  constructor(private readonly services: () => Services) {}

  follow({ cdp, frames, tabId }: Tab): void {
    const claim = (url: string, frameId: string | undefined): void => {
      const { grants, tabs, handOvers } = this.services();
      const session = grants.get(tabId)?.session ?? tabs.actorIn(tabId);
      if (session === undefined || handOvers.isOpen(tabId)) return;
      const provenance = provenanceOf([frames.get(frameId) ?? frames.top], startOfUrl(url));
      const sign = { tabId, urlStart: startOfUrl(url), atMs: Date.now() };
      this.claims.push({ ...sign, session, provenance });
      keepNewest(this.claims, MAX_CLAIMS);
    };
    cdp.on("Page.downloadWillBegin", ({ url, frameId }) => claim(url, frameId));
    // A tab that opens only to download is gone before a debugger reaches it.
    cdp.on("Page.windowOpen", ({ url }) => url.startsWith("http") && claim(url, undefined));
  }

  /** Oldest first. */
  async of(session: string): Promise<(DownloadInfo & { provenance: Provenance })[]> {
    const port = this.services().host.downloads;
    const own = this.claims.filter((claim) => claim.session === session);
    const found = await Promise.all(
      own.map(async (claim) => {
        const info = await port.find(claim);
        return info ? [{ ...info, provenance: [...claim.provenance, ...provenanceOf([], info.url)] }] : [];
      }),
    );
    return [...new Map(found.flat().map((download) => [download.id, download])).values()];
  }
}
