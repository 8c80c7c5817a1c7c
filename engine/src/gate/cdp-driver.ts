import {
  asToolError,
  dropFailure,
  type Effect,
  type Line,
  pageFacts,
  parseUrl,
  type Result,
  ToolError,
  type ToolReply,
  takeMarks,
} from "@hermes-tabs/shared-protocol";
import { HEARD_BINDING } from "../../common/bridge.ts";
import { Emitter } from "../base/waiting.ts";
import { DocumentGone } from "../browser/page-call.ts";
import { isCertificateFailure } from "../browser/surface-wording.ts";
import { BrowserWarning, handedOver, tabClosed } from "../policy/refusals.ts";
import type { HandlerOptions, Outcome } from "./handler.ts";
import type { Intent } from "./ledger.ts";
import { Access, type PowerParts } from "./powers/access.ts";
import { Actor } from "./powers/actor.ts";
import { Closer, Desk } from "./powers/desk.ts";
import { nameElementMeant } from "./powers/element-names.ts";
import { Navigator } from "./powers/navigator.ts";
import { Reader } from "./powers/reader.ts";
import { Scripter } from "./powers/scripter.ts";
import { surfaceLines, viewerLines } from "./powers/surface-lines.ts";
import { TabChooser } from "./powers/tab-chooser.ts";
import { PageUnseen, PersonAtWork } from "./powers/turns.ts";
import { failureOf, type Step } from "./step.ts";

type Handle = (powers: never, input: never) => Promise<Outcome>;
/** A handler whose tool is not known to the type checker. The tool's declaration says which powers it takes. */
type AnyHandler = HandlerOptions<never> & { [Each in Effect]?: Handle };

/** Hears what steps in tabs do, as their ledgers note it, and may look at the page. It never fails a step. */
export interface StepListener {
  intended(reader: Reader, step: Step, intent: Intent): Promise<void>;
  ended(reader: Reader, step: Step): Promise<void>;
}

const TAB_POWERS = { read: Reader, act: Actor, navigate: Navigator, script: Scripter };
/** A page that navigates under a step that has sent nothing gets this many fresh starts. */
const MAX_RESTARTS = 3;
/** Each PDF in a page can cost the debugger its link once. */
const MAX_LOST_LINKS = 6;
/** The browser reports a closed tab just after the debugger's loss. */
const CLOSE_NOTICE_MS = 100;
/** Longer where input may have closed it, since the reply then turns on that. */
const CLOSE_AFTER_INPUT_MS = 1_000;

/** An element that was named in words can be found again after a redraw, such as one while the person was asked. */
function mayPass(error: unknown, { input }: Step): boolean {
  if (error instanceof DocumentGone || error instanceof PersonAtWork) return true;
  const isRedrawn = error instanceof ToolError && error.code === "stale_ref" && !(error instanceof PageUnseen);
  return isRedrawn && input.target !== undefined;
}

/** Runs steps in a browser that speaks CDP: it finds the tab, waits for its turn, and hands the handler its powers. */
export class CdpDriver {
  /** A step has its tab, and is about to wait for its turn. */
  readonly entered = new Emitter<[Access]>();
  readonly intended = new Emitter<[Access]>();
  private readonly chooser: TabChooser;

  constructor(
    private readonly parts: PowerParts,
    private readonly handlers: Readonly<Partial<Record<string, AnyHandler>>>,
    private readonly listener: StepListener,
    private readonly topOfPage: (reader: Reader) => Promise<Line[]>,
  ) {
    this.chooser = new TabChooser(parts);
  }

