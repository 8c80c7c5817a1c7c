const LOAD_LIMIT_MS = 15_000;

/** Starts a navigation without the debugger, and waits until the tab's next document is parsed. */
export async function loadIn(tabId: number, navigate: () => Promise<unknown>): Promise<void> {
  const { promise: loaded, resolve, reject } = Promise.withResolvers<void>();
  const onLoaded = (frame: { tabId: number; frameId: number }): void => {
    if (frame.tabId === tabId && frame.frameId === 0) resolve();
  };
  chrome.webNavigation.onDOMContentLoaded.addListener(onLoaded);
  const limit = setTimeout(() => reject(new Error("the page did not load anew")), LOAD_LIMIT_MS);
  try {
    await Promise.all([navigate(), loaded]);
  } finally {
    clearTimeout(limit);
    chrome.webNavigation.onDOMContentLoaded.removeListener(onLoaded);
  }
}
