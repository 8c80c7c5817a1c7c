import { OPEN_PANEL_EVENT } from "@hermes-tabs/engine/content";
import type { PanelWish } from "../messages.ts";

function passOn(event: Event): void {
  event.stopImmediatePropagation();
  // An update of the extension leaves this script behind, without a worker.
  if (chrome.runtime?.id) chrome.runtime.sendMessage({ wantsPanel: true } satisfies PanelWish).catch(() => {});
}

/** A message from here carries the person's gesture to the worker, which one through the debugger does not. */
export function passOnPanelWishes(): void {
  if (window === top) addEventListener(OPEN_PANEL_EVENT, passOn, true);
}
