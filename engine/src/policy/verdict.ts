import type { Effect, Settings, ToolError } from "@hermes-tabs/shared-protocol";
import { blockedSite, disabled, notShared, readOnly, restrictedUrl, takenBack } from "./refusals.ts";
import { isBlank, isBlocked, isRestricted, originOf } from "./urls.ts";

export type Verdict = { kind: "allow" } | { kind: "ask" } | { kind: "refuse"; error: ToolError };

export const ALLOW: Verdict = { kind: "allow" };
export const ASK: Verdict = { kind: "ask" };

export function refuse(error: ToolError): Verdict {
  return { kind: "refuse", error };
}

/** All that a verdict depends on. */
export interface Situation {
  settings: Settings;
  ownOrigins: readonly string[];
  /** Where the call lands; undefined for an address that cannot be parsed. */
  url: URL | undefined;
  tabIsUsable: boolean;
  /** The person shared the tab on this origin, or nobody can be asked. */
  approvedInTab: boolean;
  /** The person said yes to this very call. */
  approvedOnce: boolean;
  /** The person pressed Stop on this origin and has not said yes since. */
  stopped: boolean;
  /** The browser holds something of the person's for this site, or it cannot be told. */
  isPrivate: boolean;
  /** The agent has read something private, and the site would get words of its own: an address or a script. */
  carriesPrivate: boolean;
}

export function allowsAllSites({ allowAll, siteMode }: Settings): boolean {
  return allowAll !== "off" || siteMode === "all";
}

export function isApproved({ settings, url, approvedInTab, approvedOnce, stopped }: Situation): boolean {
  const rule = url && settings.sites[originOf(url)];
  if (rule === "read") return false;
  if (approvedOnce) return true;
  if (stopped || rule === "ask") return false;
  return rule !== undefined || approvedInTab || allowsAllSites(settings);
}

/** The first rule that applies wins. A script's own rules, in `scripts.ts`, come on top of this. */
export function judge(situation: Situation, effect: Exclude<Effect, "steps">): Verdict {
  const { settings, url } = situation;
  if (!settings.enabled) return refuse(disabled());
  if (!url || isRestricted(url, situation.ownOrigins)) return refuse(restrictedUrl());
  if (isBlocked(url, settings.blockedSites)) return refuse(blockedSite());
  if (!situation.tabIsUsable) return refuse(situation.stopped ? takenBack() : notShared());
  if (settings.tier === "read" && effect !== "read") return refuse(readOnly("The user has set the tier to read"));
  const readRule = settings.sites[originOf(url)] === "read";
  if (effect === "act" && readRule) return refuse(readOnly(`The user has set ${originOf(url)} to read`));
  if (effect !== "act" && isBlank(url)) return ALLOW;
  if (situation.stopped && !situation.approvedOnce) return ASK;
  const isDelicate = (situation.isPrivate || situation.carriesPrivate) && !allowsAllSites(settings);
  const needsApproval = effect === "act" || ((settings.askToRead || isDelicate) && !readRule);
  return needsApproval && !isApproved(situation) ? ASK : ALLOW;
}
