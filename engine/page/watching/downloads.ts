import { type AskedDownload, DOWNLOAD_BINDING } from "../../common/bridge.ts";

const MAX_CHARS = 1_000;

function announce(name: string, url: string): void {
  const asked: AskedDownload = { name: name.slice(0, MAX_CHARS), url: url.slice(0, MAX_CHARS) };
  Reflect.get(globalThis, DOWNLOAD_BINDING)?.(JSON.stringify(asked));
}

function onNavigate({ downloadRequest, destination }: NavigateEvent): void {
  if (downloadRequest !== null) announce(downloadRequest, destination.url);
}

/** A click with Alt alone downloads any link, once it is certain that no second click follows. */
function onClick(event: MouseEvent): void {
  if (!event.isTrusted || !event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const link = event.composedPath().find((each) => each instanceof HTMLAnchorElement);
  if (link?.protocol.startsWith("http")) setTimeout(() => event.defaultPrevented || announce(link.download, link.href));
}

/** The browser tells the debugger of a download only once that begins, and never of one that it holds back. */
export function announceDownloads(signal: AbortSignal): void {
  navigation.addEventListener("navigate", onNavigate, { signal });
  addEventListener("click", onClick, { capture: true, signal });
}
