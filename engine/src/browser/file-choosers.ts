import { dropFailure } from "@hermes-tabs/shared-protocol";
import type { Clock } from "../base/clock.ts";
import type { Cdp } from "./cdp.ts";

interface Interception {
  link: Cdp["link"];
  begun: Promise<unknown>;
  cancelEnd?(): void;
}

/** The next step of a batch or a program comes sooner than this, and no person does. */
const LINGER_MS = 100;

/** Keeps the system's file chooser off the person's screen during an action, where the agent could not answer it. */
export class FileChoosers {
  private readonly bySession = new Map<string | undefined, Interception>();

  constructor(
    private readonly cdp: Cdp,
    private readonly clock: Clock,
  ) {}

  intercept(sessionId: string | undefined): Promise<unknown> {
    const { link } = this.cdp;
    const known = this.bySession.get(sessionId);
    known?.cancelEnd?.();
    if (known && known.link === link) return known.begun;
    const begun = dropFailure(this.cdp.send("Page.setInterceptFileChooserDialog", { enabled: true }, sessionId));
    this.bySession.set(sessionId, { link, begun });
    return begun;
  }

  release(): void {
    for (const [sessionId, interception] of this.bySession) {
      interception.cancelEnd?.();
      interception.cancelEnd = this.clock.after(LINGER_MS, () => {
        this.bySession.delete(sessionId);
        this.cdp.post("Page.setInterceptFileChooserDialog", { enabled: false }, sessionId);
      });
    }
  }
}
