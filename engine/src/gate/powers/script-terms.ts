import { parseUrl, webOriginOf } from "@hermes-tabs/shared-protocol";
import { housekeeping, type PageReads, remote } from "../../browser/page-call.ts";
import { passwordField, scriptBlocked } from "../../policy/refusals.ts";
import { refusalOfScript, type ScriptMode, scriptModeFor } from "../../policy/scripts.ts";
import { isSameSite, originOf } from "../../policy/urls.ts";
import type { Permit } from "../permit.ts";
import { Access } from "./access.ts";
import { askForClipboard, mayUseClipboard } from "./clipboard.ts";
import { PageUnseen } from "./turns.ts";

/** How a script may run, and if it must be pure, why. `clear` lifts that reason for one that is not, or throws. */
export type ScriptTerms = { pure: false; guarded: boolean } | { pure: true; why: string; clear?(): Promise<void> };

type SecretState = Awaited<ReturnType<PageReads["secretState"]>>;

async function modeAfterAsking(permit: Permit, url: URL | undefined, text: string): Promise<ScriptMode> {
  await permit.require(url, "script", "script");
  const refusal = refusalOfScript(permit.situation(url, "script"), text);
  if (refusal) throw refusal;
  if (scriptModeFor(permit.situation(url, "script")) === "ask") await permit.require(url, "act", "script");
  return scriptModeFor(permit.situation(url, "script"));
}

/** A script reaches the frames of its own site, directly or through `document.domain`. */
function secretsInFrames(access: Access, site: URL): Promise<SecretState[]> {
  const frames = access.tab.frames.all().filter((frame) => {
    const own = frame.site();
    return !frame.failed && own && isSameSite(own, site) && (frame.world || frame === access.top);
  });
  if (frames.some((frame) => !access.mayRead(frame))) {
    throw scriptBlocked("The page has a frame that you may not read and that a script could reach.");
  }
  return Promise.all(
    frames.map((frame) => remote<PageReads>((name, args) => access.callFrame(frame, name, args)).secretState()),
  );
}

/** It also reaches the tabs that its page opened or was opened by, so those are judged with it. */
async function secretsInRelative({ parts, step }: Access, tabId: number, site: URL): Promise<SecretState[]> {
  const { grants, host, tabs } = parts;
  if (grants.isHandedOver(tabId))
    throw scriptBlocked(`A script here could reach tab ${tabId}, which is with the user.`);
  const info = await host.tabs.get(tabId);
  const url = parseUrl(info?.url ?? "");
  const mayInspect = grants.isUsable(tabId, step.call.session) && step.permitFor(tabId).allows(url, "read");
  if (!mayInspect) {
    // A blank popup has the origin of the page that opened it.
    if (!url || (url.protocol !== "about:" && !isSameSite(url, site))) return [];
    throw scriptBlocked("A script here could reach another tab of this site, which you may not read.");
  }
  const relative = new Access(parts, step, tabs.get(tabId));
  await relative.tab.attach();
  relative.tab.rest();
  await relative.untilReady();
  return secretsInFrames(relative, site);
}

async function reachableSecrets(access: Access, site: URL): Promise<SecretState[]> {
  const relatives = await access.parts.tabs.relativesOf(access.tab.tabId);
  const states = [secretsInFrames(access, site), ...relatives.map((tabId) => secretsInRelative(access, tabId, site))];
  return (await Promise.all(states)).flat();
}

/** Pure terms, where a script with side effects could harm the person or learn what is theirs. */
async function termsForPerson(access: Access, mode: ScriptMode): Promise<ScriptTerms | undefined> {
  const { parts, tab, top } = access;
  // The write guard would hold back the person's own writes too, and only a reload would end it.
  if (mode !== "free" && parts.grants.get(tab.tabId)?.session === undefined)
    return { pure: true, why: "the tab is the user's own and they have not approved this site" };
  if (await access.isUnseen())
    return { pure: true, why: "you have not seen this page", clear: () => Promise.reject(new PageUnseen()) };
  if (!parts.host.person || (mode !== "free" && mode !== "guarded")) return undefined;
  const page = remote<PageReads>((name, args) => access.callFrame(top, name, args));
  if (!mayUseClipboard(access, top) && (await page.mayReadClipboard()))
    return { pure: true, why: "this site may read the clipboard", clear: () => askForClipboard(access, top) };
  if (top.url.startsWith("http") && !(await page.lockSecrets()))
    return { pure: true, why: "the page has to be reloaded before passwords can be kept from it" };
  return undefined;
}

/** The page's links are taken first, as none that it shows afterwards can be trusted. */
function limitRequests({ checkpoint, parts, tab }: Access, site: URL): Promise<boolean> {
  if (checkpoint.looksAtSites) checkpoint.course.noteLinks();
  parts.privacy.expectInput(tab);
  return parts.privacy.limits.impose(tab, site);
}

/** Judges a script for the top document, and raises the write guard if it needs one. */
export async function clearScript(access: Access, text: string): Promise<ScriptTerms> {
  const { top, tab, permit } = access;
  const { writeGuard } = access.parts;
  const site = top.site();
  const mode = await modeAfterAsking(permit, site, text);
  await writeGuard.settled();
  const secrets = site && !permit.allowsSecrets ? await reachableSecrets(access, site) : [];
  if (secrets.some(({ filled }) => filled))
    throw passwordField("No script runs while a secret field within its reach holds a value.");
  if (secrets.some(({ shown }) => shown)) return { pure: true, why: "the page shows a secret field" };
  // An about:blank that the extension navigated to has the extension's own origin.
  const origin = parseUrl(top.world?.origin ?? "");
  if (!site || (origin && !webOriginOf(origin))) return { pure: true, why: "this is no web page" };
  const forPerson = await termsForPerson(access, mode);
  if (forPerson) return forPerson;
  const mayAct = mode === "free" || mode === "guarded";
  if (mayAct && !(await limitRequests(access, site)))
    return { pure: true, why: "the page's requests cannot be limited" };
  if (mode === "free") writeGuard.note(tab, originOf(site), false);
  else if (mode !== "guarded" || !(await writeGuard.raise(tab, originOf(site)))) {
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
