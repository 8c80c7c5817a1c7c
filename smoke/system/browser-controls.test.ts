import type { Page } from "puppeteer-core";
import { afterAll } from "vitest";
import { describe, expect, type Person, testWith, until } from "../harness/index.ts";
import {
  answer,
  isAttached,
  notifications,
  overlayIn,
  pressInBar,
  question,
  questionWindows,
  textOf,
  waitForNoQuestion,
} from "../harness/person-acts.ts";
import { bought, buy, SHOP } from "../trust/pages.ts";
import { post, writesTo } from "../trust/sending.ts";
import { Desktop } from "./desktop.ts";

const desktop = await Desktop.start();
afterAll(desktop.close);

const test = testWith({ person: { headed: true, env: desktop.env } });

const ICON_COLOUR = "5b45e0";

/** From the top of the row's menu. */
const ROW_Y = { stop: 64, thisSite: 122, letSend: 209, firstOfSubmenu: 18, block: 163 };

async function chooseFromToolbarMenu(...rows: number[]): Promise<void> {
  const icon = await until("the toolbar button", () => desktop.findColour(ICON_COLOUR));
  let open = (): unknown => desktop.click(icon.x + 4, icon.y + 4, "right");
  for (const rowY of rows) {
    const menu = await desktop.windowAfter(open, ({ height }) => height > 150);
    open = async () => {
      await desktop.pointAtRow(menu, rowY);
      desktop.saveShot("menu");
      desktop.xdotool("click", 1);
    };
  }
  await open();
}

async function pinToolbarButton(person: Person): Promise<void> {
  const page = await person.open("chrome://extensions");
  const configuration = JSON.stringify({ extensionId: person.extensionId, pinnedToToolbar: true });
  await page.evaluate(`chrome.developerPrivate.updateExtensionConfiguration(${configuration})`);
  await page.close();
}

async function clearNotifications(person: Person): Promise<void> {
  const worker = await person.worker();
  for (const id of await notifications(person)) await worker.evaluate(`chrome.notifications.clear("${id}")`);
  await until("the notifications to go", () => !desktop.notification());
}

/** A notification's buttons stand side by side along its foot, from the left. */
async function clickNotification(buttonX: number): Promise<void> {
  const { x, y, height } = await until("a notification", () => desktop.notification());
  desktop.click(x + buttonX, y + height - 26);
}

async function typeWithRealKeys(page: Page, text: string): Promise<void> {
  const before = await page.$eval("input", (note) => note.value);
  desktop.xdotool("type", text);
  await expect.poll(() => page.$eval("input", (note) => note.value)).toBe(before + text);
}

describe("Stop", () => {
  const ways: Record<string, () => unknown> = {
    "the toolbar menu": () => chooseFromToolbarMenu(ROW_Y.stop),
    "the shortcut": () => desktop.xdotool("key", "alt+shift+s"),
    // The first keys put the focus on the notice's button.
    "Cancel on the debugger notice": () => desktop.xdotool("key", "--delay", 300, "alt+shift+a", "space"),
  };

  test.for(Object.entries(ways))(
    "by %s ends a batch and lets go of the tab",
    async ([, stop], { agent, person, share, site }) => {
      await pinToolbarButton(person);
      const { page, tabId } = await share(site.page(SHOP));
      const click = { name: "computer", input: { action: "left_click", selector: "#buy" } };
      const actions = [click, { name: "computer", input: { action: "wait", duration: 40 } }, click];

      const batch = agent.call("browser_batch", { tabId, actions });
      await until("the first step", () => bought(page));
      await stop();

      expect([(await batch).code, await bought(page), await agent.tabs()]).toEqual(["stopped", 1, []]);
      await expect.poll(() => isAttached(person, tabId)).toBe(false);
    },
  );
});

test("the toolbar menu sets a rule for the site in front", async ({ person, settings, site }) => {
  await pinToolbarButton(person);
  await person.open(site.page(SHOP));

  await chooseFromToolbarMenu(ROW_Y.thisSite, ROW_Y.firstOfSubmenu);

  await expect.poll(async () => (await settings()).allowedSites).toEqual([site.origin()]);
});

