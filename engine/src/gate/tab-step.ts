import {
  failureReply,
  parseUrl,
  type ToolDeclaration,
  ToolError,
  type ToolReply,
  type ValidCall,
} from "@hermes-tabs/shared-protocol";
import { within } from "../base/waiting.ts";
import { DocumentGone } from "../browser/page-call.ts";
import type { Tab } from "../browser/tab.ts";
import { tabClosed } from "../browser/tab-keeper.ts";
import { notShared } from "../policy/refusals.ts";
import { composeReply, pageOf } from "./compose.ts";
import { tabMeant } from "./default-tab.ts";
import type { Desk, Outcome, TabHandler } from "./handler.ts";
import type { PageEffect } from "./permit.ts";
import { Visit } from "./visit.ts";

/** A page that navigates under a step that has sent nothing gets this many fresh starts. */
const MAX_RESTARTS = 3;
/** The browser reports a closed tab just after the debugger's loss. */
const CLOSE_NOTICE_MS = 100;

/** Refuses a tab that the agent may not use, in the order of the rules and without saying what it shows. */
export async function checkTabIsUsable(desk: Desk, tabId: number): Promise<void> {
  const { grants, host } = desk.services;
  if (grants.isUsable(tabId, desk.call.session)) return;
  const info = await host.tabs.get(tabId);
  if (!info) throw tabClosed(tabId);
  desk.permitFor(tabId).check(parseUrl(info.url), "read");
  throw notShared();
}

/** Judges the page before attaching, so that no debugger touches one that is off limits. */
async function attach(desk: Desk, tab: Tab, leavesPage: boolean): Promise<void> {
  if (tab.cdp.link) return;
  const { tabs } = desk.services.host;
  const info = await tabs.get(tab.tabId);
  if (!info) throw tabClosed(tab.tabId);
  try {
    desk.permitFor(tab.tabId).checkNotRefused(parseUrl(info.url || "about:blank"), "read");
    await tab.attach();
  } catch (error) {
    if (!leavesPage || !tabs.blank || desk.services.grants.get(tab.tabId)?.session === undefined) throw error;
    await tabs.blank(tab.tabId);
    await tab.attach();
  }
}

async function runHandler(
  desk: Desk,
  visit: Visit,
  handler: TabHandler<ToolDeclaration>,
  input: ValidCall["input"],
): Promise<Outcome> {
  const { tab, call, effect } = visit;
  for (let restarts = 0; ; restarts++) {
    try {
      await within(attach(desk, tab, effect === "navigate" && handler.runsWithout === "page"), { signal: call.signal });
      call.signal.throwIfAborted();
      tab.wake();
      if (!handler.runsWithout) await visit.enter();
      return await handler.onTab(visit, input);
    } catch (error) {
      const lostLink = !tab.cdp.link && !call.signal.aborted && restarts === 0;
      if (lostLink) await within(undefined, { signal: call.signal, timeoutMs: CLOSE_NOTICE_MS });
      if (call.stage === "sent" || restarts >= MAX_RESTARTS || !(error instanceof DocumentGone || lostLink))
        throw error;
    }
  }
}

/** Once input has gone out, a failure to hear back does not mean that nothing happened. */
function truthAbout(error: unknown, { call }: Desk): unknown {
  const inDoubt =
    !(error instanceof ToolError) || ["timeout", "debugger_unavailable", "tab_closed"].includes(error.code);
  const why = error instanceof ToolError ? error.explanation.cause : "The page went away meanwhile.";
  if (call.stage === "sent" && inDoubt && !call.did) {
    return new ToolError("result_unknown", {
      cause: `The action was sent, but whether it took effect is not known. ${why}`,
      next: "Read the page before you decide whether to do it again.",
    });
  }
  if (call.stage === "sent" && !call.did && error instanceof ToolError && ["stopped", "disabled"].includes(error.code))
    return error.withCause(`${why} Input had already been sent, and may have taken effect.`);
  if (error instanceof DocumentGone) {
    return new ToolError("navigation_failed", {
      cause: "The page kept navigating under this call.",
      next: "Use wait_for, then call again.",
    });
  }
  return error instanceof ToolError && call.did ? error.withCause(`${call.did} Then: ${why}`) : error;
}

/** Takes one step through the gate: choose the tab, wait for its turn, judge, run and word the reply. */
export async function runTabStep(
  desk: Desk,
  handler: TabHandler<ToolDeclaration>,
  { input }: ValidCall,
  effect: PageEffect,
): Promise<ToolReply> {
  const { services, call } = desk;
  const tabId =
    (await handler.chooseTab?.(desk, input)) ?? tabMeant(services, call.session, input.tabId as number | undefined);
  await checkTabIsUsable(desk, tabId);
  const tab = services.tabs.get(tabId);
  const visit = new Visit(services, call, desk.permitFor(tabId), tab, effect);
  services.grants.setLastUsed(call.session, tabId);
  call.tabIds.add(tabId);
  const checkNotHandedOver = (): void => {
    if (services.handOvers.isOpen(tabId) && handler.runsWithout !== "possession") {
      throw new ToolError("tab_busy", {
        cause: "The tab is with the user until they press Done.",
        next: "Call ask_user to wait for that, or go on in another tab with tabs_create.",
      });
    }
  };
  // Also before the queue, where `ask_user` may be waiting.
  checkNotHandedOver();
  call.stage = "queued";
  return tab.queue.run(call.signal, async () => {
    call.stage = "running";
    try {
      checkNotHandedOver();
      const outcome = await runHandler(desk, visit, handler, input);
      await services.media.films.afterStep(visit);
      return composeReply(visit, outcome);
    } catch (thrown) {
      // A step that goes on for an instant after Stop trips over what Stop took away, which is not the cause.
      const error: unknown = call.signal.aborted ? call.signal.reason : thrown;
      if (call.did && error instanceof ToolError && error.code === "tab_closed")
        return { text: `tab ${tabId}\n${call.did}\nThe tab has closed.` };
      return { ...failureReply(truthAbout(error, desk)), page: pageOf(visit) };
    } finally {
      tab.requests.unwatch();
      tab.rest();
    }
  });
}
