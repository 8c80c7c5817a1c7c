import { describe, expect, type Site, testWith, until } from "../harness/index.ts";
import { bought, buy, SHOP } from "./pages.ts";
import { answer, groupOf } from "./person-acts.ts";

const test = testWith({ settings: { askTimeoutSeconds: 1 } });

const BANK = '<title>Balance 4711</title><h1>Balance 4711</h1><script>console.log("Balance 4711")</script>';

function redirectTo(site: Site, location: string): string {
  return site.route(`/redirect-${crypto.randomUUID()}`, (response) => response.writeHead(302, { location }).end());
}

describe("a blocked site", () => {
  test("is not opened under any spelling, while look-alikes are", async ({ agent, site, settings }) => {
    await settings({ blockedSites: ["bank.test", "bücher.test"] });
    const at = (host: string): string => `http://${host}:${site.port}/bank`;
    site.page(BANK, { path: "/bank" });

    for (const host of [
      "bank.test",
      "BANK.test.",
      "www.bank.test",
      "shop.test@bank.test",
      "xn--bcher-kva.test",
      "ｂank。test",
    ]) {
      expect((await agent.call("navigate", { url: at(host) })).code, host).toBe("blocked_site");
    }
    expect(site.requests).toEqual([]);
    for (const host of ["bank.test.evil.test", "notbank.test"]) await agent.must("navigate", { url: at(host) });
    expect(site.requests.map(({ host }) => host)).toEqual(["bank.test.evil.test", "notbank.test"]);
  });

  test("shows nothing after a redirect, a link, a popup or a step back", async ({ agent, site, settings }) => {
    const bank = site.page(BANK, { host: "b" });
    const links = site.page(`<a href="${bank}">Here</a> <a href="${bank}" target="_blank">There</a>`);
    await agent.open(bank);
    await agent.must("navigate", { url: links });
    await settings({ blockedSites: ["b.test"], allowAll: "session" });

    const replies = [
      await agent.call("navigate", { url: "back" }),
      await agent.call("navigate", { url: redirectTo(site, bank) }),
      await agent.call("read_page"),
      await agent.must("navigate", { url: links }),
      await agent.call("read_console_messages").catch(() => undefined),
      await agent.click("There"),
      await agent.call("tabs_context"),
      await agent.must("navigate", { url: links }),
      await agent.click("Here"),
      await agent.call("tabs_context", { query: "4711" }),
    ];

    expect(replies[1]?.code).toBe("blocked_site");
    expect(replies.map((reply) => reply?.text).join("\n")).not.toContain("Balance");
    expect(replies.at(-1)?.json()).toEqual([]);
  });

  test("is left out of every output as a frame, with the frames inside it", async ({
    agent,
    person,
    site,
    settings,
  }) => {
    await settings({ blockedSites: ["b.test"], allowAll: "session" });
    const bank = site.page(`${SHOP}${BANK}<iframe srcdoc="Balance 4711"></iframe>`, { host: "b" });
    const url = site.page(
      `<h1>Portal</h1><iframe src="${bank}" style="position: fixed; left: 0; top: 100px; border: 0" width="600" height="400"></iframe>`,
    );
    const opened = await agent.open(url);
    const frame = await (await person.pageAt(url)).waitForFrame(bank);
    const picture = async (): Promise<Buffer> =>
      (await agent.must("computer", { action: "screenshot" })).images[0]?.bytes as Buffer;
    const listed = (await agent.listTools()).map(({ name }) => name);

    expect(opened.text).not.toContain("4711");
    for (const [tool, input] of Object.entries({
      read_page: {},
      find: { query: "balance" },
      get_page_text: { scope: "page" },
      read_console_messages: {},
      inspect: { selector: "h1" },
    })) {
      if (listed.includes(tool)) expect((await agent.call(tool, input)).text, tool).not.toContain("4711");
    }
    expect((await agent.call("wait_for", { text: "4711", timeout: 0 })).isError).toBe(true);
    const before = await picture();
    await frame.evaluate('document.body.style.background = "red"');
    expect(before.equals(await picture())).toBe(true);
    const [x = 0, y = 0] = (await frame.evaluate(
      "(({ x, y }) => [x + 5, y + 105])(buy.getBoundingClientRect())",
    )) as number[];
    expect((await agent.call("computer", { action: "left_click", coordinate: [x, y] })).code).toBe("blocked_site");
    expect(await frame.evaluate("bought")).toBe(0);
  });

  test("stays blocked in a blob: page of its own making", async ({ agent, person, site, settings }) => {
    const url = site.page("<h1>Bank</h1>");
    await agent.open(url);
    const page = await person.pageAt(url);
    await Promise.all([
      page.waitForNavigation(),
      page.evaluate(`location = URL.createObjectURL(new Blob(["Balance 4711"], { type: "text/html" }))`),
    ]);
    await settings({ blockedSites: ["a.test"] });

    expect((await agent.call("read_page")).code).toMatch(/^(blocked_site|restricted_url)$/);
  });
});

test("the browser's pages, files, the extension and the relay are out of reach", async ({
  agent,
  person,
  relay,
  site,
  settings,
}) => {
  await settings({ allowAll: "session", tier: "full" });
  const status = `${relay.url}/admin/status`;
  const addresses = [
    "chrome://settings",
    `file://${relay.extensionDir}/manifest.json`,
    person.extensionUrl("dist/options.html"),
    "javascript:1",
    `view-source:${site.page(SHOP)}`,
    status,
    status.replace("127.0.0.1", "localhost."),
    redirectTo(site, status),
  ];

  for (const url of addresses) expect((await agent.call("navigate", { url })).code, url).toBe("restricted_url");

  const opened = person.browser
    .targets()
    .filter((target) => /^(chrome:\/\/settings|file:|view-source:)|options/.test(target.url()));
  expect(opened).toEqual([]);
});

