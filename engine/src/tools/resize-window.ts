import { type resizeWindow, ToolError } from "@hermes-tabs/shared-protocol";
import type { TabHandler } from "../gate/handler.ts";
import type { Visit } from "../gate/visit.ts";

/** A window that already has the size never reports a change. */
const RESIZE_WAIT_MS = 2_000;
const POLL_MS = 50;

/**
 * Gives whether the page followed. A background tab keeps its size until it is shown, and a window can neither be as
 * narrow as a phone nor lie mostly off screen.
 */
async function resize(visit: Visit, size: { width: number; height: number }): Promise<boolean> {
  const { tabs } = visit.services.host;
  const { tabId } = visit.tab;
  await visit.send("Emulation.clearDeviceMetricsOverride");
  const before = await visit.page().viewport();
  const refused = await tabs.resizeWindowOf(tabId, size).catch(() => true);
  if (refused || !(await tabs.get(tabId))?.active) return false;
  for (const untilMs = Date.now() + RESIZE_WAIT_MS; Date.now() < untilMs; await visit.pause(POLL_MS)) {
    const { width, height } = await visit.page().viewport();
    if (width !== before.width || height !== before.height) return width <= size.width;
  }
  return before.width === size.width;
}

export const setWindowSize: TabHandler<typeof resizeWindow> = {
  async onTab(visit, { width, height }) {
    const { host, grants, questions } = visit.services;
    const { tabId } = visit.tab;
    const { session, signal } = visit.call;
    const holdsOthers = (await host.tabs.tabsInWindowOf(tabId)).some((id) => grants.get(id)?.session !== session);
    if (holdsOthers && !(await questions.confirm({ kind: "resize", tabId, width, height }, signal))) {
      throw new ToolError("denied", {
        cause: "The window also holds other tabs than yours, and the user did not allow resizing it.",
        next: "Work at the present size.",
      });
    }
    visit.permit.checkNotRefused(visit.top.site(), "navigate");
    const resized = await resize(visit, { width, height });
    if (!resized) {
      const metrics = { width, height, deviceScaleFactor: 0, mobile: false };
      await visit.send("Emulation.setDeviceMetricsOverride", metrics);
    }
    const view = await visit.page().viewport();
    const did = resized
      ? `Resized the window to ${width}x${height}.`
      : "The tab is in the background or its window cannot take that size, so the tab emulates it.";
    return { text: `${did} The viewport is now ${view.width}x${view.height}.` };
  },
};
