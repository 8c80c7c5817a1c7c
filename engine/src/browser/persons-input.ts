import { PERSON_BINDING, type PersonsAct } from "../../common/bridge.ts";
import type { Clock } from "../base/clock.ts";
import { Emitter } from "../base/waiting.ts";
import type { Cdp } from "./cdp.ts";
import type { Frames } from "./frames.ts";

/** What the person does in a tab: the clicks and keys that its pages report, and the browser's own buttons. */
export class PersonsInput {
  /** They clicked, pressed a key, or led the tab elsewhere from outside the page. */
  readonly stirred = new Emitter();
  /** How many clicks and keys there have been. */
  inputs = 0;
  lastKeyAtMs = Number.NEGATIVE_INFINITY;
  /** Set while a step has sent input, which may navigate in any way. */
  agentLeads = false;

  constructor(cdp: Cdp, frames: Frames, clock: Clock) {
    cdp.on("Runtime.bindingCalled", ({ name, payload }) => {
      if (name !== PERSON_BINDING) return;
      if (payload === ("key" satisfies PersonsAct)) this.lastKeyAtMs = clock.now();
      this.inputs += 1;
      this.stirred.emit();
    });
    let pageAsked = false;
    cdp.on("Page.frameRequestedNavigation", ({ frameId, disposition }) => {
      pageAsked ||= frameId === frames.top.id && disposition === "currentTab";
    });
    frames.committed.on(() => {
      if (!pageAsked && !this.agentLeads) this.stirred.emit();
      pageAsked = false;
    });
    cdp.on("Page.frameStartedNavigating", ({ navigationType }) => {
      if (navigationType === "historySameDocument" && !this.agentLeads) this.stirred.emit();
    });
  }
}
