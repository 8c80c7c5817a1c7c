import { joinAdvice, type Line } from "@hermes-tabs/shared-protocol";
import { describeSurface } from "../../browser/surface-wording.ts";
import { PDF_TYPE } from "../../browser/surfaces.ts";
import type { Access } from "./access.ts";

const PDF_NOTE =
  "This is a PDF in the browser's viewer, which tools cannot read or click. Take a screenshot to see it.";
const FRAMED_PDF_NOTE = "A frame shows a PDF in the browser's viewer, which tools cannot read or click.";

/** The prompts and pickers of frames that the agent may read. With `repeats`, also open ones that it was told of. */
export function surfaceLines(access: Access, repeats = false): Line[] {
  const { tab, parts } = access;
  tab.surfaces.noteSignInPrompt(parts.host.showsSignInPrompt?.(tab.tabId) ?? false);
  const appearances = tab.surfaces.take(repeats).filter(({ frame }) => access.mayRead(frame));
  const bySurface = new Map(appearances.map(({ surface, state }) => [surface, state === "open"]));
  return [...bySurface].map(([surface, isOpen]) => describeSurface(surface, isOpen, access.hasPerson));
}

/** What the browser shows in the place of a page. */
export function viewerLines(access: Access): Line[] {
  const { top, tab } = access;
  const stop = access.explainStop("This page", tab.surfaces.loadFailure);
  if (stop) return [joinAdvice(stop.cause, " ", stop.next)];
  if (top.mimeType === PDF_TYPE) return [PDF_NOTE];
  return tab.frames.all().some((frame) => frame.mimeType === PDF_TYPE && access.mayRead(frame))
    ? [FRAMED_PDF_NOTE]
    : [];
}
