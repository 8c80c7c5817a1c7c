import { expect, test, testBoth, testLocal } from "../harness/index.ts";
import { answered } from "../harness/person-acts.ts";

testBoth(
  `the console has all readable frames, uncaught errors and the browser's own messages`,
  async ({ agent, site, settings }) => {
    await settings({ blockedSites: ["c.test"] });
    const frames = (["b", "c"] as const).map(
      (host) => `<iframe src="${site.page(`<script>console.warn("from ${host}")</script>`, { host })}"></iframe>`,
    );
    const url = site.page(`${frames.join("")}<img src="/missing.png"><script>
    console.log("%cHello %s", "color:red", "Ada", { a: 1 }, [2, "x"], "\\nforged");
    console.log("a".repeat(3000) + "!");
    throw new Error("boom")</script>`);
    await agent.open(url);
    const read = async (input = {}) => (await agent.must("read_console_messages", input)).text;
    await expect.poll(read).toContain('warning "from b"');
    await expect.poll(read).toContain("404");
    expect(await read()).toContain(`log ${JSON.stringify('Hello Ada {a: 1} [2, "x"] \nforged')} ${url}:2`);
    expect(await read()).not.toContain("from c");
    expect(await read({ onlyErrors: true })).toMatch(/^(?!.*Hello).*error "Uncaught Error: boom/s);
    expect(await read({ pattern: "^(a+)+$" })).toContain("No matching");
    expect((await agent.call("read_console_messages", { pattern: "(" })).code).toBe("invalid_input");
    expect(await read({ pattern: "HELLO|boom", limit: 1, clear: true })).toContain("The last 1 of 2");
    expect(await read()).toContain("No console messages");

    await agent.must("javascript", { text: "for (let n = 0; n < 1001; n++) console.log('line', n)" });
    expect(await read({ pattern: "^line (0|1000)$" })).toMatch(
      /last 1000 messages are kept\.\n[^\n]*"line 1000"[^\n]*$/,
    );
  },
);

testBoth(
  `requests are captured from the first call on, for that agent, without secrets`,
  async ({ agent, connect, site, settings }) => {
    await settings({ blockedSites: ["c.test"] });
    site.route("/login", (response) =>
      response.writeHead(200, { "set-cookie": "id=secret", "x-token": "secret" }).end("secret"),
    );
    site.route("/old", (response) => response.writeHead(302, { location: "/gone" }).end());
    const blocked = site.page(
      `<script>fetch("${site.origin()}/by-blocked", { mode: "no-cors" }).then(() => report("blocked"))</script>`,
      { host: "c" },
    );
    const url = site.page(`<iframe src="${blocked}"></iframe><script type=module>
    await (await fetch("/login", { method: "POST", body: "secret", headers: { authorization: "secret" } })).text();
    await fetch("/old"); report("done")</script>`);
    await agent.open(url);
    await site.waitForReports(2);
    const read = async (input = {}) => (await agent.must("read_network_requests", input)).text;
    expect(await read()).toContain("Started");
    const other = await connect();
    await other.open(site.page("Another agent's page", { path: "/other" }));
    expect(await read()).not.toMatch(/login|other/);

    await agent.open(url);
    await site.waitForReports(4);
    await expect.poll(read).toMatch(/gone 404 fetch.*"cookie":"<redacted>"/);
    const all = await read();
    expect(all).toMatch(
      /POST \S+\/login 200 fetch \d+ ms, sent 6 B, received \d+ B.*"authorization":"<redacted>".*"set-cookie":"<redacted>"/,
    );
    expect(all).toMatch(/old 302 fetch.*"cookie":"<redacted>"/);
    expect(all).not.toMatch(/secret|c\.test|by-blocked/);
    expect(await read({ onlyFailed: true })).not.toContain("login");
    expect((await read({ resourceType: "Fetch", urlPattern: "log.n", stop: true })).match(/^(GET|POST)/gm)).toEqual([
      "POST",
    ]);
    expect(await read({ stop: true })).toContain("No capture");
  },
);

testBoth("page_tools lists and calls what the page offers", async ({ agent, site }) => {
  const url = site.page(`<script>(document.modelContext ?? navigator.modelContext)?.registerTool({
    name: "add", description: "Adds", inputSchema: { type: "object", properties: { a: { type: "number" } } },
    execute({ a }) { if (!a) throw new Error("no a"); report(a); return { sum: a + 1 } } })</script>
    <form toolname=login tooldescription="Signs in"><input type=password name=word oninput="report('typed')"></form>`);
  await agent.open(url);
  expect((await agent.call("page_tools")).code).toBe("unsupported");
  await agent.open(url.replace("a.test", "localhost"));
  expect((await agent.must("page_tools")).text).toContain('tool "add" "Adds" input={');
  expect((await agent.call("page_tools", { name: "login", input: { word: "x" } })).code).toBe("password_field");
  expect((await agent.must("page_tools", { name: "add", input: { a: 41 } })).text).toContain("42");
  expect(await site.waitForReports()).toEqual([41]);
  expect((await agent.call("page_tools", { name: "add" })).text).toMatch(/^script_error.*no a/);
  expect((await agent.call("page_tools", { name: "nothing" })).code).toBe("invalid_input");
});

test("only starting a network capture asks", async ({ agent, site, person, settings }) => {
  await settings({ allowAll: "off" });
  // An earlier test has left a cookie on the first host, which makes that private.
  await agent.open(site.page("Page", { host: "b" }));
  expect((await answered(agent.call("read_network_requests"), person, "no")).code).toBe("denied");
  expect((await answered(agent.must("read_network_requests"), person, "once")).text).toContain("Started");
  await agent.must("navigate", { url: site.page("Next", { host: "b", path: "/next" }) });
  expect((await agent.must("read_network_requests", { stop: true })).text).toContain("/next 200 document");
});

test("cdp needs tier full, and then takes only listed methods", async ({ agent, site, settings }) => {
  await agent.open(site.page(`<iframe src="${site.page("Blocked").replace("a.test", "sub.a.test")}"></iframe>`));
  expect((await agent.call("cdp", { method: "Page.getLayoutMetrics" })).code).toBe("denied");
  await settings({ tier: "full", blockedSites: ["sub.a.test"] });
  expect((await agent.must("cdp", { method: "Page.getLayoutMetrics" })).text).toContain("cssVisualViewport");
  expect((await agent.must("cdp", { method: "Page.getFrameTree" })).text).not.toContain("sub.a.test");
  for (const method of [
    "Runtime.evaluate",
    "Network.getAllCookies",
    "DOM.getDocument",
    "Input.insertText",
    "Page.navigate",
    "Page.captureScreenshot",
  ])
    expect((await agent.call("cdp", { method })).code).toBe("denied");
});

testLocal("without a person, cdp takes the methods of a tab", async ({ agent, site }) => {
  await agent.open(site.page("Page"));
  await agent.must("cdp", { method: "Runtime.evaluate", params: { expression: "report('ran')" } });
  expect(await site.waitForReports()).toEqual(["ran"]);
  expect((await agent.call("cdp", { method: "Page.noSuch" })).code).toBe("invalid_input");
  expect((await agent.call("cdp", { method: "Page.getFrameTree", frame_id: "none" })).code).toBe("invalid_input");
});
