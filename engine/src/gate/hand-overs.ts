import { dropFailure, type JournalAnswer } from "@hermes-tabs/shared-protocol";
import type { Point } from "../../page/api.ts";
import type { HandOver, Host } from "../base/ports.ts";
import { Emitter, within } from "../base/waiting.ts";
import { createWorld, housekeeping } from "../browser/page-call.ts";
import type { Tab } from "../browser/tab.ts";
import type { TabKeeper } from "../browser/tab-keeper.ts";
import type { Grant, Grants } from "../state/grants.ts";

const HOLD = "marking";
const ATTACH_LIMIT_MS = 10_000;

/** Tabs that are with the person until they press Done. That can outlast a call, and the worker. */
export class HandOvers {
  readonly began = new Emitter<[tabId: number, message: string, answer: Promise<JournalAnswer>]>();
  private readonly open = new Map<number, { done: Promise<boolean>; controller: AbortController }>();

  constructor(
    private readonly host: Pick<Host, "person" | "tabs">,
    private readonly grants: Grants,
    private readonly tabs: TabKeeper,
  ) {
    tabs.lost.on((tabId) => this.open.get(tabId)?.controller.abort());
  }

  /** Starts the hand-over or joins the one under way. Resolves to false if the person declines. */
  join(tabId: number, { message, pick }: HandOver, firstMark?: Point): Promise<boolean> {
    const running = this.open.get(tabId);
    if (running) return running.done;
    const controller = new AbortController();
    const done = this.run(tabId, { message, pick }, controller.signal, firstMark).finally(() =>
      this.open.delete(tabId),
    );
    this.open.set(tabId, { done, controller });
    const answerOf = (isDone: boolean): JournalAnswer =>
      isDone ? "done" : controller.signal.aborted ? "unanswered" : "notNow";
    this.began.emit(
      tabId,
      message,
      done.then(answerOf, () => "unanswered"),
    );
    return done;
  }

  /** How the last hand-over ended, if no call has told the agent and this one asks for the same. It is given once. */
  takeUntold(tabId: number, message: string): Grant["untold"] {
    const grant = this.grants.get(tabId);
    if (!grant?.untold) return undefined;
    const { untold } = grant;
    this.grants.put({ ...grant, untold: undefined });
    return !untold.seen || untold.message === message ? untold : undefined;
  }

  /** For each tab of this agent's in which the person has marked something unasked, their note. It is given once. */
  takePointed(session: string): { tabId: number; note: string }[] {
    return this.grants.usableBy(session).flatMap((grant) => {
      if (grant.pointedNote === undefined || grant.handedOver !== undefined) return [];
      this.grants.put({ ...grant, pointedNote: undefined });
      return { tabId: grant.tabId, note: grant.pointedNote };
    });
  }

  /** An agent that has gone on in the tab knows that it is back, and its next hand-over is a new one. */
  noteStep(tabId: number, onlyRead: boolean): void {
    const grant = this.grants.get(tabId);
    if (grant?.untold) this.grants.put({ ...grant, untold: onlyRead ? { ...grant.untold, seen: true } : undefined });
  }

  /** Gives the function that ends it. Frames may come later, as may their documents. */
  private letMark(tab: Tab, firstMark: Point | undefined): () => void {
    const begin = (first?: Point): void => {
      for (const frame of tab.frames.all()) {
        const world = frame.world ? Promise.resolve() : createWorld(tab, frame);
        void dropFailure(world.then(() => housekeeping(tab, frame).beginMarking(frame.parent ? undefined : first)));
      }
    };
    const unsubscribe = tab.cdp.on("Page.frameStoppedLoading", () => begin());
    tab.holds.add(HOLD);
    begin(firstMark);
    return () => {
      unsubscribe();
      tab.holds.delete(HOLD);
      for (const frame of tab.frames.all()) void housekeeping(tab, frame).endMarking();
    };
  }

  private async run(tabId: number, request: HandOver, signal: AbortSignal, firstMark?: Point): Promise<boolean> {
    const { message, pick } = request;
    const grant = this.grants.get(tabId);
    if (!grant || !this.host.person) return false;
    this.grants.put({ ...grant, handedOver: message, picks: pick });
    const tab = this.tabs.get(tabId);
    const showNotice = (): void => void housekeeping(tab).showNotice({ kind: pick ? "pick" : "handover", message });
    // Signing in leads through several pages.
    const unsubscribe = tab.cdp.on("Page.domContentEventFired", showNotice);
    let endMarking: (() => void) | undefined;
    let outcome: Pick<Grant, "untold" | "pointedNote"> = {};
    try {
      if (pick) {
        await this.reach(tab);
        endMarking = this.letMark(tab, firstMark);
      }
      showNotice();
      await this.host.tabs.activate(tabId);
      const note = await this.host.person.handOver({ tabId, ...request }, signal);
      outcome = message ? { untold: { message, seen: false, done: note !== undefined, note } } : { pointedNote: note };
      return note !== undefined;
    } finally {
      unsubscribe();
      endMarking?.();
      void housekeeping(tab).showNotice(null);
      // Tabs that it opened meanwhile, such as a sign-in window, come back with it.
      for (const each of this.grants.all()) {
        const comesBack = each.tabId === tabId || (each.handedOver === message && !this.open.has(each.tabId));
        const back = { ...each, handedOver: undefined, picks: undefined, untold: undefined };
        if (comesBack) this.grants.put(each.tabId === tabId ? { ...back, ...outcome } : back);
      }
    }
  }

  /** The debugger may have let go of the tab, or never have been on it. */
  private async reach(tab: Tab): Promise<void> {
    await tab.attach();
    await within(tab.clock, undefined, {
      timeoutMs: ATTACH_LIMIT_MS,
      news: { source: tab.cdp.news, check: () => tab.ready },
    });
    if (!tab.frames.top.world) await createWorld(tab, tab.frames.top);
  }
}
