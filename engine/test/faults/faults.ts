import { type Scene, SITE } from "../model/scene.ts";
import type { ModelTab } from "../model/tab.ts";

/** `tab` is the newest one, which is where each step works. `client` is the call's own signal. */
type Fault = (scene: Scene, tab: ModelTab, client: AbortController) => void;

/** What can happen to a call at any moment. */
export const FAULTS = {
  "the link is lost": (_, tab) => tab.link?.break("lost"),
  "the link is lost, and the news comes late": (_, tab) => tab.link?.break("lost", 1),
  "the page navigates": (_, tab) => void tab.load(`${SITE}/elsewhere`),
  "the page freezes"(_, tab) {
    tab.frozen = true;
  },
  "the tab is closed": ({ browser }, tab) => browser.closeTab(tab.tabId),
  "the client cancels"({ browser }, _, client) {
    browser.inputs.halt("every tab");
    client.abort();
  },
  "Stop is pressed for all tabs"({ browser, engine }) {
    browser.inputs.halt("every tab");
    void engine.stop();
  },
  "Stop is pressed in the tab"({ browser, engine }, { tabId }) {
    if (engine.tabs().some((each) => each.tabId === tabId)) browser.inputs.halt(tabId);
    void engine.stop(tabId);
  },
  "the debugger notice is cancelled"({ browser }, { tabId, link }) {
    if (link?.open) browser.inputs.halt(tabId);
    link?.break("cancelled");
  },
} satisfies Record<string, Fault>;

export type FaultName = keyof typeof FAULTS;
