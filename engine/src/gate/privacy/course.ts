import { hostOf, parseUrl } from "@hermes-tabs/shared-protocol";
import { within } from "../../base/waiting.ts";
import type { PausedRequest } from "../../browser/interception.ts";
import type { Tab } from "../../browser/tab.ts";
import { isSameSite } from "../../policy/urls.ts";
import type { Look } from "../../state/private-sites.ts";
import type { Step } from "../step.ts";
import type { PrivacyParts } from "./parts.ts";

/** Whose doing a request for a document is. That of a script is one beyond its limit. */
export type Leg =
  | { kind: "cleared"; look: Look | undefined }
  | { kind: "person's" }
  | { kind: "script's" }
  | { kind: "agent's"; wants: "read" | "send" };

/** Who began the top frame's navigation. `link` is one that a page with a script in it had shown before. */
type Starter = "person" | "step" | "page" | "link";

/** A page's word that it wants to navigate can come just after the request itself. */
const PAGES_WORD_MS = 100;

/** Follows how a tab comes to go where it goes, and whether its address can carry what an agent has read. */
export class Course {
  step: Step | undefined;
  private session: string | undefined;
  private cleared: { address: string; look: Look | undefined } | undefined;
  private starter: Starter = "page";
  private pageAsked = false;
  /** The person has pressed in the page since the last step. */
  private touched = false;
  /** The last address that an agent wrote. Until it acts on what came of that, every redirect is its own too. */
  private written: { url: URL; isFollowed: boolean } | undefined;

  constructor(
    private readonly parts: PrivacyParts,
    private readonly tab: Tab,
  ) {
    // The request itself may come only after the script's reply.
    const noteAttempt = (address: string): void => {
      const url = parseUrl(address);
      if (url && parts.limits.keepsBack(tab.tabId, url) && !parts.links.knows(url)) parts.limits.noteKeptBack(tab, url);
    };
    tab.cdp.on("Page.windowOpen", ({ url }, sessionId) => sessionId === undefined && noteAttempt(url));
    tab.cdp.on("Page.frameRequestedNavigation", ({ frameId, disposition, url }) => {
      if (frameId !== tab.frames.top.id) return;
      this.pageAsked ||= disposition === "currentTab";
      noteAttempt(url);
    });
    tab.cdp.on("Page.frameStoppedLoading", ({ frameId }) => {
      this.pageAsked &&= frameId !== tab.frames.top.id;
    });
    tab.frames.committed.on(() => {
      const { top } = tab.frames;
      // Its server has had this address, so going back to it tells nobody anything new.
      if (!top.failed) parts.links.add(top.url);
    });
  }

  private get hasSent(): boolean {
    return this.step !== undefined && !this.step.ledger.mayStartAgain;
  }

  begin(step: Step): void {
    this.step = step;
    this.session = step.call.session;
    this.touched = false;
  }

  end(): void {
    if (this.written && this.step?.effect === "act" && this.hasSent) this.written.isFollowed = false;
    this.step = this.cleared = undefined;
  }

  setOut(url: URL, isWritten: boolean, look: Look | undefined): void {
    this.cleared = { address: withoutFragment(url), look };
    this.written = isWritten ? { url, isFollowed: true } : undefined;
  }

  /** The next navigation is the page's, although the browser starts it. */
  expectRetry(): void {
    this.pageAsked = true;
  }

  /** Gives whether the press was the person's. */
  noteTouch(): boolean {
    const isPersons = !this.hasSent && this.parts.tabs.actorIn(this.tab.tabId) === undefined;
    this.touched ||= isPersons;
    return isPersons;
  }

  /** Takes the links of the frames that may be read, unless an agent's script may have made them. */
  noteLinks(): void {
    const { tab, parts, step } = this;
    const permit = step?.permitFor(tab.tabId);
    if (!tab.ready || parts.writeGuard.hasRunIn(tab) || parts.limits.reachesDocumentOf(tab)) return;
    for (const frame of tab.frames.all()) {
      if (frame.world && !frame.world.stuck && permit?.mayEnter(frame.site()))
        parts.links.collect(tab, frame, (address) => !this.echoesWritten(address));
    }
  }

  async legOf({ url, isTop, isRedirect }: PausedRequest): Promise<Leg> {
    const { limits, privateSites } = this.parts;
    const { tabId } = this.tab;
    const { cleared } = this;
    if (!isTop) {
      if (!this.mayBeAgents() || this.starter === "person") return { kind: "person's" };
      return { kind: "agent's", wants: this.echoesWritten(url.href) ? "send" : "read" };
    }
    if (!isRedirect && cleared?.address === withoutFragment(url)) {
      this.cleared = undefined;
      this.starter = "step";
      return { kind: "cleared", look: cleared.look };
    }
    if (!isRedirect) this.starter = await this.starterOf(url);
    if (this.starter === "page" && limits.holdsIn(tabId)) {
      if (limits.keepsBack(tabId, url)) return { kind: "script's" };
      if (!isRedirect && privateSites.hasRead(this.session ?? "")) this.written = { url, isFollowed: true };
    }
    if (this.starter === "person" || !this.mayBeAgents()) return { kind: "person's" };
    const isPagesOwn = this.starter === "link" || !limits.holdsIn(tabId);
    const isActedOn = this.step?.effect === "act" && this.hasSent && isPagesOwn;
    const carries = (this.written?.isFollowed && !isActedOn) || this.echoesWritten(url.href);
    return { kind: "agent's", wants: carries ? "send" : "read" };
  }

  private mayBeAgents(): boolean {
    const { grants, tabs, limits } = this.parts;
    const { tabId } = this.tab;
    if (!grants.get(tabId) || grants.isHandedOver(tabId) || this.touched) return false;
    if (this.hasSent || grants.isAgentsAlone(tabId) || tabs.actorIn(tabId) !== undefined) return true;
    return this.written?.isFollowed === true || limits.holdsIn(tabId);
  }

  private async starterOf(url: URL): Promise<Starter> {
    const { limits, links } = this.parts;
    const isLimited = limits.holdsIn(this.tab.tabId);
    const byPage = (isLimited || this.mayBeAgents()) && !(await this.isFromBrowsersControls());
    this.pageAsked = false;
    if (!byPage) {
      this.written = undefined;
      return "person";
    }
    return isLimited && (await links.has(url)) ? "link" : "page";
  }

  /** The address bar and the browser's buttons work only on the tab in front. */
  private async isFromBrowsersControls(): Promise<boolean> {
    const { tab, parts } = this;
    if (this.hasSent || this.pageAsked || parts.tabs.actorIn(tab.tabId) !== undefined) return false;
    if (!(await parts.host.tabs.get(tab.tabId))?.active) return false;
    const news = { source: tab.cdp.news, check: (): boolean => this.pageAsked };
    await within(tab.clock, undefined, { timeoutMs: PAGES_WORD_MS, news });
    return !this.pageAsked;
  }

  /** A page such as "You are leaving this site" offers as a link what stood in its own address. */
  private echoesWritten(address: string): boolean {
    const written = this.written?.url;
    const url = written && parseUrl(address);
    if (!written || !url?.hostname || isSameSite(url, written)) return false;
    return unescaped(written.href).toLowerCase().includes(hostOf(url));
  }
}

function withoutFragment({ origin, pathname, search }: URL): string {
  return origin + pathname + search;
}

function unescaped(address: string): string {
  return address.replace(/%([0-7][0-9a-f])/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}
