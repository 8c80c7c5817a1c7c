import type { JournalAnswer } from "@hermes-tabs/shared-protocol";
import type { Host } from "../base/ports.ts";
import { Emitter } from "../base/waiting.ts";
import { housekeeping } from "../browser/page-call.ts";
import type { TabKeeper } from "../browser/tab-keeper.ts";
import type { Grant, Grants } from "../state/grants.ts";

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
  join(tabId: number, message: string): Promise<boolean> {
    const running = this.open.get(tabId);
    if (running) return running.done;
    const controller = new AbortController();
    const done = this.run(tabId, message, controller.signal).finally(() => this.open.delete(tabId));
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
  takeUntold(tabId: number, message: string): boolean | undefined {
    const grant = this.grants.get(tabId);
    if (!grant?.untold) return undefined;
    const { untold } = grant;
    this.grants.put({ ...grant, untold: undefined });
    return !untold.seen || untold.message === message ? untold.done : undefined;
  }

  /** An agent that has gone on in the tab knows that it is back, and its next hand-over is a new one. */
  noteStep(tabId: number, onlyRead: boolean): void {
    const grant = this.grants.get(tabId);
    if (grant?.untold) this.grants.put({ ...grant, untold: onlyRead ? { ...grant.untold, seen: true } : undefined });
  }

  private async run(tabId: number, message: string, signal: AbortSignal): Promise<boolean> {
    const grant = this.grants.get(tabId);
    if (!grant || !this.host.person) return false;
    this.grants.put({ ...grant, handedOver: message });
    const tab = this.tabs.get(tabId);
    const showNotice = (): void => void housekeeping(tab).showNotice({ kind: "handover", message });
    // Signing in leads through several pages.
    const unsubscribe = tab.cdp.on("Page.domContentEventFired", showNotice);
    showNotice();
    let untold: Grant["untold"];
    try {
      await this.host.tabs.activate(tabId);
      untold = { message, seen: false, done: await this.host.person.handOver({ tabId, message }, signal) };
      return untold.done;
    } finally {
      unsubscribe();
      void housekeeping(tab).showNotice(null);
      // Tabs that it opened meanwhile, such as a sign-in window, come back with it.
      for (const each of this.grants.all()) {
        const comesBack = each.tabId === tabId || (each.handedOver === message && !this.open.has(each.tabId));
        if (comesBack)
          this.grants.put({ ...each, handedOver: undefined, untold: each.tabId === tabId ? untold : undefined });
      }
    }
  }
}
