import type { Engine } from "@hermes-tabs/engine";
import {
  dropFailure,
  hostOf,
  parseUrl,
  SETTING_CHOICES,
  type SettingsView,
  webOriginOf,
} from "@hermes-tabs/shared-protocol";
import type { CutOff } from "../host/cut-off.ts";
import { showNotification } from "../host/notifications.ts";
import type { MenuPointWish } from "../messages.ts";
import { say, type WordKey } from "../words.ts";
import { openPanel } from "./panel.ts";
import { explainUnshared } from "./toolbar.ts";

interface Context {
  engine: Engine;
  cutOff: CutOff;
  /** The active tab. */
  tabId: number | undefined;
  /** Its address, if that is a web page. */
  site: URL | undefined;
}

async function blockSite({ engine, site }: Context): Promise<void> {
  if (!site) return;
  const domain = await engine.blockSiteOf(hostOf(site));
  showNotification("blocked", { title: say("blockedNamed", domain), message: say("blockedCovers") });
}

interface Item {
  /** Also names its message. */
  id: WordKey;
  parentId?: WordKey;
  type?: "checkbox" | "radio";
  checked?(settings: SettingsView): boolean;
  run?(context: Context): unknown;
}

/** The browser shows no more than six at the top. */
const ITEMS: Item[] = [
  { id: "menuStop", run: ({ engine }) => engine.stop() },
  {
    id: "setting_enabled",
    type: "checkbox",
    checked: (settings) => settings.enabled,
    run: ({ engine }) => engine.changeSettings({ enabled: !engine.settings().enabled }, "person"),
  },
  { id: "menuThisSite" },
  ...([...SETTING_CHOICES.sites, "off"] as const).map(
    (rule): Item => ({
      id: `sites_${rule}`,
      parentId: "menuThisSite",
      run: ({ engine, site }) => site && engine.changeSettings({ sites: { [site.origin]: rule } }, "person"),
    }),
  ),
  { id: "menuBlock", parentId: "menuThisSite", run: blockSite },
  { id: "setting_allowAll" },
  ...SETTING_CHOICES.allowAll.map(
    (allowAll): Item => ({
      id: `allowAll_${allowAll}`,
      parentId: "setting_allowAll",
      type: "radio",
      checked: (settings) => settings.allowAll === allowAll,
      run: ({ engine }) => engine.changeSettings({ allowAll }, "person"),
    }),
  ),
  { id: "menuPanel" },
  { id: "menuLetSend", run: ({ cutOff, tabId }) => tabId !== undefined && cutOff.lift(tabId) },
];

const POINT: WordKey = "menuPoint";
const PAGE_CONTEXTS: chrome.contextMenus.CreateProperties["contexts"] = [
  "page",
  "frame",
  "link",
  "image",
  "video",
  "selection",
  "editable",
];

async function letPoint(engine: Engine, tabId: number, frameId: number | undefined): Promise<void> {
  const wish: MenuPointWish = { wantsMenuPoint: true };
  const at = frameId ? undefined : await dropFailure(chrome.tabs.sendMessage(tabId, wish, { frameId: 0 }));
  await engine.letPoint(tabId, at ?? undefined).catch(explainUnshared);
}

async function keepMenu(engine: Engine): Promise<void> {
  await chrome.contextMenus.removeAll();
  for (const { id, parentId, type } of ITEMS) {
    chrome.contextMenus.create({ id, parentId, type, title: say(id), contexts: ["action"] });
  }
  const onPages = { contexts: PAGE_CONTEXTS, documentUrlPatterns: ["http://*/*", "https://*/*"] };
  chrome.contextMenus.create({ id: POINT, title: say(POINT), ...onPages });
  let windowEnd: number | undefined;
  const tick = (): void => {
    const settings = engine.settings();
    for (const { id, checked } of ITEMS)
      if (checked) void chrome.contextMenus.update(id, { checked: checked(settings) });
    clearTimeout(windowEnd);
    if (settings.allowAllUntil) windowEnd = setTimeout(tick, settings.allowAllUntil - Date.now());
  };
  tick();
  engine.onChange((what) => what === "settings" && tick());
}

/** The right-click menus of the toolbar button and of pages. */
export function installMenu(engine: Promise<Engine>, cutOff: CutOff): void {
  chrome.contextMenus.onClicked.addListener(async ({ menuItemId, frameId }, tab) => {
    if (menuItemId === POINT && tab?.id !== undefined) return letPoint(await engine, tab.id, frameId);
    if (menuItemId === ("menuPanel" satisfies WordKey)) return openPanel(tab);
    const url = parseUrl(tab?.url ?? "");
    const site = url && webOriginOf(url) ? url : undefined;
    await ITEMS.find(({ id }) => id === menuItemId)?.run?.({
      engine: await engine,
      cutOff,
      tabId: tab?.id,
      site,
    });
  });
  void engine.then(keepMenu);
}
