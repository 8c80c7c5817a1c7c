import { parseUrl, webOriginOf } from "@hermes-tabs/shared-protocol";
import { housekeeping } from "../browser/page-call.ts";
import { passwordField, scriptBlocked } from "../policy/refusals.ts";
import { refusalOfScript, type ScriptMode, scriptModeFor } from "../policy/scripts.ts";
import { isSameSite, originOf } from "../policy/urls.ts";
import type { Permit } from "./permit.ts";
import type { Visit } from "./visit.ts";

/** How a script may run, and if it must be pure, why. */
export type ScriptTerms = { pure: false; guarded: boolean } | { pure: true; why: string };

async function modeAfterAsking(permit: Permit, url: URL | undefined, text: string): Promise<ScriptMode> {
  await permit.require(url, "script");
  const refusal = refusalOfScript(permit.situation(url, "script"), text);
  if (refusal) throw refusal;
  if (scriptModeFor(permit.situation(url, "script")) === "ask") await permit.require(url, "act", "script");
  return scriptModeFor(permit.situation(url, "script"));
}

/** Frames of the top page's site can be reached from it, directly or through `document.domain`. */
async function reachableSecrets(visit: Visit): Promise<{ filled: boolean; shown: boolean }> {
  const top = visit.top.site();
  const frames = visit.tab.frames.all().filter((frame) => {
    const site = frame.site();
    return !frame.failed && site && top && isSameSite(site, top) && (frame.world || frame === visit.top);
  });
  if (frames.some((frame) => !visit.mayRead(frame))) {
    throw scriptBlocked("The page has a frame that you may not read and that a script could reach.");
  }
  const states = await Promise.all(frames.map((frame) => visit.page(frame).secretState()));
  return { filled: states.some((state) => state.filled), shown: states.some((state) => state.shown) };
}

/** Judges a script for the top document, and raises the write guard if it needs one. */
export async function clearScript(visit: Visit, text: string): Promise<ScriptTerms> {
  if (visit.effect !== "script") throw new Error(`a step that may only ${visit.effect} tried to run a script`);
  const { top, tab, services } = visit;
  const site = top.site();
  const mode = await modeAfterAsking(visit.permit, site, text);
  await services.scriptGuard.settled();
  const secrets = visit.allowsSecrets ? undefined : await reachableSecrets(visit);
  if (secrets?.filled) throw passwordField("No script runs while a secret field on the page holds a value.");
  if (secrets?.shown) return { pure: true, why: "the page shows a secret field" };
  // An about:blank that the extension navigated to has the extension's own origin.
  const origin = parseUrl(top.world?.origin ?? "");
  if (!site || (origin && !webOriginOf(origin))) return { pure: true, why: "this is no web page" };
  if (mode === "free") services.scriptGuard.note(tab, originOf(site), false);
  else if (mode !== "guarded" || !(await services.scriptGuard.raise(tab, originOf(site)))) {
    return { pure: true, why: "the user has not approved this site" };
  }
  void housekeeping(tab).stayOutOfCache();
  return { pure: false, guarded: mode === "guarded" };
}

/** Code in a `data:` page is the agent's script. Gives whether the page needs the write guard. */
export async function clearDataPage(permit: Permit, url: URL, canGuard: boolean): Promise<boolean> {
  const mode = await modeAfterAsking(permit, url, url.href);
  if (mode === "free" || (mode === "guarded" && canGuard)) return mode === "guarded";
  await permit.require(url, "act", "script");
  return false;
}