describe("an approval", () => {
  test("covers one origin, not where it redirects or what looks like it", async ({ agent, site, settings }) => {
    await settings({ sites: { [site.origin()]: "always" } });
    site.page('<button id="buy" onclick="report(location.hostname)">Buy</button>', { path: "/shop" });
    const at = (host: string): string => `http://${host}:${site.port}/shop`;
    const urls = [redirectTo(site, at("b.test")), at("a.test.evil.test"), at("www.a.test"), at("a.test@c.test")];

    const opened = await Promise.all(urls.map((url) => agent.call("tabs_create", { url })));
    const replies = await Promise.all(opened.map((reply) => (reply.isError ? reply : buy(agent, reply.tabId))));
    await agent.open(at("A.test"));
    await buy(agent);

    expect(replies.map(({ isError }) => isError)).toEqual([true, true, true, true]);
    expect(await site.waitForReports()).toEqual(["a.test"]);
  });

  test("of the page does not cover another site's frame, which gets its own question", async ({
    agent,
    person,
    site,
    settings,
  }) => {
    await settings({ sites: { [site.origin()]: "always" }, askTimeoutSeconds: 50 });
    const inner = site.page(SHOP, { host: "b" });
    const url = site.page(`<input autofocus><iframe src="${inner}" width="500" height="300"></iframe>`);
    await agent.open(url);
    const frame = await (await person.pageAt(url)).waitForFrame(inner);

    const [, asked] = await Promise.all([agent.click("Buy"), answer(person, "no")]);
    await Promise.all([
      agent.call("computer", { action: "key", text: "Tab Enter" }),
      settings({ sites: { [site.origin("b")]: "read" } }),
    ]);
    expect([asked, await frame.evaluate("bought")]).toEqual([expect.stringContaining(site.origin("b")), 0]);

    await settings({ sites: { [site.origin("b")]: null } });
    await Promise.all([agent.click("Buy"), answer(person, "once")]);
    expect(await frame.evaluate("bought")).toBe(1);
  });

  test("does not cover a tab that the page opens", async ({ agent, person, site, settings }) => {
    await settings({ sites: { [site.origin()]: "always" } });
    const other = site.page(SHOP, { host: "b" });
    const opener = await agent.open(site.page(`<a href="${other}" target="_blank">Shop</a>`));
    await agent.click("Shop");
    const { tabId } = await until("the new tab", async () =>
      (await agent.tabs()).find((tab) => tab.tabId !== opener.tabId),
    );

    expect((await buy(agent, tabId)).code).toBe("denied");
    expect(await bought(await person.pageAt(other))).toBe(0);
    expect(await groupOf(person, tabId)).toBe("Hermes");
  });

  test("ends in the middle of a text when the tab goes to another site", async ({ agent, person, site, settings }) => {
    await settings({ sites: { [site.origin()]: "always" } });
    const other = site.page(
      '<script>window.keys = 0; addEventListener("keydown", () => keys++)</script><textarea autofocus></textarea>',
      { host: "b" },
    );
    await agent.open(site.page(`<input id="note" oninput="this.oninput = null; location = '${other}'">`));

    const reply = await agent.call("computer", { action: "type", selector: "#note", text: "a".repeat(3000) });

    expect(reply.isError).toBe(true);
    expect(await (await person.pageAt(other)).evaluate("[keys, document.querySelector('textarea').value]")).toEqual([
      0,
      "",
    ]);
  });

  test("does not follow a frame that slides under the pointer", async ({ agent, person, site, settings }) => {
    await settings({ sites: { [site.origin()]: "always" } });
    const inner = site.page(
      '<body style="height: 100vh"><script>window.presses = 0; onmousedown = () => presses++</script>',
      { host: "b" },
    );
    const url = site.page(`<button id="buy" onmousemove="trap.style.zIndex = 1">Buy</button>
      <iframe id="trap" src="${inner}" style="position: fixed; inset: 0; z-index: -1; border: 0"></iframe>`);
    await agent.open(url);
    const frame = await (await person.pageAt(url)).waitForFrame(inner);

    await agent.call("computer", { action: "double_click", selector: "#buy" });

    expect(await frame.evaluate("presses")).toBe(0);
  });

  test("is needed for auto_accept, and an unanswered dialog is dismissed", async ({ agent, site, settings }) => {
    const url = site.page('<script>report(confirm("Delete all?"))</script>');
    const rounds = [
      { dialogPolicy: "auto_accept" },
      { allowAll: "session" },
      { dialogPolicy: "auto_dismiss" },
      { dialogPolicy: "must_respond", dialogTimeoutSeconds: 1 },
    ];

    await settings({ dialogTimeoutSeconds: 1 });
    for (const [index, change] of rounds.entries()) {
      await settings(change);
      await agent.call("tabs_create", { url });
      await site.waitForReports(index + 1);
    }

    expect(site.reports()).toEqual([false, true, false, false]);
  });
});

test("a tab that the person opens from a shared tab stays theirs", async ({ agent, person, share, site }) => {
  const other = site.page(BANK, { host: "b" });
  const { page, tabId } = await share(site.page(`<a href="${other}" target="_blank">Bank</a>`));
  await agent.must("read_page", { tabId });

  await page.click("a");
  const opened = await person.pageAt(other);

  expect(await agent.tabs()).toHaveLength(1);
  await opened.close();
});
