import { advise, dropFailure, MAX_TABS_PER_SESSION, parseUrl, ToolError } from "@hermes-tabs/shared-protocol";
import type { Host } from "../base/ports.ts";
import { Emitter, within } from "../base/waiting.ts";
import { notShared, stopped, tabClosed } from "../policy/refusals.ts";
import { originOf } from "../policy/urls.ts";
import type { Grants } from "../state/grants.ts";
import type { Openers } from "../state/openers.ts";
import type { Refs } from "../state/refs.ts";
import { housekeeping } from "./page-call.ts";
import { type PageScript, Tab } from "./tab.ts";

/** A page may open its tab a moment after the click. */
const OPENING_GRACE_MS = 1_500;
const POPUP_OPENING_MS = 2_000;
const OVERLAY_REMOVAL_MS = 300;

/** Tabs as they come into the agents' reach and leave it. */
export class TabKeeper {
  /** A tab is first used. Features add their listeners here, before any event. */
  readonly created = new Emitter<[Tab]>();
  /** A tab has left the agents' reach; its calls fail with the reason. */
  readonly lost = new Emitter<[tabId: number, reason: ToolError]>();
  /** Any tab that a page opened, whoever it belongs to. */
  readonly opened = new Emitter<[tabId: number, openerId: number]>();
  readonly adopted = new Emitter<[tabId: number, openerId: number]>();
  /** Says whether a tab may open others; those that it opens all the same are closed. */
  mayOpenTabs: (openerId: number) => boolean = () => true;
  private readonly tabs = new Map<number, Tab>();
  /** Calls that come together must not pass the limit together. */
  private readonly opening = new Set<{ session: string }>();
  private readonly actors = new Map<number, { session: string; untilMs: number }>();

  constructor(
    private readonly host: Host,
    private readonly grants: Grants,
    private readonly refs: Refs,
    private readonly openers: Openers,
    private readonly script: PageScript,
  ) {
    host.tabs.listen({
      opened: (tabId, openerId) => void dropFailure(this.onOpened(tabId, openerId)),
      closed: (tabId) => this.onClosed(tabId),
      replaced: (tabId, formerId) => this.onReplaced(tabId, formerId),
    });
  }

  /** The tab if it has been used; `get` makes it. */
  peek(tabId: number): Tab | undefined {
    return this.tabs.get(tabId);
  }

  get(tabId: number): Tab {
    return this.tabs.get(tabId) ?? this.create(tabId);
  }

  async open(options: Parameters<Host["tabs"]["create"]>[0]): Promise<number> {
    const { session } = options;
    const underWay = [...this.opening].filter((each) => each.session === session).length;
    if (this.grants.ownedBy(session).length + underWay >= MAX_TABS_PER_SESSION) {
      throw new ToolError("too_large", {
        cause: `You already have ${MAX_TABS_PER_SESSION} tabs.`,
        next: advise`Close some with ${"tabs_close"}.`,
      });
    }
    this.opening.add(options);
    try {
      const tabId = await this.host.tabs.create(options);
      this.grants.put({ tabId, session, origins: [] });
      return tabId;
    } finally {
      this.opening.delete(options);
    }
  }

  async close(tabId: number): Promise<void> {
    await this.host.tabs.close(tabId);
    this.onClosed(tabId);
  }

  /** The other tabs whose pages a script in this one may be able to reach. */
  relativesOf(tabId: number): Promise<number[]> {
    return this.openers.relativesOf(tabId, async (openedId, openerId) => {
      // Most of the person's tabs come from plain links, which leave no handle behind.
      const bothInReach = this.grants.get(openedId) !== undefined && this.grants.get(openerId) !== undefined;
      return bothInReach || ((await this.host.tabs.hasOpener?.(openedId)) ?? true);
    });
  }

  /** An agent's input is going to this tab, so a tab that it opens now is that agent's. */
  noteInput(tabId: number, session: string): void {
    this.actors.set(tabId, { session, untilMs: this.host.clock.now() + OPENING_GRACE_MS });
  }

  /** The agent whose input has just gone to this tab. */
  actorIn(tabId: number): string | undefined {
    const actor = this.actors.get(tabId);
    return actor && actor.untilMs > this.host.clock.now() ? actor.session : undefined;
  }

