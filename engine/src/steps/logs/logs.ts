import { ConsoleLog } from "../../browser/console-log.ts";
import type { Tab } from "../../browser/tab.ts";
import type { TabKeeper } from "../../browser/tab-keeper.ts";
import type { Services } from "../../services.ts";
import type { Grants } from "../../state/grants.ts";
import { Captures } from "./captures.ts";
import { Downloads } from "./downloads.ts";

/** What tabs report between calls: console messages, requests and downloads. All is bounded, and in memory only. */
export class Logs {
  readonly captures: Captures;
  readonly downloads: Downloads;
  private readonly consoles = new WeakMap<Tab, ConsoleLog>();

  constructor(tabs: TabKeeper, grants: Grants, services: () => Services) {
    this.captures = new Captures(services);
    this.downloads = new Downloads(services);
    tabs.created.on((tab) => {
      this.consoles.set(tab, new ConsoleLog(tab, () => services().handOvers.isOpen(tab.tabId)));
      this.captures.follow(tab);
      this.downloads.follow(tab);
    });
    grants.changed.on(() => this.captures.updateHolds());
  }

  consoleOf(tab: Tab): ConsoleLog {
    return this.consoles.get(tab) as ConsoleLog;
  }
}
