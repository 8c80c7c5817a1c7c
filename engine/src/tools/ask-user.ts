import { type askUser, ToolError } from "@hermes-tabs/shared-protocol";
import type { TabHandler } from "../gate/handler.ts";
import { arrive } from "../tab/arrival.ts";
import { housekeeping } from "../tab/page-call.ts";
import { TIMED_OUT, within } from "../waiting.ts";

const REPLY_MARGIN_MS = 6_000;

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
    const done = await within(handOvers.join(tab.tabId, message), {
      signal: call.signal,
      timeoutMs: call.remainingMs() - REPLY_MARGIN_MS,
    });
    if (done === TIMED_OUT)
      return {
        text: "The user has not pressed Done yet. Call ask_user again to go on waiting, or tell them in your reply.",
      };
    if (!done)
      throw new ToolError("denied", { cause: "The user declined.", next: "Ask them in your reply how to go on." });
    await tab.attach();
    return { text: `The user is done.\n${await arrive(visit)}`, aboutPage: true };
  },
};
