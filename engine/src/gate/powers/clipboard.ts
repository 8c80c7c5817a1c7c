import type { Frame } from "../../browser/frame.ts";
import { clipboardDeclined, isClipboardOpen } from "../../policy/clipboard.ts";
import { originOf } from "../../policy/urls.ts";
import type { Access } from "./access.ts";

export function mayUseClipboard({ parts, permit, clipboardAllowed }: Access, frame: Frame): boolean {
  return !parts.host.person || clipboardAllowed || isClipboardOpen(permit.situation(frame.site(), "act"));
}

/** Throws unless the person lets this step at their clipboard. */
export async function askForClipboard(access: Access, frame: Frame): Promise<void> {
  const site = frame.site();
  const question = { kind: "clipboard", tabId: access.tab.tabId, origin: site ? originOf(site) : "" } as const;
  if (!(await access.parts.questions.confirm(question, access.progress.signal))) throw clipboardDeclined();
  access.clipboardAllowed = true;
}
