import { dropFailure } from "@hermes-tabs/shared-protocol";

const ANSWER_LIMIT_MS = 1_500;

/**
 * Runs a self-contained function in the content script's world of each frame, which needs no debugger.
 * Undefined where the tab does not answer: it is frozen, shows a dialog, or is closed to extensions.
 */
export async function runInFrames<Result>(tabId: number, func: () => Result): Promise<unknown[] | undefined> {
  const results = await dropFailure(
    Promise.race([
      chrome.scripting.executeScript({ target: { tabId, allFrames: true }, injectImmediately: true, func }),
      new Promise<undefined>((resolve) => setTimeout(resolve, ANSWER_LIMIT_MS)),
    ]),
  );
  return results?.map((frame) => frame.result);
}
