import type { HandOver, PersonPort } from "../../base/ports.ts";
import { TIMED_OUT } from "../../base/waiting.ts";
import type { Access } from "./access.ts";

export type HandOverEnd = { note: string } | "declined" | "not yet" | "no screen";

const REPLY_MARGIN_MS = 6_000;
/** Someone may be watching a headless browser by remote debugging, but mostly nobody is. */
const SCREENLESS_WAIT_MS = 10_000;

export async function handOver(
  { parts, tab, step }: Access,
  { hasScreen }: PersonPort,
  request: HandOver,
  enter: () => Promise<void>,
): Promise<HandOverEnd> {
  const { grants, writeGuard, handOvers } = parts;
  // The call's own progress: a dialog or a lost debugger is the person's business now.
  const { progress } = step.call;
  const untold = handOvers.takeUntold(tab.tabId, request.message);
  if (untold) return untold.done ? { note: untold.note ?? "" } : "declined";
  if (!grants.isHandedOver(tab.tabId)) {
    await enter();
    // A script of the agent's, here or in a tab that holds this one, could be listening to what the person types.
    // Their own tabs may hold their work, and are not reloaded: there the secret fields stay locked until they do it.
    // Marking takes no typing, and a reload would take away what they mean.
    for (const scripted of request.pick ? [] : await writeGuard.scriptedAround(tab))
      if (grants.get(scripted.tabId)?.session !== undefined) await writeGuard.expel(scripted);
  }
  tab.surfaces.leaveToPerson();
  const leftMs = progress.remainingMs() - REPLY_MARGIN_MS;
  const done = await progress.within(
    handOvers.join(tab.tabId, request),
    hasScreen ? leftMs : Math.min(leftMs, SCREENLESS_WAIT_MS),
  );
  if (done === TIMED_OUT) return hasScreen ? "not yet" : "no screen";
  const { note = "" } = handOvers.takeUntold(tab.tabId, request.message) ?? {};
  if (done) await tab.attach();
  return done ? { note } : "declined";
}
