import { dropFailure, Masker, parseUrl, type SeenStep, type Sequel, ToolError } from "@hermes-tabs/shared-protocol";
import { RECORDER_LEASE_MS } from "../../common/bridge.ts";
import { within } from "../base/waiting.ts";
import type { Frame } from "../browser/frame.ts";
import type { Tab } from "../browser/tab.ts";
import type { PowerParts } from "../gate/powers/access.ts";
import { disabled } from "../policy/refusals.ts";
import { isBlocked, isRestricted, originOf } from "../policy/urls.ts";
import { RecordedTab } from "./recorded-tab.ts";

export type RecordingParts = Pick<PowerParts, "host" | "settings" | "grants" | "questions" | "tabs" | "typedSecrets">;

export interface RecordingOptions {
  /** Also record what agents do. */
  agentToo: boolean;
  /** Whether input that arrives in this tab now is an agent's. */
  isAgentActing(tabId: number): boolean;
}

/** One recording, over the active tab, the agents' tabs and all that these open. */
export class Recording {
  private readonly tabs = new Map<number, RecordedTab>();
  /** The numbers that the tabs have in the recording. */
  private readonly numbers = new Map<number, number>();
  private readonly openedByPage = new Set<number>();
  private readonly masker = new Masker(({ value = "" }) => this.parts.typedSecrets.isIn(value));
  private readonly ending = new AbortController();

  constructor(
    private readonly parts: RecordingParts,
    private readonly options: RecordingOptions,
  ) {}

  /** Resolves when the recording has ended and all its steps are sent. */
  async run(cancelled: AbortSignal): Promise<void> {
    const { host, grants, tabs, settings } = this.parts;
    const signal = AbortSignal.any([cancelled, this.ending.signal]);
    if (!settings.current().enabled) throw disabled();
    const active = await this.confirmedActiveTab(signal);
    const addGranted = (): Promise<unknown> =>
      Promise.all(grants.all().map(({ tabId }) => dropFailure(this.add(tabId))));
    const subscriptions = [
      grants.changed.on(() => void addGranted()),
      settings.changed.on(() => !settings.current().enabled && this.end()),
      tabs.lost.on((tabId, { code }) => (code === "stopped" ? this.end() : void this.remove(tabId))),
      tabs.opened.on((tabId, openerId) => {
        if (!this.tabs.has(openerId)) return;
        this.openedByPage.add(tabId);
        void dropFailure(this.add(tabId));
      }),
    ];
    try {
      await Promise.all([active && this.add(active.tabId), addGranted()]);
      host.notify({ kind: "recording", url: active ? this.masker.maskUrl(active.url) : "" });
      while (!signal.aborted) {
        await dropFailure(within(host.clock, undefined, { signal, timeoutMs: RECORDER_LEASE_MS / 3 }));
        if (!signal.aborted) for (const recorded of this.tabs.values()) void recorded.renew();
      }
    } finally {
      this.end();
      for (const unsubscribe of subscriptions) unsubscribe();
      await Promise.all([...this.tabs.keys()].map((tabId) => this.remove(tabId)));
    }
  }

  end(): void {
    this.ending.abort();
  }

  private mayRecord(url: URL | undefined): url is URL {
    const { host, settings } = this.parts;
    return (
      url !== undefined && !isRestricted(url, host.ownOrigins()) && !isBlocked(url, settings.current().blockedSites)
    );
  }

  private async confirmedActiveTab(signal: AbortSignal): Promise<{ tabId: number; url: string } | undefined> {
    const { host, grants, questions } = this.parts;
    const active = await host.tabs.active?.();
    const url = parseUrl(active?.url ?? "");
    if (!active || !this.mayRecord(url)) {
      const sharesTab = grants.all().some(({ session }) => session === undefined);
      if (!host.person || sharesTab || this.options.agentToo) return undefined;
      throw new ToolError("restricted_url", {
        cause: "The active tab shows a page of the browser's own, or a blocked site.",
        next: "Open the site where the task begins, then record again.",
      });
    }
    const { tabId } = active;
    if (grants.get(tabId) || (await questions.confirm({ kind: "record", tabId, origin: originOf(url) }, signal)))
      return active;
    throw new ToolError("denied", {
      cause: "The recording was not confirmed in the browser.",
      next: "Record again and press Allow, or share the tab first. Without a screen, first call tabs_switch on an agent's tab.",
    });
  }

  private async add(tabId: number): Promise<void> {
    if (this.tabs.has(tabId) || this.ending.signal.aborted) return;
    const tab = this.parts.tabs.get(tabId);
    const recorded = new RecordedTab(
      tab,
      (step, frame) => this.onStep(tab, step, frame),
      (sequel, frame) => this.onSequel(tab, sequel, frame),
    );
    this.tabs.set(tabId, recorded);
    const unsubscribe = tab.stopPressed.on(() => this.end());
    this.ending.signal.addEventListener("abort", unsubscribe);
    await recorded.start();
    if (this.tabs.get(tabId) !== recorded) await this.release(recorded);
  }

  private async remove(tabId: number): Promise<void> {
    const recorded = this.tabs.get(tabId);
    this.tabs.delete(tabId);
    if (recorded) await this.release(recorded);
  }

  private async release(recorded: RecordedTab): Promise<void> {
    const { tab } = recorded;
    await recorded.stop();
    if (this.parts.grants.get(tab.tabId)) tab.rest();
    else await this.parts.tabs.withdraw(tab.tabId);
  }

  private onStep(tab: Tab, step: SeenStep, frame: Frame): void {
    const { tabId } = tab;
    const isNavigation = step.type === "navigate";
    const byAgent = isNavigation ? tab.queue.length > 0 : this.options.isAgentActing(tabId);
    if (byAgent && !this.options.agentToo && !this.parts.grants.isHandedOver(tabId)) return;
    if (!frame.lineage().every((each) => this.mayRecord(each.site()))) return;
    const caused = this.openedByPage.has(tabId);
    if (!this.numbers.has(tabId)) {
      // A tab in which nobody has done anything yet may well navigate by itself.
      if (isNavigation && (step.caused || caused || step.url === "about:blank")) return;
      this.numbers.set(tabId, this.numbers.size + 1);
      if (!isNavigation) this.send(tabId, { type: "navigate", url: tab.frames.top.url, caused });
    }
    this.send(tabId, step);
  }

  private onSequel({ tabId }: Tab, sequel: Sequel, frame: Frame): void {
    const { host, typedSecrets } = this.parts;
    const tab = this.numbers.get(tabId);
    const sites = [
      ...frame.lineage().map((each) => each.site()),
      ...(sequel.write ? [parseUrl(sequel.write.url)] : []),
    ];
    if (tab === undefined || !sites.every((site) => this.mayRecord(site))) return;
    if (this.options.isAgentActing(tabId) && !this.options.agentToo) return;
    host.notify({ kind: "sequel", sequel: typedSecrets.scrubRecorded(this.masker.maskSequel({ ...sequel, tab })) });
  }

  private send(tabId: number, step: SeenStep): void {
    const { host, typedSecrets } = this.parts;
    host.notify({
      kind: "step",
      step: typedSecrets.scrubRecorded(this.masker.mask({ ...step, tab: this.numbers.get(tabId) })),
    });
  }
}
