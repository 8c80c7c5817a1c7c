import { asToolError, dropFailure, type ToolError, webOriginOf } from "@hermes-tabs/shared-protocol";
import type { Report } from "../../../common/look-out.ts";
import type { Frame } from "../../browser/frame.ts";
import { Interception, type PausedRequest } from "../../browser/interception.ts";
import type { Tab } from "../../browser/tab.ts";
import { kindOfAddress } from "../../policy/address-kinds.ts";
import { isSameSite, originOf } from "../../policy/urls.ts";
import { allowsAllSites, isApproved } from "../../policy/verdict.ts";
import type { Look } from "../../state/private-sites.ts";
import { Permit } from "../permit.ts";
import type { Step } from "../step.ts";
import { Course } from "./course.ts";
import type { PrivacyParts } from "./parts.ts";

/** An address that a step may open. */
export interface Opening {
  /** An agent that has read something private wrote it, and no page showed it. */
  isWritten: boolean;
  look: Look | undefined;
}

/** A request that waits for the person's answer. */
interface Held {
  request: PausedRequest;
  wants: "read" | "send";
  look: Look | undefined;
  loaderId: string | undefined;
}

/**
 * Judges each request of one tab for a document, before it leaves. What needs a question is held until a step
 * passes by to ask it, so that every question belongs to a call.
 */
export class Checkpoint {
  readonly course: Course;
  private readonly interception: Interception;
  /** For verdicts that need no question. */
  private readonly permit: Permit;
  /** By frame. */
  private readonly held = new Map<string, Held>();
  private readonly declinedFrames = new Set<string>();
  private asking: Promise<void> | undefined;
  /** Why the top frame's request was stopped in this step. */
  private refusal: ToolError | undefined;
  private reportedLoaderId: string | undefined;
  private bypassesWorkers = false;

  constructor(
    private readonly parts: PrivacyParts,
    private readonly tab: Tab,
  ) {
    const { host, settings, privateSites } = parts;
    this.permit = new Permit(parts, undefined, tab.tabId);
    this.course = new Course(parts, tab);
    const isWanted = (): boolean => this.looksAtSites || settings.current().blockedSites.length > 0;
    this.interception = new Interception(tab, () => host.privacy !== undefined && isWanted());
    this.interception.paused.on((request) => void dropFailure(this.judge(request).catch(failClosed(request))));
    this.interception.reported.on((report) => this.onReport(report));
    this.interception.provedPrivate.on((url) => privateSites.markPrivate(url));
    tab.sessionStarted.on((sessionId) => sessionId === undefined && this.held.clear());
    tab.cdp.news.on(() => !tab.cdp.link && parts.fences.forgetInput(tab.tabId));
    tab.frames.committed.on(() => this.takeStock());
  }

  get isOn(): boolean {
    return this.interception.isOn;
  }

  /** There is something for `pass` to ask or to report. */
  get needsStep(): boolean {
    return this.held.size > 0 || this.asking !== undefined || this.refusal !== undefined;
  }

  get looksAtSites(): boolean {
    return this.parts.host.privacy !== undefined && !allowsAllSites(this.parts.settings.current());
  }

  /** The top document has not yet told of its storage, so no verdict on it is final. */
  get awaitsReport(): boolean {
    return this.looksAtSites && this.reportedLoaderId !== this.tab.frames.top.loaderId;
  }

  async takeReport(): Promise<void> {
    await this.tab.cdp.probe();
    if (this.awaitsReport) await this.interception.askForStorage(this.tab.frames.top);
  }

  update(): void {
    this.interception.update();
  }

  begin(step: Step): void {
    this.update();
    this.refusal = undefined;
    this.course.begin(step);
  }

