import type { CookieFacts, Fence, PrivacyListener, PrivacyPort } from "@hermes-tabs/engine";
import { FIRST_CUT_OFF_RULE_ID, FIRST_FENCE_RULE_ID } from "./guard-rules.ts";
import { runInFrames } from "./tab-script.ts";

type Rule = chrome.declarativeNetRequest.Rule;

const DOCUMENTS: chrome.webRequest.RequestFilter = {
  urls: ["http://*/*", "https://*/*"],
  types: ["main_frame", "sub_frame"],
};

async function factsOf({ domain, name, value, sameSite }: chrome.cookies.Cookie): Promise<CookieFacts> {
  const hash = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(`${domain} ${name}=${value}`));
  // So short a digest tells cookies apart, and gives no value away.
  return { digest: String(new Uint32Array(hash)[0]), crossSite: sameSite === "no_restriction" };
}

/** Runs in the page, and reads no value. */
async function topHasStoredData(): Promise<boolean> {
  if (window !== top) return false;
  try {
    return localStorage.length + sessionStorage.length + (await indexedDB.databases()).length > 0;
  } catch {
    return true;
  }
}

function ruleOf({ stops, tabs, from, notFrom, to }: Fence, index: number): Rule {
  // A service worker fetches pages from no tab.
  const noTab = stops === "pages" || !from ? [chrome.tabs.TAB_ID_NONE] : [];
  return {
    id: FIRST_FENCE_RULE_ID + index,
    action: { type: "block" },
    condition: {
      ...(stops === "pages" ? { resourceTypes: ["main_frame"] } : { excludedResourceTypes: ["main_frame"] }),
      ...("only" in tabs ? { tabIds: tabs.only } : { excludedTabIds: [...noTab, ...tabs.except] }),
      ...("only" in to ? { requestDomains: to.only } : { excludedRequestDomains: to.except }),
      initiatorDomains: from,
      excludedInitiatorDomains: notFrom,
    },
  };
}

async function setFences(fences: Fence[]): Promise<void> {
  const standing = await chrome.declarativeNetRequest.getSessionRules();
  await chrome.declarativeNetRequest.updateSessionRules({
    removeRuleIds: standing.map(({ id }) => id).filter((id) => id >= FIRST_FENCE_RULE_ID && id < FIRST_CUT_OFF_RULE_ID),
    addRules: fences.map(ruleOf),
  });
}

export function createPrivacy(): PrivacyPort {
  // The event that wakes the worker comes before the engine listens.
  const { promise: listening, resolve: listen } = Promise.withResolvers<PrivacyListener>();
  const tell = (news: (listener: PrivacyListener) => void): undefined => void listening.then(news);
  chrome.webNavigation.onBeforeNavigate.addListener(({ tabId, frameId }) => {
    if (frameId === 0) tell((listener) => listener.departing(tabId));
  });
  chrome.webNavigation.onCommitted.addListener(({ tabId, frameId, url }) => {
    if (frameId === 0) tell((listener) => listener.arrived(tabId, url));
  });
  chrome.webNavigation.onErrorOccurred.addListener(({ tabId, frameId, url, error }) => {
    if (frameId === 0 && error === "net::ERR_BLOCKED_BY_CLIENT") tell((listener) => listener.fencedIn(tabId, url));
  });
  chrome.webRequest.onAuthRequired.addListener(
    ({ tabId, url, isProxy }) => tell((listener) => isProxy || listener.askedForLogin(tabId, url)),
    DOCUMENTS,
  );
  chrome.webRequest.onResponseStarted.addListener(
    ({ tabId, url, ip }) => tell((listener) => ip && listener.answered(tabId, url, ip)),
    { ...DOCUMENTS, types: ["main_frame"] },
  );

  return {
    listen,
    setFences,
    // A page that does not answer counts as one that has.
    hasStoredData: async (tabId) => (await runInFrames(tabId, topHasStoredData))?.includes(true) ?? true,
    cookiesOf: async (domain) => Promise.all((await chrome.cookies.getAll({ domain, partitionKey: {} })).map(factsOf)),
    allTabs: async () =>
      (await chrome.tabs.query({})).flatMap(({ id, url = "" }) => (id === undefined ? [] : { tabId: id, url })),
  };
}
