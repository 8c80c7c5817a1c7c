import { advise, type Line, parseUrl } from "@hermes-tabs/shared-protocol";
import type { EventOf } from "../../browser/cdp.ts";
import type { TabDownload } from "../../browser/download-log.ts";
import type { Frame } from "../../browser/frame.ts";
import type { PageRequest } from "../../browser/requests.ts";
import { showRequest } from "../../policy/urls.ts";
import { tellDownloads } from "../news/downloads.ts";
import { describeRequest, isOwn, MAX_REQUEST_LINES, siteOf } from "../news/requests.ts";
import type { Access } from "./access.ts";
import { surfaceLines } from "./surface-lines.ts";

const NEW_TAB_WAIT_MS = 1_500;
const PROMPT_WAIT_MS = 500;

function linesFor(requests: PageRequest[]): string[] {
  return [...new Set(requests.map(describeRequest))].slice(0, MAX_REQUEST_LINES);
}

/** What an action sets off beyond its page, as far as the agent may know: tabs, downloads, file choosers and requests. */
export class SideEffects {
  /** The page asked to navigate; the browser may take a moment to begin. */
  navigationRequested = false;
  /** The action answers a file chooser itself. */
  expectsChooser = false;
  chooser: EventOf<"Page.fileChooserOpened"> | undefined;
  readonly #access: Access;
  readonly #notes: Line[] = [];
  readonly #downloads = new Set<TabDownload>();
  readonly #newTabs: number[] = [];
  readonly #openedUrls: string[] = [];
  readonly #cleanUps: (() => void)[];
  #expectedTabs = 0;

  constructor(access: Access) {
    const { cdp, tabId, downloads } = access.tab;
    this.#access = access;
    this.#cleanUps = [
      () => access.tab.fileChoosers.release(),
      cdp.on("Page.windowOpen", ({ url }) => {
        this.#expectedTabs = this.#openedUrls.push(url);
      }),
      cdp.on("Page.frameRequestedNavigation", ({ disposition, frameId }) => {
        if (disposition === "currentTab") this.navigationRequested ||= frameId === access.top.id;
        else if (disposition !== "download") this.#expectedTabs ||= 1;
      }),
      // A download that an earlier reply told of is not this action's.
      downloads.changed.on((download) => download.told ?? this.#downloads.add(download)),
      cdp.on("Page.fileChooserOpened", (chooser) => {
        this.chooser = chooser;
        if (!this.expectsChooser) this.#notes.push(advise`It asks for a file: use ${"file_upload"} on it.`);
      }),
      access.parts.tabs.adopted.on((opened, openerId) => openerId === tabId && this.#newTabs.push(opened)),
    ];
  }

  /** Until the action ends. */
  interceptFileChooser(sessionId: string | undefined): Promise<unknown> {
    return this.#access.tab.fileChoosers.intercept(sessionId);
  }

  get any(): boolean {
    const downloads = [...this.#downloads].some(({ state }) => state !== "dropped");
    return this.navigationRequested || downloads || this.#expectedTabs > 0 || this.#notes.length > 0;
  }

  async lines(): Promise<Line[]> {
    const { parts, step, permit } = this.#access;
    const adoptions = step.call.progress.interruptedBy({ source: parts.tabs.adopted, check() {} });
    await adoptions.until(() => this.#newTabs.length >= this.#expectedTabs, NEW_TAB_WAIT_MS);
    const tabs = this.#newTabs.map((tabId, index) => {
      this.#access.meanwhile.noteToldTab(tabId);
      const url = this.#openedUrls[index] ?? "";
      return { newTab: { tabId, url: permit.allows(parseUrl(url), "read") ? url : undefined } };
    });
    await this.#access.progress.until(() => !this.#access.tab.surfaces.has("asked"), PROMPT_WAIT_MS);
    return [
      ...tabs,
      ...(await tellDownloads(this.#access, this.#downloads)),
      ...this.#notes,
      ...surfaceLines(this.#access),
    ];
  }

  /** A 404 is passed over, as a route that does not exist is mostly one for statistics. */
  failedWrite(): string | undefined {
    const brokeOff = ({ status, failure }: PageRequest): boolean =>
      !status && /^net::ERR_(CONNECTION|EMPTY)/.test(failure ?? "");
    const failed = this.#ownWrites().find(
      (each) => brokeOff(each) || ((each.status ?? 0) >= 400 && each.status !== 404),
    );
    return (
      failed && `${showRequest(failed.method, failed.url)} ${failed.status ? `got HTTP ${failed.status}` : "broke off"}`
    );
  }

  /** Those that failed or are still running. */
  requestLines(): string[] {
    const { requests } = this.#access.tab;
    const running = this.#tellable(requests.running()).filter(({ status }) => status === undefined);
    for (const request of running) request.toldAsRunning = true;
    return linesFor([...this.#tellable(requests.failed()), ...running]);
  }

  /** For an action that has led to another page, which may not say that something went wrong on the way. */
  failedWriteLines(): string[] {
    const writes = this.#tellable(this.#access.tab.requests.failed()).filter(({ method }) => method !== "GET");
    // Leaving a page breaks off its statistics.
    return linesFor(writes.filter((request) => request.status !== undefined || isOwn(this.#access, request)));
  }

  /** For an action that showed nothing, which may well have done its work. Writes come first. */
  answeredRequestLines(): string[] {
    const answered = this.#tellable(this.#access.tab.requests.seen());
    const writes = answered.filter(({ method }) => method !== "GET");
    return linesFor(writes.length > 0 ? writes : answered);
  }

  /** The page showed nothing, so the next reply tells even of a faint change. */
  awaitSign(): void {
    this.#access.meanwhile.awaitsSign = true;
  }

  /** The next reply says when this frame has loaded. */
  awaitFrame(frame: Frame): void {
    this.#access.meanwhile.follow(frame);
  }

  end(): void {
    for (const cleanUp of this.#cleanUps) cleanUp();
  }

  #tellable(requests: PageRequest[]): PageRequest[] {
    return requests.filter((request) => request.type !== "Document" && siteOf(this.#access, request));
  }

  #ownWrites(): PageRequest[] {
    return this.#access.tab.requests
      .seen()
      .filter((request) => request.method !== "GET" && isOwn(this.#access, request));
  }
}
