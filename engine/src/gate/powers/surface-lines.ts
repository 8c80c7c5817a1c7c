import { advise, getPageText, joinAdvice, type Line, readPage } from "@hermes-tabs/shared-protocol";
import { describeSurface } from "../../browser/surface-wording.ts";
import { PDF_TYPE } from "../../browser/surfaces.ts";
import type { Access } from "./access.ts";

const PDF_NOTE = advise`This is a PDF. Read it with ${"get_page_text"}; it cannot be clicked.`;
const FRAMED_PDF_NOTE = advise`A frame shows a PDF. Read it with ${"get_page_text"}; it cannot be clicked.`;
/** What stands in for that tool reads only a PDF that fills the tab. */
const OPEN_FRAMED_PDF = advise`A frame shows a PDF. To read it, open its address with ${"navigate"}.`;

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
  const { top, tab, step } = access;
  const stop = access.explainStop("This page", tab.surfaces.loadFailure);
  if (stop) return [joinAdvice(stop.cause, " ", stop.next)];
  if (step.tool === getPageText) return [];
  if (top.mimeType === PDF_TYPE) return step.tool === readPage ? ["This is a PDF; it cannot be clicked."] : [PDF_NOTE];
  if (!tab.frames.all().some((frame) => frame.mimeType === PDF_TYPE && access.mayRead(frame))) return [];
  return [step.call.wording.standIns?.get_page_text ? OPEN_FRAMED_PDF : FRAMED_PDF_NOTE];
}
