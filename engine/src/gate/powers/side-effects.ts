import { advise, dropFailure, type Line, parseUrl, quote } from "@hermes-tabs/shared-protocol";
import type { EventOf } from "../../browser/cdp.ts";
import type { PageRequest } from "../../browser/requests.ts";
import { showRequest } from "../../policy/urls.ts";
import type { Access } from "./access.ts";
import { surfaceLines } from "./surface-lines.ts";

const NEW_TAB_WAIT_MS = 1_500;
const PROMPT_WAIT_MS = 500;
const MAX_REQUEST_LINES = 3;

/** What an action sets off beyond its page, as far as the agent may know: tabs, downloads, file choosers and requests. */
export class SideEffects {
  /** The page asked to navigate; the browser may take a moment to begin. */
  navigationRequested = false;
  /** The action answers a file chooser itself. */
  expectsChooser = false;
  chooser: EventOf<"Page.fileChooserOpened"> | undefined;
  readonly #access: Access;
  readonly #notes: Line[] = [];
  readonly #newTabs: number[] = [];
  readonly #openedUrls: string[] = [];
  readonly #interceptions = new Map<string | undefined, Promise<unknown>>();
  readonly #cleanUps: (() => void)[];
  #expectedTabs = 0;

  constructor(access: Access) {
    const { cdp, tabId } = access.tab;
    this.#access = access;
    this.#cleanUps = [
      cdp.on("Page.windowOpen", ({ url }) => {
        this.#expectedTabs = this.#openedUrls.push(url);
      }),
      cdp.on("Page.frameRequestedNavigation", ({ disposition, frameId }) => {
        if (disposition === "currentTab") this.navigationRequested ||= frameId === access.top.id;
        else if (disposition !== "download") this.#expectedTabs ||= 1;
      }),
      cdp.on("Page.downloadWillBegin", ({ suggestedFilename }) =>
        this.#notes.push(`download ${quote(suggestedFilename, 200)}`),
      ),
      cdp.on("Page.fileChooserOpened", (chooser) => {
        this.chooser = chooser;
        if (!this.expectsChooser) this.#notes.push(advise`It asks for a file: use ${"file_upload"} on it.`);
      }),
      access.parts.tabs.adopted.on((opened, openerId) => openerId === tabId && this.#newTabs.push(opened)),
    ];
  }

  /** Keeps the system's file chooser off the person's screen, where the agent could not answer it. */
  interceptFileChooser(sessionId: string | undefined): Promise<unknown> {
    const { cdp } = this.#access.tab;
    let intercepting = this.#interceptions.get(sessionId);
    if (!intercepting) {
      intercepting = dropFailure(cdp.send("Page.setInterceptFileChooserDialog", { enabled: true }, sessionId));
      this.#interceptions.set(sessionId, intercepting);
      this.#cleanUps.push(() => cdp.post("Page.setInterceptFileChooserDialog", { enabled: false }, sessionId));
    }
    return intercepting;
  }

  get any(): boolean {
    return this.navigationRequested || this.#expectedTabs > 0 || this.#notes.length > 0;
  }

  async lines(): Promise<Line[]> {
    const { parts, step, permit } = this.#access;
    const adoptions = step.call.progress.interruptedBy({ source: parts.tabs.adopted, check() {} });
    await adoptions.until(() => this.#newTabs.length >= this.#expectedTabs, NEW_TAB_WAIT_MS);
    const tabs = this.#newTabs.map((tabId, index) => {
      const url = this.#openedUrls[index] ?? "";
      return { newTab: { tabId, url: permit.allows(parseUrl(url), "read") ? url : undefined } };
    });
    await this.#access.progress.until(() => !this.#access.tab.surfaces.has("asked"), PROMPT_WAIT_MS);
    return [...tabs, ...this.#notes, ...surfaceLines(this.#access)];
  }

  get awaitsWrite(): boolean {
    return this.#ownWrites().some(({ answeredAtMs, endedAtMs }) => !answeredAtMs && !endedAtMs);
  }

  /** A 404 is passed over, as a route that does not exist is mostly one for statistics. */
  refusedWrite(): string | undefined {
    const refused = this.#ownWrites().find(({ status = 0 }) => status >= 400 && status !== 404);
    return refused && `${showRequest(refused.method, refused.url)} got HTTP ${refused.status}`;
  }

  requestLines(): string[] {
    const { requests } = this.#access.tab;
    const told = (all: PageRequest[]): PageRequest[] =>
      all.filter((request) => request.type !== "Document" && this.#siteOf(request));
    const failed = requests.failed();
    const lines = [
      ...told(failed).map(
        ({ method, url, status, failure }) => `request failed: ${showRequest(method, url)} ${status ?? failure}`,
      ),
      ...told(requests.running().filter((request) => !failed.includes(request))).map(
        ({ method, url }) => `request still running: ${showRequest(method, url)}`,
      ),
    ];
    return [...new Set(lines)].slice(0, MAX_REQUEST_LINES);
  }

  end(): void {
    for (const cleanUp of this.#cleanUps) cleanUp();
  }

  /** Undefined for a request of a frame that the agent may not read. */
  #siteOf({ frameId }: PageRequest): URL | undefined {
    const frame = this.#access.tab.frames.get(frameId);
    return frame && this.#access.mayRead(frame) ? frame.site() : undefined;
  }

  /** Writes to other sites are left out, as they are mostly statistics. */
  #ownWrites(): PageRequest[] {
    const writes = this.#access.tab.requests.seen().filter(({ method }) => method !== "GET");
    return writes.filter((request) => parseUrl(request.url)?.origin === this.#siteOf(request)?.origin);
  }
}
