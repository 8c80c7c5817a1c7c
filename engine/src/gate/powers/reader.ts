import type { Advice, Explanation } from "@hermes-tabs/shared-protocol";
import { dropFailure, ToolError, wordAdvice } from "@hermes-tabs/shared-protocol";
import type { Protocol } from "devtools-protocol";
import type { Scope } from "../../../common/bridge.ts";
import type { Copy } from "../../../page/api.ts";
import { type Cursors, Pager } from "../../base/pager.ts";
import type { HandOver } from "../../base/ports.ts";
import type { Progress } from "../../base/progress.ts";
import { TIMED_OUT } from "../../base/waiting.ts";
import type { ParamsOf } from "../../browser/cdp.ts";
import type { Dialog } from "../../browser/dialogs.ts";
import { discover, discoverRootOf, discoverRoots, linkFrames } from "../../browser/discovery.ts";
import type { Frame, World } from "../../browser/frame.ts";
import type { Frames } from "../../browser/frames.ts";
import { asDocumentGone, type Housekeeping, housekeeping, type PageReads, remote } from "../../browser/page-call.ts";
import type { Provenance } from "../../browser/provenance.ts";
import type { Requests } from "../../browser/requests.ts";
import type { Tab } from "../../browser/tab.ts";
import type { RefHome } from "../../state/refs.ts";
import type { Intent, Ledger } from "../ledger.ts";
import type { Access } from "./access.ts";
import { type HandOverEnd, handOver } from "./hand-over.ts";
import { SideEffects } from "./side-effects.ts";
import { readStream } from "./streams.ts";

type Scrolling = "scrollBy" | "scrollTo" | "rewindRows" | "takeRows" | "restoreRows";
type PointerMove = Omit<ParamsOf<"Input.dispatchMouseEvent">, "type"> & { type: "mouseMoved" | "mouseWheel" };

const FIRST_PARSE_MS = 1_000;
const HELD_PAGE_MS = 10_000;
const FIRST_PAINT_MS = 1_000;
/** The masks come off by themselves a little later. */
const PRINT_LIMIT_MS = 18_000;

const cursorsByTab = new WeakMap<Tab, Cursors<Reader>>();

/** The powers of a step that only reads. Each call to a frame is judged by that frame's address at that moment. */
export class Reader {
  readonly session: string;
  readonly tabId: number;
  readonly progress: Progress;
  readonly ledger: Pick<Ledger, "arrived" | "swallowed" | "heard" | "did" | "sentSoFar">;
  readonly frames: Pick<Frames, "all" | "get" | "childrenOf" | "stirred">;
  readonly requests: Pick<Requests, "seen" | "running" | "sinceInput" | "downloaded">;
  readonly pager: Pager<Reader>;
  readonly #access: Access;

  constructor(access: Access) {
    const { tab, step, parts } = access;
    this.#access = access;
    this.session = step.call.session;
    this.tabId = tab.tabId;
    this.progress = access.progress;
    this.ledger = step.ledger;
    this.frames = tab.frames;
    this.requests = tab.requests;
    const cursors = cursorsByTab.get(tab) ?? new Map();
    cursorsByTab.set(tab, cursors);
    // Lines that were let in under one set of rules might not be under another.
    this.pager = new Pager<Reader>(cursors, this, ({ outlastsLink }) => {
      const { blockedSites, askToRead } = parts.settings.current();
      return [outlastsLink ? this.top.loaderId : this.top.world, blockedSites.join(), askToRead];
    });
  }

  get top(): Frame {
    return this.#access.top;
  }

  get callNumber(): number {
    return this.#access.step.call.number;
  }

  get isFirstStep(): boolean {
    return this.#access.step.isFirst;
  }

  get isLastStep(): boolean {
    return this.#access.step.isLast;
  }

  get repliesToAgent(): boolean {
    return this.#access.step.call.repliesToAgent;
  }

  get lastActionMs(): number {
    return this.#access.tab.lastActionMs;
  }

  get allowsSecrets(): boolean {
    return this.#access.permit.allowsSecrets;
  }

  /** The text of one from a frame that may not be read is left out. */
  get dialog(): Dialog | undefined {
    const { open } = this.#access.tab.dialogs;
    return !open || this.mayRead(this.frames.get(open.frameId) ?? this.top)
      ? open
      : { ...open, message: "", defaultPrompt: "" };
  }

