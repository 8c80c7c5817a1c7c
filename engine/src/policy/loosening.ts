import {
  applySettingsChange,
  isWithinDomain,
  type Settings,
  type SettingsChange,
  type SiteRule,
} from "@hermes-tabs/shared-protocol";
import type { Loosening } from "../base/ports.ts";

/** Each list runs from the least that the agent may do to the most. */
const ORDERS = {
  enabled: [false, true],
  siteMode: ["ask", "all"],
  tier: ["read", "standard", "full"],
  scripts: ["off", "ask", "pure", "guarded"],
  restrictEvaluate: [true, false],
  askToRead: [true, false],
  dialogPolicy: ["auto_dismiss", "must_respond", "auto_accept"],
  confirmLoosening: [true, false],
} as const;
const RULE_ORDER: (SiteRule | undefined)[] = ["read", "ask", undefined, "session", "always"];

function allowAllEnd({ allowAll, allowAllUntil }: Settings): number {
  return allowAll === "session" ? Number.POSITIVE_INFINITY : (allowAllUntil ?? 0);
}

function loosensSite(before: Settings, after: Settings, origin: string): boolean {
  const [was, is] = [before.sites[origin], after.sites[origin]];
  // "read" lets the agent into a private site without a question.
  const opensReading = is === "read" && (was === undefined || was === "ask");
  return opensReading || RULE_ORDER.indexOf(is) > RULE_ORDER.indexOf(was);
}

/** True if the agent may do anything afterwards that it could not before, blocked sites aside. */
function loosens(before: Settings, after: Settings): boolean {
  const rank = (settings: Settings, key: keyof typeof ORDERS): number =>
    (ORDERS[key] as readonly unknown[]).indexOf(settings[key]);
  return (
    (Object.keys(ORDERS) as (keyof typeof ORDERS)[]).some((key) => rank(after, key) > rank(before, key)) ||
    allowAllEnd(after) > allowAllEnd(before) ||
    Object.keys({ ...before.sites, ...after.sites }).some((origin) => loosensSite(before, after, origin))
  );
}

/** The entries of a change that loosen something, so that a long harmless change cannot hide one from the person. */
export function looseningPart(before: Settings, change: SettingsChange, nowMs: number): Loosening {
  const after = applySettingsChange(before, change, nowMs);
  const { sites = {}, ...plain } = change;
  const loosened = Object.entries(sites).filter(([origin]) => loosensSite(before, after, origin));
  const unblocked = before.blockedSites.filter(
    (domain) => !after.blockedSites.some((kept) => isWithinDomain(domain, kept)),
  );
  return Object.fromEntries([
    ...Object.entries(plain).filter(([key, value]) =>
      loosens(before, applySettingsChange(before, { [key]: value }, nowMs)),
    ),
    ...(loosened.length > 0 ? [["sites", Object.fromEntries(loosened)]] : []),
    ...(unblocked.length > 0 ? [["unblocked", unblocked]] : []),
  ]);
}

/** Both as one. Where they set the same thing, the later one holds. */
export function joinLoosenings(earlier: Loosening, later: Loosening): Loosening {
  const joined = { ...earlier, ...later };
  if (joined.sites) joined.sites = { ...earlier.sites, ...later.sites };
  if (joined.unblocked) joined.unblocked = [...new Set([...(earlier.unblocked ?? []), ...joined.unblocked])];
  return joined;
}
