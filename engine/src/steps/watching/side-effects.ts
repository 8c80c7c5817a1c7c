import { parseUrl, quote } from "@hermes-tabs/shared-protocol";
import { ignoreFailure, within } from "../../base/waiting.ts";
import type { PageRequest } from "../../browser/requests.ts";
import { isRunning } from "../../browser/requests.ts";
import { showRequest, showUrl } from "../../gate/compose.ts";
import type { Visit } from "../../gate/visit.ts";

const NEW_TAB_WAIT_MS = 1_500;
const MAX_REQUEST_LINES = 3;

/** What an action sets off beyond its page: tabs, downloads, file choosers and requests. */
export class SideEffects {
  /** The page asked to navigate; the browser may take a moment to begin. */
  navigationRequested = false;
  /** The action answers a file chooser itself. */
  expectsChooser = false;
  private readonly notes: string[] = [];
  private readonly newTabs: number[] = [];
  private readonly openedUrls: string[] = [];
  private readonly interceptions = new Map<string | undefined, Promise<void>>();
  private expectedTabs = 0;
  private readonly unsubscribers: (() => void)[];

  constructor(private readonly visit: Visit) {
    const { cdp, tabId } = visit.tab;
    this.unsubscribers = [
      cdp.on("Page.windowOpen", ({ url }) => {
        this.expectedTabs = this.openedUrls.push(url);
      }),
      cdp.on("Page.frameRequestedNavigation", ({ disposition, frameId }) => {
        if (disposition === "currentTab") this.navigationRequested ||= frameId === visit.top.id;
        else if (disposition !== "download") this.expectedTabs ||= 1;
      }),
      cdp.on("Page.downloadWillBegin", ({ suggestedFilename }) =>
        this.notes.push(`download ${quote(suggestedFilename, 200)}`),
      ),
      cdp.on(
        "Page.fileChooserOpened",
        () => this.expectsChooser || this.notes.push("It asks for a file: use file_upload on it."),
      ),
      visit.services.tabs.adopted.on((opened, openerId) => openerId === tabId && this.newTabs.push(opened)),
    ];
  }

  /** Keeps the system's file chooser off the person's screen, where the agent could not answer it. */
  interceptFileChooser(sessionId: string | undefined): Promise<void> {
    const intercept = (enabled: boolean): Promise<void> =>
      ignoreFailure(this.visit.tab.cdp.send("Page.setInterceptFileChooserDialog", { enabled }, sessionId));
    let intercepting = this.interceptions.get(sessionId);
    if (!intercepting) {
      intercepting = intercept(true);
      this.interceptions.set(sessionId, intercepting);
      this.unsubscribers.push(() => void intercept(false));
    }
    return intercepting;
  }

  get any(): boolean {
    return this.navigationRequested || this.expectedTabs > 0 || this.notes.length > 0;
  }

  async lines(): Promise<string[]> {
    const { services, call } = this.visit;
    const news = { source: services.tabs.adopted, check: () => this.newTabs.length >= this.expectedTabs };
    await within(undefined, { signal: call.signal, timeoutMs: NEW_TAB_WAIT_MS, news });
    return [...this.newTabs.map((tabId, index) => this.describeTab(tabId, this.openedUrls[index])), ...this.notes];
  }

  private describeTab(tabId: number, url = ""): string {
    const address = this.visit.permit.allows(parseUrl(url), "read") ? ` ${showUrl(url)}` : "";
    return `new tab ${tabId}${address} (pass its tabId to use it)`;
  }

  /** Writes to other sites are mostly statistics. */
  private ownWrites(): PageRequest[] {
    const { frames, requests } = this.visit.tab;
    return requests.seen().filter(({ method, url, frameId }) => {
      const frame = frames.get(frameId);
      return method !== "GET" && frame && this.visit.mayRead(frame) && parseUrl(url)?.origin === frame.site()?.origin;
    });
  }

  get awaitsWrite(): boolean {
    return this.ownWrites().some(({ answeredAtMs, endedAtMs }) => !answeredAtMs && !endedAtMs);
  }

  /** A route that does not exist is mostly one for statistics too. */
  refusedWrite(): string | undefined {
    const refused = this.ownWrites().find(({ status = 0 }) => status >= 400 && status !== 404);
    return refused && `${showRequest(refused.method, refused.url)} got HTTP ${refused.status}`;
  }

  requestLines(): string[] {
    const { tab } = this.visit;
    const lines = tab.requests.seen().flatMap((request) => {
      const frame = tab.frames.get(request.frameId);
      if (request.type === "Document" || !frame || !this.visit.mayRead(frame)) return [];
      const what = showRequest(request.method, request.url);
      if (request.failure || (request.status ?? 0) >= 400)
        return `request failed: ${what} ${request.status ?? request.failure}`;
      return isRunning(request) ? `request still running: ${what}` : [];
    });
    return [...new Set(lines)].slice(0, MAX_REQUEST_LINES);
  }

  end(): void {
    for (const unsubscribe of this.unsubscribers) unsubscribe();
  }
}
