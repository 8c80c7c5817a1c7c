import { dropFailure, isLoopbackHost, parseUrl, webOriginOf } from "@hermes-tabs/shared-protocol";
import type { PrivacyListener } from "../../base/ports.ts";
import { within } from "../../base/waiting.ts";
import { LEAVING_GRACE_MS } from "../../browser/lockdown.ts";
import type { Tab } from "../../browser/tab.ts";
import { kindOfAddress } from "../../policy/address-kinds.ts";
import { allowsAllSites } from "../../policy/verdict.ts";
import type { KeptState } from "../../state/kept-state.ts";
import type { Permit } from "../permit.ts";
import type { Step } from "../step.ts";
import { Checkpoint, type Opening } from "./checkpoint.ts";
import { Fences } from "./fences.ts";
import type { GivenParts, PrivacyParts } from "./parts.ts";
import { ScriptLimits } from "./script-limits.ts";
import { ShownLinks } from "./shown-links.ts";

const READY_MS = 5_000;

/** Keeps private sites shut without a yes, and what was read there from leaving. It rests on a hosted browser. */
export class Privacy {
  readonly fences: Fences;
  readonly limits: ScriptLimits;
  private readonly parts: PrivacyParts;
  private readonly checkpoints = new WeakMap<Tab, Checkpoint>();
  /** Tabs that a page opened, until their first request has ended. */
  private readonly popups = new Set<number>();
  /** The person's new tabs, whose first request may have been quicker than the fence's way round them. */
  private readonly newcomers = new Set<number>();
  private openings: Promise<void> = Promise.resolve();

  constructor(given: GivenParts, state: KeptState) {
    const { host, tabs, settings, grants, privateSites } = given;
    this.fences = new Fences(host.privacy, given, host.clock);
    this.limits = new ScriptLimits(given, tabs, this.fences, state);
    this.parts = { ...given, fences: this.fences, limits: this.limits, links: new ShownLinks(host.clock) };
    tabs.created.on((tab) => this.checkpointOf(tab));
    tabs.adopted.on((tabId) => this.fences.isFencedAsNew(tabId) && this.popups.add(tabId));
    tabs.lost.on((tabId) => {
      this.popups.delete(tabId);
      this.newcomers.delete(tabId);
      this.fences.forgetInput(tabId);
      void privateSites.traces.takeStock(tabId, () => []);
    });
    settings.changed.on(() => {
      for (const tab of grants.all().flatMap(({ tabId }) => tabs.peek(tabId) ?? [])) this.checkpointOf(tab).update();
    });
    host.privacy?.listen(this.listener());
  }

  checkpointOf(tab: Tab): Checkpoint {
    const checkpoint = this.checkpoints.get(tab) ?? new Checkpoint(this.parts, tab);
    this.checkpoints.set(tab, checkpoint);
    return checkpoint;
  }

  /** Judges an address that a step wants to open, and asks the person if need be. */
  async clearOpening(permit: Permit, url: URL, tab?: Tab): Promise<Opening> {
    const { host, settings, privateSites, links } = this.parts;
    if (!host.privacy || !webOriginOf(url) || allowsAllSites(settings.current())) {
      await permit.require(url, "navigate");
      return { isWritten: false, look: undefined };
    }
    permit.checkNotRefused(url, "navigate");
    const [look, isShown] = await Promise.all([
      tab ? this.checkpointOf(tab).look(url) : privateSites.look(url),
      !permit.hasReadPrivate || links.has(url),
    ]);
    await permit.require(url, "navigate", isShown ? "read" : "send");
    return { isWritten: !isShown, look };
  }

  /** Looks at a tab of the person's that is about to be listed, which the debugger may never have been on. */
  async reviewListed(permit: Permit, tabId: number, url: URL): Promise<void> {
    const { host, settings, grants, privateSites } = this.parts;
    if (!host.privacy || allowsAllSites(settings.current()) || grants.isAgentsAlone(tabId)) return;
    const { kind } = permit.verdict(url, "read");
    if (kind === "refuse" || !webOriginOf(url) || (kind === "allow" && permit.hasReadPrivate)) return;
    await privateSites.look(url, host.privacy.hasStoredData(tabId));
  }

  /** Opens a tab on a `data:` page, which is fenced in from its first line. */
  async openDataTab(url: URL, open: () => Promise<number>): Promise<number> {
    const { host, tabs } = this.parts;
    if (!host.privacy) return open();
    const opened = this.fences.aroundNewTab(async () => {
      const tab = tabs.get(await open());
      await Promise.all([this.limits.imposeOnNewTab(tab.tabId), this.attach(tab)]);
      if (tab.ready && tab.frames.top.url.startsWith(url.protocol)) await dropFailure(this.limits.impose(tab, url));
      return tab.tabId;
    });
    this.openings = Promise.allSettled([this.openings, opened]).then(() => undefined);
    return opened;
  }

