import { type CdpPort, type TabsListener, type TabsPort, tabClosed } from "../../src/index.ts";
import type { FakeClock } from "./clock.ts";
import { carryOut } from "./commands.ts";
import { Inputs } from "./inputs.ts";
import { ModelLink } from "./link.ts";
import { ModelTab } from "./tab.ts";

const ANSWER_MS = 2;

/** The browser's tabs, and the two ports through which the engine reaches them. */
export class ModelBrowser {
  readonly inputs = new Inputs();
  private readonly open = new Map<number, ModelTab>();
  private lastTabId = 0;
  private listener: TabsListener | undefined;

  constructor(private readonly clock: FakeClock) {}

  readonly cdp: CdpPort = {
    attach: async (tabId, listener) => {
      await this.clock.sleep(ANSWER_MS);
      const tab = this.open.get(tabId);
      if (!tab) throw tabClosed(tabId);
      tab.worldName = undefined;
      tab.link = new ModelLink(this.clock, listener, (method, params) => {
        const receive = this.inputs.receiverFor(tabId);
        return () => carryOut(tab, method, params, receive);
      });
      return tab.link;
    },
  };

  readonly tabs: TabsPort = {
    get: async (tabId) => {
      await this.clock.sleep(ANSWER_MS);
      const tab = this.open.get(tabId);
      return tab && { tabId, title: "Form", url: tab.page.url, active: false };
    },
    create: async () => {
      const { tabId } = this.openTab(["about:blank"]);
      this.inputs.receiverFor(tabId)("open a tab");
      await this.clock.sleep(ANSWER_MS);
      return tabId;
    },
    close: async (tabId) => this.closeTab(tabId),
    adopt: async () => {},
    release: async () => {},
    activate: async () => {},
    tabsInWindowOf: async () => [...this.open.keys()],
    resizeWindowOf: async () => {},
    listen: (listener) => {
      this.listener = listener;
    },
  };

  newestTab(): ModelTab | undefined {
    return [...this.open.values()].at(-1);
  }

  openTab(history: string[]): ModelTab {
    const tab = new ModelTab(++this.lastTabId, this.clock, history);
    this.open.set(tab.tabId, tab);
    return tab;
  }

  /** The debugger's loss is heard first, and the reason for it a moment later. */
  closeTab(tabId: number): void {
    this.open.get(tabId)?.link?.break("lost");
    if (this.open.delete(tabId)) this.clock.after(ANSWER_MS, () => this.listener?.closed(tabId));
  }
}
