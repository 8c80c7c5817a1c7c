import type { CdpLink, CdpListener, CdpPort } from "@hermes-tabs/engine";
import { messageOf, noteFault } from "@hermes-tabs/shared-protocol";
import { attachDebugger, endInheritedSessions } from "./attach.ts";

/** `chrome.debugger` wraps the protocol's errors in JSON, but not its own. */
function unwrap(error: unknown): never {
  const message = messageOf(error);
  throw new Error(message.startsWith("{") ? JSON.parse(message).message : message);
}

/** `cancelledUnheard` gets a Cancel for a session that outlived the last worker, and so has no listener. */
export function createCdp(cancelledUnheard: (tabId: number) => void): CdpPort {
  const listeners = new Map<number | undefined, CdpListener>();
  const swept = endInheritedSessions();

  chrome.debugger.onEvent.addListener((source, method, params) => {
    listeners.get(source.tabId)?.event(method, params, source.sessionId);
  });
  chrome.debugger.onDetach.addListener(({ tabId }, reason) => {
    const listener = listeners.get(tabId);
    const cancelled = reason === "canceled_by_user";
    listeners.delete(tabId);
    if (listener) listener.detached(cancelled ? "cancelled" : "lost");
    else if (cancelled && tabId !== undefined) cancelledUnheard(tabId);
  });

  return {
    dataPagesNeedNewTab: true,
    async attach(tabId: number, listener: CdpListener): Promise<CdpLink> {
      await swept;
      await attachDebugger(tabId);
      listeners.set(tabId, listener);
      async function detach(): Promise<void> {
        // A link that was lost must not end its successor's session.
        if (listeners.get(tabId) !== listener) return;
        listeners.delete(tabId);
        await chrome.debugger.detach({ tabId }).catch(noteFault);
      }

      /** With another extension's frame in the tab, the browser refuses commands a while before it reports the loss. */
      function noteLoss(error: unknown): never {
        if (messageOf(error).includes("chrome-extension://") && listeners.get(tabId) === listener) {
          void detach();
          listener.detached("lost");
        }
        unwrap(error);
      }

      return {
        detach,
        send: (method, params, sessionId) =>
          chrome.debugger.sendCommand({ tabId, sessionId }, method, { ...params }).catch(noteLoss),
      };
    },
  };
}