  /** The fence around new tabs goes up while the step is still aiming. */
  expectInput(tab: Tab): void {
    const hosts = tab.frames.all().flatMap((frame) => frame.site()?.hostname || []);
    if (this.checkpointOf(tab).isOn) this.fences.beginInput(tab.tabId, [...new Set(hosts)]);
  }

  async during<Value>(step: Step, tab: Tab, run: () => Promise<Value>): Promise<Value> {
    const checkpoint = this.checkpointOf(tab);
    checkpoint.begin(step);
    try {
      return await run();
    } finally {
      checkpoint.end();
      this.fences.endInput(tab.tabId);
    }
  }

  private listener(): PrivacyListener {
    const { grants, privateSites } = this.parts;
    const withUrl = (address: string, use: (url: URL) => unknown): void => {
      const url = parseUrl(address);
      if (url) void dropFailure(Promise.resolve(use(url)));
    };
    return {
      departing: (tabId) => void dropFailure(this.onDeparting(tabId)),
      arrived: (tabId, address) => withUrl(address, (url) => this.onArrived(tabId, url)),
      fencedIn: (tabId, address) => withUrl(address, (url) => this.onFencedIn(tabId, url)),
      // An agent has no login to give.
      askedForLogin: (tabId, address) =>
        withUrl(address, (url) => grants.isAgentsAlone(tabId) || privateSites.markPrivate(url)),
      answered: (tabId, address, ip) => {
        withUrl(address, (url) => this.limits.expectPage(tabId, url));
        const server = parseUrl(`http://${ip.includes(":") ? `[${ip}]` : ip}`);
        // An agent's own tab learns this from the debugger, which also knows a proxy from a server.
        if (grants.isAgentsAlone(tabId) || !server || isLoopbackHost(server.hostname)) return;
        if (kindOfAddress(server) !== "public") withUrl(address, (url) => privateSites.markPrivate(url));
      },
    };
  }

  private async onDeparting(tabId: number): Promise<void> {
    if (this.popups.has(tabId) || !this.fences.isFencedAsNew(tabId)) return;
    if (!this.parts.grants.get(tabId)) this.newcomers.add(tabId);
    // It may be the very tab that a fence has just been raised for.
    await this.openings;
    await this.fences.spare(tabId);
  }

  private async onArrived(tabId: number, url: URL): Promise<void> {
    const { grants, tabs, privateSites } = this.parts;
    const tab = tabs.peek(tabId);
    this.newcomers.delete(tabId);
    if (url.username) privateSites.markPrivate(url);
    if (!grants.isAgentsAlone(tabId)) {
      // A step that has just led a shared tab here has had its look.
      if (tab && this.checkpointOf(tab).course.step) privateSites.traces.forget(url);
      else privateSites.forget(url);
    }
    await this.limits.noteArrival(tabId, url);
    if (url.hostname && this.popups.has(tabId)) await this.takeOver(tabId);
  }

  /** A fence cannot judge, so what it has stopped tries again: past its checkpoint, if the tab is an agent's. */
  private async onFencedIn(tabId: number, url: URL): Promise<void> {
    const { host, tabs, links } = this.parts;
    const popup = this.popups.has(tabId) ? await this.takeOver(tabId) : undefined;
    const isNewcomer = this.newcomers.delete(tabId);
    if (this.limits.keepsBack(tabId, url)) {
      if (!(await links.has(url))) return;
      await within(host.clock, undefined, { timeoutMs: LEAVING_GRACE_MS.otherOrigin });
      await this.limits.end(tabId);
    } else if (!popup && !isNewcomer) return;
    await this.fences.settled();
    const tab = tabs.peek(tabId);
    if (!tab?.ready) return host.tabs.reload?.(tabId);
    this.checkpointOf(tab).course.expectRetry();
    tab.cdp.post("Page.reload");
  }

  /** Takes a popup out from under the fence, once its checkpoint stands. */
  private async takeOver(tabId: number): Promise<Tab | undefined> {
    const tab = this.parts.tabs.get(tabId);
    await this.attach(tab);
    if (!tab.ready || !this.popups.delete(tabId)) return undefined;
    await this.fences.spare(tabId);
    return tab;
  }

  private async attach(tab: Tab): Promise<void> {
    await tab.attach();
    const news = { source: tab.cdp.news, check: (): boolean => tab.ready };
    await within(tab.clock, undefined, { timeoutMs: READY_MS, news });
  }
}
