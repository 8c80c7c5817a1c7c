const ALL = { urls: ["<all_urls>"] };

/**
 * The debugger reports nothing of a password prompt for a frame or a request, which just never ends. Gives the
 * function that tells whether a tab shows one.
 */
export function watchSignInPrompts(): (tabId: number) => boolean {
  const { onAuthRequired, onResponseStarted, onErrorOccurred } = chrome.webRequest;
  const tabsByRequest = new Map<string, number>();

  function onCommitted({ tabId, frameId }: { tabId: number; frameId: number }): void {
    // A request that was refused at once may have ended before anyone listened.
    for (const [requestId, each] of tabsByRequest) if (each === tabId && frameId === 0) onEnded({ requestId });
  }

  function onEnded({ requestId }: { requestId: string }): void {
    if (!tabsByRequest.delete(requestId) || tabsByRequest.size > 0) return;
    onResponseStarted.removeListener(onEnded);
    onErrorOccurred.removeListener(onEnded);
    chrome.webNavigation.onCommitted.removeListener(onCommitted);
  }

  onAuthRequired.addListener(({ requestId, tabId, type, isProxy }) => {
    if (type === "main_frame" || isProxy) return undefined;
    // These hear every request of the browser's, so they listen only while a prompt is open.
    if (tabsByRequest.size === 0) {
      chrome.webNavigation.onCommitted.addListener(onCommitted);
      onResponseStarted.addListener(onEnded, ALL);
      onErrorOccurred.addListener(onEnded, ALL);
    }
    tabsByRequest.set(requestId, tabId);
    return undefined;
  }, ALL);
  return (tabId) => [...tabsByRequest.values()].includes(tabId);
}
