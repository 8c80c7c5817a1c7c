import type { CdpLink, CdpListener, CdpPort, TabInfo, TabsListener, TabsPort } from "@hermes-tabs/engine";
import { tabClosed } from "@hermes-tabs/engine";
import { noteFault } from "@hermes-tabs/shared-protocol";
import type { CdpEvent } from "../cdp/connection.ts";
import type { Lease, Places } from "../sources/places.ts";
import { bridgeDialogs } from "./dialog-bridge.ts";
import { HostedDownloads } from "./downloads.ts";
import { linkTab } from "./tab-link.ts";

export interface HostedTab {
  tabId: number;
  targetId: string;
  lease: Lease;
}

/** The engine's tabs and CDP ports over all places. It knows only tabs that it opened, and those that they open. */
export class HostedTabs implements TabsPort, CdpPort {
  readonly downloads = new HostedDownloads();
  readonly #places: Places;
  readonly #tabs = new Map<number, HostedTab>();
  readonly #watching = new WeakMap<Lease, Promise<void>>();
  readonly #frontTabs = new WeakMap<Lease, number>();
  #listener: TabsListener | undefined;
  #lastTabId = 0;

  constructor(places: Places) {
    this.#places = places;
  }

  find(tabId: number): HostedTab | undefined {
    return this.#tabs.get(tabId);
  }

  listen(listener: TabsListener): void {
    this.#listener = listener;
  }

  async create({ session, active, meantFor }: Parameters<TabsPort["create"]>[0]): Promise<number> {
    const lease = await this.#places.lease(session, meantFor);
    if (!this.#watching.has(lease)) this.#watching.set(lease, this.#watch(lease));
    await this.#watching.get(lease);
    const { connection, contextId } = lease.place;
    // A provider's live view shows the tab at the front, and there is nobody whose focus it could take.
    const front = active || !this.#frontTabs.has(lease);
    const { targetId } = await connection.send("Target.createTarget", {
      url: "about:blank",
      browserContextId: contextId,
      background: !front,
    });
    const tabId = this.#add(lease, targetId);
    if (front) this.#frontTabs.set(lease, tabId);
    return tabId;
  }

  suits(tabId: number, url: URL): boolean {
    return !url.host || this.#tabs.get(tabId)?.lease.source === this.#places.sourceFor(url);
  }

  async get(tabId: number): Promise<TabInfo | undefined> {
    const tab = this.#tabs.get(tabId);
    const found = await tab?.lease.place.connection
      .send("Target.getTargetInfo", { targetId: tab.targetId })
      .catch(noteFault);
    if (!tab || !found) return undefined;
    const { title, url } = found.targetInfo;
    return { tabId, title, url: url || "about:blank", active: this.#frontTabs.get(tab.lease) === tabId };
  }

  async attach(tabId: number, listener: CdpListener): Promise<CdpLink> {
    const { lease, targetId } = this.#require(tabId);
    const link = (to: CdpListener): Promise<CdpLink> => linkTab(lease.place, targetId, to);
    return lease.place.dismissesDialogs ? bridgeDialogs(link, listener) : link(listener);
  }

  // Tabs carry no mark here: all of them are the agent's.
  async adopt(): Promise<void> {}
  async release(): Promise<void> {}

  async close(tabId: number): Promise<void> {
    const tab = this.#tabs.get(tabId);
    await tab?.lease.place.connection.send("Target.closeTarget", { targetId: tab.targetId }).catch(noteFault);
    this.#remove(tabId);
  }

  async activate(tabId: number): Promise<void> {
    const { lease, targetId } = this.#require(tabId);
    await lease.place.connection.send("Target.activateTarget", { targetId });
    this.#frontTabs.set(lease, tabId);
  }

  async tabsInWindowOf(tabId: number): Promise<number[]> {
    return this.#tabsOf(this.#require(tabId).lease).map((tab) => tab.tabId);
  }

  async resizeWindowOf(tabId: number, size: { width: number; height: number }): Promise<void> {
    const { lease, targetId } = this.#require(tabId);
    const { windowId } = await lease.place.connection.send("Browser.getWindowForTarget", { targetId });
    await lease.place.connection.send("Browser.setWindowBounds", { windowId, bounds: size });
  }

  #require(tabId: number): HostedTab {
    const tab = this.#tabs.get(tabId);
    if (tab) return tab;
    throw tabClosed(tabId);
  }

  #tabsOf(lease: Lease): HostedTab[] {
    return [...this.#tabs.values()].filter((tab) => tab.lease === lease);
  }

  #add(lease: Lease, targetId: string): number {
    const tabId = ++this.#lastTabId;
    this.#tabs.set(tabId, { tabId, targetId, lease });
    this.downloads.noteTab(lease, tabId);
    return tabId;
  }

  #remove(tabId: number): void {
    if (this.#tabs.delete(tabId)) this.#listener?.closed(tabId);
  }

  async #watch(lease: Lease): Promise<void> {
    const { connection } = lease.place;
    const stopEvents = connection.onEvent((event) => this.#follow(lease, event));
    lease.ended.addEventListener("abort", () => {
      stopEvents();
      for (const { tabId } of this.#tabsOf(lease)) this.#remove(tabId);
    });
    await this.downloads.watch(lease);
    await connection.send("Target.setDiscoverTargets", { discover: true, filter: [{ type: "page" }] });
  }

  #follow(lease: Lease, event: CdpEvent): void {
    if (event.sessionId) return;
    const known = (targetId: string | undefined): HostedTab | undefined =>
      this.#tabsOf(lease).find((tab) => tab.targetId === targetId);
    if (event.method === "Target.targetDestroyed") {
      const tab = known(event.params.targetId);
      if (tab) this.#remove(tab.tabId);
    } else if (event.method === "Target.targetCreated") {
      const { targetId, openerId } = event.params.targetInfo;
      const opener = known(openerId);
      if (opener && !known(targetId)) this.#listener?.opened(this.#add(lease, targetId), opener.tabId);
    }
  }
}
