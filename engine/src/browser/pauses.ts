import type { Clock } from "../base/clock.ts";
import { within } from "../base/waiting.ts";
import type { Cdp } from "./cdp.ts";

const END_WAIT_MS = 4_000;

/**
 * The one owner of a tab's `Debugger` domain, which pauses the page at each `debugger` statement. The domain is on
 * while anything uses it, and a pause that no user wants is ended at once.
 */
export class Pauses {
  /** With each user, whether it wants the present pause to last. */
  private readonly users = new Map<object, () => boolean>();
  private endsScript = false;

  constructor(
    private readonly cdp: Cdp,
    private readonly clock: Clock,
  ) {
    cdp.on("Debugger.paused", () => this.resumeUnlessHeld());
  }

  async use(user: object, holds: () => boolean = () => false): Promise<void> {
    this.users.set(user, holds);
    await this.cdp.send("Debugger.enable", { maxScriptsCacheSize: 0 });
  }

  release(user: object): void {
    if (this.users.delete(user)) this.resumeUnlessHeld();
  }

  /** Ends the script that keeps the page busy. The domain must have been in use before that began. */
  async endScript(): Promise<void> {
    const { cdp } = this;
    const terminated = cdp.send("Runtime.terminateExecution").then(
      () => true,
      () => false,
    );
    if ((await within(this.clock, terminated, { timeoutMs: END_WAIT_MS })) !== false) return;
    // Extensions are not given that command, but may end a script that they have paused.
    this.endsScript = true;
    cdp.post("Debugger.pause");
    const unsubscribe = cdp.on("Debugger.resumed", () => {
      this.endsScript = false;
    });
    await within(this.clock, undefined, {
      timeoutMs: END_WAIT_MS,
      news: { source: cdp.news, check: () => !this.endsScript },
    });
    unsubscribe();
    this.endsScript = false;
  }

  private resumeUnlessHeld(): void {
    // Also where an earlier `disable` crossed a navigation and got lost.
    if (this.users.size === 0) this.cdp.post("Debugger.disable");
    else if (![...this.users.values()].some((holds) => holds())) {
      this.cdp.post("Debugger.resume", { terminateOnResume: this.endsScript });
    }
  }
}
