import { describe, expect, saveShot, testWith, until } from "../harness/index.ts";
import {
  answer,
  askUser,
  badge,
  groupOf,
  notifications,
  openOptions,
  overlayIn,
  question,
  questionWindows,
  textOf,
  waitForNoQuestion,
} from "../harness/person-acts.ts";
import { bought, buy, SHOP } from "./pages.ts";

const test = testWith({ settings: {} });

describe("the toolbar button", () => {
  test("shares a tab and approves its origin there; a second click withdraws it", async ({
    agent,
    person,
    share,
    site,
  }) => {
    await person.open(site.page("<title>Private</title>"));
    const { page, tabId } = await share(site.page(SHOP));

    expect((await agent.tabs()).map(({ title }) => title)).toEqual(["Shop"]);
    await buy(agent, tabId);
    expect(await bought(page)).toBe(1);
    await page.reload();
    await expect.poll(() => badge(person, tabId)).toBe("✓");
    expect((await agent.call("tabs_close", { tabId })).isError).toBe(true);

    await person.clickToolbarButton(page);
    await expect.poll(() => badge(person, tabId)).toBe("");
    expect((await buy(agent, tabId)).code).toBe("not_shared");
    expect(await bought(page)).toBe(0);
  });

  test("approves neither the tab's next origin nor that origin in another tab", async ({
    agent,
    person,
    share,
    site,
  }) => {
    const url = site.page(SHOP);
    const shared = await share(url);
    await shared.page.goto(site.page(SHOP, { host: "b" }));
    const own = await agent.open(url);

    for (const tabId of [shared.tabId, own.tabId]) {
      const [reply] = await Promise.all([buy(agent, tabId), answer(person, "no")]);
      expect(reply.code).toBe("denied");
    }
    expect([await bought(shared.page), await bought(await person.pageAt(url))]).toEqual([0, 0]);
    expect([await groupOf(person, shared.tabId), await groupOf(person, own.tabId)]).toEqual([null, "Hermes"]);
  });
});

