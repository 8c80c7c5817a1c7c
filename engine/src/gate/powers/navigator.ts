import { dropFailure, type HistoryMove, parseUrl, showUrl, ToolError } from "@hermes-tabs/shared-protocol";
import type { Progress } from "../../base/progress.ts";
import { TIMED_OUT } from "../../base/waiting.ts";
import { restrictedUrl } from "../../policy/refusals.ts";
import { isBlank } from "../../policy/urls.ts";
import type { Opening } from "../privacy/checkpoint.ts";
import type { Access } from "./access.ts";
import { type Fetched, fetchAsNavigation } from "./fetching.ts";
import { Reader } from "./reader.ts";
import { clearDataPage } from "./script-terms.ts";

/** What came of setting out: a new page, a download in its place, or nothing, as the tab was there already. */
export type Departure = "moved" | "download" | "stayed";

type Size = { width: number; height: number };

const BLANK = "about:blank";
const RESPONSE_TIMEOUT_MS = 20_000;
const ATTACH_WAIT_MS = 2_000;
const FROZEN_AFTER_MS = 5_000;
const ENDLESS_AFTER_DIALOGS = 5;
const NEXT_DIALOG_MS = 250;

/** The powers of a step that leads a tab elsewhere or resizes it. */
export class Navigator extends Reader {
  readonly #access: Access;

  constructor(access: Access) {
    super(access);
    this.#access = access;
  }