  async run(step: Step): Promise<Result> {
    const { tool, effect, call } = step;
    const handler = this.handlers[tool.name];
    const handle = handler?.[effect];
    if (!handler || !handle) {
      throw new ToolError("unsupported", {
        cause: `This browser cannot run ${tool.name}.`,
        next: "Update the extension, or use another tool.",
      });
    }
    const runWith = (powers: object): Promise<Outcome> => handle(powers as never, step.input as never);
    if (effect === "steps") return runWith({ progress: call.progress, run: step.run });
    const { pause } = this.parts;
    if (pause.isOn) await pause.waitOut(call.progress);
    if (tool.target !== "tab")
      return runWith(effect === "read" ? new Desk(this.parts, step) : new Closer(this.chooser, step));

    const destination = handler.destination?.(step.input as never);
    const tabId = await (destination ? this.chooser.leadingTo(step, destination) : this.chooser.meantBy(step));
    const { grants, tabs } = this.parts;
    const access = new Access(this.parts, step, tabs.get(tabId));
    const powers = new TAB_POWERS[effect](access);
    access.permit.nameElementMeant = (input) => nameElementMeant(access, input);
    access.onIntent = (intent) => {
      this.intended.emit(access);
      return this.listener.intended(powers, step, intent);
    };
    // The agent has not turned to that tab, and its own step is yet to come.
    if (tool !== takeMarks) grants.setLastUsed(call, tabId);
    call.tabIds.add(tabId);
    const checkPossession = (): void => {
      if (grants.isHandedOver(tabId) && handler.runsWithout !== "possession") throw handedOver();
    };
    // Also before the queue, where `ask_user` may be waiting.
    checkPossession();
    this.entered.emit(access);
    return access.tab.queue.run(call.progress, async () => {
      const stopHearing = access.tab.cdp.on(
        "Runtime.bindingCalled",
        ({ name }) => name === HEARD_BINDING && step.ledger.heard(),
      );
      try {
        if (pause.isOn) await pause.waitOut(call.progress);
        checkPossession();
        const outcome = await this.parts.privacy.during(step, access.tab, async () => {
          const handled = await this.runAttached(access, handler, powers, () => runWith(powers));
          step.ledger.arrived(step.ledger.did);
          await access.checkpoint.pass(step);
          return handled;
        });
        await this.listener.ended(powers, step);
        return this.resultOf(access, outcome, await this.tellMeanwhile(access, outcome.lines));
      } catch (error) {
        const { lastHeard } = step.ledger;
        const { aborted, reason } = call.progress.signal;
        if (lastHeard && aborted && asToolError(reason).code === "tab_closed") step.ledger.arrived(lastHeard);
        const failure = failureOf(step, error);
        const shown = failure instanceof PageUnseen && (await dropFailure(this.topOfPage(powers)));
        if (shown)
          return {
            ...this.resultOf(access, { lines: shown, aboutPage: true }, await this.tellMeanwhile(access, shown)),
            failure,
          };
        const { did } = step.ledger;
        if (did && failure.code === "tab_closed")
          return { lines: [{ heading: { tabId } }, did, "The tab has closed."] };
        const page = this.pageOf(access);
        // The page has heard the value, and what it did then mostly says why the field does not hold it.
        if (page && failure.code === "value_rejected") access.meanwhile.ask(access);
        return {
          failure,
          lines: page ? [...surfaceLines(access, true), ...(await this.tellMeanwhile(access, []))] : [],
          page,
        };
      } finally {
        access.tab.person.agentLeads = false;
        stopHearing();
        access.tab.requests.unwatch();
        access.tab.rest();
      }
    });
  }

  /** Whether the handler may run a second time is for the ledger alone to say. */
  private async runAttached(
    access: Access,
    handler: AnyHandler,
    powers: Reader,
    handle: () => Promise<Outcome>,
  ): Promise<Outcome> {
    const { tab, step } = access;
    const { ledger, call } = step;
    for (let restarts = 0; ; restarts++) {
      // An attach that is refused gets a second try, and no more.
      let mayAttachAgain = restarts === 0;
      try {
        const finish = ledger.mayStartAgain ? undefined : handler.afterLostLink;
        await call.progress.within(
          this.attach(access, !finish && step.effect === "navigate" && handler.runsWithout === "page"),
        );
        mayAttachAgain = true;
        tab.wake();
        if (step.effect === "act" || step.effect === "script") await this.letPdfViewerStart(access);
        if (finish) return await finish(new Reader(access));
        if (!handler.runsWithout) await powers.enter();
        else if (handler.runsWithout === "page" && step.effect !== "navigate" && (tab.ready || tab.dialogs.open))
          access.permit.checkNotRefused(access.top.site(), step.effect === "read" ? "read" : "script");
        await this.takeTurn(access, handler);
        if (this.tellsMeanwhile(access)) access.meanwhile.ask(access);
        return await handle();
      } catch (error) {
        const isUnlinked = !tab.cdp.link && !call.progress.signal.aborted;
        const lostLink = isUnlinked && mayAttachAgain && restarts < MAX_LOST_LINKS;
        const mayHaveClosed = ledger.lastHeard !== undefined && (isUnlinked || error instanceof DocumentGone);
        if (isUnlinked || mayHaveClosed)
          await call.progress.pause(mayHaveClosed ? CLOSE_AFTER_INPUT_MS : CLOSE_NOTICE_MS);
        // An address for another program takes the debugger off at once, and is itself the sign that the input came.
        if (lostLink && tab.surfaces.has("held", "app") && ledger.sentSoFar?.partial === false) ledger.arrived();
        const isPassing = mayPass(error, step) && restarts < MAX_RESTARTS;
        const startsAgain = ledger.mayStartAgain && (lostLink || isPassing);
        if (!startsAgain && !(lostLink && ledger.fate === "arrived" && handler.afterLostLink)) throw error;
      }
    }
  }

