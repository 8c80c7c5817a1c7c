import { describe, expect, testWith, until } from "../harness/index.ts";
import { answer, groupOf } from "../harness/person-acts.ts";
import { BANK, bought, buy, redirectTo, SHOP } from "./pages.ts";

const test = testWith({ settings: { askTimeoutSeconds: 1 } });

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
    const page = await person.pageAt(other);
    await page.waitForFunction("document.querySelector('textarea')", { polling: 50 });
    expect(await page.evaluate("[keys, document.querySelector('textarea').value]")).toEqual([0, ""]);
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
