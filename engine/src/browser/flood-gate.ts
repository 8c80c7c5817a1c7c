import type { Clock } from "../base/clock.ts";
import type { Cdp } from "./cdp.ts";

/** More messages than this within `WINDOW_MS` are a flood. */
const FLOOD_MESSAGES = 300;
const WINDOW_MS = 1_000;

/** What a `FloodGate` needs of its tab. */
export interface Floodable {
  /** Nothing needs the tab's `Runtime` events, and no call to its page is under way. */
  isIdle(): boolean;
  /** Switching the domain off takes the bindings away. */
  restoreBindings(sessionId: string | undefined): void;
}

/**
 * The events of all tabs come down one line, so a page that floods its console slows every other. While such a tab
 * is idle, its `Runtime` domain is off. When that is on again, the browser replays the worlds and the newest messages.
 */
export class FloodGate {
  private readonly counts = new Map<string | undefined, { sinceMs: number; messages: number }>();
  private readonly shut = new Set<string | undefined>();

  constructor(
    private readonly cdp: Cdp,
    private readonly clock: Clock,
    private readonly tab: Floodable,
  ) {
    for (const name of ["Runtime.consoleAPICalled", "Runtime.exceptionThrown"] as const)
      cdp.on(name, (_, sessionId) => this.count(sessionId));
    // New documents have new worlds, which only this domain announces.
    for (const name of ["Page.frameAttached", "Page.frameStartedNavigating", "Page.frameNavigated"] as const)
      cdp.on(name, () => this.open());
    cdp.on("Target.detachedFromTarget", ({ sessionId }) => {
      this.counts.delete(sessionId);
      this.shut.delete(sessionId);
    });
  }

  isShut(sessionId: string | undefined): boolean {
    return this.shut.has(sessionId);
  }

  open(): void {
    for (const sessionId of this.shut) {
      this.cdp.post("Runtime.enable", undefined, sessionId);
      this.tab.restoreBindings(sessionId);
    }
    this.shut.clear();
  }

  /** For a debugger that has been taken off. */
  reset(): void {
    this.counts.clear();
    this.shut.clear();
  }

  private count(sessionId: string | undefined): void {
    const nowMs = this.clock.now();
    const earlier = this.counts.get(sessionId);
    const count = earlier && nowMs - earlier.sinceMs < WINDOW_MS ? earlier : { sinceMs: nowMs, messages: 0 };
    this.counts.set(sessionId, count);
    if (++count.messages <= FLOOD_MESSAGES || this.shut.has(sessionId) || !this.tab.isIdle()) return;
    this.shut.add(sessionId);
    this.cdp.post("Runtime.disable", undefined, sessionId);
    this.tab.restoreBindings(sessionId);
  }
}
