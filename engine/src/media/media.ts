import type { Services } from "../services.ts";
import type { Tab } from "../tab/tab.ts";
import type { TabKeeper } from "../tab/tab-keeper.ts";
import { Captures } from "./captures.ts";
import { ConsoleLog } from "./console-log.ts";
import { Downloads } from "./downloads.ts";
import { Films } from "./films.ts";
import { Images } from "./images.ts";

/** What tools collect between calls. All of it is bounded, and kept in memory only. */
export class Media {
  readonly images = new Images();
  readonly films = new Films();
  readonly captures: Captures;
  readonly downloads: Downloads;
  private readonly consoles = new WeakMap<Tab, ConsoleLog>();

  constructor(tabs: TabKeeper, services: () => Services) {
    this.captures = new Captures(services);
    this.downloads = new Downloads(services);
    tabs.created.on((tab) => {
      this.consoles.set(tab, new ConsoleLog(tab, () => services().handOvers.isOpen(tab.tabId)));
      this.captures.follow(tab);
      this.downloads.follow(tab);
    });
    tabs.lost.on((tabId) => this.films.forgetTab(tabId));
  }

  consoleOf(tab: Tab): ConsoleLog {
    return this.consoles.get(tab) as ConsoleLog;
  }
}
