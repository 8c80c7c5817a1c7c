import { ToolError } from "@hermes-tabs/shared-protocol";
import { originOf } from "./urls.ts";
import type { Situation } from "./verdict.ts";

const [V, INSERT] = [86, 45];
const [CONTROL_OR_META, SHIFT] = [2 | 4, 8];

/** Whether a key makes the browser read the system's clipboard, on any platform. `modifiers` has CDP's bits. */
export function isPasteKey(keyCode: number | undefined, modifiers = 0): boolean {
  return (keyCode === V && (modifiers & CONTROL_OR_META) !== 0) || (keyCode === INSERT && (modifiers & SHIFT) !== 0);
}

/** The approval of one site does not cover the clipboard. Only that of all sites does. */
export function isClipboardOpen({ settings, url }: Situation): boolean {
  return (
    (settings.allowAll !== "off" || settings.siteMode === "all") && !!url && settings.sites[originOf(url)] !== "ask"
  );
}

export function clipboardDeclined(): ToolError {
  return new ToolError("denied", {
    cause: "The user did not allow their clipboard to be read.",
    next: "Type the text instead, or copy it yourself with ctrl+c first.",
  });
}
