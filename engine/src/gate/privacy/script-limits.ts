import { dropFailure, hostOf, isWithinDomain, keepNewest, parseUrl, shorten } from "@hermes-tabs/shared-protocol";
import * as z from "zod";
import type { CdpLink } from "../../base/ports.ts";
import { LEAVING_GRACE_MS, Lockdown } from "../../browser/lockdown.ts";
import { housekeeping } from "../../browser/page-call.ts";
import type { Tab } from "../../browser/tab.ts";
import type { TabKeeper } from "../../browser/tab-keeper.ts";
import { isSameSite, siteOf } from "../../policy/urls.ts";
import { allowsAllSites } from "../../policy/verdict.ts";
import type { KeptState } from "../../state/kept-state.ts";
import type { Rules } from "../rules.ts";
import type { Fences } from "./fences.ts";
import { NextPage } from "./next-page.ts";

const KEY = "scriptLimits";
/** A name that never resolves, for a page that has no host. */
const NO_SITE = "invalid";
const MAX_HOSTS = 300;
const MAX_NAMED = 5;

const recordSchema = z.object({
  tabId: z.number(),
  site: z.string(),
  hosts: z.array(z.string()),
  nextSite: z.string().optional(),
  /** The document in which the script ran. A tab that a script elsewhere can reach has `reachedFrom` instead. */
  loaderId: z.string().optional(),
  reachedFrom: z.number().optional(),
});
type LimitRecord = z.infer<typeof recordSchema>;

interface Watch {
  lockdown: Lockdown;
  /** The debugger session in which the lockdown holds the next page back. */
  lockedIn?: CdpLink;
  usedHosts: Set<string>;
  untold: Set<string>;
  nextPage: NextPage;
}

/** Keeps a document in which an agent's script has run from sending to strangers, for as long as it lasts. */
export class ScriptLimits {
  private readonly records: Map<number, LimitRecord>;
  private readonly watches = new WeakMap<Tab, Watch>();

  constructor(
    private readonly rules: Rules,
    private readonly tabs: TabKeeper,
    private readonly fences: Fences,
    private readonly state: KeptState,
  ) {
    const saved = state.restore(KEY, z.object({ limits: z.array(recordSchema) }));
    this.records = new Map(saved?.limits.map((record) => [record.tabId, record]));
    void dropFailure(fences.setLimits([...this.records.values()]));
    if (!rules.host.privacy) return;
    tabs.created.on((tab) => this.watch(tab));
    tabs.opened.on((tabId, openerId) => void dropFailure(this.extend(openerId, tabId)));
    tabs.lost.on((tabId, reason) => reason.code === "tab_closed" && void dropFailure(this.end(tabId)));
  }

  holdsIn(tabId: number): boolean {
    return this.records.has(tabId) && !allowsAllSites(this.rules.settings.current());
  }

  /** A limit outlasts its document for a moment, and the next one is none of the script's making. */
  reachesDocumentOf({ tabId, frames }: Tab): boolean {
    return this.holdsIn(tabId) && (this.records.get(tabId)?.loaderId ?? frames.top.loaderId) === frames.top.loaderId;
  }

  keepsBack(tabId: number, url: URL): boolean {
    const record = this.holdsIn(tabId) && url.hostname !== "" && this.records.get(tabId);
    return record ? !this.fences.hostsOpenTo(record).some((open) => isWithinDomain(hostOf(url), open)) : false;
  }

  /** Before a script that may have side effects. False if the page keeps a way round the limit. */
  async impose(tab: Tab, site: URL): Promise<boolean> {
    const { tabId, frames } = tab;
    const watch = this.watches.get(tab);
    if (!watch || allowsAllSites(this.rules.settings.current())) return true;
    const { loaderId } = frames.top;
    if ((this.records.get(tabId)?.loaderId ?? loaderId) !== loaderId) await this.end(tabId);
    const hosts = this.records.get(tabId)?.hosts ?? (await this.hostsUsedBy(tab, watch));
    this.records.set(tabId, { tabId, loaderId, hosts, site: siteOf(site) || NO_SITE });
    watch.lockedIn = tab.cdp.link;
    const [isLocked] = await Promise.all([watch.lockdown.impose(), this.apply(), this.extendToRelatives(tabId, site)]);
    return isLocked;
  }

  /** For a tab that opens on a `data:` page, whose code is the agent's script. `impose` follows once it is ready. */
  async imposeOnNewTab(tabId: number): Promise<void> {
    if (allowsAllSites(this.rules.settings.current())) return;
    this.records.set(tabId, { tabId, site: NO_SITE, hosts: [] });
    await this.apply();
  }

  /** A page is on its way into the tab. */
  async expectPage(tabId: number, url: URL): Promise<void> {
    const record = this.records.get(tabId);
    if (!record || [record.site, record.nextSite].includes(siteOf(url))) return;
    record.nextSite = siteOf(url);
    await this.apply();
  }

