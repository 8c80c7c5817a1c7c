import { describe, expect, testWith, until } from "../harness/index.ts";
import { answer, pressStop, question } from "../harness/person-acts.ts";
import { allButAsking, post, serveApp, writesTo } from "./sending.ts";

const test = testWith({ settings: {} });

test("the next page may send from its first line", async ({ agent, site }) => {
  await agent.open(site.page("<h1>Mail</h1>"));

  for (const host of ["a", "b"] as const) {
    await agent.must("javascript", { text: "debugger; window.planted = await true" });
    await agent.must("navigate", { url: site.page(`<script>${post(`"/${host}"`)}.then(report)</script>`, { host }) });
    await site.waitForReports(host === "a" ? 1 : 2);
  }

  expect(writesTo(site)).toEqual(["a", "b"]);
});

test("a script does not come back with its page from the back/forward cache", async ({ agent, site, settings }) => {
  // Without a write guard: the browser empties that cache by itself when a network rule changes.
  await settings({ allowAll: "session" });
  const url = site.page("<script>onpageshow = ({ persisted }) => report(persisted ? 'cached' : 'loaded')</script>");
  const elsewhere = site.page("<h1>Elsewhere</h1>", { host: "b" });
  await agent.open(url);
  await agent.must("navigate", { url: elsewhere });
  await agent.must("navigate", { url: "back" });
  expect(await site.waitForReports(2), "without a script, the page is kept").toEqual(["loaded", "cached"]);

  await agent.must("javascript", { text: "window.planted = true" });
  await agent.must("navigate", { url: elsewhere });
  await agent.must("navigate", { url: "back" });

  expect((await site.waitForReports(3)).at(-1)).toBe("loaded");
});

describe("the person's own browsing", () => {
  test("goes on in their other tabs, and in this one after the next page", async ({ agent, site, person }) => {
    const url = site.page("<h1>Mail</h1>");
    await agent.open(url);
    const guarded = await person.pageAt(url);
    await agent.must("javascript", { text: "window.planted = true" });

    await (await person.open(site.page("<h1>Mine</h1>"))).evaluate(post('"/other-tab"'));
    await guarded.evaluate(post('"/guarded"'));
    await guarded.goto(site.page("<h1>Next</h1>"));
    await until("the guard to end", () => guarded.evaluate(post('"/next-page"')).then(() => writesTo(site).length > 1));

    expect(writesTo(site)).toEqual(["other-tab", "next-page"]);
  });

  test("goes on after Stop, without the script", async ({ agent, site, person }) => {
    const url = site.page("<h1>Mail</h1>");
    await agent.open(url);
    const page = await person.pageAt(url);
    await agent.must("javascript", { text: `setInterval(() => ${post('"/script"')}, 20)` });

    await pressStop(page);
    await until("the page to send", () =>
      page.evaluate(post('"/person"')).then(
        () => writesTo(site).includes("person"),
        () => false,
      ),
    );

    expect(writesTo(site)).toEqual(["person"]);
    await page.close();
  });

  test("keeps a service worker that it shares: the script is pure, or its page reloads", async ({
    agent,
    site,
    person,
    settings,
  }) => {
    const { url, origin } = serveApp(site);
    await settings(allButAsking(origin));
    await agent.open(url);
    const guarded = await person.pageAt(url);
    await agent.must("javascript", { text: "await navigator.serviceWorker.ready; window.planted = true" });

    const mine = await person.open(`${url}?mine`);
    await until("the page to send", () => mine.evaluate(post('"/through-worker"')).then(() => writesTo(site).length));
    await guarded.waitForFunction("!window.planted", { polling: 50 });
    await agent.must("read_page");

    expect((await agent.call("javascript", { text: "window.planted = true" })).code).toBe("script_blocked");
    expect((await agent.must("javascript", { text: "1 + 1" })).text).toContain("2");
    expect(await guarded.evaluate("window.planted")).toBeUndefined();
  });
});

test("the guard outlives the worker, and ends on approval", async ({ relay, agent, site, person, settings }) => {
  const url = site.page("<h1>Mail</h1>");
  await agent.open(url);
  const page = await person.pageAt(url);
  await agent.must("javascript", { text: "window.planted = true" });

  await relay.loseBrowserTo(() => person.killWorker());
  await until("the worker to be back", async () => !(await agent.call("read_page")).isError);
  await page.evaluate(post('"/guarded"'));
  await settings({ sites: { [site.origin()]: "session" } });
  await until("the guard to end", () => page.evaluate(post('"/approved"')).then(() => writesTo(site).length));

  expect(writesTo(site)).toEqual(["approved"]);
});

test("the click that the person has just approved may send, even if the guard is slow to come down", async ({
  agent,
  site,
  person,
  settings,
}) => {
  // Rules change in turn, and guarding a site waits for each of its other tabs to answer. This one is stuck.
  const secure = site.page("<h1>Mail</h1>").replace("a.test", "localhost");
  await settings(allButAsking(new URL(secure).origin, site.origin()));
  const { tabId: slowTabId } = await agent.open(secure);
  const neighbour = await person.open(secure);
  site.route("/held", () => {});
  neighbour
    .evaluate('const request = new XMLHttpRequest(); request.open("GET", "/held", false); request.send()')
    .catch(() => {});
  await site.waitForRequest("/held");
  const { tabId } = await agent.open(site.page(`<button onclick='${post('"/order"')}.then(report)'>Order</button>`));
  await agent.must("javascript", { text: "window.planted = true" });

  const clicking = agent.click("Order", { tabId });
  await question(person);
  const holdingUp = agent.call("javascript", { tabId: slowTabId, text: "window.planted = true" });
  await Promise.all([clicking, answer(person, "session"), site.waitForReports()]);

  expect([(await holdingUp).code, writesTo(site)]).toEqual(["script_blocked", ["order"]]);
});
