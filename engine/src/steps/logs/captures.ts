import { dropFailure, keepNewest, parseUrl } from "@hermes-tabs/shared-protocol";
import type { Host } from "../../base/ports.ts";
import type { Tab } from "../../browser/tab.ts";
import type { TabKeeper } from "../../browser/tab-keeper.ts";
import type { Exchange } from "../../browser/traffic-log.ts";
import { followTraffic } from "../../browser/traffic-log.ts";
import { Permit } from "../../gate/permit.ts";
import type { Actor } from "../../gate/powers/actor.ts";
import type { Reader } from "../../gate/powers/reader.ts";
import type { Rules } from "../../gate/rules.ts";

export const CAPTURE_MINUTES = 30;
export const MAX_EXCHANGES = 1_000;
const HOLD = "network capture";

interface Capture {
  exchanges: Exchange[];
  /** Older requests have made room. */
  overflowed: boolean;
  cancelExpiry(): void;
}

/** Each agent's capture of the requests in all its tabs. */
export class Captures {
  readonly #bySession = new Map<string, Capture>();
  readonly #host: Pick<Host, "tabs">;
  readonly #rules: Rules;
  readonly #tabs: TabKeeper;

  constructor(host: Pick<Host, "tabs">, rules: Rules, tabs: TabKeeper) {
    this.#host = host;
    this.#rules = rules;
    this.#tabs = tabs;
    tabs.created.on((tab) => this.#follow(tab));
    rules.grants.changed.on(() => this.#updateHolds());
  }

  /** The requests that the agent may read. Undefined if it is not capturing. */
  read(reader: Reader, clearTab: boolean): Omit<Capture, "cancelExpiry"> | undefined {
    const capture = this.#bySession.get(reader.session);
    if (!capture) return undefined;
    const { exchanges, overflowed } = capture;
    if (clearTab) capture.exchanges = exchanges.filter(({ tabId }) => tabId !== reader.tabId);
    const mayShow = ({ provenance, url }: Exchange): boolean =>
      reader.mayShow(provenance) && !reader.isRefused(parseUrl(url), "read");
    return { exchanges: exchanges.filter(mayShow), overflowed };
  }

  async start(actor: Actor): Promise<void> {
    const { session } = actor;
    await actor.clear("capture", { frame: actor.top });
    const cancelExpiry = this.#rules.host.clock.after(CAPTURE_MINUTES * 60_000, () => this.stop(session));
    this.#bySession.set(session, { exchanges: [], overflowed: false, cancelExpiry });
    await Promise.all(this.#rules.grants.usableBy(session).map(({ tabId }) => dropFailure(this.#listenTo(tabId))));
  }

  stop(session: string): void {
    this.#bySession.get(session)?.cancelExpiry();
    this.#bySession.delete(session);
    this.#updateHolds();
  }

  #follow(tab: Tab): void {
    this.#updateHold(tab);
    const isWanted = (): boolean => this.#watching(tab).length > 0 && !this.#rules.grants.isHandedOver(tab.tabId);
    followTraffic(tab, isWanted, (exchange) => {
      for (const capture of this.#watching(tab)) {
        capture.exchanges.push(exchange);
        if (keepNewest(capture.exchanges, MAX_EXCHANGES)) capture.overflowed = true;
      }
    });
  }

  async #listenTo(tabId: number): Promise<void> {
    const tab = this.#tabs.get(tabId);
    this.#updateHold(tab);
    if (tab.awake || this.#rules.grants.isHandedOver(tabId)) return;
    const info = await this.#host.tabs.get(tabId);
    new Permit(this.#rules, undefined, tabId).checkNotRefused(parseUrl(info?.url ?? ""), "read");
    await tab.attach();
    tab.wake();
    tab.rest();
  }

  #watching({ tabId }: Tab): Capture[] {
    return [...this.#bySession].flatMap(([session, capture]) =>
      this.#rules.grants.isUsable(tabId, session) ? capture : [],
    );
  }

  #updateHolds(): void {
    for (const tab of this.#rules.grants.all().flatMap(({ tabId }) => this.#tabs.peek(tabId) ?? []))
      this.#updateHold(tab);
  }

  /** A tab is held for as long as an agent that captures may use it. */
  #updateHold(tab: Tab): void {
    if (this.#watching(tab).length > 0) tab.holds.add(HOLD);
    else tab.holds.delete(HOLD);
  }
}
