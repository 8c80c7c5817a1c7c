import { dropFailure } from "@hermes-tabs/shared-protocol";
import { disarm } from "../../common/disarm.ts";
import type { CdpLink } from "../base/ports.ts";
import { isDocumentGone } from "./page-call.ts";
import type { Tab } from "./tab.ts";

/** A page that is being left can still send from `pagehide`: in another process, even after the next has committed. */
export const LEAVING_GRACE_MS = { sameOrigin: 50, otherOrigin: 500 };
const DISARM = `(${disarm})()`;
const HOLD_NEW_DOCUMENT = "if (window === top) debugger";

/**
 * What the write guard needs inside a tab. It also holds the next top document before its first script, which would
 * otherwise lose its first requests to a guard that is not yet lowered.
 */
export class Lockdown {
  /** It ends with the debugger session that it was made in. */
  private inForce: { link: CdpLink | undefined; loaderId: string; scriptIds: Promise<string[]> } | undefined;

  constructor(private readonly tab: Tab) {}

  /** False if a page kept a way to send. Rejects if the tab could not be locked down. */
  async impose(): Promise<boolean> {
    const { cdp, frames } = this.tab;
    if (!this.inForce || this.inForce.link !== cdp.link) {
      this.inForce = { link: cdp.link, loaderId: frames.top.loaderId, scriptIds: this.install() };
    }
    // A frame in another process is of another site, and so out of the script's reach.
    const worlds = frames.all().flatMap(({ mainWorld }) => (mainWorld?.sessionId === undefined && mainWorld) || []);
    const [disarmed] = await Promise.all([
      Promise.all(worlds.map(({ uniqueId }) => this.disarm(uniqueId))),
      this.inForce.scriptIds,
    ]);
    return disarmed.every(Boolean);
  }

  private async disarm(uniqueContextId: string): Promise<boolean> {
    const answer = this.tab.cdp.send("Runtime.evaluate", { expression: DISARM, uniqueContextId, silent: true });
    return answer.then(({ result }) => result.value === true, isDocumentGone);
  }

  /** Lets a held document go on. */
  async lift(): Promise<void> {
    const { inForce } = this;
    const { cdp } = this.tab;
    this.inForce = undefined;
    const scriptIds = inForce && inForce.link === cdp.link ? await inForce.scriptIds.catch(() => []) : [];
    for (const identifier of scriptIds) {
      cdp.post("Page.removeScriptToEvaluateOnNewDocument", { identifier });
    }
    if (!this.inForce) this.tab.pauses.release(this);
  }

  private async install(): Promise<string[]> {
    const { cdp, frames, script } = this.tab;
    const holdsNewDocument = (): boolean => this.inForce !== undefined && this.inForce.loaderId !== frames.top.loaderId;
    void dropFailure(this.tab.pauses.use(this, holdsNewDocument));
    const added = await Promise.all([
      cdp.send("Page.addScriptToEvaluateOnNewDocument", { source: HOLD_NEW_DOCUMENT, worldName: script.worldName }),
      cdp.send("Page.addScriptToEvaluateOnNewDocument", { source: `if (window !== top) ${DISARM}` }),
    ]);
    return added.map(({ identifier }) => identifier);
  }
}
