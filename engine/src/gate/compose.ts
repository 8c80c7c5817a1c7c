import { quote, shorten, type ToolReply } from "@hermes-tabs/shared-protocol";
import { withoutQuery } from "../policy/urls.ts";
import type { Outcome } from "./handler.ts";
import type { Visit } from "./visit.ts";

const MAX_TITLE_CHARS = 150;
const MAX_URL_CHARS = 500;
const PDF_NOTE =
  "This is a PDF in the browser's viewer, which tools cannot read or click. Take a screenshot to see it.";

/** An address stands outside quotes, so it may hold nothing that could end it. */
export function showUrl(url: string, maxChars: number = MAX_URL_CHARS): string {
  return shorten(url, url.startsWith("data:") ? 60 : maxChars).replace(/[\s"]|\[(?=ref)/g, encodeURIComponent);
}

/** A query can hold what was typed, or a token. */
export function showRequest(method: string, url: string): string {
  return `${shorten(method, 20)} ${showUrl(withoutQuery(url), 120)}`;
}

export function describePage(title: string, url: string): string {
  return `${quote(title, MAX_TITLE_CHARS)} ${showUrl(url)}`;
}

/** Undefined where the agent may not know what the tab shows. */
export function pageOf(visit: Visit): ToolReply["page"] {
  const { top, tab } = visit;
  return tab.ready && visit.mayRead(top) && !visit.services.handOvers.isOpen(tab.tabId)
    ? { tabId: tab.tabId, title: top.title, url: top.url }
    : undefined;
}

export function composeReply(visit: Visit, { aboutPage, text, images, files, data }: Outcome): ToolReply {
  const { tab } = visit;
  const page = pageOf(visit);
  const about = page ? describePage(page.title, page.url) : tab.told;
  const heading = page && (aboutPage || about !== tab.told) ? `tab ${tab.tabId} ${about}` : `tab ${tab.tabId}`;
  const pdfNote = page && aboutPage && visit.top.mimeType === "application/pdf" && PDF_NOTE;
  tab.told = about;
  return {
    images,
    files,
    data,
    text: [heading, pdfNote, ...tab.dialogs.takeUntold(), text].filter(Boolean).join("\n"),
    page,
    typedInPlainFields: visit.typedInPlainFields,
  };
}
