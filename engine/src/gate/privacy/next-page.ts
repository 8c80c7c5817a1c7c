import { hostOf, isWithinDomain, parseUrl } from "@hermes-tabs/shared-protocol";
import type { Tab } from "../../browser/tab.ts";

/** News of a blocked request can come this much later than the end of the rule that blocked it. */
const LATE_NEWS_MS = 500;

interface Arrival {
  loaderId: string;
  openHosts: string[];
  /** Its requests to other hosts. */
  atRisk: Set<string>;
  hasLostParts: boolean;
  isFreed: boolean;
}

/**
 * The page that follows a scripted one asks for the parts in its markup at once, before the old page's limit can end.
 * If it has lost any that way, it is loaded again.
 */
export class NextPage {
  private method = "GET";
  private arrival: Arrival | undefined;

  constructor(private readonly tab: Tab) {
    const { cdp, frames } = tab;
    cdp.on("Network.requestWillBeSent", ({ requestId, request, type, frameId, loaderId }) => {
      if (type === "Document" && frameId === frames.top.id) this.method = request.method;
      const { arrival } = this;
      const url = arrival?.loaderId === loaderId && parseUrl(request.url);
      if (url && !arrival?.openHosts.some((open) => isWithinDomain(hostOf(url), open))) arrival?.atRisk.add(requestId);
    });
    cdp.on("Network.loadingFailed", ({ requestId, errorText }) => {
      if (!this.arrival?.atRisk.has(requestId) || !errorText.includes("BLOCKED_BY_CLIENT")) return;
      this.arrival.hasLostParts = true;
      this.reloadIfHarmed();
    });
  }

  /** The top document has just come, under a limit that is open to these hosts. */
  noteFencedIn(openHosts: string[]): void {
    const { loaderId } = this.tab.frames.top;
    this.arrival = { loaderId, openHosts, atRisk: new Set(), hasLostParts: false, isFreed: false };
  }

  noteFreed(): void {
    const { arrival } = this;
    if (!arrival) return;
    arrival.isFreed = true;
    this.reloadIfHarmed();
    this.tab.clock.after(LATE_NEWS_MS, () => {
      if (this.arrival === arrival) this.arrival = undefined;
    });
  }

  /** The answer to a form is never asked for twice. */
  private reloadIfHarmed(): void {
    const { arrival, tab } = this;
    if (!arrival?.isFreed || !arrival.hasLostParts) return;
    this.arrival = undefined;
    const { loaderId, pending } = tab.frames.top;
    if (this.method === "GET" && loaderId === arrival.loaderId && !pending) tab.cdp.post("Page.reload");
  }
}
