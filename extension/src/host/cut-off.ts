import type { CutOffPort } from "@hermes-tabs/engine";
import { dropFailure, parseUrl } from "@hermes-tabs/shared-protocol";
import { block, FIRST_CUT_OFF_RULE_ID, writes } from "./guard-rules.ts";
import { takeTurns } from "./in-turn.ts";

/**
 * How far a page in which an agent's script has run may send. While the tab is `leaving` that page, only writes stay
 * blocked: the next page asks for its files before the browser says that it has come.
 */
type Stage = "free" | "cut" | "leaving";
type Stages = Map<number, Stage>;

const KEY = "scriptedPages";
const VERSION = 1;
const RULE_IDS = [0, 1, 2].map((offset) => FIRST_CUT_OFF_RULE_ID + offset);
/** A block must win over any rule that lets a request pass. */
const PRIORITY = 1_000;

/** A service worker sends from no tab, and for all tabs of its site. So it is cut off only where it serves no others. */
async function hostsShownOnlyIn(tabIds: number[]): Promise<string[]> {
  const tabs = await chrome.tabs.query({});
  const hostsOf = (isCut: boolean): string[] =>
    tabs
      .filter(({ id = -1 }) => tabIds.includes(id) === isCut)
      .flatMap(({ url }) => parseUrl(url ?? "")?.hostname || []);
  const others = hostsOf(false);
  return hostsOf(true).filter((host) => !others.some((other) => `.${other}`.endsWith(`.${host}`)));
}

async function applyRules(stages: Stages): Promise<void> {
  const tabsAt = (wanted: Stage): number[] => [...stages].flatMap(([tabId, stage]) => (stage === wanted ? tabId : []));
  const cut = tabsAt("cut");
  const tabIds = [...cut, ...tabsAt("leaving")];
  const initiatorDomains = await hostsShownOnlyIn(tabIds);
  const conditions = [
    // Without a list of types, a rule spares only the tab's next page.
    cut.length > 0 && { tabIds: cut },
    tabIds.length > 0 && writes({ tabIds }),
    initiatorDomains.length > 0 && writes({ initiatorDomains, tabIds: [chrome.tabs.TAB_ID_NONE] }),
  ];
  const addRules = conditions.flatMap((condition, index) =>
    condition ? { ...block(FIRST_CUT_OFF_RULE_ID + index, condition), priority: PRIORITY } : [],
  );
  await chrome.declarativeNetRequest.updateSessionRules({ removeRuleIds: RULE_IDS, addRules });
}

async function loadStages(): Promise<Stages> {
  const stored = (await chrome.storage.session.get(KEY))[KEY] as
    | { version: number; stages: [number, Stage][] }
    | undefined;
  return new Map(stored?.version === VERSION ? stored.stages : []);
}

/** After Stop, keeps a page in which an agent's script may still run from sending, until that page is gone. */
export class CutOff implements CutOffPort {
  readonly #stages = loadStages();
  readonly #inTurn = takeTurns();

  constructor() {
    const onTop =
      (next: (stage: Stage | undefined) => Stage | undefined) =>
      ({ tabId, frameId }: { tabId: number; frameId: number }): void => {
        if (frameId === 0) void this.#move(tabId, next);
      };
    chrome.webNavigation.onBeforeNavigate.addListener(onTop((stage) => (stage === "cut" ? "leaving" : stage)));
    chrome.webNavigation.onErrorOccurred.addListener(({ tabId, frameId, error }) => {
      // Any other failure puts the browser's error page in the page's place.
      const outcome = error === "net::ERR_ABORTED" ? "cut" : undefined;
      if (frameId === 0) void this.#move(tabId, (stage) => (stage === "leaving" ? outcome : stage));
    });
    chrome.webNavigation.onCommitted.addListener(onTop(() => undefined));
    chrome.tabs.onRemoved.addListener((tabId) => void this.#move(tabId, () => undefined));
  }

  noteScript(tabId: number): void {
    void this.#move(tabId, (stage) => stage ?? "free");
  }

  async impose(tabId: number): Promise<boolean> {
    if ((await this.#move(tabId, (stage) => (stage === "free" ? "cut" : stage))) !== "free") return false;
    void dropFailure(
      chrome.scripting.executeScript({ target: { tabId }, files: ["dist/cut-off-bar.js"], injectImmediately: true }),
    );
    return true;
  }

  /** The person would rather keep the page, script and all. */
  async lift(tabId: number): Promise<void> {
    await this.#move(tabId, (stage) => stage && "free");
    await dropFailure(chrome.tabs.sendMessage(tabId, "lifted", { frameId: 0 }));
  }

  /** Gives the stage that the tab was at. */
  #move(tabId: number, next: (stage: Stage | undefined) => Stage | undefined): Promise<Stage | undefined> {
    return this.#inTurn(async () => {
      const stages = await this.#stages;
      const anyIsCut = (): boolean => [...stages.values()].some((stage) => stage !== "free");
      const [was, anyWasCut] = [stages.get(tabId), anyIsCut()];
      const is = next(was);
      if (is) stages.set(tabId, is);
      else stages.delete(tabId);
      // Also for another tab's move, which may have brought it to a site whose worker is cut off.
      if (anyWasCut || anyIsCut()) await applyRules(stages);
      if (is !== was) await chrome.storage.session.set({ [KEY]: { version: VERSION, stages: [...stages] } });
      return was;
    });
  }
}
