import { dropFailure, parseUrl } from "@hermes-tabs/shared-protocol";
import { standInForSurfaces } from "../../common/stand-in.ts";
import { SURFACE_BINDING, SURFACE_EVENT, type Surface, type SurfaceNews } from "../../common/surfaces.ts";
import type { Clock } from "../base/clock.ts";
import type { Cdp } from "./cdp.ts";
import type { Frame, World } from "./frame.ts";
import type { Frames } from "./frames.ts";
import { isSurface } from "./surface-wording.ts";

/** What is known of a surface that a frame has brought up. */
export interface Appearance {
  surface: Surface;
  state: SurfaceNews["state"];
  frame: Frame;
  world: World | undefined;
  told?: boolean;
}

export const PDF_TYPE = "application/pdf";

const STAND_IN = `(${standInForSurfaces})(${JSON.stringify(SURFACE_EVENT)})`;
const BROWSER_SCHEMES = /^(https?|about|blob|data|file|filesystem|javascript|view-source|chrome[a-z-]*):$/;
const MAX_APPEARANCES = 20;
const PDF_VIEWER_START_MS = 3_000;

/** What the browser shows over a tab's page or in its place, apart from dialogs. */
export class Surfaces {
  private appearances: Appearance[] = [];
  private lastLoadFailure: { loaderId: string; errorText: string } | undefined;
  private pdfViewerDueMs = 0;
  /** By session, the script that puts the stand-in into each new document. */
  private readonly scripts = new Map<string | undefined, Promise<{ identifier: string } | undefined>>();

  constructor(
    private readonly cdp: Cdp,
    private readonly frames: Frames,
    private readonly clock: Clock,
  ) {
    cdp.on("Runtime.bindingCalled", ({ name, payload, executionContextId }, sessionId) => {
      if (name !== SURFACE_BINDING) return;
      const { surface, state }: SurfaceNews = JSON.parse(payload);
      const frame = frames
        .all()
        .find(({ world }) => world?.contextId === executionContextId && world.sessionId === sessionId);
      if (frame && isSurface(surface)) this.note({ surface, state, frame, world: frame.world });
    });
    cdp.on("Page.frameRequestedNavigation", ({ url, frameId }) => {
      const [frame, scheme] = [frames.get(frameId), parseUrl(url)?.protocol];
      if (frame && scheme && !BROWSER_SCHEMES.test(scheme))
        this.note({ surface: "app", state: "held", frame, world: frame.world });
    });
    cdp.on("Network.loadingFailed", ({ requestId, errorText }) => {
      if (requestId === frames.top.pending?.loaderId) this.lastLoadFailure = { loaderId: requestId, errorText };
    });
    cdp.on("Page.frameNavigated", ({ frame }) => {
      if (frame.mimeType === PDF_TYPE) this.pdfViewerDueMs = clock.now() + PDF_VIEWER_START_MS;
    });
    cdp.on("Target.detachedFromTarget", ({ sessionId }) => this.scripts.delete(sessionId));
  }

  /** Why the tab shows the browser's own page in place of the one that it was sent to. */
  get loadFailure(): string | undefined {
    const { failed, loaderId } = this.frames.top;
    return failed && loaderId === this.lastLoadFailure?.loaderId ? this.lastLoadFailure.errorText : undefined;
  }

  /** How much longer the viewer of a PDF that has just come may take to start. */
  get pdfViewerWaitMs(): number {
    return Math.max(this.pdfViewerDueMs - this.clock.now(), 0);
  }

  has(state: Appearance["state"], surface?: Surface): boolean {
    return this.current().some((each) => each.state === state && (surface ?? each.surface) === each.surface);
  }

  /** What was held back is given once. What is still open is given again where `repeats`. */
  take(repeats: boolean): Appearance[] {
    const due = this.current().filter(
      ({ state, told }) => state === "held" || (state === "open" && (repeats || !told)),
    );
    for (const appearance of due) appearance.told = true;
    this.appearances = this.current().filter(({ state }) => state !== "held");
    return due;
  }

  /** The debugger reports none of these, so the host is asked. */
  noteSignInPrompt(isOpen: boolean): void {
    const { top: frame } = this.frames;
    if (isOpen !== this.has("open", "sign-in"))
      this.note({ surface: "sign-in", state: isOpen ? "open" : "closed", frame, world: frame.world });
  }

  /** Harmless to repeat. */
  standIn(sessionId: string | undefined): void {
    if (this.scripts.has(sessionId)) return;
    const script = { source: STAND_IN, runImmediately: true };
    this.scripts.set(sessionId, dropFailure(this.cdp.send("Page.addScriptToEvaluateOnNewDocument", script, sessionId)));
  }

  /** The documents that come from now on are left as they are. */
  leaveToPerson(): void {
    for (const [sessionId, script] of this.scripts)
      void script.then((added) => added && this.cdp.post("Page.removeScriptToEvaluateOnNewDocument", added, sessionId));
    this.scripts.clear();
  }

  onDetached(): void {
    this.scripts.clear();
    this.pdfViewerDueMs = 0;
  }

  /** A prompt goes away with its document. */
  private current(): Appearance[] {
    return this.appearances.filter(({ state, frame, world }) => state === "held" || frame.world === world);
  }

  private note(news: Appearance): void {
    const others = this.current().filter(({ surface, frame }) => surface !== news.surface || frame !== news.frame);
    this.appearances = (news.state === "closed" ? others : [...others, news]).slice(-MAX_APPEARANCES);
  }
}