  end(): void {
    const { tab, course, parts } = this;
    if (course.step?.effect !== "act" && this.looksAtSites) {
      course.noteLinks();
      this.takeStock();
    }
    course.end();
    if (this.bypassesWorkers) tab.cdp.post("Network.setBypassServiceWorker", { bypass: false });
    this.bypassesWorkers = false;
    if (!parts.grants.isAgentsAlone(tab.tabId)) this.stopHeld();
  }

  look(url: URL): Promise<Look> {
    return this.parts.privateSites.look(url, this.interception.hasDatabases(url));
  }

  /** The step is about to lead the tab to an address that it has cleared. */
  setOut(url: URL, { isWritten, look }: Opening): void {
    this.stopHeld();
    if (this.looksAtSites) this.course.noteLinks();
    this.course.setOut(url, isWritten, look);
    // A service worker at the end of a redirect would fetch its page past the checkpoint.
    if (!this.isOn || !webOriginOf(url) || this.isTrusted(url)) return;
    this.bypassesWorkers = true;
    this.tab.cdp.post("Network.setBypassServiceWorker", { bypass: true });
  }

  /** Asks about the held requests. Throws if the top frame's was refused; a frame is only left out. */
  async pass(step: Step): Promise<void> {
    if (this.held.size > 0) {
      // A permit of its own names no element, which the page could not answer while its request is held.
      this.asking ??= this.askAboutHeld(step.permitFor(this.tab.tabId)).finally(() => {
        this.asking = undefined;
      });
    }
    await this.asking;
    if (this.refusal) throw this.refusal;
  }

  /** Finds out anew whether what the tab shows is private, wherever the person may have signed in since. */
  async review(permit: Permit): Promise<void> {
    if (this.awaitsReport) await this.takeReport();
    await Promise.all(this.tab.frames.all().map((frame) => this.reviewFrame(frame, permit)));
  }

  /** The top document may be read, so it may also go on loading. */
  admitPage(): void {
    if (!this.tab.frames.top.pending && !this.awaitsReport) this.interception.releaseParts();
  }

  private async askAboutHeld(permit: Permit): Promise<void> {
    for (const [frameId, { request, wants, look, loaderId }] of this.held) {
      this.held.delete(frameId);
      if (loaderId !== undefined && this.tab.frames.get(frameId)?.pending?.loaderId !== loaderId) continue;
      try {
        await permit.require(request.url, "read", wants);
        this.letGo(request, look);
      } catch (error) {
        request.stop();
        if (request.isTop) this.refusal = asToolError(error);
        else if (asToolError(error).code === "denied") this.declinedFrames.add(originOf(request.url));
      }
    }
  }

  private async reviewFrame(frame: Frame, permit: Permit): Promise<void> {
    const { privateSites } = this.parts;
    const url = frame.site();
    if (!url || !webOriginOf(url) || url.origin === frame.parent?.site()?.origin) return;
    const isPublic = !privateSites.isPrivate(url);
    const isTrusted = this.isTrusted(url);
    if ((isPublic && privateSites.traces.isVisited(url)) || (isTrusted && permit.hasReadPrivate)) return;
    // Another site's frame has a process of its own, which may be stuck.
    const look = Promise.all([this.look(url), frame.sessionId ? undefined : this.interception.askForStorage(frame)]);
    // What may be read either way need not wait. The answer only decides whether that reading was private.
    if (isPublic && isTrusted) void dropFailure(look.then(() => permit.allows(url, "read")));
    else await look;
  }

  private isTrusted(url: URL): boolean {
    const situation = this.permit.situation(url, "read");
    return isApproved(situation) || situation.settings.sites[originOf(url)] === "read";
  }

