import {
  parseUrl,
  shorten,
  ToolError,
  type tabsClose,
  type tabsContext,
  type tabsSwitch,
} from "@hermes-tabs/shared-protocol";
import type { TabOwner } from "../api.ts";
import { showUrl } from "../gate/compose.ts";
import { tabMeant } from "../gate/default-tab.ts";
import type { Desk, DeskHandler, TabHandler } from "../gate/handler.ts";
import { checkTabIsUsable } from "../gate/tab-step.ts";
import type { Grant } from "../state/grants.ts";

interface ListedTab {
  tabId: number;
  owner: TabOwner;
  title: string;
  url: string;
  active: boolean;
}

const BLANK = new URL("about:blank");

export function ownerOf(grant: Grant): TabOwner {
  return grant.session === undefined ? "user" : "agent";
}

/** A tab that may not be read now is listed without what it shows. */
async function listTab(desk: Desk, grant: Grant): Promise<ListedTab[]> {
  const { tabId } = grant;
  const info = await desk.services.host.tabs.get(tabId);
  if (!info) return [];
  const readable =
    grant.handedOver === undefined && desk.permitFor(tabId).allows(parseUrl(info.url || BLANK.href), "read");
  const shown = readable
    ? { title: shorten(info.title, 150), url: showUrl(info.url) }
    : { title: "(you may not read this tab now)", url: "" };
  return [{ tabId, owner: ownerOf(grant), ...shown, active: info.active }];
}

export const listTabs: DeskHandler<typeof tabsContext> = {
  async atDesk(desk, { createIfEmpty, query = "" }) {
    const { grants, tabs } = desk.services;
    const { session } = desk.call;
    // The agent now sees that its last tab is gone, so another may become the default.
    if (!grants.isUsable(grants.resolve(grants.lastUsedBy(session) ?? -1), session))
      grants.setLastUsed(session, undefined);
    if (createIfEmpty && grants.usableBy(session).length === 0) {
      await desk.permitFor(undefined).require(BLANK, "navigate");
      await tabs.open({ session, active: false });
    }
    const listed = (await Promise.all(grants.usableBy(session).map((grant) => listTab(desk, grant)))).flat();
    const matching = listed.filter(({ title, url }) =>
      `${title} ${url}`.toLowerCase().includes(query.trim().toLowerCase()),
    );
    return { text: JSON.stringify(matching), data: { tabs: matching } };
  },
};

export const closeTab: DeskHandler<typeof tabsClose> = {
  async atDesk(desk, input) {
    const { grants, tabs, handOvers } = desk.services;
    const { session } = desk.call;
    const tabId = tabMeant(desk.services, session, input.tabId);
    await checkTabIsUsable(desk, tabId);
    desk.permitFor(tabId).check(BLANK, "navigate");
    if (grants.get(tabId)?.session === undefined || handOvers.isOpen(tabId)) {
      throw new ToolError("denied", {
        cause: `Tab ${tabId} is with the user, and only they can close it.`,
        next: "Leave it open.",
      });
    }
    desk.call.tabIds.delete(tabId);
    await tabs.close(tabId);
    if (grants.lastUsedBy(session) === tabId) grants.setLastUsed(session, undefined);
    return { text: `Closed tab ${tabId}.` };
  },
};

export const switchTab: TabHandler<typeof tabsSwitch> = {
  async onTab(visit) {
    await visit.clear(visit.top);
    await visit.services.host.tabs.activate(visit.tab.tabId);
    return { text: "Brought the tab to the front." };
  },
};
