import type { Tab } from "../../browser/tab.ts";
import type { TabKeeper } from "../../browser/tab-keeper.ts";
import type { Grants } from "../../state/grants.ts";
import { Meanwhile } from "./meanwhile.ts";

/** Keeps each tab's `Meanwhile`, and empties it both when the tab goes to the person and when it comes back. */
export class Meanwhiles {
  private readonly byTab = new WeakMap<Tab, Meanwhile>();
  /** The tabs that an agent may use now. */
  private open: Set<number>;

  constructor(tabs: TabKeeper, grants: Grants) {
    const openTabs = (): Set<number> =>
      new Set(grants.all().flatMap(({ tabId, handedOver }) => (handedOver === undefined ? tabId : [])));
    const ofId = (tabId: number): Meanwhile | undefined => {
      const tab = tabs.peek(tabId);
      return tab && this.of(tab);
    };
    this.open = openTabs();
    tabs.created.on((tab) => this.of(tab));
    tabs.adopted.on((tabId, openerId) => ofId(openerId)?.noteNewTab(tabId));
    grants.changed.on(() => {
      const before = this.open;
      this.open = openTabs();
      for (const tabId of [...before, ...this.open])
        if (before.has(tabId) !== this.open.has(tabId)) ofId(tabId)?.forget();
    });
  }

  of(tab: Tab): Meanwhile {
    const meanwhile = this.byTab.get(tab) ?? new Meanwhile(tab);
    this.byTab.set(tab, meanwhile);
    return meanwhile;
  }
}
