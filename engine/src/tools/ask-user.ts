import { type askUser, ToolError } from "@hermes-tabs/shared-protocol";
import { TIMED_OUT, within } from "../base/waiting.ts";
import { housekeeping } from "../browser/page-call.ts";
import type { TabHandler } from "../gate/handler.ts";
import { arrive } from "../steps/watching/arrival.ts";

const REPLY_MARGIN_MS = 6_000;
/** Someone may be watching a headless browser by remote debugging, but mostly nobody is. */
const SCREENLESS_WAIT_MS = 10_000;
const NOT_YET = "The user has not pressed Done yet. Call ask_user again to go on waiting, or tell them in your reply.";
const NO_SCREEN =
  "This browser has no screen, so nobody can press Done except by remote debugging. Tell the user in your reply. The tab stays with them: go on in another with tabs_create, or call ask_user again to wait.";

export const handOver: TabHandler<typeof askUser> = {
  runsWithout: "possession",
  async onTab(visit, { message }) {
    const { services, tab, call } = visit;
    const { host, handOvers, scriptGuard } = services;
    if (!host.person) {
      throw new ToolError("unsupported", {
        cause: "ask_user needs a person's browser; nobody sits at this one.",
        next: "Ask in your reply instead.",
      });
    }
    if (!handOvers.isOpen(tab.tabId)) {
      await visit.enter();
      // A script of the agent's could still be listening to what the person types.
      if (scriptGuard.hasRunIn(tab)) await scriptGuard.expel(tab);
      void housekeeping(tab).dropAction(false);
    }
    const { hasScreen } = host.person;
    const leftMs = call.remainingMs() - REPLY_MARGIN_MS;
    const done = await within(handOvers.join(tab.tabId, message), {
      signal: call.signal,
      timeoutMs: hasScreen ? leftMs : Math.min(leftMs, SCREENLESS_WAIT_MS),
    });
    if (done === TIMED_OUT) return { text: hasScreen ? NOT_YET : NO_SCREEN };
    if (!done)
      throw new ToolError("denied", { cause: "The user declined.", next: "Ask them in your reply how to go on." });
    await tab.attach();
    return { text: `The user is done.\n${await arrive(visit)}`, aboutPage: true };
  },
};
