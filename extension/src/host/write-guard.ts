import type { WriteGuardPort } from "@hermes-tabs/engine";
import { hostOf, isWithinDomain, parseUrl } from "@hermes-tabs/shared-protocol";
import { takeTurns } from "./in-turn.ts";
import { runInFrames } from "./tab-script.ts";

type Rule = chrome.declarativeNetRequest.Rule;

/** Covers a tab from its first request until its id is known. The ids of the guards start above it. */
const NEW_TAB_RULE_ID = 2;

/** Session rules outlive the worker and the debugger, so they are the only record of a guard. */
interface Guard {
  tabId: number;
  /** Absent for a page without a host. */
  domain: string | undefined;
  /** The id of the rule for the tab, which is odd. The next id is the rule for the site's workers. */
  ruleId: number;
}

function blockWrites(id: number, condition: Rule["condition"]): Rule {
  const resourceTypes = Object.values(chrome.declarativeNetRequest.ResourceType);
  return {
    id,
    action: { type: "block" },
    condition: { ...condition, resourceTypes, excludedRequestMethods: ["get", "head"] },
  };
}

function rulesOf({ tabId, domain, ruleId }: Guard): Rule[] {
  const forTab = blockWrites(ruleId, { tabIds: [tabId] });
  if (!domain) return [forTab];
  // Service workers and shared workers send from no tab.
  return [forTab, blockWrites(ruleId + 1, { tabIds: [chrome.tabs.TAB_ID_NONE], initiatorDomains: [domain] })];
}

async function raisedGuards(): Promise<Guard[]> {
  const rules = await chrome.declarativeNetRequest.getSessionRules();
  return rules
    .filter((rule) => rule.id % 2 === 1)
    .map(({ id, condition }) => ({
      ruleId: id,
      tabId: condition.tabIds?.[0] ?? chrome.tabs.TAB_ID_NONE,
      domain: rules.find((rule) => rule.id === id + 1)?.condition.initiatorDomains?.[0],
    }));
}

function dropGuards(guards: Guard[]): Promise<void> {
  const removeRuleIds = guards.flatMap(({ ruleId }) => [ruleId, ruleId + 1]);
  return chrome.declarativeNetRequest.updateSessionRules({ removeRuleIds });
}

function isOn(domain: string | undefined, address: string | undefined): boolean {
  const url = parseUrl(address ?? "");
  return domain !== undefined && url !== undefined && isWithinDomain(hostOf(url), domain);
}

/** A tab that does not answer counts as one that does. */
async function sendsThroughWorker(tabId: number): Promise<boolean> {
  const controlled = await runInFrames(tabId, () => window === top && Boolean(navigator.serviceWorker?.controller));
  return controlled?.includes(true) ?? true;
}

async function wouldCutOffOthers(guard: Guard, guards: Guard[]): Promise<boolean> {
  const guarded = new Set([guard, ...guards].map(({ tabId }) => tabId));
  const others = (await chrome.tabs.query({ discarded: false })).flatMap(({ id, url }) =>
    id !== undefined && !guarded.has(id) && isOn(guard.domain, url) ? id : [],
  );
  return (await Promise.all(others.map(sendsThroughWorker))).includes(true);
}

/** A tab that comes to share a guarded service worker could not send. Reloading ends the script, and so the guard. */
async function makeWayFor(tabId: number, url: string): Promise<void> {
  const guards = await raisedGuards();
  const inTheWay = guards.filter(({ domain }) => isOn(domain, url));
  if (inTheWay.length === 0 || guards.some((guard) => guard.tabId === tabId)) return;
  if (await sendsThroughWorker(tabId)) await Promise.allSettled(inTheWay.map(({ tabId }) => chrome.tabs.reload(tabId)));
}

async function openTabIds(): Promise<number[]> {
  return (await chrome.tabs.query({})).flatMap((tab) => tab.id ?? []);
}

function dropNewTabRule(): Promise<void> {
  return chrome.declarativeNetRequest.updateSessionRules({ removeRuleIds: [NEW_TAB_RULE_ID] });
}

/** What a worker that died may have left behind. */
async function dropStaleRules(): Promise<void> {
  const open = await openTabIds();
  await dropGuards((await raisedGuards()).filter(({ tabId }) => !open.includes(tabId)));
  await dropNewTabRule();
}

async function raise(tabId: number, domain: string | undefined): Promise<boolean> {
  const guards = await raisedGuards();
  if (guards.some((guard) => guard.tabId === tabId && guard.domain === domain)) return true;
  const guard = { tabId, domain, ruleId: Math.max(1, ...guards.map(({ ruleId }) => ruleId)) + 2 };
  if (await wouldCutOffOthers(guard, guards)) return false;
  await chrome.declarativeNetRequest.updateSessionRules({ addRules: rulesOf(guard) });
  return true;
}

async function raiseForNewTab(open: () => Promise<number>): Promise<number> {
  const excludedTabIds = [chrome.tabs.TAB_ID_NONE, ...(await openTabIds())];
  await chrome.declarativeNetRequest.updateSessionRules({
    addRules: [blockWrites(NEW_TAB_RULE_ID, { excludedTabIds })],
  });
  try {
    const tabId = await open();
    await raise(tabId, undefined);
    return tabId;
  } finally {
    await dropNewTabRule();
  }
}

export function createWriteGuard(): WriteGuardPort {
  const inTurn = takeTurns();
  void inTurn(dropStaleRules);
  chrome.webNavigation.onDOMContentLoaded.addListener(({ tabId, frameId, url }) => {
    if (frameId === 0) void makeWayFor(tabId, url);
  });

  return {
    raise: (tabId, origin) => inTurn(() => raise(tabId, parseUrl(origin)?.hostname || undefined)),
    raiseForNewTab: (open) => inTurn(() => raiseForNewTab(open)),
    lower: (tabId) => inTurn(async () => dropGuards((await raisedGuards()).filter((guard) => guard.tabId === tabId))),
  };
}
