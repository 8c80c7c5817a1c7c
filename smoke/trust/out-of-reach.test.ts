import { describe, expect, testWith } from "../harness/index.ts";
import { BANK, redirectTo, SHOP } from "./pages.ts";

const test = testWith({ settings: { askTimeoutSeconds: 1 } });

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
      await agent.must("read_console_messages"),
      await agent.click("There"),
      await agent.call("tabs_context"),
      await agent.must("navigate", { url: links }),
      await agent.click("Here"),
      await agent.call("tabs_context", { query: "4711" }),
    ];

    expect(replies[1]?.code).toBe("blocked_site");
    expect(replies.map((reply) => reply.text).join("\n")).not.toContain("Balance");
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

    expect(opened.text).not.toContain("4711");
    for (const [tool, input] of Object.entries({
      read_page: {},
      find: { query: "balance" },
      get_page_text: { scope: "page" },
      read_console_messages: {},
      inspect: { selector: "h1" },
    })) {
      expect((await agent.must(tool, input)).text, tool).not.toContain("4711");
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
