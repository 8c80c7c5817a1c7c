import { dropFailure, keepNewest, parseUrl } from "@hermes-tabs/shared-protocol";
import { LOOK_OUT_BINDING, type Report, reportStorage, reportTouches } from "../../common/look-out.ts";
import { Emitter } from "../base/waiting.ts";
import { ANSWERS, isAnswer } from "./answers.ts";
import type { EventOf } from "./cdp.ts";
import type { Frame } from "./frame.ts";
import type { Tab } from "./tab.ts";

/** A request for a document, which has not left the browser. Each hop of a redirect is one. */
export interface PausedRequest {
  url: URL;
  frameId: string;
  isTop: boolean;
  isRedirect: boolean;
  go(): void;
  /** The top frame keeps its page, and any other shows an error. */
  stop(): void;
}

const REPORT_STORAGE = `(${reportStorage})("${LOOK_OUT_BINDING}")`;
const LOOK_OUT = `${REPORT_STORAGE}; (${reportTouches})("${LOOK_OUT_BINDING}")`;
const PAGES = [{ resourceType: "Document" as const }, ANSWERS];
const EVERYTHING = [{ urlPattern: "*" }, ANSWERS];
/** Browsers have changed these names. Loopback is left out, as a public name that points there counts as public. */
const PRIVATE_NETWORKS = ["Local", "Private"];
const MAX_FOLLOWED = 200;

/**
 * Pauses a tab's requests for documents, and reports what shows that a site is private. A session has one list of what
 * is paused, so the answers that `Answers` looks at are in it too, also while this is off.
 */
export class Interception {
  readonly paused = new Emitter<[PausedRequest]>();
  readonly reported = new Emitter<[Report]>();
  /** A request carried an HTTP login, or a private network answered it. */
  readonly provedPrivate = new Emitter<[URL]>();
  private readonly sessions = new Map<string | undefined, { pauses?: boolean; looksOut: boolean }>();
  private readonly followed = new Map<string, URL>();
  /** The requests for a new page's parts, while they are held, and the document that this page replaces. */
  private held: { requestIds: string[]; formerLoaderId: string } | undefined;

  constructor(
    private readonly tab: Tab,
    private readonly isWanted: () => boolean,
  ) {
    const { cdp, frames } = tab;
    tab.sessionStarted.on((sessionId) => {
      if (sessionId === undefined) {
        this.sessions.clear();
        this.held = undefined;
      }
      this.sessions.set(sessionId, { looksOut: false });
      this.update();
    });
    cdp.on("Target.detachedFromTarget", ({ sessionId }) => this.sessions.delete(sessionId));
    cdp.on(
      "Fetch.requestPaused",
      (event, sessionId) => this.isOn && !isAnswer(event) && this.onPaused(event, sessionId),
    );
    cdp.on("Runtime.bindingCalled", ({ name, payload }) => {
      if (name === LOOK_OUT_BINDING) this.reported.emit(JSON.parse(payload));
    });
    cdp.on("Network.requestWillBeSentExtraInfo", ({ requestId, headers }) => {
      if ("Authorization" in headers || "authorization" in headers) this.notePrivate(requestId);
    });
    cdp.on("Network.responseReceivedExtraInfo", ({ requestId, resourceIPAddressSpace }) => {
      if (PRIVATE_NETWORKS.includes(resourceIPAddressSpace)) this.notePrivate(requestId);
    });
    // A download, or an answer without content, brings no new page.
    cdp.news.on(() => this.held?.formerLoaderId === frames.top.loaderId && !frames.top.pending && this.releaseParts());
  }

  get isOn(): boolean {
    return this.tab.cdp.link !== undefined && this.sessions.get(undefined)?.pauses === true;
  }

  /** Switches on or off as wanted. The browser takes commands in order, so later ones need not wait for this. */
  update(): void {
    const { cdp, script } = this.tab;
    const wanted = this.isWanted();
    if (!wanted) this.held = undefined;
    for (const [sessionId, session] of this.sessions) {
      if (session.pauses === wanted) continue;
      session.pauses = wanted;
      // Only disabling lets go of the requests that are paused.
      if (!wanted && session.looksOut) cdp.post("Fetch.disable", undefined, sessionId);
      cdp.post("Fetch.enable", { patterns: wanted ? PAGES : [ANSWERS] }, sessionId);
      if (!wanted || session.looksOut) continue;
      session.looksOut = true;
      const { worldName } = script;
      cdp.post("Runtime.addBinding", { name: LOOK_OUT_BINDING, executionContextName: worldName }, sessionId);
      cdp.post(
        "Page.addScriptToEvaluateOnNewDocument",
        { source: LOOK_OUT, worldName, runImmediately: true },
        sessionId,
      );
    }
  }

  /** IndexedDB, caches, files or a service worker. A browser that does not say counts as one that has some. */
  async hasDatabases({ origin }: URL): Promise<boolean> {
    return (await dropFailure(this.tab.cdp.send("Storage.getUsageAndQuota", { origin })))?.usage !== 0;
  }

  /** Has a document report on its storage once more. */
  async askForStorage({ world }: Frame): Promise<void> {
    if (!world) return;
    const params = { expression: REPORT_STORAGE, uniqueContextId: world.uniqueId, silent: true };
    await dropFailure(this.tab.cdp.send("Runtime.evaluate", params, world.sessionId));
  }

  /** Only a page can tell of its `localStorage`. Until then, it must not get to use a login that it keeps there. */
  holdParts(): void {
    if (!this.held) this.tab.cdp.post("Fetch.enable", { patterns: EVERYTHING });
    this.held = { requestIds: this.held?.requestIds ?? [], formerLoaderId: this.tab.frames.top.loaderId };
  }

  releaseParts(): void {
    const { held } = this;
    if (!held) return;
    this.held = undefined;
    this.tab.cdp.post("Fetch.enable", { patterns: PAGES });
    for (const requestId of held.requestIds) this.tab.cdp.post("Fetch.continueRequest", { requestId });
  }

  private onPaused(event: EventOf<"Fetch.requestPaused">, sessionId: string | undefined): void {
    const { cdp, frames } = this.tab;
    const { requestId, request, frameId, networkId } = event;
    const go = (): void => cdp.post("Fetch.continueRequest", { requestId }, sessionId);
    if (event.resourceType !== "Document") {
      if (this.held) this.held.requestIds.push(requestId);
      else go();
      return;
    }
    const url = parseUrl(request.url + (request.urlFragment ?? ""));
    const isTop = frameId === frames.top.id || frames.top.id === "";
    const errorReason = isTop ? "Aborted" : "BlockedByClient";
    const stop = (): void => cdp.post("Fetch.failRequest", { requestId, errorReason }, sessionId);
    if (url && networkId) this.followed.set(networkId, url);
    keepNewest(this.followed, MAX_FOLLOWED);
    if (url) this.paused.emit({ url, frameId, isTop, isRedirect: event.redirectedRequestId !== undefined, go, stop });
    else stop();
  }

  private notePrivate(requestId: string): void {
    const url = this.followed.get(requestId);
    if (url) this.provedPrivate.emit(url);
  }
}
