import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import type { Page } from "puppeteer-core";
import { onTestFinished } from "vitest";
import {
  type Agent,
  CLI,
  describe,
  expect,
  type Json,
  type Reply,
  type Site,
  test,
  testWith,
} from "../harness/index.ts";

const testWithDefaults = testWith({ settings: {} });

/** Gives the address of invoice 1. Its button deletes whichever invoice the address names. */
function invoices(site: Site): string {
  const url = site.page(`<h1></h1>
    <button id="delete" style="position:fixed;left:0;top:200px;width:200px;height:50px"
      onclick="fetch('/delete/' + number(), { method: 'POST' })">Delete</button>
    <a id="link" href="?n=2">Next</a>
    <button id="push" onclick="history.pushState(0, '', '?n=2'); draw()">Route</button>
    <button id="replace" onclick="history.replaceState(0, '', '?n=2'); draw()">Swap</button>
    <script>
      const number = () => new URLSearchParams(location.search).get("n");
      const draw = () => (document.querySelector("h1").textContent = "Invoice " + number());
      draw();
    </script>`);
  return `${url}?n=1`;
}

function posts(site: Site): string[] {
  return site.requests.filter(({ method }) => method === "POST").map(({ path }) => path);
}

function remove(agent: Agent, aim: Json = { selector: "#delete" }): Promise<Reply> {
  return agent.call("computer", { action: "left_click", ...aim });
}

async function leadOn(page: Page, selector: string): Promise<void> {
  await Promise.all([page.waitForNavigation(), page.click(selector)]);
}

testWithDefaults(
  "a script in the person's tab on an unapproved site holds back none of their writes",
  async ({ agent, site, share, person }) => {
    const { page, tabId } = await share(site.page("<h1>Start</h1>"));
    await agent.must("javascript", { tabId, text: "window.approved = true" });
    const editor = `<title>Draft</title><textarea oninput="fetch('/save', { method: 'POST' }).then(() => report(1))"></textarea>`;
    await page.goto(site.page(editor, { host: "b" }));

    const title = await agent.call("javascript", { tabId, text: "document.title" });
    const planted = await agent.call("javascript", { tabId, text: "window.planted = true" });
    await page.type("textarea", "abc");
    await site.waitForReports(3);
    await person.clickToolbarButton(page);
    await expect.poll(() => agent.tabs()).toEqual([]);

    expect([title.text.split("\n").at(-1), planted.code]).toEqual(['"Draft"', "script_blocked"]);
    expect(await page.$eval("textarea", ({ value }) => value)).toBe("abc");
  },
);

test("after its own tab has closed, an action falls only to a tab that the agent has seen", async ({
  agent,
  site,
  share,
}) => {
  await share(invoices(site));
  await agent.open(site.page("<h1>Mine</h1>"));
  await agent.must("tabs_close");

  expect((await remove(agent)).code).toBe("tab_closed");
  await agent.tabs();
  expect((await agent.call("javascript", { text: "document.querySelector('#delete').click()" })).code).toBe(
    "tab_closed",
  );
  expect(posts(site)).toEqual([]);

  await agent.must("read_page");
  await remove(agent);
  expect(posts(site)).toEqual(["/delete/1"]);
});

describe("a page that someone else has led elsewhere", () => {
  test("takes no action until the agent has been shown it", async ({ agent, site, share }) => {
    const url = invoices(site);
    const { page } = await share(url);
    const script = { text: "document.querySelector('#delete').click()" };
    const batch = {
      actions: [
        { name: "read_page", input: {} },
        { name: "computer", input: { action: "left_click", selector: "#delete" } },
      ],
    };
    const ways: [() => Promise<unknown>, (ref: string) => Promise<Reply>][] = [
      [() => leadOn(page, "#link"), () => remove(agent)],
      [() => page.goto(url.replace("n=1", "n=2")), () => remove(agent, { coordinate: [50, 220] })],
      [() => leadOn(page, "#push"), (ref) => remove(agent, { ref })],
      [() => leadOn(page, "#replace"), () => agent.call("javascript", script)],
      [() => leadOn(page, "#push"), () => agent.call("browser_batch", batch)],
      [() => leadOn(page, "#link"), async () => agent.call("navigate", { url, tabId: (await agent.tabs())[0]?.tabId })],
    ];

    for (const [lead, act] of ways) {
      await page.goto(url);
      const ref = await agent.ref("Delete");
      await lead();
      expect((await act(ref)).text, String(act)).toMatch(/^stale_ref: The tab has been led.*Invoice 2/s);
    }
    expect(posts(site)).toEqual([]);

    await remove(agent);
    expect(posts(site)).toEqual(["/delete/2"]);
  });

  test("is not one that the agent led, or that rewrote its own address", async ({ agent, site, share }) => {
    const { page } = await share(invoices(site));
    await agent.must("read_page");
    await page.evaluate("history.replaceState(0, '', '?n=1&zoom=3')");
    await remove(agent);
    await agent.must("computer", { action: "left_click", selector: "#push" });
    // As an application does that routes a moment after the click.
    await page.evaluate("history.pushState(0, '', '?n=3')");
    await remove(agent);

    expect(posts(site)).toEqual(["/delete/1", "/delete/3"]);
  });
});

