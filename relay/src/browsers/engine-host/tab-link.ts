import { type CdpLink, type CdpListener, isAnswer } from "@hermes-tabs/engine";
import { noteFault } from "@hermes-tabs/shared-protocol";
import type { Protocol } from "devtools-protocol";
import { judgeRequest, pauseRequests } from "../sources/request-guard.ts";
import type { Place } from "../sources/source.ts";

/** Attaches to one tab, and picks its events and those of its frames and workers out of the whole browser's. */
export async function linkTab(place: Place, targetId: string, listener: CdpListener): Promise<CdpLink> {
  const { connection, reachesPrivate, shared } = place;
  const { sessionId: tabSession } = await connection.send("Target.attachToTarget", { targetId, flatten: true });
  const sessions = new Set([tabSession]);

  const stopEvents = connection.onEvent((event) => {
    if (event.method === "Target.detachedFromTarget") {
      if (event.params.sessionId === tabSession) return lose();
      sessions.delete(event.params.sessionId);
    }
    if (!event.sessionId || !sessions.has(event.sessionId)) return;
    if (shared && event.method === "Fetch.requestPaused" && !isAnswer(event.params))
      return void judgeRequest(connection, reachesPrivate, event);
    if (event.method === "Target.attachedToTarget") {
      sessions.add(event.params.sessionId);
      // Some workers have no Fetch domain; their requests pause in the tab's session.
      if (shared) pauseRequests(connection, reachesPrivate, event.params.sessionId).catch(noteFault);
    }
    listener.event(event.method, event.params, event.sessionId === tabSession ? undefined : event.sessionId);
  });
  connection.closed.addEventListener("abort", lose);

  function stopListening(): void {
    stopEvents();
    connection.closed.removeEventListener("abort", lose);
  }

  function lose(): void {
    stopListening();
    listener.detached("lost");
  }

  if (shared) await pauseRequests(connection, reachesPrivate, tabSession);
  return {
    send: (method, params, sessionId = tabSession) =>
      shared && method === "Fetch.enable"
        ? pauseRequests(connection, reachesPrivate, sessionId, (params as Protocol.Fetch.EnableRequest).patterns)
        : connection.sendUntyped(method, params, sessionId),
    async detach() {
      stopListening();
      await connection.send("Target.detachFromTarget", { sessionId: tabSession }).catch(noteFault);
    },
  };
}
