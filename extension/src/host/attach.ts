import { BrowserWarning, tabClosed } from "@hermes-tabs/engine";
import { dropFailure, messageOf, noteFault, ToolError } from "@hermes-tabs/shared-protocol";
import { loadIn } from "./load.ts";
import { runInFrames } from "./tab-script.ts";

const MAX_ATTEMPTS = 4;
/** How the browser refuses a tab that shows one of its warnings, to a session that is already there too. */
export const OFF_LIMITS = "Cannot attach to this target";

/** Runs in the page. A password manager puts its menu back when the person next enters a field. */
function removeExtensionFrames(): boolean {
  const framesIn = (root: Document | ShadowRoot): Element[] =>
    [...root.querySelectorAll("*")].flatMap((element) => {
      if (element instanceof HTMLIFrameElement) return element.src.startsWith("chrome-extension:") ? [element] : [];
      const shadow = element instanceof HTMLElement && chrome.dom.openOrClosedShadowRoot(element);
      return shadow ? framesIn(shadow) : [];
    });
  const frames = framesIn(document);
  for (const frame of frames) frame.remove();
  return frames.length > 0;
}

/** A discarded tab loads again when it is shown, and until then it has no size, so nothing in it could be clicked. */
async function showForAMoment(tabId: number, windowId: number): Promise<void> {
  const [inFront] = await chrome.tabs.query({ windowId, active: true });
  await chrome.tabs.update(tabId, { active: true });
  if (inFront?.id !== undefined) await chrome.tabs.update(inFront.id, { active: true });
}

/** True if another attempt is worth it. */
async function clearObstacle(tabId: number, refusal: string): Promise<boolean> {
  if (refusal.includes("already attached")) {
    // An earlier session was forgotten. It is replaced, since only a new one reports its frames and worlds.
    await chrome.debugger.detach({ tabId }).catch(noteFault);
    return true;
  }
  if (!refusal.includes("chrome-extension://")) return false;
  await runInFrames(tabId, removeExtensionFrames);
  return true;
}

async function unavailable(tabId: number, refusal: string): Promise<ToolError> {
  const top = await dropFailure(chrome.webNavigation.getFrame({ tabId, frameId: 0 }));
  if (refusal.includes(OFF_LIMITS) && top?.errorOccurred) return new BrowserWarning();
  if (refusal.includes("policy")) {
    return new ToolError("debugger_unavailable", {
      cause: `The organisation that manages this browser forbids extensions to work in its tabs (${refusal})`,
      next: "Do not try again. Tell the person: only their administrator can lift this rule, which chrome://policy shows.",
    });
  }
  return new ToolError(
    "debugger_unavailable",
    refusal.includes("chrome-extension://")
      ? {
          cause: "Another extension, such as a password manager, shows its own frame in this tab.",
          next: "Ask the person to close it or to reload the page, or open a new tab.",
        }
      : {
          cause: `The browser does not let Hermes into this tab (${refusal}).`,
          next: "Ask the person to reload the page, or open a new tab.",
        },
  );
}

/** Sessions outlive the worker. Nothing would ever end them, and the browser's debugger notice would stay. */
export async function endInheritedSessions(): Promise<void> {
  const attached = (await chrome.debugger.getTargets()).filter(
    (target) => target.attached && target.tabId !== undefined,
  );
  // Detaching fails, harmlessly, where the session is another debugger's.
  await Promise.all(attached.map(({ tabId }) => chrome.debugger.detach({ tabId })).map(dropFailure));
}

/** Attaches the debugger, and clears away what is known to stand in its way. */
export async function attachDebugger(tabId: number): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    const tab = await chrome.tabs.get(tabId).catch(() => {
      throw tabClosed(tabId);
    });
    if (tab.discarded) await loadIn(tabId, () => showForAMoment(tabId, tab.windowId)).catch(noteFault);
    try {
      return await chrome.debugger.attach({ tabId }, "1.3");
    } catch (error) {
      const refusal = messageOf(error);
      if (attempt === MAX_ATTEMPTS || !(await clearObstacle(tabId, refusal))) throw await unavailable(tabId, refusal);
    }
  }
}