  /** Lets the person finish typing, and refuses a step that was meant for another page. Scripts see to that themselves. */
  private async takeTurn(access: Access, handler: AnyHandler): Promise<void> {
    const { step, tab, top } = access;
    const { grants, sightings } = this.parts;
    if (step.effect === "navigate") {
      const isShared = grants.get(tab.tabId)?.session === undefined;
      const canShow = tab.ready && !tab.dialogs.open && access.mayRead(top);
      const leaves = !handler.suitsAnyPage?.(step.input as never);
      if (leaves && isShared && canShow && sightings.holdsUnseenWork(step, tab)) throw new PageUnseen();
    } else if (step.effect === "act" && !handler.runsWithout) {
      await access.turns.take();
      if (!handler.suitsAnyPage?.(step.input as never) && (await access.isUnseen())) throw new PageUnseen();
    }
  }

  /** Where the viewer is about to take the debugger off, that must happen before input goes out, and not under it. */
  private async letPdfViewerStart({ tab, progress }: Access): Promise<void> {
    const waitMs = tab.surfaces.pdfViewerWaitMs;
    if (this.parts.host.cdp.lostToPdfViewer && waitMs > 0 && !tab.dialogs.open) await progress.pause(waitMs);
  }

  /** Judges the page before attaching, so that no debugger touches one that is off limits. */
  private async attach(access: Access, leavesPage: boolean): Promise<void> {
    const { tab, permit, progress } = access;
    const { host, grants } = this.parts;
    // The browser begins to refuse commands a moment after its warning has come, which could be under this step's.
    const leavesWarning = leavesPage && host.tabs.blank && isCertificateFailure(tab.surfaces.loadFailure);
    if (leavesWarning) await tab.detach();
    if (tab.cdp.link) return;
    const info = await host.tabs.get(tab.tabId);
    if (!info) throw tabClosed(tab.tabId);
    try {
      permit.checkNotRefused(parseUrl(info.url || "about:blank"), "read");
      if (leavesWarning) throw new BrowserWarning();
      await tab.attach();
    } catch (error) {
      // A warning holds nothing of the person's, so a shared tab may be led away from one too.
      const mayBlank = grants.get(tab.tabId)?.session !== undefined || error instanceof BrowserWarning;
      if (!leavesPage || progress.signal.aborted || !host.tabs.blank || !mayBlank) throw error;
      permit.checkNotRefused(parseUrl("about:blank"), "navigate");
      await host.tabs.blank(tab.tabId);
      access.wasBlanked = true;
      await tab.attach();
    }
  }

  /** The lines of `page_facts` reach no agent. */
  private tellsMeanwhile(access: Access): boolean {
    return access.step.tool !== pageFacts && this.pageOf(access) !== undefined;
  }

  /** It never fails a step. */
  private async tellMeanwhile(access: Access, said: Line[]): Promise<Line[]> {
    if (!this.tellsMeanwhile(access) || access.progress.signal.aborted) return [];
    return (await dropFailure(access.meanwhile.tell(access, said))) ?? [];
  }

  /** Undefined where the agent may not know what the tab shows. */
  private pageOf(access: Access): ToolReply["page"] {
    const { top, tab } = access;
    const isKnown = tab.ready && access.mayRead(top) && !this.parts.grants.isHandedOver(tab.tabId);
    return isKnown ? { tabId: tab.tabId, title: top.title, url: top.url } : undefined;
  }

  private resultOf(access: Access, { aboutPage, ...outcome }: Outcome, meanwhile: Line[]): Result {
    const { tab, step } = access;
    const { sightings } = this.parts;
    const page = this.pageOf(access);
    const isNews = page && (aboutPage || !sightings.wasTold(step.call, tab));
    if (page) sightings.note(step, tab);
    const notices = this.parts.host.takeNotices?.(tab.tabId) ?? [];
    const keptBack = this.parts.privacy.limits.takeUntold(tab);
    const lines: Line[] = [
      { heading: { tabId: tab.tabId, page: isNews ? page : undefined } },
      ...notices.map((notice) => `note: ${notice}`),
      ...(isNews ? viewerLines(access) : []),
      ...(page ? surfaceLines(access, aboutPage) : []),
      ...tab.dialogs.takeUntold(),
      ...meanwhile,
      ...outcome.lines,
      ...(keptBack ? [`(${keptBack})`] : []),
    ];
    return { ...outcome, lines, page, data: notices.length > 0 ? { ...outcome.data, notices } : outcome.data };
  }
}
