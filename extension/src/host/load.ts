const LOAD_LIMIT_MS = 15_000;

/** Starts a navigation without the debugger, and waits until the tab's next document is parsed. */
export async function loadIn(tabId: number, navigate: () => Promise<unknown>): Promise<void> {
  const { promise: loaded, resolve } = Promise.withResolvers<void>();
  const onLoaded = (frame: { tabId: number; frameId: number }): void => {
    if (frame.tabId === tabId && frame.frameId === 0) resolve();
  };
  chrome.webNavigation.onDOMContentLoaded.addListener(onLoaded);
  setTimeout(resolve, LOAD_LIMIT_MS);
  try {
    await navigate();
    await loaded;
  } finally {
    chrome.webNavigation.onDOMContentLoaded.removeListener(onLoaded);
  }
}
