import { advise, dropFailure, parseUrl, ToolError } from "@hermes-tabs/shared-protocol";
import * as z from "zod";
import type { Host } from "../base/ports.ts";
import { LEAVING_GRACE_MS, Lockdown } from "../browser/lockdown.ts";
import type { Tab } from "../browser/tab.ts";
import type { TabKeeper } from "../browser/tab-keeper.ts";
import type { KeptState } from "../state/kept-state.ts";

const KEY = "scriptedDocuments";

const recordSchema = z.object({ tabId: z.number(), loaderId: z.string(), origin: z.string(), guarded: z.boolean() });
type ScriptedDocument = z.infer<typeof recordSchema>;
const storedSchema = z.object({ documents: z.array(recordSchema) });

/** Remembers the top documents in which an agent's script has run, and keeps the write guard up for as long as they last. */
export class WriteGuard {
  private readonly documents: Map<number, ScriptedDocument>;
  private readonly lockdowns = new WeakMap<Tab, Lockdown>();
  private lowering: Promise<void> = Promise.resolve();

  constructor(
    private readonly host: Host,
    private readonly tabs: TabKeeper,
    private readonly state: KeptState,
  ) {
    this.documents = new Map(state.restore(KEY, storedSchema)?.documents.map((record) => [record.tabId, record]));
    tabs.mayOpenTabs = (openerId) => !this.documents.get(openerId)?.guarded;
    tabs.created.on((tab) => {
      this.lockdowns.set(tab, new Lockdown(tab));
      tab.frames.committed.on(() => this.onCommitted(tab));
    });
    tabs.lost.on((tabId, reason) => void dropFailure(this.onLost(tabId, reason.code === "tab_closed")));
  }

  /** After the worker's death, the end of a guarded document is seen only once its tab is attached again. */
  async resume(): Promise<void> {
    for (const { tabId } of this.guarded()) {
      const tab = this.tabs.get(tabId);
      tab.holds.add(KEY);
      const unsubscribe = tab.cdp.news.on(() => {
        if (!tab.ready) return;
        unsubscribe();
        this.forgetIfReplaced(tab);
      });
      await dropFailure(tab.attach());
    }
  }

  hasRunIn(tab: Tab): boolean {
    return this.documents.get(tab.tabId)?.loaderId === tab.frames.top.loaderId;
  }

  /** Resolves once the guards that are coming down are down, so that a call after an approval can send. */
  async settled(): Promise<void> {
    await this.lowering;
  }

  /** Notes a script that is about to run. */
  note(tab: Tab, origin: string, guarded: boolean): void {
    const { tabId } = tab;
    this.host.cutOff?.noteScript(tabId);
    const staysGuarded = guarded || this.documents.get(tabId)?.guarded === true;
    this.documents.set(tabId, { tabId, origin, loaderId: tab.frames.top.loaderId, guarded: staysGuarded });
    if (staysGuarded) tab.holds.add(KEY);
    this.save();
  }

  /** For a `data:` page, whose document is known only once the tab is attached. */
  noteNewTab(tab: Tab, origin: string, guarded: boolean): void {
    this.note(tab, origin, guarded);
    const unsubscribe = tab.cdp.news.on(() => {
      if (!tab.ready || !tab.frames.top.url.startsWith(origin)) return;
      unsubscribe();
      if (this.documents.has(tab.tabId)) this.note(tab, origin, false);
    });
  }

  /** False where the host cannot guard this tab, or its page keeps a way to send. */
  async raise(tab: Tab, origin: string): Promise<boolean> {
    const isFirst = !this.hasRunIn(tab);
    // The guard of the document before this one may not be down yet.
    if (isFirst) await this.forget(tab.tabId);
    await this.lowering;
    if (!(await this.host.writeGuard?.raise(tab.tabId, origin))) return false;
    this.note(tab, origin, true);
    if (await this.lockdowns.get(tab)?.impose()) return true;
    if (isFirst) await this.forget(tab.tabId);
    return false;
  }

  /** Those of this tab and its relatives in whose page an agent's script may still be running. */
  async scriptedAround(tab: Tab): Promise<Tab[]> {
    const family = [tab.tabId, ...(await this.tabs.relativesOf(tab.tabId))];
    const scripted = family.filter((tabId) => this.documents.has(tabId)).map((tabId) => this.tabs.get(tabId));
    // Without the debugger nobody can tell whether the script's document is still there.
    return scripted.filter((each) => !each.ready || this.hasRunIn(each));
  }

  /** Reloads the tab, which ends whatever a script left running in it. */
  async expel(tab: Tab): Promise<void> {
    const reloaded = await dropFailure(this.host.tabs.reload?.(tab.tabId).then(() => true));
    if (this.hasRunIn(tab) && (tab.ready || !reloaded)) {
      throw new ToolError("not_actionable", {
        cause: `A script of yours ran in tab ${tab.tabId}, and its page did not reload.`,
        next: advise`Use ${"navigate"} with url "reload" there first.`,
      });
    }
    await this.forget(tab.tabId);
  }

  /** Takes the guard down wherever its site has been approved since. */
  async lowerWhere(isApproved: (tabId: number, origin: string) => boolean): Promise<void> {
    const approved = this.guarded().filter(({ tabId, origin }) => isApproved(tabId, origin));
    for (const record of approved) record.guarded = false;
    if (approved.length > 0) this.save();
    await Promise.all(approved.map(({ tabId }) => this.lower(tabId)));
  }

  private guarded(): ScriptedDocument[] {
    return [...this.documents.values()].filter((record) => record.guarded);
  }

  private onCommitted(tab: Tab): void {
    const left = this.documents.get(tab.tabId);
    if (!left) return;
    const sameOrigin = parseUrl(tab.frames.top.url)?.origin === left.origin;
    tab.clock.after(LEAVING_GRACE_MS[sameOrigin ? "sameOrigin" : "otherOrigin"], () => this.forgetIfReplaced(tab));
  }

  private forgetIfReplaced(tab: Tab): void {
    if (tab.ready && !this.hasRunIn(tab)) void dropFailure(this.forget(tab.tabId));
  }

  /** A tab that goes back to the person must work again, and the script in it must not: so it is reloaded. */
  private async onLost(tabId: number, closed: boolean): Promise<void> {
    if (closed) return this.forget(tabId);
    if (!this.documents.get(tabId)?.guarded) return;
    // Where the person declines to leave the page, the script lives on, and so does the guard.
    await this.host.tabs.reload?.(tabId);
    await this.forget(tabId);
  }

  private async forget(tabId: number): Promise<void> {
    const record = this.documents.get(tabId);
    if (!record) return;
    this.documents.delete(tabId);
    this.save();
    if (record.guarded) await this.lower(tabId);
  }

  private async lower(tabId: number): Promise<void> {
    const tab = this.tabs.peek(tabId);
    tab?.holds.delete(KEY);
    const lowered = this.host.writeGuard?.lower(tabId).finally(() => tab && this.lockdowns.get(tab)?.lift());
    this.lowering = Promise.allSettled([this.lowering, lowered]).then(() => undefined);
    await lowered;
  }

  private save(): void {
    this.state.save(KEY, { documents: [...this.documents.values()] });
  }
}