test("two windows with one session name keep apart, and one that connects anew goes on", async ({ connect, site }) => {
  const url = invoices(site);
  const window = (): Promise<Agent> => connect({ session: "windows" });
  const [one, two] = [await window(), await window()];

  await one.must("navigate", { url });
  await two.must("navigate", { url: url.replace("n=1", "n=2") });
  expect((await remove(one)).code).toBe("stale_ref");
  await one.must("navigate", { url });
  await remove(two);
  await remove(one);
  await remove(await window());

  expect(posts(site)).toEqual(["/delete/2", "/delete/1", "/delete/1"]);
});

test("so do two windows on stdio, while commands in sequence are one client", async ({ relay, site }) => {
  const url = invoices(site);
  const server = {
    command: process.execPath,
    args: [CLI, "stdio", "--session", "desktop"],
    env: relay.env as Record<string, string>,
  };
  const [one, two] = [new Client({ name: "app", version: "1" }), new Client({ name: "app", version: "1" })];
  onTestFinished(async () => void (await Promise.all([one.close(), two.close()])));
  await Promise.all([one, two].map((client) => client.connect(new StdioClientTransport(server))));
  const click = { action: "left_click", selector: "#delete" };

  await one.callTool({ name: "tabs_create", arguments: { url } });
  await two.callTool({ name: "tabs_create", arguments: { url: url.replace("n=1", "n=2") } });
  await one.callTool({ name: "computer", arguments: click });
  await relay.cli(["call", "--session", "desktop", "navigate", JSON.stringify({ url: url.replace("n=1", "n=3") })]);
  await relay.cli(["call", "--session", "desktop", "computer", JSON.stringify(click)]);

  expect(posts(site)).toEqual(["/delete/1", "/delete/3"]);
  expect((await one.callTool({ name: "computer", arguments: click })).isError).toBe(true);
});

describe("the person goes first", () => {
  const FORM = `<input id="mine" aria-label="Mine"> <input id="theirs" aria-label="Theirs"> <input id="third">
    <script>mine.oninput = () => mine.value.length === 3 && report("begun")</script>`;
  const LONG = "x".repeat(1_500);
  const values = (page: Page): Promise<string[]> => page.$$eval("input", (all) => all.map(({ value }) => value));

  test("the agent waits while they type, even in a page that it has not yet touched", async ({
    agent,
    site,
    share,
  }) => {
    const { page } = await share(site.page(FORM));
    await page.click("#theirs");
    await page.keyboard.type("a");

    const filling = agent.must("form_input", { selector: "#mine", value: "agent" });
    await page.keyboard.type("bcdefghijk", { delay: 60 });
    const meanwhile = await values(page);
    await filling;
    await page.keyboard.type("l");

    expect(meanwhile).toEqual(["", "abcdefghijk", ""]);
    expect(await values(page)).toEqual(["agent", "abcdefghijkl", ""]);
  });

  test("the agent stops when they click or type under its text", async ({ agent, site, share }) => {
    const { page } = await share(site.page(FORM));
    const type = (): Promise<Reply> => agent.call("computer", { action: "type", selector: "#mine", text: LONG });

    let typing = type();
    await site.waitForReports(1);
    await page.click("#theirs");
    await page.keyboard.type("ab");
    const afterClick = await typing;
    const [mine = "", theirs] = await values(page);
    expect([afterClick.code, theirs]).toEqual(["tab_busy", "ab"]);
    expect(afterClick.text).toContain(`Typed ${mine.length} of ${LONG.length} keys`);

    await page.evaluate("mine.value = ''");
    typing = type();
    await site.waitForReports(2);
    await page.keyboard.type("cd");
    expect((await typing).code).toBe("tab_busy");
    expect(await values(page)).toEqual([expect.stringMatching(/^x+$/), "abcd", ""]);
  });

  test("the agent stops when the focus is taken from its field, and follows it from a full one", async ({
    agent,
    site,
    share,
  }) => {
    const { page } = await share(site.page(FORM));
    const type = (text: string): Promise<Reply> => agent.call("computer", { action: "type", selector: "#mine", text });

    const typing = type(LONG);
    await site.waitForReports(1);
    await page.evaluate("setTimeout(() => theirs.focus())");
    expect((await typing).code).toBe("not_actionable");
    expect((await values(page)).slice(1)).toEqual(["", ""]);

    await page.evaluate("mine.value = ''; mine.oninput = () => mine.value.length === 3 && third.focus()");
    await type("123456");
    expect(await values(page)).toEqual(["123", "", "456"]);
  });

  test("text without a field does not go to the one that they have clicked", async ({ agent, site, share }) => {
    const { page } = await share(site.page(FORM));
    await agent.must("computer", { action: "left_click", selector: "#mine" });
    await agent.must("computer", { action: "type", text: "a" });
    await page.click("#theirs");

    expect((await agent.call("computer", { action: "type", text: "b" })).code).toBe("not_actionable");
    await agent.must("computer", { action: "type", selector: "#mine", text: "c" });

    expect(await values(page)).toEqual(["ac", "", ""]);
  });
});
