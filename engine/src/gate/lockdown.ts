import { disarm } from "../page/disarm.ts";
import type { Tab } from "../tab/tab.ts";
import { ignoreFailure } from "../waiting.ts";

const DISARM = `(${disarm})()`;
const HOLD_NEW_DOCUMENT = "if (window === top) debugger";

/**
 * What the write guard needs inside the tab, for as long as one debugger session lasts. It also holds the next top
 * document before its first script, which would otherwise lose its first requests to a guard not yet lowered.
 */
export class Lockdown {
  private readonly link;
  private readonly scriptIds: Promise<string[]>;
  private readonly unsubscribe: () => void;

  constructor(
    private readonly tab: Tab,
    isGuardedDocument: () => boolean,
  ) {
    const { cdp } = tab;
    this.link = cdp.link;
    // The page's own `debugger` statements stop it too.
    this.unsubscribe = cdp.on(
      "Debugger.paused",
      () => isGuardedDocument() && void ignoreFailure(cdp.send("Debugger.resume")),
    );
    void ignoreFailure(cdp.send("Debugger.enable", { maxScriptsCacheSize: 0 }));
    this.scriptIds = Promise.all([
      cdp.send("Page.addScriptToEvaluateOnNewDocument", { source: HOLD_NEW_DOCUMENT, worldName: tab.script.worldName }),
      cdp.send("Page.addScriptToEvaluateOnNewDocument", { source: `if (window !== top) ${DISARM}` }),
      ...tab.frames
        .all()
        .flatMap(({ mainWorld }) =>
          mainWorld && mainWorld.sessionId === undefined
            ? ignoreFailure(
                cdp.send("Runtime.evaluate", { expression: DISARM, uniqueContextId: mainWorld.uniqueId }),
              ).then(() => undefined)
            : [],
        ),
    ]).then((results) => results.flatMap((result) => result?.identifier ?? []));
    void ignoreFailure(this.scriptIds);
  }

  get holds(): boolean {
    return this.link === this.tab.cdp.link;
  }

  /** Rejects if the tab could not be locked down. */
  async ready(): Promise<void> {
    await this.scriptIds;
  }

  /** Lets a held document go on. */
  async end(): Promise<void> {
    this.unsubscribe();
    const identifiers = (await ignoreFailure(this.scriptIds)) ?? [];
    if (!this.holds) return;
    const { cdp } = this.tab;
    for (const identifier of identifiers)
      void ignoreFailure(cdp.send("Page.removeScriptToEvaluateOnNewDocument", { identifier }));
    void ignoreFailure(cdp.send("Debugger.disable"));
  }
}