  noteKeptBack(tab: Tab, url: URL): void {
    const untold = this.watches.get(tab)?.untold;
    if (untold && untold.size <= MAX_NAMED) untold.add(shorten(url.host, 100));
  }

  /** Names the hosts that were kept from since the last reply. */
  takeUntold(tab: Tab): string | undefined {
    const untold = this.watches.get(tab)?.untold;
    if (!untold?.size) return undefined;
    const named = [...untold].slice(0, MAX_NAMED).join(", ") + (untold.size > MAX_NAMED ? ", …" : "");
    untold.clear();
    return `Blocked: requests to ${named}. A page in which your script has run reaches only its own site, approved sites and hosts that it had used before.`;
  }

  /** The browser says that a tab has a new page. This also comes for tabs that the debugger is not on. */
  async noteArrival(tabId: number, url: URL): Promise<void> {
    const record = this.records.get(tabId);
    const tab = this.tabs.peek(tabId);
    if (!record || url.protocol === "data:" || (tab?.cdp.link && this.watches.get(tab)?.lockedIn === tab.cdp.link))
      return;
    const isReached = this.records.has(record.reachedFrom ?? Number.NaN) && [record.site, ""].includes(siteOf(url));
    if (!isReached) await this.end(tabId);
  }

  async end(tabId: number): Promise<void> {
    if (!this.records.delete(tabId)) return;
    const tab = this.tabs.peek(tabId);
    const watch = tab && this.watches.get(tab);
    if (watch) watch.lockedIn = undefined;
    await this.apply().finally(() => watch?.lockdown.lift());
    watch?.nextPage.noteFreed();
  }

  private watch(tab: Tab): void {
    const { cdp, frames, tabId } = tab;
    const watch: Watch = {
      lockdown: new Lockdown(tab),
      nextPage: new NextPage(tab),
      usedHosts: new Set(),
      untold: new Set(),
    };
    this.watches.set(tab, watch);
    const noteUse = (address: string): void => {
      if (!this.records.has(tabId)) watch.usedHosts.add(parseUrl(address)?.hostname ?? "");
      keepNewest(watch.usedHosts, MAX_HOSTS);
    };
    const noteAttempt = (address: string, frameId?: string): void => {
      const record = this.records.get(tabId);
      const url = record && parseUrl(address);
      // What another site's frame asks for is not for the agent to know.
      const isOfTopProcess = frames.get(frameId)?.sessionId === undefined;
      if (!record || !url || !isOfTopProcess || !this.keepsBack(tabId, url)) return;
      if ((record.loaderId ?? frames.top.loaderId) === frames.top.loaderId) this.noteKeptBack(tab, url);
    };
    cdp.on("Network.responseReceived", ({ type, response }) => type !== "Document" && noteUse(response.url));
    cdp.on("Network.requestWillBeSent", ({ type, request, frameId }) => {
      if (type !== "Document" || frameId !== frames.top.id) noteAttempt(request.url, frameId);
    });
    cdp.on("Network.webSocketCreated", ({ url }, sessionId) => {
      noteUse(url);
      if (sessionId === undefined) noteAttempt(url);
    });
    frames.committed.on(() => {
      watch.usedHosts.clear();
      const left = this.records.get(tabId);
      if (!left?.loaderId || watch.lockedIn !== cdp.link) return;
      watch.nextPage.noteFencedIn(this.fences.hostsOpenTo(left));
      const shown = frames.top.site();
      tab.clock.after(LEAVING_GRACE_MS[shown && siteOf(shown) === left.site ? "sameOrigin" : "otherOrigin"], () => {
        if (this.records.get(tabId) === left) void dropFailure(this.end(tabId));
      });
    });
  }

  private async hostsUsedBy(tab: Tab, { usedHosts }: Watch): Promise<string[]> {
    const framed = tab.frames.all().flatMap((frame) => (frame.failed ? [] : (frame.site()?.hostname ?? [])));
    const loaded = ((await housekeeping(tab).originsUsed()) ?? []).map((origin) => parseUrl(origin)?.hostname ?? "");
    return [...new Set([...framed, ...usedHosts, ...loaded])].filter(Boolean).slice(0, MAX_HOSTS);
  }

  /** A script reaches the pages of its site that its own has opened, or was opened by. */
  private async extendToRelatives(tabId: number, site: URL): Promise<void> {
    for (const relativeId of await this.tabs.relativesOf(tabId)) {
      const shown = this.tabs.peek(relativeId)?.frames.top.site();
      if (shown && (shown.hostname === "" || isSameSite(shown, site))) await this.extend(tabId, relativeId);
    }
  }

  private async extend(reachedFrom: number, tabId: number): Promise<void> {
    const source = this.records.get(reachedFrom);
    if (!source || this.records.has(tabId)) return;
    this.records.set(tabId, { tabId, reachedFrom, site: source.site, hosts: source.hosts });
    await this.apply();
  }

  private apply(): Promise<void> {
    const limits = [...this.records.values()];
    this.state.save(KEY, { limits });
    return this.fences.setLimits(limits);
  }
}