describe("the question", () => {
  test("names the site and the deed, in a window, a notification and the tab", async ({
    agent,
    person,
    site,
    relay,
  }) => {
    const url = site.page(SHOP);
    await agent.open(url);
    const page = await person.pageAt(url);

    const reply = buy(agent, undefined, "Buy the <b>blue</b> mug");
    const window = await question(person);
    expect(await textOf(window)).toMatch(new RegExp(`${site.origin()}[^]*Buy the <b>blue</b> mug`));
    await expect.poll(() => notifications(person)).toContain(new URL(window.url()).hash.slice(1));
    await expect.poll(async () => (await overlayIn(page))?.text).toContain("waiting for your answer");
    await relay.process.waitForOutput(new RegExp(`settings .*${site.origin()}`));
    await saveShot(window, "question");
    await window.close();

    expect((await reply).code).toBe("denied");
    expect((await reply).text).not.toContain('"sites"');
    expect(await bought(page)).toBe(0);
  });

  test("no answer is a no, and takes the window down", async ({ agent, person, site, settings }) => {
    await settings({ askTimeoutSeconds: 1 });
    const url = site.page(SHOP);
    await agent.open(url);

    expect((await buy(agent)).code).toBe("denied");
    await waitForNoQuestion(person);
    expect(await bought(await person.pageAt(url))).toBe(0);
  });

  test("once allows one call, and no allows none", async ({ agent, person, site, settings }) => {
    const url = site.page(SHOP);
    await agent.open(url);

    await Promise.all([buy(agent), answer(person, "once")]);
    const [second] = await Promise.all([buy(agent), answer(person, "no")]);

    expect(second.code).toBe("denied");
    expect(await bought(await person.pageAt(url))).toBe(1);
    expect((await settings()).sites).toEqual({});
  });

  test("an hour answers every waiting call, and covers every site", async ({ agent, person, site, settings }) => {
    const urls = [site.page(SHOP), site.page(SHOP), site.page(SHOP, { host: "b" })];
    const [first, second, other] = await Promise.all(urls.map(async (url) => (await agent.open(url)).tabId));

    await Promise.all([buy(agent, first), buy(agent, second), answer(person, "all_1h")]);
    await buy(agent, other);

    for (const url of urls) expect(await bought(await person.pageAt(url))).toBe(1);
    expect(questionWindows(person)).toEqual([]);
    expect(Math.round((Number((await settings()).allowAllUntil) - Date.now()) / 600_000)).toBe(6);
  });

  test("a settings change that allows the site answers it", async ({ agent, person, site, settings }) => {
    const url = site.page(SHOP);
    await agent.open(url);

    const reply = buy(agent);
    await question(person);
    await settings({ sites: { [site.origin()]: "always" } });
    await reply;

    expect(await bought(await person.pageAt(url))).toBe(1);
    await waitForNoQuestion(person);
  });

  test("a yes does not carry over to a site that the tab went to meanwhile", async ({
    agent,
    person,
    site,
    settings,
  }) => {
    const url = site.page(SHOP);
    await agent.open(url);
    const page = await person.pageAt(url);

    const reply = buy(agent);
    await question(person);
    await page.goto(site.page(SHOP, { host: "b" }));
    await settings({ askTimeoutSeconds: 1 });
    await answer(person, "always");

    expect((await reply).isError).toBe(true);
    expect(await bought(page)).toBe(0);
    await waitForNoQuestion(person);
  });

  test("the rule to ask beats all sites being allowed", async ({ agent, person, site, settings }) => {
    await settings({ siteMode: "all", sites: { [site.origin()]: "ask" } });
    const url = site.page(SHOP);
    await agent.open(url);

    await Promise.all([buy(agent), answer(person, "no")]);

    expect(await bought(await person.pageAt(url))).toBe(0);
  });

  test("always outlives the browser, until restart only the worker, and revoking ends it", async ({
    agent,
    person,
    site,
    settings,
    relay,
    share,
  }) => {
    const [always, session] = [site.page(SHOP), site.page(SHOP, { host: "b" })];
    await settings({ sites: { [site.origin("b")]: "ask" } });
    for (const [url, choice] of [
      [always, "always"],
      [session, "session"],
    ] as const) {
      await agent.open(url);
      await Promise.all([buy(agent), answer(person, choice)]);
    }
    await share(site.page(SHOP, { host: "c" }));
    const { allowAllUntil } = await settings({ allowAll: "8h" });

    await relay.loseBrowserTo(() => person.killWorker());
    await until("the worker to be back", () => settings().catch(() => undefined));
    expect(await settings()).toMatchObject({
      allowAllUntil,
      allowedSites: [site.origin()],
      sessionSites: [site.origin("b")],
    });
    expect(await agent.tabs()).toHaveLength(3);
    await settings({ allowAll: "session" });

    await person.quit();
    await relay.waitForBrowsers(0);
    await person.launch();
    await relay.waitForBrowsers(1);
    expect(await agent.tabs()).toEqual([]);
    expect((await settings()).sites).toEqual({ [site.origin()]: "always", [site.origin("b")]: "ask" });
    await agent.open(session);
    await Promise.all([buy(agent), answer(person, "no")]);
    expect(await bought(await person.pageAt(session))).toBe(0);
    await agent.open(always);
    await buy(agent);

    await (await openOptions(person)).locator(`::-p-aria(Revoke ${site.origin()})`).click();
    await expect.poll(async () => (await settings()).allowedSites).toEqual([]);
    await Promise.all([buy(agent), answer(person, "no")]);
    expect(await bought(await person.pageAt(always))).toBe(1);
  });
});

describe("ask_user", () => {
  test("hands the tab over, reloaded if a script ran there, and goes on after Done", async ({
    agent,
    person,
    site,
  }) => {
    const url = site.page(`<input type="button" value="Sign in" onclick="document.title = 'Welcome, Ada'">`);
    await agent.open(url);
    const page = await person.pageAt(url);
    await agent.must("javascript", { text: "window.planted = true" });

    const handover = askUser(agent, { message: "Please sign in." });
    expect(await textOf(await question(person))).toContain("Please sign in.");
    expect(await page.evaluate("window.planted")).toBeUndefined();
    await page.reload();
    await expect.poll(async () => (await overlayIn(page))?.text).toContain("Please sign in.");
    await page.click("input");
    expect((await agent.call("tabs_context")).text).not.toContain("Ada");
    await answer(person, "once");

    expect((await handover).isError).toBe(false);
    expect((await agent.must("read_page")).text).toContain("Welcome, Ada");
  });
});
