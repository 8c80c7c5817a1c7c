import type { CdpLink, CdpListener, CdpPort } from "@hermes-tabs/engine";
import { messageOf, noteFault } from "@hermes-tabs/shared-protocol";
import { attachDebugger, endInheritedSessions, OFF_LIMITS } from "./attach.ts";

const SESSION_ENDED = /^(Detached while handling command|Debugger is not attached)/;

interface Session {
  listener: CdpListener;
  ended: PromiseWithResolvers<void>;
}

/** `chrome.debugger` wraps the protocol's errors in JSON, but not its own. */
function unwrap(error: unknown): string {
  const message = messageOf(error);
  return message.startsWith("{") ? JSON.parse(message).message : message;
}

/** `cancelledUnheard` gets a Cancel for a session that outlived the last worker, and so has no listener. */
export function createCdp(cancelledUnheard: (tabId: number) => void): CdpPort {
  const sessions = new Map<number | undefined, Session>();
  const swept = endInheritedSessions();

  function end(tabId: number | undefined): CdpListener | undefined {
    const session = sessions.get(tabId);
    sessions.delete(tabId);
    session?.ended.resolve();
    return session?.listener;
  }

  chrome.debugger.onEvent.addListener((source, method, params) => {
    sessions.get(source.tabId)?.listener.event(method, params, source.sessionId);
  });
  chrome.debugger.onDetach.addListener(({ tabId }, reason) => {
    const listener = end(tabId);
    const cancelled = reason === "canceled_by_user";
    if (listener) listener.detached(cancelled ? "cancelled" : "lost");
    else if (cancelled && tabId !== undefined) cancelledUnheard(tabId);
  });

  return {
    dataPagesNeedNewTab: true,
    lostToPdfViewer: true,
    async attach(tabId: number, listener: CdpListener): Promise<CdpLink> {
      await swept;
      await attachDebugger(tabId);
      const session: Session = { listener, ended: Promise.withResolvers() };
      sessions.set(tabId, session);
      // The tab may have been attached again since this link was lost, and that newer session must stay.
      const isCurrent = (): boolean => sessions.get(tabId) === session;
      /** The engine must know that the link is lost by the time that a command fails for that reason. */
      async function fail(error: unknown, sessionId: string | undefined): Promise<never> {
        const message = unwrap(error);
        // With another extension's frame in the tab, the browser refuses commands a while before it reports the loss.
        const isRefused = message.includes(OFF_LIMITS) || (!sessionId && message.includes("chrome-extension://"));
        if (isRefused && isCurrent()) end(tabId)?.detached("lost");
        if (SESSION_ENDED.test(message)) await session.ended.promise;
        throw new Error(message);
      }
      return {
        send: (method, params, sessionId) =>
          chrome.debugger
            .sendCommand({ tabId, sessionId }, method, { ...params })
            .catch((error) => fail(error, sessionId)),
        async detach(): Promise<void> {
          if (!isCurrent()) return;
          end(tabId);
          await chrome.debugger.detach({ tabId }).catch(noteFault);
        },
      };
    },
  };
}
