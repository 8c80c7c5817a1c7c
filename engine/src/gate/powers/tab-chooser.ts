import { advise, dropFailure, parseUrl, ToolError } from "@hermes-tabs/shared-protocol";
import { handedOver, notShared, tabClosed } from "../../policy/refusals.ts";
import { originOf } from "../../policy/urls.ts";
import type { Step } from "../step.ts";
import type { PowerParts } from "./access.ts";
import { clearDataPage } from "./script-terms.ts";

/** Where a step leads a tab. Without `url` it moves through the tab's history. */
export interface Destination {
  url?: URL;
  newTab?: { active: boolean };
}

/** Decides which tab a step works in, and opens or replaces one where the step needs that. */
export class TabChooser {
  /** By session, the agent's first tab while it opens. */
  private readonly openings = new Map<string, Promise<number>>();

  constructor(
    private readonly parts: Pick<PowerParts, "host" | "grants" | "tabs" | "sightings" | "writeGuard" | "privacy">,
  ) {}

  /** The tab that a step names, else the agent's last, else the newest that it may use. */
  async meantBy(step: Step): Promise<number> {
    const { grants, host, sightings } = this.parts;
    const { session } = step.call;
    const known = (step.input.tabId as number | undefined) ?? grants.lastUsedBy(step.call);
    const meant = known ?? grants.usableBy(session).at(-1)?.tabId;
    if (known === null && meant !== undefined && step.effect !== "read" && !sightings.hasSeen(step.call, meant)) {
      throw new ToolError("tab_closed", {
        cause: `Your last tab is gone, and you have not seen tab ${meant}, so nothing was done there.`,
        next: advise`Give a tabId from ${"tabs_context"}, or open a tab with ${"navigate"}.`,
      });
    }
    if (meant !== undefined) return this.usable(step, grants.resolve(meant));
    throw new ToolError("not_shared", {
      cause: host.person ? "You have no tab yet." : "You have no tab. Those of an idle session are closed.",
      next: host.person
        ? advise`Open one with ${"navigate"}, or ask the user to share one with the toolbar button.`
        : advise`Open one with ${"navigate"}.`,
    });
  }

  async leadingTo(step: Step, { url, newTab }: Destination): Promise<number> {
    if (url && newTab) return this.open(step, url, newTab.active);
    if (url) step.permitFor(undefined).checkNotRefused(url, "navigate");
    const named = step.input.tabId === undefined ? undefined : await this.meantBy(step);
    const tabId = named !== undefined && this.suits(named, url) ? named : this.ownTabFor(step, url);
    if (url && this.needsNewTab(url))
      return tabId === undefined ? this.open(step, url, false) : this.replace(step, tabId, url);
    if (tabId !== undefined) return tabId;
    if (url) return this.openOwnTab(step, url);
    throw new ToolError("not_shared", {
      cause: "You have no tab of your own.",
      next: "To move in a shared tab, give its tabId.",
    });
  }

  /** The one way in which a step closes a tab. False, and nothing is closed, if the tab is shared or handed over. */
  async closeOwn({ call }: Step, tabId: number): Promise<boolean> {
    const { grants, tabs } = this.parts;
    if (grants.get(tabId)?.session !== call.session || grants.isHandedOver(tabId)) return false;
    call.tabIds.delete(tabId);
    await tabs.close(tabId);
    if (grants.lastUsedBy(call) === tabId) grants.setLastUsed(call, null);
    return true;
  }

  /** Refuses a tab that the agent may not use, in the order of the rules and without saying what it shows. */
  private async usable(step: Step, tabId: number): Promise<number> {
    if (this.parts.grants.isUsable(tabId, step.call.session)) return tabId;
    const info = await this.parts.host.tabs.get(tabId);
    if (!info) throw tabClosed(tabId);
    step.permitFor(tabId).check(parseUrl(info.url), "read");
    throw notShared();
  }

  private suits(tabId: number, url: URL | undefined): boolean {
    return !url || this.parts.host.tabs.suits?.(tabId, url) !== false;
  }

  private needsNewTab(url: URL): boolean {
    return url.protocol === "data:" && this.parts.host.cdp.dataPagesNeedNewTab === true;
  }

  /** The agent's last tab if that is its own, else its newest. A shared tab is never led away unasked, nor another client's. */
  private ownTabFor({ call }: Step, url: URL | undefined): number | undefined {
    const { grants, sightings } = this.parts;
    const isTaken = (tabId: number): boolean => grants.isKnownClient(call) && sightings.isLedByAnother(call, tabId);
    const own = grants
      .ownedBy(call.session)
      .filter(({ tabId, handedOver }) => handedOver === undefined && this.suits(tabId, url) && !isTaken(tabId));
    return (own.find(({ tabId }) => tabId === grants.lastUsedBy(call)) ?? own.at(-1))?.tabId;
  }

  /** Judges the address first, so that a refusal leaves no empty tab behind. */
  private async open(step: Step, url: URL, active: boolean): Promise<number> {
    const { host, tabs, writeGuard, privacy } = this.parts;
    const permit = step.permitFor(undefined);
    await privacy.clearOpening(permit, url);
    const guarded = url.protocol === "data:" && (await clearDataPage(permit, url, host.writeGuard !== undefined));
    const dataUrl = this.needsNewTab(url) ? url.href : undefined;
    const open = (): Promise<number> => tabs.open({ session: step.call.session, active, dataUrl, meantFor: url });
    if (!dataUrl) return open();
    return privacy.openDataTab(url, async () => {
      const tabId = await (guarded && host.writeGuard ? host.writeGuard.raiseForNewTab(open) : open());
      writeGuard.noteNewTab(tabs.get(tabId), originOf(url), guarded);
      return tabId;
    });
  }

  /** The new tab takes over the old one's id, as far as this agent can tell. */
  private async replace(step: Step, oldId: number, url: URL): Promise<number> {
    const { grants } = this.parts;
    if (grants.isHandedOver(oldId)) throw handedOver();
    const formerIds = [...(grants.get(oldId)?.formerIds ?? []), oldId];
    const tabId = await this.open(step, url, false);
    const grant = (await this.closeOwn(step, oldId)) && grants.get(tabId);
    if (grant) grants.put({ ...grant, formerIds });
    return tabId;
  }

  /** Calls that come together must not each open the agent's one tab. */
  private openOwnTab(step: Step, url: URL): Promise<number> {
    const { session } = step.call;
    const earlier = this.openings.get(session);
    if (earlier) return dropFailure(earlier).then(() => this.ownTabFor(step, url) ?? this.openOwnTab(step, url));
    const opened = this.open(step, url, false).finally(() => this.openings.delete(session));
    this.openings.set(session, opened);
    return opened;
  }
}
