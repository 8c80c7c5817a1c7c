import { keepNewest, parseUrl } from "@hermes-tabs/shared-protocol";
import { ignoreFailure } from "../../base/waiting.ts";
import type { Tab } from "../../browser/tab.ts";
import { type Exchange, followTraffic } from "../../browser/traffic-log.ts";
import { standingPermit } from "../../gate/permit.ts";
import type { Services } from "../../services.ts";

export const CAPTURE_MINUTES = 30;
export const MAX_EXCHANGES = 1_000;
const HOLD = "network capture";

export interface Capture {
  exchanges: Exchange[];
  /** Older requests have made room. */
  overflowed: boolean;
  expiry: ReturnType<typeof setTimeout>;
}

/** Each agent's capture of the requests in all its tabs. */
export class Captures {
  private readonly bySession = new Map<string, Capture>();

  constructor(private readonly services: () => Services) {}

  of(session: string): Capture | undefined {
    return this.bySession.get(session);
  }

  follow(tab: Tab): void {
    this.updateHold(tab);
    followTraffic(
      tab,
      () => this.watching(tab).length > 0 && !this.services().handOvers.isOpen(tab.tabId),
      (exchange) => {
        for (const capture of this.watching(tab)) {
          capture.exchanges.push(exchange);
          if (keepNewest(capture.exchanges, MAX_EXCHANGES)) capture.overflowed = true;
        }
      },
    );
  }

  async start(session: string): Promise<void> {
    const expiry = setTimeout(() => this.stop(session), CAPTURE_MINUTES * 60_000);
    this.bySession.set(session, { exchanges: [], overflowed: false, expiry });
    await Promise.all(
      this.services()
        .grants.usableBy(session)
        .map(({ tabId }) => ignoreFailure(this.listenTo(tabId))),
    );
  }

  stop(session: string): void {
    clearTimeout(this.bySession.get(session)?.expiry);
    this.bySession.delete(session);
    this.updateHolds();
  }

  /** A tab is held for as long as an agent that captures may use it. */
  updateHolds(): void {
    const { grants, tabs } = this.services();
    for (const tab of grants.all().flatMap(({ tabId }) => tabs.peek(tabId) ?? [])) this.updateHold(tab);
  }

  private async listenTo(tabId: number): Promise<void> {
    const services = this.services();
    const tab = services.tabs.get(tabId);
    this.updateHold(tab);
    if (tab.awake || services.handOvers.isOpen(tabId)) return;
    const info = await services.host.tabs.get(tabId);
    standingPermit(services, tabId).checkNotRefused(parseUrl(info?.url ?? ""), "read");
    await tab.attach();
    tab.wake();
    tab.rest();
  }

  private watching({ tabId }: Tab): Capture[] {
    return [...this.bySession].flatMap(([session, capture]) =>
      this.services().grants.isUsable(tabId, session) ? capture : [],
    );
  }

  private updateHold(tab: Tab): void {
    if (this.watching(tab).length > 0) tab.holds.add(HOLD);
    else tab.holds.delete(HOLD);
  }
}