  async open(url: URL): Promise<Departure> {
    const { tab, permit, parts } = this.#access;
    const opening = await parts.privacy.clearOpening(permit, url, tab);
    // The page code must be in place before the next document starts, but a stuck page may never confirm that.
    if (!tab.dialogs.open && !tab.crashed) await this.progress.until(() => tab.ready, ATTACH_WAIT_MS);
    if (url.protocol === "data:" && parts.host.cdp.dataPagesNeedNewTab) {
      // The tab was opened on this address.
      await this.progress.until(() => tab.ready && this.top.url.startsWith(url.protocol), ATTACH_WAIT_MS);
      return "moved";
    }
    const isUntouched = tab.ready && !parts.writeGuard.hasRunIn(tab) && !this.top.world?.read;
    if (isBlank(url) && this.top.url === url.href && isUntouched) return "stayed";
    return this.#travel(url, opening, async () => {
      const { errorText, isDownload } = await tab.cdp.send("Page.navigate", { url: url.href });
      if (!errorText || isDownload) return isDownload ? "download" : "moved";
      // The browser's error page follows, and would otherwise replace the document under the next call.
      await this.progress.until(() => !this.top.pending, ATTACH_WAIT_MS);
      if (tab.ready) permit.checkNotRefused(this.top.site(), "read");
      const stop = this.#access.explainStop(showUrl(url.href), errorText);
      if (stop) throw new ToolError("navigation_failed", stop);
      const status = this.requests.seen().findLast((request) => request.type === "Document")?.status;
      throw new ToolError("navigation_failed", {
        cause: `${showUrl(url.href)} did not load (${status ? `HTTP ${status}` : errorText}).`,
        next: "Check the address and that its server is up.",
      });
    });
  }

  /** The file at an address, for which the tab stays where it is. */
  fetch(url: URL): Promise<Fetched> {
    return fetchAsNavigation(this.#access, url);
  }

  async move(move: HistoryMove): Promise<Departure> {
    const { cdp } = this.#access.tab;
    const history = await this.#access.step.call.progress.within(cdp.send("Page.getNavigationHistory"));
    const { currentIndex, entries } = history === TIMED_OUT ? { currentIndex: 0, entries: [] } : history;
    const { wasBlanked } = this.#access;
    const index = currentIndex - Number(wasBlanked) + { back: -1, forward: 1, reload: 0 }[move];
    const entry = wasBlanked && move === "forward" ? undefined : entries[index];
    // Every tab of the agent's starts on about:blank, which is no page to go back to.
    if (!entry || (move === "back" && index === 0 && entry.url === BLANK)) {
      throw new ToolError("navigation_failed", {
        cause: `The tab has no page to go ${move} to.`,
        next: "Navigate to an address instead.",
      });
    }
    const url = parseUrl(entry.url);
    if (!url) throw restrictedUrl();
    const { parts, permit, tab } = this.#access;
    return this.#travel(url, await parts.privacy.clearOpening(permit, url, tab), async (isBlankNow) => {
      if (move !== "reload" || isBlankNow || wasBlanked)
        await cdp.send("Page.navigateToHistoryEntry", { entryId: entry.id });
      // A reload would send the form again, unasked. With its fragment, the address would not load at all.
      else if (entry.transitionType === "form_submit")
        await cdp.send("Page.navigate", { url: url.href.replace(/#.*/, "") });
      else await cdp.send("Page.reload");
      return "moved";
    });
  }

  /**
   * Asks the person where the window also holds other tabs. Gives the viewport's size before, if the window took the
   * new size and shows this tab.
   */
  async resizeWindow(size: Size): Promise<Size | undefined> {
    const { host, grants, questions } = this.#access.parts;
    const { tabId } = this;
    const holdsOthers = (await host.tabs.tabsInWindowOf(tabId)).some((id) => grants.get(id)?.session !== this.session);
    if (holdsOthers && !(await questions.confirm({ kind: "resize", tabId, ...size }, this.progress.signal))) {
      throw new ToolError("denied", {
        cause: "The window also holds other tabs than yours, and the user did not allow resizing it.",
        next: "Work at the present size.",
      });
    }
    this.#access.permit.checkNotRefused(this.top.site(), "navigate");
    await this.#access.send("Emulation.clearDeviceMetricsOverride");
    const before = await this.page().viewport();
    const resized = await dropFailure(host.tabs.resizeWindowOf(tabId, size).then(() => true));
    return resized && (await host.tabs.get(tabId))?.active ? before : undefined;
  }

  async emulateSize(size: Size): Promise<void> {
    await this.#access.send("Emulation.setDeviceMetricsOverride", { ...size, deviceScaleFactor: 0, mobile: false });
  }

  async #travel(url: URL, opening: Opening, setOut: (isBlankNow: boolean) => Promise<Departure>): Promise<Departure> {
    const access = this.#access;
    const { tab, permit } = access;
    if (url.protocol === "data:") await clearDataPage(permit, url, false);
    const { privacy } = access.parts;
    if (privacy.limits.holdsIn(tab.tabId)) {
      // A step through the history counts as the page's own request, which its limit would stop.
      privacy.expectInput(tab);
      await privacy.fences.settled();
    }
    await access.intend({ kind: "navigate", frame: this.top, did: "Navigated." });
    const isBlankNow = await this.#escapeFrozenPage();
    // The request for the next page would wait until one of the page's long polls has ended.
    const loadsAnew = url.hash === "" || url.href.split("#")[0] !== this.top.url.split("#")[0];
    if (loadsAnew && tab.requests.pollsOnAllConnections(this.top.loaderId, url)) tab.cdp.post("Page.stopLoading");
    const wasCrashed = tab.crashed;
    tab.crashed = false;
    let moved = false;
    const noteMove = (): void => {
      moved = true;
      if (!this.top.failed) this.ledger.arrived();
    };
    const unsubscribers = [
      // Whether to leave is the agent's to answer, and so are the dialogs of the page that comes.
      tab.dialogs.dismissEach(({ type }) => !moved && type !== "beforeunload"),
      tab.frames.committed.on(noteMove),
      tab.cdp.on("Page.navigatedWithinDocument", ({ frameId }) => frameId === this.top.id && noteMove()),
    ];
    // To the browser, a request that the checkpoint refused has merely failed.
    const orRefusal = async (error: unknown): Promise<never> => {
      await access.checkpoint.pass(access.step);
      throw error;
    };
    try {
      access.checkpoint.setOut(url, opening);
      access.noteSending();
      const departure = await access.awaitDocuments(setOut(isBlankNow), RESPONSE_TIMEOUT_MS).catch(orRefusal);
      if (departure === "download") return departure;
      if (departure !== TIMED_OUT && (await this.untilLoaded(() => moved, RESPONSE_TIMEOUT_MS))) return departure;
      // Until the navigation ends, the browser would hold back every command to this tab.
      tab.cdp.post("Page.stopLoading");
      this.ledger.swallowed();
      throw new ToolError("timeout", {
        cause: `${showUrl(url.href)} did not answer in ${RESPONSE_TIMEOUT_MS / 1000} s, and the tab stays where it was.`,
        next: "Check the address and that its server is up, then try again.",
      });
    } finally {
      tab.crashed ||= wasCrashed && !moved;
      for (const unsubscribe of unsubscribers) unsubscribe();
    }
  }

  /**
   * A page whose script never ends, as in a loop of dialogs, cannot make way for another of its site. An extension
   * may not end the script, but its blank page opens in another process. Gives whether the tab is blank now.
   */
  async #escapeFrozenPage(): Promise<boolean> {
    const { tab } = this.#access;
    const isWaitingForServer = tab.ready && this.top.pending && !tab.dialogs.open;
    if (tab.crashed || isWaitingForServer) return false;
    const hadDialog = tab.dialogs.open !== undefined;
    const stopDismissing = tab.dialogs.dismissEach(() => true);
    try {
      return !(await this.#comesToRest(hadDialog)) && (await this.#breakAway(hadDialog));
    } finally {
      stopDismissing();
    }
  }

  /** Gives whether the tab is blank now. A script that spends its time in dialogs cannot be ended, only left. */
  async #breakAway(opensDialogs: boolean): Promise<boolean> {
    const { tab, parts } = this.#access;
    const progress = this.#despiteDialogs();
    const { tabs } = parts.host;
    this.#access.noteSending();
    if (tabs.blank) {
      await progress.within(tabs.blank(tab.tabId), FROZEN_AFTER_MS);
      return true;
    }
    if (!opensDialogs) {
      await progress.within(dropFailure(tab.cdp.send("Runtime.terminateExecution")), FROZEN_AFTER_MS);
      return false;
    }
    tab.cdp.post("Page.navigate", { url: BLANK });
    return progress.until(() => this.top.url === BLANK, FROZEN_AFTER_MS);
  }

  /** False for a page that does not answer, or that follows each dismissed dialog with the next. */
  async #comesToRest(hadDialog: boolean): Promise<boolean> {
    const { tab } = this.#access;
    const progress = this.#despiteDialogs();
    const firstCount = tab.dialogs.count;
    const isEndless = (): boolean => tab.dialogs.count - firstCount >= ENDLESS_AFTER_DIALOGS;
    if ((await progress.within(tab.cdp.probe(), FROZEN_AFTER_MS, isEndless)) === TIMED_OUT) return false;
    for (let isNagging = hadDialog; isNagging && !isEndless(); ) {
      const { count } = tab.dialogs;
      isNagging = await progress.until(() => tab.dialogs.count > count, NEXT_DIALOG_MS);
    }
    return !isEndless();
  }

  /** For waits that follow the tab's news, and go on whatever state its page is in. */
  #despiteDialogs(): Progress {
    const { tab, step } = this.#access;
    return step.call.progress.interruptedBy({ source: tab.cdp.news, check() {} });
  }
}