  describeDialog(): string | undefined {
    return this.#access.describeDialog();
  }

  /** Set where the browser shows a prompt or a warning in place of the page at this address. */
  explainStop(address: string): Explanation | undefined {
    return this.#access.explainStop(address, this.#access.tab.surfaces.loadFailure);
  }

  /** For advice inside a paged text, which has to be measured in the caller's own words. */
  word(advice: Advice | string): string {
    return wordAdvice(advice, this.#access.step.call.wording.standIns);
  }

  mayRead(frame: Frame): boolean {
    return this.#access.mayRead(frame);
  }

  mayShow(provenance: Provenance): boolean {
    return provenance.every((site) => this.#access.permit.allows(site, "read"));
  }

  /** True only where no answer of the person's could allow it. */
  isRefused(site: URL | undefined, effect: "read" | "act"): boolean {
    return this.#access.permit.verdict(site, effect).kind === "refuse";
  }

  /** Undefined for a ref that was never given, or whose tab is not this agent's. */
  homeOf(ref: number): RefHome | undefined {
    const { refs, grants } = this.#access.parts;
    const home = refs.homeOf(ref);
    return home && grants.isUsable(home.tabId, this.session) ? home : undefined;
  }

  /** The tabs that this one opened or was opened by, as far as the agent may use them. */
  async usableRelatives(): Promise<number[]> {
    const { tabs, grants } = this.#access.parts;
    return (await tabs.relativesOf(this.tabId)).filter((tabId) => grants.isUsable(tabId, this.session));
  }

  /** Waits until the tab shows a document that the agent may read, asking the person if need be. */
  async enter(): Promise<void> {
    const { tab, permit, step, checkpoint } = this.#access;
    if (checkpoint.needsStep) await this.untilLoaded(() => !this.top.pending, HELD_PAGE_MS);
    if (tab.ready) permit.checkNotRefused(this.top.site(), "read");
    await this.#access.untilReady();
    // Acting is judged in the frame where it lands, but the tier holds for the whole tab.
    permit.checkNotRefused(this.top.site(), step.effect === "read" ? "read" : "script");
    if (checkpoint.looksAtSites) await this.answerTo(() => checkpoint.review(permit));
    await permit.require(this.top.site(), "read", step.effect === "act" ? "act" : "read");
    checkpoint.admitPage();
    if (step.effect === "act") this.#access.parts.privacy.expectInput(tab);
    // A document that came by itself, as in a tab that a page opened, may be half parsed.
    if (!this.top.world) await this.progress.until(() => this.top.world !== undefined, FIRST_PARSE_MS);
    const { world } = this.top;
    if (!world || world.entered) return;
    await this.progress.within(this.housekeeping().whenParsed(), FIRST_PARSE_MS);
    world.entered = true;
  }

  /** Like `progress.until`, for what depends on documents whose requests may need the person's yes. */
  async untilLoaded(condition: () => boolean, timeoutMs: number): Promise<boolean> {
    await this.#access.awaitDocuments(undefined, timeoutMs, condition);
    return condition();
  }

  /** A page takes no input before it has painted. */
  async painted(): Promise<void> {
    const { world } = this.top;
    if (!world || world.painted) return;
    await this.progress.within(this.housekeeping().twoFrames(), FIRST_PAINT_MS);
    world.painted = true;
  }

  page(frame: Frame = this.top): Omit<PageReads, Scrolling> {
    return remote((name, args) => this.#access.callFrame(frame, name, args));
  }

  housekeeping(frame: Frame = this.top): Housekeeping {
    return housekeeping(this.#access.tab, frame);
  }

  worldOf(frame: Frame): Promise<World> {
    return this.#access.worldOf(frame);
  }

  /** Fails if the page stays silent. */
  answerTo<Value>(question: () => Promise<Value>): Promise<Value> {
    return this.#access.answerTo(question);
  }

  /** Nobody waits for this world again until it has answered. */
  markStuck(world: World): void {
    world.stuck = true;
    void this.#access.tab.cdp.probe(world).then(() => {
      world.stuck = false;
    });
  }

  discover(frame: Frame, scope: Scope): Promise<void> {
    return discover(this.#access, frame, scope);
  }

  /** Looks for closed shadow roots alone, in the document or of one element. Gives whether any was new. */
  discoverRoots(frame: Frame, id?: number): Promise<boolean> {
    return id === undefined ? discoverRoots(this.#access, frame) : discoverRootOf(this.#access, frame, id);
  }

  linkFrames(frame: Frame): Promise<void> {
    return linkFrames(this.#access, frame);
  }

  /** Notes what the agent's own input has copied, for a later paste. */
  noteCopy(copy: Copy | undefined): void {
    if (copy) this.#access.parts.copies.keep(this.session, copy);
  }

  watchSideEffects(): SideEffects {
    return new SideEffects(this.#access);
  }

  /** Moving the pointer, turning the wheel and scrolling count as reading. */
  async movePointer(intent: Intent & { kind: "hover" | "scroll" }, ...moves: PointerMove[]): Promise<void> {
    await this.#access.intend(intent);
    for (const move of moves) await this.#access.send("Input.dispatchMouseEvent", move, undefined, true);
  }

  scrolling(frame: Frame, did?: string): Pick<PageReads, Scrolling> {
    return remote(async (name, args) => {
      await this.#access.intend({ kind: "scroll", frame, did });
      return this.#access.callFrame(frame, name, args, true);
    });
  }

  /** Dismissing is the answer that does nothing, so it counts as reading. The page answers once it runs again. */
  dismissDialog(did: string): Promise<void> {
    void this.#access.intend({ kind: "dialog", did });
    this.#access.noteSending();
    return this.#access.tab.dialogs.answer(false);
  }

  /** For what is known of a page while its dialog keeps it from answering. */
  async enterFrozen(): Promise<void> {
    await this.#access.permit.require(this.top.site(), "read");
  }

  /** The view as it is painted. It is for `whileMasked` to see to it that this shows nothing that it must not. */
  async picture(params: ParamsOf<"Page.captureScreenshot">): Promise<string> {
    return (await this.#access.send("Page.captureScreenshot", params)).data;
  }

  /** Like `picture`, for the page as it is printed. Tags and bookmarks would hold text that is not drawn. */
  async print(): Promise<Uint8Array> {
    const { tab } = this.#access;
    const options = { printBackground: true, preferCSSPageSize: true, generateTaggedPDF: false };
    const printed = await this.progress.within(
      tab.cdp.send("Page.printToPDF", { ...options, transferMode: "ReturnAsStream" }),
      PRINT_LIMIT_MS,
    );
    if (printed !== TIMED_OUT) return readStream(this.#access, printed.stream ?? "");
    throw new ToolError("timeout", {
      cause: `The browser has not printed the page in ${PRINT_LIMIT_MS / 1000} s.`,
      next: "Save it as Markdown.",
    });
  }

  /** Hides in a file's text what is hidden in a reply's. */
  conceal(text: string): string {
    const { addressSecrets, typedSecrets } = this.#access.parts;
    return typedSecrets.scrub(addressSecrets.hide({ text, page: { tabId: this.tabId, title: "", url: this.top.url } }))
      .text;
  }

  async browserZoom(): Promise<number> {
    return (await this.#access.send("Page.getLayoutMetrics")).cssVisualViewport.zoom ?? 1;
  }

  /** The browser replays its own messages when first asked, and the answer comes after all earlier events. */
  async flushConsole(frame: Frame): Promise<void> {
    await this.#access.send("Log.enable", undefined, frame.sessionId).catch(asDocumentGone);
  }

  /** Has the process that holds this frame announce its pages' WebMCP tools. Undefined where it has no WebMCP. */
  async announcedTools({ sessionId }: Frame): Promise<Protocol.WebMCP.Tool[] | undefined> {
    const { cdp } = this.#access.tab;
    const tools: Protocol.WebMCP.Tool[] = [];
    const unsubscribe = cdp.on("WebMCP.toolsAdded", (event, from) => from === sessionId && tools.push(...event.tools));
    cdp.post("WebMCP.disable", undefined, sessionId);
    const enabled = await this.answerTo(() =>
      dropFailure(cdp.send("WebMCP.enable", undefined, sessionId).then(() => true)),
    ).finally(unsubscribe);
    return enabled ? tools : undefined;
  }

  /** Gives the tab to the person, or joins the hand-over under way, and waits for a while. */
  handOver(request: HandOver): Promise<HandOverEnd> {
    const { person } = this.#access.parts.host;
    if (person) return handOver(this.#access, person, request, () => this.enter());
    throw new ToolError("unsupported", {
      cause: "ask_user needs a person's browser; nobody sits at this one.",
      next: "Ask in your reply instead.",
    });
  }
}
