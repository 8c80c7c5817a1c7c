import { type resizeWindow, ToolError } from "@hermes-tabs/shared-protocol";
import type { TabHandler } from "../gate/handler.ts";
import type { Viewport } from "../page/scroll.ts";

/** A window that already has the size, or cannot take it, never reports a change. */
const RESIZE_WAIT_MS = 1_000;
const POLL_MS = 50;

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
    const before = await visit.page().viewport();
    await host.tabs.resizeWindowOf(tabId, { width, height }).catch(() => {
      throw new ToolError("invalid_input", {
        cause: `The browser refused a window of ${width}x${height}.`,
        next: "Give a size that fits the screen.",
      });
    });
    const isUnchanged = (view: Viewport): boolean => view.width === before.width && view.height === before.height;
    const untilMs = Date.now() + RESIZE_WAIT_MS;
    let view = await visit.page().viewport();
    while (isUnchanged(view) && Date.now() < untilMs) {
      await visit.pause(POLL_MS);
      view = await visit.page().viewport();
    }
    const size = `${view.width}x${view.height}`;
    return {
      text: `Asked for a window of ${width}x${height}. The viewport is ${isUnchanged(view) ? "still" : "now"} ${size}.`,
    };
  },
};
