type Rule = chrome.declarativeNetRequest.Rule;
type Condition = Rule["condition"];

/** Session rules outlive the worker and the debugger, so they are the only record of a guard. */
export interface Guard {
  /** The first of its rule ids, a multiple of `IDS_PER_GUARD`. */
  ruleId: number;
  tabId: number;
  /** Absent for a page without a host. */
  domain: string | undefined;
  /** Tabs that the script did not open. In any other tab, and in workers, the site may not send. */
  innocentTabIds: number[];
  /** No other tab shows the site, so any page that the site opens in a new tab is the script's doing. */
  aloneOnSite: boolean;
}

const IDS_PER_GUARD = 3;
/** Covers a tab from its first request until its id is known. */
const NEW_TAB_RULE_ID = 1;
/** From here on, the ids are those of fences. */
export const FIRST_FENCE_RULE_ID = 500_000_000;
/** From here on, the ids are those of pages that Stop has cut off. */
export const FIRST_CUT_OFF_RULE_ID = 1_000_000_000;

export function block(id: number, condition: Condition): Rule {
  return { id, action: { type: "block" }, condition };
}

export function writes(condition: Condition): Condition {
  const resourceTypes = Object.values(chrome.declarativeNetRequest.ResourceType);
  return { ...condition, resourceTypes, excludedRequestMethods: ["get", "head"] };
}

function rulesOf({ ruleId, tabId, domain, innocentTabIds, aloneOnSite }: Guard): Rule[] {
  const rules = [block(ruleId, writes({ tabIds: [tabId] }))];
  if (!domain) return rules;
  const elsewhere = { initiatorDomains: [domain], excludedTabIds: innocentTabIds };
  // A service worker fetches pages from no tab.
  const popups: Condition = {
    ...elsewhere,
    excludedTabIds: [chrome.tabs.TAB_ID_NONE, ...innocentTabIds],
    resourceTypes: ["main_frame"],
  };
  return [...rules, block(ruleId + 1, writes(elsewhere)), ...(aloneOnSite ? [block(ruleId + 2, popups)] : [])];
}

export async function readGuards(): Promise<Guard[]> {
  const conditions = new Map(
    (await chrome.declarativeNetRequest.getSessionRules()).map((rule) => [rule.id, rule.condition]),
  );
  return [...conditions]
    .filter(([id]) => id % IDS_PER_GUARD === 0 && id < FIRST_FENCE_RULE_ID)
    .map(([ruleId, { tabIds }]) => ({
      ruleId,
      tabId: tabIds?.[0] ?? chrome.tabs.TAB_ID_NONE,
      domain: conditions.get(ruleId + 1)?.initiatorDomains?.[0],
      innocentTabIds: conditions.get(ruleId + 1)?.excludedTabIds ?? [],
      aloneOnSite: conditions.has(ruleId + 2),
    }));
}

export function freeRuleId(guards: Guard[]): number {
  return Math.max(0, ...guards.map(({ ruleId }) => ruleId)) + IDS_PER_GUARD;
}

/** In one step, so that a guard that is only changed has no gap. */
export function replaceGuards(old: Guard[], fresh: Guard[]): Promise<void> {
  return chrome.declarativeNetRequest.updateSessionRules({
    removeRuleIds: old.flatMap(rulesOf).map(({ id }) => id),
    addRules: fresh.flatMap(rulesOf),
  });
}

/** Without a list, it takes the rule away. */
export function guardTabsOtherThan(tabIds?: number[]): Promise<void> {
  return chrome.declarativeNetRequest.updateSessionRules({
    removeRuleIds: [NEW_TAB_RULE_ID],
    addRules: tabIds && [block(NEW_TAB_RULE_ID, writes({ excludedTabIds: [chrome.tabs.TAB_ID_NONE, ...tabIds] }))],
  });
}
