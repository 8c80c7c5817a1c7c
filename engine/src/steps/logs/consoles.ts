import type { ConsoleMessage } from "../../browser/console-log.ts";
import { ConsoleLog } from "../../browser/console-log.ts";
import type { TabKeeper } from "../../browser/tab-keeper.ts";
import type { Reader } from "../../gate/powers/reader.ts";
import { askAllFrames } from "../reading/frame-calls.ts";

/** Each tab's console messages, kept between calls. None is kept while the tab is with the person. */
export class Consoles {
  readonly #logs = new Map<number, ConsoleLog>();

  constructor(tabs: TabKeeper) {
    tabs.created.on((tab) => this.#logs.set(tab.tabId, new ConsoleLog(tab)));
    tabs.lost.on((tabId, { code }) => code === "tab_closed" && this.#logs.delete(tabId));
  }

  /** The messages that the agent may read, oldest first. `overflowed`: older ones have made room. */
  async read(reader: Reader, clear: boolean): Promise<{ messages: ConsoleMessage[]; overflowed: boolean }> {
    await askAllFrames(reader, (frame) => reader.flushConsole(frame));
    const log = this.#logs.get(reader.tabId);
    const { entries = [], overflowed = false } = log ?? {};
    if (clear) log?.clear();
    const shown = entries.filter(
      ({ provenance, frames }) => reader.mayShow(provenance) && frames.every((each) => reader.mayRead(each)),
    );
    return { messages: shown.map(({ message }) => message).sort((one, other) => one.atMs - other.atMs), overflowed };
  }
}