test("the toolbar menu blocks the whole site in front", async ({ agent, person, settings, site }) => {
  await pinToolbarButton(person);
  const url = site.page(SHOP);
  await person.open(url.replace("a.test", "www.a.test"));

  await chooseFromToolbarMenu(ROW_Y.thisSite, ROW_Y.block);

  await expect.poll(async () => (await settings()).blockedSites).toEqual(["a.test"]);
  await expect.poll(() => notifications(person)).toContain("blocked");
  expect((await agent.call("navigate", { url: url.replace("a.test", "online.a.test") })).code).toBe("blocked_site");
  await agent.open(url.replace("a.test", "b.test"));
  expect(site.requests.map(({ host }) => host)).toEqual(["www.a.test", "b.test"]);
});

test("the toolbar menu lets a page send again that Stop has cut off", async ({ agent, person, share, site }) => {
  await pinToolbarButton(person);
  const { page, tabId } = await share(site.page(SHOP));
  await agent.must("javascript", { tabId, text: "window.planted = true" });
  await chooseFromToolbarMenu(ROW_Y.stop);
  await until("the bar to offer the reload", () => overlayIn(page, "reload"));
  await page.evaluate(post('"/cut-off"'));

  await chooseFromToolbarMenu(ROW_Y.letSend);

  await expect.poll(() => overlayIn(page, "reload")).toBeUndefined();
  await page.evaluate(post('"/draft"'));
  expect([writesTo(site), await page.evaluate("planted")]).toEqual([["draft"], true]);
});

test("a hand-over leaves the keyboard with the tab, follows its site, and comes forward on a click", async ({
  agent,
  person,
  site,
}) => {
  const first = site.page("<title>Name</title><input autofocus>");
  await agent.open(first);
  const page = await person.pageAt(first);
  const handOver = agent.call("ask_user", { message: "Please sign in." });
  const window = await question(person);

  await page.goto(site.page("<title>Code</title><input autofocus>", { host: "b" }));
  await expect.poll(() => textOf(window)).toContain(site.origin("b"));
  await typeWithRealKeys(page, "12");
  // Longer than the pause after which a question comes forward.
  await page.evaluate("new Promise((paused) => setTimeout(paused, 6000))");
  await typeWithRealKeys(page, "34");
  desktop.saveShot("hand-over");

  await pressInBar(page, "offer");
  await expect.poll(() => desktop.titleInFront()).toBe("Hermes Tabs");
  await answer(person, "once");
  expect((await handOver).text).toContain("The user is done");
});

test("a question stands beside a hand-over, and stays over the tab that it shows", async ({
  agent,
  connect,
  person,
  settings,
  site,
}) => {
  await settings({ allowAll: "off" });
  const other = await connect();
  await other.open(site.page("<title>Sign in</title>", { host: "b" }));
  const url = site.page(SHOP);
  const { tabId } = await agent.open(url);
  const handOver = other.call("ask_user", { message: "Please sign in." });
  const beside = await question(person);

  const reply = buy(agent);
  const target = await until("the question", () => questionWindows(person).find((one) => one !== beside.target()));
  const window = await target.asPage();
  await expect.poll(() => desktop.titleInFront()).toBe("Hermes Tabs");
  await window.locator("footer button").click();

  const worker = await person.worker();
  await expect.poll(() => worker.evaluate(`chrome.tabs.get(${tabId}).then((tab) => tab.active)`)).toBe(true);
  await expect.poll(() => desktop.titleInFront()).toBe("Hermes Tabs");
  desktop.saveShot("show-the-tab");
  const lefts = `chrome.windows.getAll({ windowTypes: ["popup"] }).then((all) => all.map(({ left }) => left))`;
  const [left = 0, otherLeft = 0] = (await worker.evaluate(lefts)) as number[];
  expect(Math.abs(left - otherLeft)).toBeGreaterThan(200);
  expect(await textOf(window)).toContain("notice above is not part of this question");
  desktop.xdotool("key", "Escape");
  expect((await reply).code).toBe("denied");
  await Promise.all([beside.close(), handOver]);
});

