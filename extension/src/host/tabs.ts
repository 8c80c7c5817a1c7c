import type { TabInfo, TabsListener, TabsPort } from "@hermes-tabs/engine";
import { dropFailure } from "@hermes-tabs/shared-protocol";
import { Front } from "./front.ts";
import { takeTurns } from "./in-turn.ts";
import { loadIn } from "./load.ts";
import { runInFrames } from "./tab-script.ts";

const GROUP_TITLE = "Hermes";
const BLANK = "about:blank";

/** In turns, or two new tabs would each start a group. */
const inTurn = takeTurns();

async function joinGroup(tabId: number, windowId: number): Promise<void> {
  const [group] = await chrome.tabGroups.query({ title: GROUP_TITLE, windowId });
  const groupId = await chrome.tabs.group(
    group ? { tabIds: tabId, groupId: group.id } : { tabIds: tabId, createProperties: { windowId } },
  );
  if (!group) await chrome.tabGroups.update(groupId, { title: GROUP_TITLE, color: "purple" });
}

async function leaveGroup(tabId: number): Promise<void> {
  const [tab, groups] = await Promise.all([chrome.tabs.get(tabId), chrome.tabGroups.query({ title: GROUP_TITLE })]);
  // A shared tab may stand in one of the person's own groups.
  if (groups.some((group) => group.id === tab.groupId)) await chrome.tabs.ungroup(tabId);
}

async function markAsAgents(tabId: number, windowId: number): Promise<void> {
  // A popup window has no groups, and the tab may have closed itself by now.
  await Promise.all(
    [inTurn(() => joinGroup(tabId, windowId)), chrome.tabs.update(tabId, { autoDiscardable: false })].map(
      dropFailure<unknown>,
    ),
  );
}

/** Beside the agent's other tabs, or else in the window that the person used last. */
async function openTab(url: string): Promise<chrome.tabs.Tab | undefined> {
  const [group] = await chrome.tabGroups.query({ title: GROUP_TITLE });
  const lastUsed = await chrome.windows.getLastFocused({ windowTypes: ["normal"] }).catch(() => undefined);
  const windowId = group?.windowId ?? (lastUsed?.incognito ? undefined : lastUsed?.id);
  if (windowId !== undefined) return chrome.tabs.create({ url, active: false, windowId });
  return (await chrome.windows.create({ url, focused: false }))?.tabs?.[0];
}

export async function raiseTab(tabId: number): Promise<void> {
  const tab = await chrome.tabs.update(tabId, { active: true });
  if (tab) await chrome.windows.update(tab.windowId, { focused: true });
}

export async function describeTab(tabId: number): Promise<TabInfo | undefined> {
  const tab = await chrome.tabs.get(tabId).catch(() => undefined);
  return tab && { tabId, title: tab.title ?? "", url: tab.url || BLANK, active: tab.active };
}

export function createTabs(): TabsPort {
  const front = new Front();
  // The event that wakes the worker comes before the engine listens.
  const { promise: listening, resolve: listen } = Promise.withResolvers<TabsListener>();
  chrome.tabs.onRemoved.addListener(async (tabId) => (await listening).closed(tabId));
  chrome.tabs.onReplaced.addListener(async (tabId, formerId) => (await listening).replaced(tabId, formerId));
  // `openerTabId` names the active tab, not the opener, when a background tab opens one.
  chrome.webNavigation.onCreatedNavigationTarget.addListener(async ({ tabId, sourceTabId }) =>
    (await listening).opened(tabId, sourceTabId),
  );

  return {
    listen,
    get: describeTab,
    async active(): Promise<TabInfo | undefined> {
      const { id: windowId } = await chrome.windows.getLastFocused({ windowTypes: ["normal"] });
      const [tab] = await chrome.tabs.query({ active: true, windowId });
      return tab?.id === undefined ? undefined : describeTab(tab.id);
    },
    activate: raiseTab,
    blank: (tabId) => loadIn(tabId, () => chrome.tabs.update(tabId, { url: BLANK })),
    reload: (tabId) => loadIn(tabId, () => chrome.tabs.reload(tabId)),
    async close(tabId): Promise<void> {
      // The browser saves a group whose last tab closes, and no extension can delete it then.
      await dropFailure(inTurn(() => leaveGroup(tabId)));
      await chrome.tabs.remove(tabId);
    },
    // A page that does not answer counts as one that has.
    hasOpener: async (tabId) =>
      (await runInFrames(tabId, () => window === top && window.opener !== null))?.includes(true) ?? true,
    async create({ active, dataUrl }): Promise<number> {
      const tab = await openTab(dataUrl ?? BLANK);
      if (tab?.id === undefined) throw new Error("the browser opened no tab");
      await markAsAgents(tab.id, tab.windowId);
      if (active) await raiseTab(tab.id);
      return tab.id;
    },
    async adopt(tabId): Promise<void> {
      const tab = await chrome.tabs.get(tabId).catch(() => undefined);
      if (tab) await Promise.all([front.restoreAfter(tab), markAsAgents(tabId, tab.windowId)].map(dropFailure));
    },
    async release(tabId): Promise<void> {
      if (await dropFailure(chrome.tabs.update(tabId, { autoDiscardable: true }))) await leaveGroup(tabId);
    },
    async tabsInWindowOf(tabId): Promise<number[]> {
      const { windowId } = await chrome.tabs.get(tabId);
      return (await chrome.tabs.query({ windowId })).flatMap((tab) => tab.id ?? []);
    },
    async resizeWindowOf(tabId, size): Promise<void> {
      const { windowId } = await chrome.tabs.get(tabId);
      await chrome.windows.update(windowId, { ...size, state: "normal" });
    },
  };
}
