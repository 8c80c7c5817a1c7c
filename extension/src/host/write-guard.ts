import type { WriteGuardPort } from "@hermes-tabs/engine";
import { dropFailure, hostOf, isLoopbackHost, isWithinDomain, parseUrl } from "@hermes-tabs/shared-protocol";
import { freeRuleId, type Guard, guardTabsOtherThan, readGuards, replaceGuards } from "./guard-rules.ts";
import { takeTurns } from "./in-turn.ts";
import { runInFrames } from "./tab-script.ts";

/** The engine lowers a guard when its document goes. Past this, it has not seen that, as it lost the debugger. */
const OVERDUE_MS = 3_000;

function isOn(domain: string | undefined, address: string | undefined): boolean {
  const url = parseUrl(address ?? "");
  return domain !== undefined && url !== undefined && isWithinDomain(hostOf(url), domain);
}

/** Only such a page can have a service worker. */
function isSecure(address: string): boolean {
  const url = parseUrl(address);
  return url !== undefined && (url.protocol === "https:" || isLoopbackHost(url.hostname));
}

async function openTabIds(): Promise<number[]> {
  return (await chrome.tabs.query({})).flatMap((tab) => tab.id ?? []);
}

async function documentIn(tabId: number): Promise<string | undefined> {
  return (await chrome.webNavigation.getFrame({ tabId, frameId: 0 }))?.documentId;
}

/** A page that does not answer counts as one that does. */
async function sendsThroughWorker(tabId: number): Promise<boolean> {
  const frame = await chrome.webNavigation.getFrame({ tabId, frameId: 0 });
  if (!frame || frame.errorOccurred || !isSecure(frame.url)) return false;
  const controlled = await runInFrames(tabId, () => window === top && Boolean(navigator.serviceWorker?.controller));
  return controlled?.includes(true) ?? true;
}

/** Keeps a guarded script from sending, and everything else in the browser working. */
export class WriteGuard implements WriteGuardPort {
  readonly #inTurn = takeTurns();
  readonly #guardedDocuments = new Map<number, string | undefined>();
  readonly #popups = new Set<number>();

  constructor() {
    void this.#inTurn(async () => {
      const open = await openTabIds();
      await replaceGuards(
        (await readGuards()).filter(({ tabId }) => !open.includes(tabId)),
        [],
      );
      await guardTabsOtherThan(undefined);
    });
    chrome.tabs.onRemoved.addListener((tabId) => void this.#inTurn(async () => this.#popups.delete(tabId)));
    // A popup is announced before it begins to navigate, so a guarded tab's popup is known as one in time.
    chrome.webNavigation.onCreatedNavigationTarget.addListener(({ tabId, sourceTabId }) =>
      this.#withGuards(
        async (guards) => guards.some((guard) => guard.tabId === sourceTabId) && this.#popups.add(tabId),
      ),
    );
    chrome.webNavigation.onBeforeNavigate.addListener(({ tabId, url, parentFrameId }) => {
      if (parentFrameId === -1) this.#withGuards((guards) => this.#spare(guards, tabId, url));
    });
    chrome.webNavigation.onCommitted.addListener(({ tabId, url, frameId }) => {
      if (frameId !== 0) return;
      this.#withGuards((guards) => this.#spare(guards, tabId, url));
      // A `data:` page is guarded before it commits.
      if (!url.startsWith("data:"))
        setTimeout(() => this.#withGuards((guards) => this.#lowerOverdue(guards, tabId)), OVERDUE_MS);
    });
    chrome.webNavigation.onDOMContentLoaded.addListener(({ tabId, url, frameId }) => {
      if (frameId === 0) this.#withGuards((guards) => this.#freeServiceWorker(guards, tabId, url));
    });
  }

  raise(tabId: number, origin: string): Promise<boolean> {
    return this.#inTurn(() => this.#raise(tabId, parseUrl(origin)?.hostname || undefined));
  }

  raiseForNewTab(open: () => Promise<number>): Promise<number> {
    return this.#inTurn(async () => {
      await guardTabsOtherThan(await openTabIds());
      try {
        const tabId = await open();
        await this.#raise(tabId, undefined);
        return tabId;
      } finally {
        await guardTabsOtherThan(undefined);
      }
    });
  }

  lower(tabId: number): Promise<void> {
    return this.#inTurn(async () => this.#lower(await readGuards(), tabId));
  }

  #withGuards(job: (guards: Guard[]) => Promise<unknown>): void {
    void this.#inTurn(async () => {
      const guards = await readGuards();
      if (guards.length > 0) await job(guards);
    });
  }

  async #raise(tabId: number, domain: string | undefined): Promise<boolean> {
    const [guards, documentId] = await Promise.all([readGuards(), documentIn(tabId)]);
    if (!guards.some((guard) => guard.tabId === tabId && guard.domain === domain)) {
      const tabs = await chrome.tabs.query({});
      const neighbours = tabs.filter(({ id, url }) => id !== tabId && isOn(domain, url));
      const atRisk = neighbours.flatMap(({ id, discarded }) =>
        discarded || guards.some((guard) => guard.tabId === id) ? [] : (id ?? []),
      );
      if ((await Promise.all(atRisk.map(sendsThroughWorker))).includes(true)) return false;
      const innocentTabIds = tabs.flatMap(({ id }) => id ?? []);
      await replaceGuards(
        [],
        [{ ruleId: freeRuleId(guards), tabId, domain, innocentTabIds, aloneOnSite: neighbours.length === 0 }],
      );
    }
    this.#guardedDocuments.set(tabId, documentId);
    return true;
  }

  #lower(guards: Guard[], tabId: number): Promise<void> {
    this.#guardedDocuments.delete(tabId);
    return replaceGuards(
      guards.filter((guard) => guard.tabId === tabId),
      [],
    );
  }

  async #lowerOverdue(guards: Guard[], tabId: number): Promise<void> {
    if (this.#guardedDocuments.get(tabId) !== (await documentIn(tabId))) await this.#lower(guards, tabId);
  }

  /** Takes a tab of the person's, or another of the agent's, out from under the rules for popups. */
  async #spare(guards: Guard[], tabId: number, url: string): Promise<void> {
    if (this.#popups.has(tabId)) return;
    const spared = guards.map((guard) => ({
      ...guard,
      innocentTabIds: [...new Set([...guard.innocentTabIds, tabId])],
      aloneOnSite: guard.aloneOnSite && (guard.tabId === tabId || !isOn(guard.domain, url)),
    }));
    await replaceGuards(guards, spared);
  }

  /** A tab that comes to share a guarded service worker could not send. Reloading ends the script, and so the guard. */
  async #freeServiceWorker(guards: Guard[], tabId: number, url: string): Promise<void> {
    const inTheWay = guards.filter(({ domain }) => isOn(domain, url));
    if (inTheWay.length === 0 || guards.some((guard) => guard.tabId === tabId)) return;
    if (await sendsThroughWorker(tabId))
      await Promise.all(inTheWay.map((guard) => chrome.tabs.reload(guard.tabId)).map(dropFailure));
  }
}
