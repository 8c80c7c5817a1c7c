import { dropFailure, parseUrl } from "@hermes-tabs/shared-protocol";
import type { Clock } from "../../base/clock.ts";
import type { Fence, PrivacyPort } from "../../base/ports.ts";
import { allowsAllSites } from "../../policy/verdict.ts";
import type { Rules } from "../rules.ts";

/** Where the documents of one tab may send. */
export interface Limit {
  tabId: number;
  site: string;
  /** The hosts that the page had used before a script ran in it. */
  hosts: string[];
  /** The other site whose page is on its way into the tab. That page asks for its parts before the limit can end. */
  nextSite?: string;
}

/** A page may open a tab for five seconds after a press. */
const POPUP_WINDOW_MS = 6_000;

/**
 * Keeps the browser's own request rules in step with what agents do. They reach where the debugger does not: workers,
 * and a new tab before it is attached. They also stand while no worker runs.
 */
export class Fences {
  private limits: Limit[] = [];
  /** By tab, the hosts of the frames that an agent's input may have reached. */
  private readonly pressed = new Map<number, { hosts: string[]; cancelEnd?: () => void }>();
  /** While a fence stands, the tabs that are known not to be unattended popups. */
  private spared: Set<number> | undefined;
  private tabsOpening = 0;
  private standing: string | undefined;
  private building: Promise<void> = Promise.resolve();

  constructor(
    private readonly port: PrivacyPort | undefined,
    private readonly rules: Rules,
    private readonly clock: Clock,
  ) {
    rules.settings.changed.on(() => void dropFailure(this.rebuild()));
  }

  /** Rejects if the browser did not take the last rules. */
  settled(): Promise<void> {
    return this.building;
  }

  setLimits(limits: Limit[]): Promise<void> {
    this.limits = limits;
    return this.rebuild();
  }

  hostsOpenTo({ tabId, site, hosts }: Limit): string[] {
    return [site, ...hosts, ...this.approvedHosts(tabId)];
  }

  /** Until a while after `endInput`, a tab that these hosts open gets no further than a checkpoint would let it. */
  beginInput(tabId: number, hosts: string[]): void {
    this.pressed.get(tabId)?.cancelEnd?.();
    this.pressed.set(tabId, { hosts });
    void dropFailure(this.rebuild());
  }

  endInput(tabId: number): void {
    const entry = this.pressed.get(tabId);
    if (!entry || entry.cancelEnd) return;
    entry.cancelEnd = this.clock.after(POPUP_WINDOW_MS, () => this.forgetInput(tabId));
  }

  /** Also for a tab whose checkpoint has gone with the debugger. */
  forgetInput(tabId: number): void {
    this.pressed.get(tabId)?.cancelEnd?.();
    if (this.pressed.delete(tabId)) void dropFailure(this.rebuild());
  }

  /** A tab that opens with an agent's code in it runs that before the debugger can be attached. */
  async aroundNewTab<Value>(open: () => Promise<Value>): Promise<Value> {
    this.tabsOpening++;
    try {
      await this.rebuild();
      return await open();
    } finally {
      this.tabsOpening--;
      await this.rebuild();
    }
  }

  isFencedAsNew(tabId: number): boolean {
    return this.spared !== undefined && !this.spared.has(tabId);
  }

  async spare(tabId: number): Promise<void> {
    if (!this.isFencedAsNew(tabId)) return;
    this.spared?.add(tabId);
    await this.rebuild();
  }

  private approvedHosts(tabId = -1): string[] {
    const { settings, grants } = this.rules;
    const ruled = Object.entries(settings.current().sites).filter(
      ([, rule]) => rule === "always" || rule === "session",
    );
    const origins = [...ruled.map(([origin]) => origin), ...(grants.get(tabId)?.origins ?? [])];
    return origins
      .filter((origin) => !grants.stops.holdOn(origin))
      .flatMap((origin) => parseUrl(origin)?.hostname || []);
  }

  private rebuild(): Promise<void> {
    this.building = dropFailure(this.building).then(() => this.build());
    return this.building;
  }

  private async build(): Promise<void> {
    if (!this.port) return;
    if (this.limits.length + this.pressed.size + this.tabsOpening === 0) this.spared = undefined;
    else this.spared ??= new Set((await this.port.allTabs()).map(({ tabId }) => tabId));
    const fences = this.wanted({ except: [...(this.spared ?? [])] });
    const description = JSON.stringify(fences);
    if (description === this.standing) return;
    await this.port.setFences(fences);
    this.standing = description;
  }

  private wanted(newTabs: Fence["tabs"]): Fence[] {
    const settings = this.rules.settings.current();
    const { blockedSites } = settings;
    const isLifted = allowsAllSites(settings);
    /** Everything but these hosts is shut, or only the blocked sites while all are allowed. */
    const shut = (open: string[]): Fence["to"][] => [
      ...(blockedSites.length > 0 ? [{ only: blockedSites }] : []),
      ...(isLifted ? [] : [{ except: open }]),
    ];
    const popups = [...this.pressed].flatMap(([tabId, { hosts }]) => {
      const targets = hosts.length > 0 ? shut([...hosts.slice(0, 1), ...this.approvedHosts(tabId)]) : [];
      return targets.map((to): Fence => ({ stops: "pages", tabs: newTabs, from: hosts, to }));
    });
    const opening = (this.tabsOpening > 0 ? shut(this.approvedHosts()) : []).flatMap((to): Fence[] => [
      { stops: "pages", tabs: newTabs, to },
      { stops: "parts", tabs: newTabs, to },
    ]);
    return [...popups, ...opening, ...(isLifted ? [] : this.limits.flatMap((limit) => this.around(limit, newTabs)))];
  }

  private around(limit: Limit, newTabs: Fence["tabs"]): Fence[] {
    const tabs = { only: [limit.tabId] };
    const from = [limit.site];
    const to = { except: this.hostsOpenTo(limit) };
    // A fence comes before the checkpoint, and leaves an error page. So it makes way while an agent is at work.
    const ownPages: Fence[] = this.pressed.has(limit.tabId) ? [] : [{ stops: "pages", tabs, from, to }];
    return [
      ...ownPages,
      { stops: "parts", tabs, to, notFrom: limit.nextSite ? [limit.nextSite] : undefined },
      { stops: "parts", tabs: newTabs, from, to },
      { stops: "pages", tabs: newTabs, from, to },
    ];
  }
}
