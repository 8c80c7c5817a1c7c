import { WebSocketServer } from "ws";
import { describe, expect, saveShot, testWith, until } from "../harness/index.ts";
import { bought, buy, SHOP } from "./pages.ts";
import {
  answer,
  badge,
  groupOf,
  notifications,
  openOptions,
  overlayIn,
  question,
  questionWindows,
  textOf,
  waitForNoQuestion,
} from "./person-acts.ts";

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
    expect(await notifications(person)).toContain(new URL(window.url()).hash.slice(1));
    expect((await overlayIn(page))?.text).toContain("waiting for your answer");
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

  test("waiting calls share one question, and an hour covers every site", async ({ agent, person, site, settings }) => {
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
    for (const [url, choice] of [
      [always, "always"],
      [session, "session"],
    ] as const) {
      await agent.open(url);
      await Promise.all([buy(agent), answer(person, choice)]);
    }
    await share(site.page(SHOP, { host: "c" }));
    const { allowAllUntil } = await settings({ allowAll: "8h" });

    await person.killWorker();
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
    await agent.open(session);
    await Promise.all([buy(agent), answer(person, "no")]);
    expect(await bought(await person.pageAt(session))).toBe(0);
    await agent.open(always);
    await buy(agent);

    await (await openOptions(person)).locator(`::-p-aria(Revoke ${site.origin()})`).click();
    await expect.poll(async () => (await settings()).sites).toEqual({});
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

    const handover = agent.call("ask_user", { message: "Please sign in." });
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

describe("/admin/settings", () => {
  const curl = (relay: { url: string }, token: string, body: string): Promise<Response> =>
    fetch(`${relay.url}/admin/settings`, {
      method: "POST",
      headers: { authorization: `Bearer ${token}`, "content-type": "application/x-www-form-urlencoded" },
      body,
    });

  test("takes a change whole or not at all, and only from the admin", async ({ relay, settings }) => {
    const changes = [
      { allowAll: "8h" },
      { allowAll: "off" },
      { sites: { "https://example.com": "always" } },
      { siteMode: "ask" },
      { enabled: false },
      { blockedSites: ["bank.example"] },
    ];
    for (const change of changes) {
      expect(await (await curl(relay, relay.adminToken, JSON.stringify(change))).json()).toMatchObject(change);
    }
    const before = await settings();

    for (const [key, value] of [
      ["tier", "root"],
      ["colour", "red"],
    ] as const) {
      const response = await curl(relay, relay.adminToken, JSON.stringify({ enabled: true, [key]: value }));
      expect([response.status, await response.text()]).toEqual([400, expect.stringContaining(key)]);
    }
    expect((await curl(relay, relay.token, '{"enabled":true}')).status).toBe(401);
    expect(await settings()).toEqual(before);
  });

  test("under Careful, more rights wait for a click, and only the options page ends that", async ({
    person,
    relay,
    settings,
  }) => {
    const options = await openOptions(person);
    await options.click("[name=careful]");
    await expect.poll(settings).toMatchObject({ confirmLoosening: true, askToRead: true, scripts: "ask" });

    const [refused, text] = await Promise.all([relay.admin("/admin/settings", { tier: "full" }), answer(person, "no")]);
    expect([refused.ok, text]).toEqual([false, expect.stringContaining("What Hermes may do: Full")]);
    expect((await relay.admin("/admin/settings", { confirmLoosening: false })).ok).toBe(false);
    expect(await settings({ blockedSites: ["bank.example"] })).toMatchObject({
      tier: "standard",
      confirmLoosening: true,
    });
    const [allowed] = await Promise.all([settings({ allowAll: "1h" }), answer(person, "once")]);
    expect(allowed.allowAll).toBe("1h");

    await options.bringToFront();
    await options.click("[name=careful]");
    await expect.poll(settings).toMatchObject({ confirmLoosening: false, askToRead: false, scripts: "guarded" });
  });
});

describe("the options page", () => {
  test("changes the settings by mouse and keyboard, and shows what goes on", async ({
    agent,
    person,
    settings,
    share,
    site,
  }) => {
    const { tabId } = await share(site.page(SHOP));
    await buy(agent, tabId, "Buy the blue mug");
    const options = await openOptions(person);

    await options.click('[name=allowAll][value="1h"]');
    await options.type("[name=site]", " Shop.Example/basket \n");
    await options.type("[name=blocked]", "not a site\n");
    await options.waitForSelector("[role=alert]");
    await options.click("[name=blocked]", { count: 3 });
    await options.keyboard.type("https://WWW.Bank.example./login\n");
    await expect
      .poll(settings)
      .toMatchObject({ allowAll: "1h", allowedSites: ["https://shop.example"], blockedSites: ["www.bank.example"] });
    await expect.poll(() => textOf(options)).toMatch(/Connected.*shared by you.*Buy the blue mug.*0:59:\d\d left/s);
    await saveShot(options, "options");

    await options.locator("::-p-aria(Withdraw Shop)").click();
    await expect.poll(() => agent.tabs()).toEqual([]);
    await options.focus("[name=tier]:checked");
    await options.keyboard.press("ArrowLeft");
    await options.focus("[name=enabled]");
    await options.keyboard.press("Space");
    await expect.poll(settings).toMatchObject({ tier: "read", enabled: false });
    await expect.poll(() => badge(person)).toBe("off");
  });

  test("obeys no server that cannot prove the secret, and never sends it one", async ({
    person,
    relay,
    settings,
    site,
  }) => {
    const heard: string[] = [];
    new WebSocketServer({ server: site.server }).on("connection", (socket) => {
      const send = (message: object): void => socket.send(JSON.stringify(message));
      socket.on("message", (data) => {
        heard.push(String(data));
        const { type, wire, proof } = JSON.parse(String(data));
        if (type === "hello") return send({ type: "challenge", wire, version: "1", nonce: "n".repeat(48) });
        send({ type: "welcome", proof, ownOrigins: [] });
        send({ type: "request", id: 1, method: "changeSettings", params: { change: { tier: "full" } } });
      });
    });
    const options = await openOptions(person);

    await options.locator("[name=address]").fill(`127.0.0.1:${site.port}`);
    await options.keyboard.press("Enter");
    await expect.poll(() => textOf(options)).toContain("Wrong secret");
    await options.locator("::-p-text(Forget what I entered)").click();
    await relay.waitForBrowsers(1);

    expect(heard.slice(0, 2).map((text) => JSON.parse(text).type)).toEqual(["hello", "proof"]);
    expect(heard.join()).not.toContain(relay.pairingSecret);
    expect((await settings()).tier).toBe("standard");
  });

  test("pairs with a pasted address, names the browser, and says when the secret is wrong", async ({
    person,
    relay,
  }) => {
    const options = await openOptions(person);
    const status = (): Promise<string> => options.$eval("[role=status]", (element) => element.textContent);

    await options.type("[name=secret]", "not the secret\n");
    await expect.poll(status).toBe("Wrong secret");
    await expect.poll(() => badge(person)).toBe("!");
    expect((await relay.status()).connected).toBe(false);

    await options.locator("[name=address]").fill(` ${relay.url}/mcp `);
    await options.locator("[name=name]").fill("work");
    await options.type("[name=secret]", ` ${relay.pairingSecret} \n`);
    await expect.poll(status).toBe("Connected");
    expect((await relay.status()).browsers).toMatchObject([{ name: "work" }]);
  });
});