test("the person keeps the keyboard while the agent opens tabs, types and asks", async ({
  agent,
  person,
  settings,
  site,
}) => {
  await settings({ allowAll: "off", sites: { [site.origin()]: "always" } });
  const mine = await person.open(site.page("<title>Mine</title><input autofocus>"));
  await typeWithRealKeys(mine, "one ");
  const other = site.page(SHOP, { host: "b" });

  const opener = await agent.open(site.page(`${SHOP}<a href="${other}" target="_blank">Next</a>`));
  await agent.must("computer", { action: "type", selector: "#note", text: "agent" });
  await typeWithRealKeys(mine, "two ");
  await agent.click("Next");
  const { tabId } = await until("the new tab", async () =>
    (await agent.tabs()).find((tab) => tab.tabId !== opener.tabId),
  );
  await expect.poll(() => desktop.titleInFront()).toContain("Mine");
  await typeWithRealKeys(mine, "three ");
  const reply = buy(agent, tabId);
  await until("the question", () => typeWithRealKeys(mine, "x").then(() => questionWindows(person).length));
  await typeWithRealKeys(mine, "and on ");

  await expect.poll(() => desktop.titleInFront()).toBe("Hermes Tabs");
  expect(await textOf(await question(person))).toContain("Hermes wants to act on");
  desktop.saveShot("question-over-browser");
  desktop.xdotool("type", "late words\t \n");
  desktop.xdotool("key", "Escape");
  expect((await reply).code).toBe("denied");
  expect(await bought(await person.pageAt(other))).toBe(0);
});

test("the question can be answered with the keyboard alone", async ({ agent, person, settings, site }) => {
  await settings({ allowAll: "off" });
  await person.open(site.page("<title>Mine</title>"));
  const url = site.page(SHOP);
  await agent.open(url);

  const reply = buy(agent);
  await question(person);
  await expect.poll(() => desktop.titleInFront()).toBe("Hermes Tabs");
  desktop.xdotool("key", "--delay", 100, "Tab", "Return");
  await reply;

  expect(await bought(await person.pageAt(url))).toBe(1);
});

test("a question that opened behind the browser comes forward once the keyboard is on a page", async ({
  agent,
  person,
  settings,
  site,
}) => {
  await settings({ allowAll: "off" });
  const mine = await person.open("chrome://version");
  await agent.open(site.page(SHOP));

  const reply = buy(agent);
  await question(person);
  await mine.goto(site.page("<title>Mine</title>"));
  await expect.poll(() => desktop.titleInFront()).toBe("Hermes Tabs");
  desktop.xdotool("key", "Escape");
  expect((await reply).code).toBe("denied");
});

test("the notification answers the question, and takes back two loosened settings", async ({
  agent,
  person,
  settings,
  site,
}) => {
  await settings({ allowAll: "off" });
  const url = site.page(SHOP);
  await agent.open(url);

  await clearNotifications(person);
  await Promise.all([buy(agent), clickNotification(50)]);
  expect([await bought(await person.pageAt(url)), (await settings()).sessionSites]).toEqual([1, [site.origin()]]);
  await waitForNoQuestion(person);

  await clearNotifications(person);
  await settings({ tier: "full" });
  await settings({ siteMode: "all" });
  await clickNotification(50);
  await expect.poll(settings).toMatchObject({ tier: "standard", siteMode: "ask" });
});

test("the agent works in a minimised window, and leaves it so", async ({ agent, person, site }) => {
  const url = site.page('<button id="buy" onclick="report(1)">Buy</button>');
  const { tabId } = await agent.open(url);
  const worker = await person.worker();
  const windowId = await worker.evaluate(`chrome.tabs.get(${tabId}).then((tab) => tab.windowId)`);
  const state = (): Promise<unknown> => worker.evaluate(`chrome.windows.get(${windowId}).then(({ state }) => state)`);
  await worker.evaluate(`chrome.windows.update(${windowId}, { state: "minimized" })`);
  await expect.poll(state).toBe("minimized");

  await agent.open(url);
  await buy(agent);
  const { images } = await agent.must("computer", { action: "screenshot" });

  expect([await site.waitForReports(), images.length, await state()]).toEqual([[1], 1, "minimized"]);
});
