import type { ListedTab, tabsClose, tabsContext, tabsSwitch } from "@hermes-tabs/shared-protocol";
import type { Handler, Outcome } from "../gate/handler.ts";

export function tabList(listed: ListedTab[], query = ""): Outcome {
  const tabs = listed.filter(({ title, url }) => `${title} ${url}`.toLowerCase().includes(query.trim().toLowerCase()));
  return { lines: [JSON.stringify(tabs)], data: { tabs } };
}

export const listTabs: Handler<typeof tabsContext> = {
  read: async (desk, { createIfEmpty = false, query }) => tabList(await desk.listTabs(createIfEmpty), query),
};

export const closeTab: Handler<typeof tabsClose> = {
  navigate: async (closer) => ({ lines: [`Closed tab ${await closer.close()}.`] }),
};

export const switchTab: Handler<typeof tabsSwitch> = {
  suitsAnyPage: () => true,
  async act(actor) {
    await (await actor.clear("show", { frame: actor.top })).bringToFront();
    return { lines: ["Brought the tab to the front."] };
  },
};
