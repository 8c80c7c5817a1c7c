import { describe, expect, Person, testWith } from "../harness/index.ts";

const test = testWith({ alone: true });

describe("many agents", () => {
  test("each session has its own tabs and its own default tab", async ({ agent, connect, site }) => {
    const other = await connect();
    const mine = await agent.must("navigate", { url: site.page("<h1>Mine</h1>") });
    const theirs = await other.must("navigate", { url: site.page("<h1>Theirs</h1>") });

    expect((await agent.must("read_page")).text).toContain("Mine");
    expect((await other.tabs()).map(({ tabId }) => tabId)).toEqual([theirs.tabId]);
    for (const tool of ["read_page", "tabs_close"])
      expect((await other.call(tool, { tabId: mine.tabId })).code).toBe("not_shared");
  });

  test("a tab that waits holds up no other", async ({ agent, site }) => {
    const held = new Promise((resolve) => site.route("/slow", resolve));
    const slow = await agent.open(site.page("<h1>Slow</h1>"));
    const quick = await agent.open(site.page(`<button onclick="report('quick')">Go</button>`, { host: "b" }));
    const waiting = agent.call("javascript", { tabId: slow.tabId, text: 'await (await fetch("/slow")).text()' });
    const response = await held;

    await agent.click("Go", { tabId: quick.tabId });
    expect(await site.waitForReports()).toEqual(["quick"]);
    response.end("at last");
    expect((await waiting).text).toContain("at last");
  });

  test("two agents on one shared tab take turns", async ({ agent, connect, share, site }) => {
    const { page, tabId } = await share(site.page('<input aria-label="One"><input aria-label="Two">'));
    const type = async (who, name, text) =>
      who.must("computer", { action: "type", tabId, ref: await who.ref(name, { tabId }), text });

    await Promise.all([type(agent, "One", "a".repeat(15)), type(await connect(), "Two", "b".repeat(15))]);

    expect(await page.$$eval("input", (inputs) => inputs.map(({ value }) => value))).toEqual([
      "a".repeat(15),
      "b".repeat(15),
    ]);
  });
});

test("two browsers have their own tabs and settings, and the first paired stays the default", async ({
  relay,
  agent,
  connect,
  site,
  person,
  onTestFinished,
}) => {
  const [first] = (await relay.status()).browsers;
  const second = await Person.start(relay.extensionDir);
  onTestFinished(() => second.close());
  await relay.waitForBrowsers(2);
  const secondId = (await relay.status()).browsers[1].id;

  const there = await connect({ browser: secondId, session: agent.options.session });
  const url = site.page("<h1>Second</h1>");
  const { tabId } = await there.open(url);
  await second.pageAt(url);
  await relay.settings({ tier: "read" }, secondId);

  expect(await agent.tabs()).toEqual([]);
  expect((await agent.call("read_page", { tabId })).text).toMatch(/Several browsers are connected/);
  expect([(await relay.settings()).tier, (await relay.settings(undefined, secondId)).tier]).toEqual([
    "standard",
    "read",
  ]);
  expect((await (await connect({ browser: first.name })).call("tabs_context")).text).toMatch(/2 browsers are named/);
  expect((await (await connect({ browser: "lynx" })).call("tabs_context")).text).toMatch(/^no_browser: .*"lynx"/);

  await person.restart();
  await relay.waitForBrowsers(2);
  expect((await relay.status()).browsers).toMatchObject([
    { id: first.id, default: true },
    { id: secondId, default: false },
  ]);
});

test("the audit log has a line for each call, with typed text only from plain fields", async ({
  agent,
  relay,
  site,
}) => {
  const page = await agent.open(site.page('<input aria-label="User"><input aria-label="Word" type="password">'));
  await agent.call("form_input", { ref: page.ref("User"), value: "ada" });
  await agent.call("form_input", { ref: page.ref("Word"), value: "hunter2" });
  await agent.call("form_input", { ref: page.ref("Word"), valeu: "hunter2" });

  const { session } = agent.options;
  await expect
    .poll(() => relay.audit().filter((line) => line.session === session))
    .toMatchObject([
      {
        tool: "tabs_create",
        origin: site.origin(),
        outcome: "ok",
        time: expect.any(String),
        durationMs: expect.any(Number),
      },
      { tool: "form_input", origin: site.origin(), outcome: "ok", arguments: { value: "ada" } },
      { tool: "form_input", origin: site.origin(), outcome: "password_field", arguments: { value: { length: 7 } } },
      { tool: "form_input", outcome: "invalid_input" },
    ]);
  expect(relay.process.output).not.toContain("hunter2");
});
