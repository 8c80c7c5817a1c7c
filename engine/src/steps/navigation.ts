import { type HistoryMove, parseUrl, ToolError } from "@hermes-tabs/shared-protocol";
import { ignoreFailure, TIMED_OUT, within } from "../base/waiting.ts";
import { showUrl } from "../gate/compose.ts";
import { clearDataPage } from "../gate/scripts.ts";
import type { Visit } from "../gate/visit.ts";
import { isBlank } from "../policy/urls.ts";
import { arrive } from "./watching/arrival.ts";
import { SideEffects } from "./watching/side-effects.ts";

const RESPONSE_TIMEOUT_MS = 20_000;
const ATTACH_WAIT_MS = 2_000;
const FROZEN_AFTER_MS = 5_000;

function noResponse(visit: Visit, url: string): ToolError {
  // Until the navigation ends, the browser would hold back every command to this tab.
  void ignoreFailure(visit.tab.cdp.send("Page.stopLoading"));
  visit.call.stage = "running";
  return new ToolError("timeout", {
    cause: `${showUrl(url)} did not answer in ${RESPONSE_TIMEOUT_MS / 1000} s, and the tab stays where it was.`,
    next: "Check the address and that its server is up, then try again.",
  });
}

/**
 * A page whose script never ends cannot make way for another of its site. An extension may not end the script, but
 * its blank page opens in another process. Gives whether the tab is blank now.
 */
async function escapeFrozenPage({ tab, services, call }: Visit): Promise<boolean> {
  if (tab.dialogs.open || tab.crashed || (tab.ready && tab.frames.top.pending)) return false;
  const wait = { signal: call.signal, timeoutMs: FROZEN_AFTER_MS };
  const answer = await within(tab.cdp.probe(), wait);
  if (answer !== TIMED_OUT || tab.dialogs.open) return false;
  const { tabs } = services.host;
  await within(tabs.blank?.(tab.tabId) ?? ignoreFailure(tab.cdp.send("Runtime.terminateExecution")), wait);
  return tabs.blank !== undefined;
}

/** `start` begins the navigation, and gives false if no new page will come of it. */
async function travel(visit: Visit, url: string, start: (effects: SideEffects) => Promise<boolean>): Promise<string> {
  const { tab, call } = visit;
  if (visit.effect !== "navigate") throw new Error(`a step that may only ${visit.effect} tried to navigate`);
  // Leaving is the way out of a page that opens one dialog after another.
  if (tab.dialogs.open) await tab.dialogs.answer(false);
  const wasCrashed = tab.crashed;
  tab.crashed = false;
  const effects = new SideEffects(visit);
  let moved = false;
  const onMove = ({ frameId }: { frameId: string }): void => {
    moved ||= frameId === visit.top.id;
  };
  const unsubscribers = [
    tab.frames.committed.on(() => onMove({ frameId: visit.top.id })),
    tab.cdp.on("Page.navigatedWithinDocument", onMove),
  ];
  try {
    tab.requests.watch();
    call.signal.throwIfAborted();
    call.stage = "sent";
    const endMs = Date.now() + RESPONSE_TIMEOUT_MS;
    const comes = await visit.within(start(effects), RESPONSE_TIMEOUT_MS);
    if (comes === false) return (await effects.lines()).join("\n");
    if (comes === TIMED_OUT || !(await visit.until(() => moved, endMs - Date.now()))) throw noResponse(visit, url);
    call.stage = "running";
    call.did = "Navigated.";
    return await arrive(visit);
  } catch (error) {
    if (!(error instanceof ToolError && error.code === "dialog_open")) throw error;
    return `${moved ? "Open" : "Not left yet. Open"} ${visit.describeDialog()}: answer it with handle_dialog.`;
  } finally {
    tab.crashed ||= wasCrashed && !moved;
    call.did = undefined;
    effects.end();
    for (const unsubscribe of unsubscribers) unsubscribe();
  }
}

/** `alreadyOpening`: the tab was opened on this address. */
export async function goTo(visit: Visit, url: URL, alreadyOpening: boolean): Promise<string> {
  const { tab, permit } = visit;
  await permit.require(url, "navigate");
  // The page code must be in place before the next document starts, but a stuck page may never confirm that.
  if (!tab.dialogs.open && !tab.crashed) await visit.until(() => tab.ready, ATTACH_WAIT_MS);
  if (alreadyOpening) {
    await visit.until(() => tab.ready && visit.top.url.startsWith(url.protocol), ATTACH_WAIT_MS);
    return arrive(visit);
  }
  if (
    isBlank(url) &&
    tab.ready &&
    visit.top.url === url.href &&
    !visit.services.scriptGuard.hasRunIn(tab) &&
    !visit.top.world?.read
  )
    return "";
  if (url.protocol === "data:") await clearDataPage(permit, url, false);
  await escapeFrozenPage(visit);
  return travel(visit, url.href, async (effects) => {
    const { errorText, isDownload } = await tab.cdp.send("Page.navigate", { url: url.href });
    if (isDownload) await visit.until(() => effects.any, ATTACH_WAIT_MS);
    if (!errorText || isDownload) return !isDownload;
    // The browser's error page follows, and would otherwise replace the document under the next call.
    await visit.until(() => !visit.top.pending, ATTACH_WAIT_MS);
    if (tab.ready) permit.checkNotRefused(visit.top.site(), "read");
    const status = tab.requests.seen().findLast((request) => request.type === "Document")?.status;
    throw new ToolError("navigation_failed", {
      cause: `${showUrl(url.href)} did not load (${status ? `HTTP ${status}` : errorText}).`,
      next: "Check the address and that its server is up.",
    });
  });
}

export async function goThroughHistory(visit: Visit, move: HistoryMove): Promise<string> {
  const { cdp } = visit.tab;
  const { currentIndex, entries } = await cdp.send("Page.getNavigationHistory");
  const index = currentIndex + { back: -1, forward: 1, reload: 0 }[move];
  const entry = entries[index];
  // Every tab of the agent's starts on about:blank, which is no page to go back to.
  if (!entry || (move === "back" && index === 0 && entry.url === "about:blank")) {
    throw new ToolError("navigation_failed", {
      cause: `The tab has no page to go ${move} to.`,
      next: "Navigate to an address instead.",
    });
  }
  const url = parseUrl(entry.url);
  await visit.permit.require(url, "navigate");
  if (url?.protocol === "data:") await clearDataPage(visit.permit, url, false);
  const isBlankNow = await escapeFrozenPage(visit);
  return travel(visit, entry.url, async () => {
    await (move === "reload" && !isBlankNow
      ? cdp.send("Page.reload")
      : cdp.send("Page.navigateToHistoryEntry", { entryId: entry.id }));
    return true;
  });
}
