import type { resizeWindow } from "@hermes-tabs/shared-protocol";
import type { Handler } from "../gate/handler.ts";
import type { Navigator } from "../gate/powers/navigator.ts";
import { coordinateScale, showSize } from "../steps/capture/coordinates.ts";

/** A window that already has the size never reports a change. */
const RESIZE_WAIT_MS = 2_000;
const POLL_MS = 50;

/**
 * Gives whether the page followed. A background tab keeps its size until it is shown, and a window can neither be as
 * narrow as a phone nor lie mostly off screen.
 */
async function resize(navigator: Navigator, size: { width: number; height: number }): Promise<boolean> {
  const page = navigator.page();
  const before = await navigator.resizeWindow(size);
  if (!before) return false;
  const followed = await navigator.progress.retry(
    { waitsFor: "the window", limitMs: RESIZE_WAIT_MS, pauseMs: POLL_MS },
    async () => {
      const { width, height } = await page.viewport();
      return width === before.width && height === before.height ? undefined : width <= size.width;
    },
  );
  return followed ?? before.width === size.width;
}

export const setWindowSize: Handler<typeof resizeWindow> = {
  async navigate(navigator, { width, height }) {
    const resized = await resize(navigator, { width, height });
    if (!resized) await navigator.emulateSize({ width, height });
    const view = await navigator.page().viewport();
    const did = resized
      ? `Resized the window to ${width}x${height}.`
      : "The tab is in the background or its window cannot take that size, so the tab emulates it.";
    const scale = coordinateScale(view);
    const shrunk = scale === 1 ? "" : ` Screenshots and coordinates span ${showSize(view, scale)}.`;
    return { lines: [`${did} The viewport is now ${view.width}x${view.height}.${shrunk}`] };
  },
};