  private async judge(request: PausedRequest): Promise<void> {
    const { tab, parts, course } = this;
    const { url, isTop, frameId } = request;
    const loaderId = tab.frames.get(frameId)?.pending?.loaderId;
    const leg = await course.legOf(request);
    if (isTop && leg.kind !== "script's") await parts.limits.expectPage(tab.tabId, url);
    if (leg.kind === "cleared") return this.letGo(request, leg.look);
    if (leg.kind === "person's") return request.go();
    if (leg.kind === "script's") {
      if (request.isRedirect) parts.limits.noteKeptBack(tab, url);
      request.stop();
      return tab.cdp.news.emit();
    }
    if (!tab.awake) {
      // Only a tab that is awake tells which network has answered.
      tab.wake();
      tab.rest();
    }
    const { wants } = leg;
    const look = this.looksAtSites ? await this.look(url) : undefined;
    const verdict = this.permit.verdict(url, "read", wants);
    const isLedToRefusal = verdict.kind === "refuse" && request.isRedirect;
    const isHarmlessFrame = !isTop && !isLedToRefusal && !this.frameNeedsYes(url, wants, look);
    if (verdict.kind === "allow" || isHarmlessFrame) return this.letGo(request, look);
    const canWait = course.step !== undefined || parts.grants.isAgentsAlone(tab.tabId);
    if (verdict.kind === "ask" && canWait && (isTop || !this.declinedFrames.has(originOf(url)))) {
      this.held.set(frameId, { request, wants, look, loaderId });
    } else {
      request.stop();
      if (isTop && verdict.kind === "refuse") this.refusal = verdict.error;
    }
    tab.cdp.news.emit();
  }

  /**
   * A frame loads unasked where its request carries nothing of the person's, or only what its page could send by
   * itself. It still cannot be read.
   */
  private frameNeedsYes(url: URL, wants: Held["wants"], look: Look | undefined): boolean {
    const top = this.tab.frames.top.site();
    if (top && isSameSite(url, top) && this.course.step?.permitFor(this.tab.tabId).mayEnter(top) !== false)
      return false;
    if (wants === "send" || kindOfAddress(url) !== "public") return look !== undefined;
    return look?.followsIntoFrames === true && this.parts.privateSites.isPrivate(url);
  }

  private letGo({ url, isTop, go }: PausedRequest, look: Look | undefined): void {
    const { grants, privateSites } = this.parts;
    const { tabId } = this.tab;
    if (look?.isAgentsAlone && grants.isAgentsAlone(tabId)) privateSites.traces.beginVisit(url, tabId);
    const isUntried = look && !privateSites.isPrivate(url) && !privateSites.traces.explainStorage(url, originOf(url));
    if (isTop && isUntried && !this.isTrusted(url)) this.interception.holdParts();
    go();
  }

  private stopHeld(): void {
    for (const { request } of this.held.values()) request.stop();
    this.held.clear();
  }

  private onReport(report: Report): void {
    const { privateSites } = this.parts;
    if (report.kind === "touch") {
      const isPersons = this.course.noteTouch();
      if (isPersons || report.isPassword) for (const url of this.shownSites()) privateSites.traces.forget(url);
      return;
    }
    if (report.isTop && this.looksAtSites) this.reportedLoaderId = this.tab.frames.top.loaderId;
    const url = report.storage === "shut" || report.origin === "null" ? undefined : new URL(report.origin);
    const top = report.isTop ? url : this.tab.frames.top.site();
    if (url && top && this.looksAtSites) privateSites.noteStorage(url, top, report.storage === "empty");
    if (report.isTop && (!url || this.permit.verdict(url, "read").kind === "allow")) this.admitPage();
  }

  private shownSites(): URL[] {
    return this.tab.frames.all().flatMap((frame) => frame.site() ?? []);
  }

  private takeStock(): void {
    const { frames, tabId } = this.tab;
    const underWay = (): URL[] => frames.all().flatMap(({ pending }) => (pending ? new URL(pending.url) : []));
    void dropFailure(this.parts.privateSites.traces.takeStock(tabId, () => [...this.shownSites(), ...underWay()]));
  }
}

function failClosed(request: PausedRequest): (error: unknown) => never {
  return (error) => {
    request.stop();
    throw error;
  };
}