  async withdraw(tabId: number, reason: ToolError = notShared()): Promise<void> {
    const grant = this.grants.get(tabId);
    const tab = this.tabs.get(tabId);
    this.grants.remove(tabId);
    this.lost.emit(tabId, reason);
    if (tab) await within(this.host.clock, housekeeping(tab).removeOverlay(), { timeoutMs: OVERLAY_REMOVAL_MS });
    // The person may have shared it again in that moment.
    if (this.grants.get(tabId)) return;
    await Promise.all([
      tab?.detach(),
      grant?.session === undefined ? undefined : dropFailure(this.host.tabs.release(tabId)),
    ]);
  }

  async stop(tabId: number): Promise<void> {
    if (!this.grants.get(tabId)) return;
    const halted = this.haltScripts(tabId);
    const markStopped = (url: URL | undefined): void => url && this.grants.stops.add(originOf(url));
    const tab = this.tabs.get(tabId);
    const known = tab?.ready ? tab.frames.top.site() : undefined;
    markStopped(known);
    const withdrawn = this.withdraw(tabId, stopped());
    if (!known) markStopped(parseUrl((await this.host.tabs.get(tabId))?.url ?? ""));
    await Promise.all([halted, withdrawn]);
  }

  /** A script can outlive its call, and only a reload ends it. In their own tab, that is for the person to choose. */
  async haltScripts(tabId: number): Promise<void> {
    const isAgents = this.grants.get(tabId)?.session !== undefined;
    if ((await this.host.cutOff?.impose(tabId)) && isAgents) void dropFailure(this.host.tabs.reload?.(tabId));
  }

  private create(tabId: number): Tab {
    const tab = new Tab(tabId, this.host.cdp, this.script, this.host.clock);
    this.tabs.set(tabId, tab);
    tab.isPrivate = () => this.grants.isHandedOver(tabId);
    tab.stopPressed.on(() => void this.stop(tabId));
    tab.windowWanted.on(() => this.host.person?.showWindow?.(tabId));
    // Stop stays in the page for as long as a press on it can reach us.
    tab.cdp.on("Page.domContentEventFired", () => {
      if (this.host.person && this.grants.get(tabId)) void housekeeping(tab).offerStop();
    });
    tab.lettingGo.on(() => void housekeeping(tab).removeOverlay());
    // In any frame: a page that stays can go through documents without end.
    tab.cdp.on("Page.frameNavigated", () => {
      const liveDocumentIds = tab.frames.all().map((frame) => frame.world?.documentId);
      this.refs.prune(tabId, liveDocumentIds);
    });
    this.created.emit(tab);
    return tab;
  }

  private async onOpened(tabId: number, openerId: number): Promise<void> {
    const opener = this.grants.get(openerId);

    if (!this.mayOpenTabs(openerId)) return this.closePopup(tabId, openerId);
    this.openers.note(tabId, openerId);
    this.opened.emit(tabId, openerId);
    const session = opener?.session ?? this.actorIn(openerId);
    if (!opener || session === undefined || this.grants.get(tabId)) return;
    this.grants.put({ tabId, session, origins: [], handedOver: opener.handedOver });
    this.adopted.emit(tabId, openerId);
    await this.host.tabs.adopt(tabId, openerId);
    // Attached early, so that a dialog at its start is seen.
    const tab = this.get(tabId);
    await tab.attach();
    if (opener.handedOver === undefined) tab.surfaces.standIn(undefined);
    tab.rest();
  }

  private async closePopup(tabId: number, openerId: number): Promise<void> {
    await this.host.tabs.adopt(tabId, openerId);
    // Closing it while the opener is still inside `window.open` can freeze the opener for good.
    await within(this.host.clock, housekeeping(this.get(openerId)).twoFrames(), { timeoutMs: POPUP_OPENING_MS });
    await this.host.tabs.close(tabId);
  }

  private onReplaced(tabId: number, formerId: number): void {
    const grant = this.grants.get(formerId);
    if (grant) this.grants.put({ ...grant, tabId, formerIds: [...(grant.formerIds ?? []), formerId] });
    this.onClosed(formerId);
  }

  private onClosed(tabId: number): void {
    this.grants.remove(tabId);
    this.refs.forgetTab(tabId);
    this.openers.forget(tabId);
    this.lost.emit(tabId, tabClosed(tabId));
    void this.tabs.get(tabId)?.detach();
    this.tabs.delete(tabId);
    this.actors.delete(tabId);
  }
}
