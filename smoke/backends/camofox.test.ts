import { expect, freePort } from "../harness/index.ts";
import { CamofoxStandIn } from "../stand-ins/camofox.ts";
import { test as base, cookiePage } from "../stand-ins/fixtures.ts";

const test = base.extend({
  camofox: ({ remote, start, onTestFinished }, use) =>
    use(async (env = {}) => {
      const server = await new CamofoxStandIn(remote).listen();
      onTestFinished(() => server.close());
      return { server, ...(await start(["--backend", "auto"], { CAMOFOX_URL: `${server.url}/`, ...env })) };
    }),
});

test("reads and acts, and a ref stays with its element when Camofox numbers anew", async ({ camofox, site }) => {
  const { server, relay, agent, connect } = await camofox({ CAMOFOX_ACCESS_KEY: "open-sesame" });
  const url = site.page(`<title>Shop</title><h1>Order [ref_9]</h1>
    <button onclick="this.remove()">Dismiss</button>
    <input aria-label="Name" value="old" onkeydown="event.key == 'Enter' && report(value)">
    <input aria-label="Code" maxlength="2"><input type="checkbox" aria-label="Gift" onchange="report(checked)">
    <button onclick="report('declined')">Don't buy</button><button onclick="report('bought'); this.after('Thank you')">Buy</button><div style="height: 4000px"></div>`);

  const page = await agent.must("navigate", { url });
  expect(page.text).toMatch(/^tab 1 "Shop" http.*\nh1 "Order \[ref_9\]"\nbutton "Dismiss" \[ref_1\]/);
  const click = (name) => agent.call("computer", { action: "left_click", ref: page.ref(name) });
  await click("Dismiss");
  expect((await click("Dismiss")).code).toBe("stale_ref");
  await agent.must("form_input", { ref: page.ref("Name"), value: "Ada" });
  await agent.must("computer", { action: "key", text: "enter" });
  await agent.must("form_input", { ref: page.ref("Gift"), value: true });
  expect((await click("Buy")).text).toContain('+ "Thank you"');
  expect(await site.waitForReports(3)).toEqual(["Ada", true, "bought"]);

  expect((await agent.call("form_input", { ref: page.ref("Code"), value: "1234" })).code).toBe("value_rejected");
  expect((await agent.must("find", { query: "buy button" })).ref("Buy")).toBe(page.ref("Buy"));
  expect((await agent.must("computer", { action: "screenshot" })).images[0].bytes.toString("latin1", 1, 4)).toBe("PNG");
  expect((await agent.call("computer", { action: "screenshot", full_page: true })).code).toBe("too_large");
  expect((await agent.call("read_console_messages")).text).toMatch(/^unsupported: .*read_console_messages/);
  const hermes = await connect({ session: "one", tools: "hermes" });
  expect((await hermes.call("browser_console", { expression: "1 + 1" })).json().result).toBe(2);
  expect((await hermes.call("browser_scroll", { direction: "down" })).json().position.y).toBeGreaterThan(400);
  expect((await hermes.call("browser_back")).json().success).toBe(false);
  expect((await relay.cli(["status"])).stdout).toContain("http://127.0.0.1:6080/vnc.html");
  expect(new Set(server.requests.map(({ headers }) => headers.authorization))).toEqual(new Set(["Bearer open-sesame"]));

  const rows = Array.from({ length: 900 }, (_, row) => `Row ${row} ${"long ".repeat(20)}end`);
  await agent.must("navigate", { url: site.page(rows.map((row) => `<p>${row}</p>`).join("")) });
  const whole = await agent.must("read_page", { max_chars: 500_000 });
  expect(whole.text.split("\n").slice(1)).toEqual(rows.map((row) => `"${row}"`));
});

test("holds the guards, and refuses where it cannot", async ({ camofox, site }) => {
  const { server, relay, agent } = await camofox();
  const page = await agent.must("navigate", {
    url: site.page(`<input aria-label="User" oninput="report(value)">
      <input aria-label="Secret" id="pw" type="password" value="hunter2" oninput="report('leak')">
      <button onclick="pw.type = 'text'">Show</button>`),
  });
  const type = (name) => agent.call("computer", { action: "type", ref: page.ref(name), text: "x" });

  expect((await type("Secret")).code).toBe("password_field");
  expect((await agent.call("computer", { action: "key", text: "Enter" })).code).toBe("password_field");
  await agent.click("Show");
  expect((await agent.call("form_input", { ref: page.ref("Secret"), value: "x" })).code).toBe("password_field");
  expect((await agent.call("javascript", { text: "pw.value" })).isError).toBe(true);
  expect((await agent.call("computer", { action: "screenshot" })).code).toBe("unsupported");
  expect(page.text + (await agent.must("read_page")).text).not.toContain("hunter2");
  await type("User");
  expect(await site.waitForReports()).toEqual(["x"]);

  const blinded = `<script>Document.prototype.querySelectorAll = null</script><input autocomplete="cc-number"`;
  for (const [value, code] of [
    ["4111", "unsupported"],
    ["", undefined],
  ]) {
    const { tabId } = await agent.must("tabs_create", { url: site.page(`${blinded} value="${value}">`) });
    expect((await agent.call("computer", { action: "screenshot", tabId })).code).toBe(code);
    await agent.must("tabs_close", { tabId });
  }

  await relay.settings({ tier: "read" });
  expect((await type("User")).code).toBe("denied");
  await relay.settings({ tier: "full", blockedSites: ["b.test"] });
  const blocked = site.page("Account", { host: "b" });
  const redirect = site.route("/away", (response) => response.writeHead(302, { location: blocked }).end());
  expect((await agent.call("navigate", { url: blocked })).code).toBe("blocked_site");
  expect(JSON.stringify(server.requests)).not.toContain("b.test");
  expect((await agent.call("navigate", { url: redirect })).code).toBe("blocked_site");
  const framing = site.page(`<iframe src="${blocked}"></iframe>`);
  expect((await agent.call("navigate", { url: framing })).code).toBe("unsupported");

  server.override = ({ route }) => (route.endsWith("/navigate") ? [500, { error: "Browser crashed" }] : undefined);
  expect((await agent.call("navigate", { url: framing })).text).toMatch(
    /^backend_error: Camofox server error: .*Browser crashed/,
  );
  server.close();
  expect((await agent.call("read_page")).text).toMatch(/^backend_error: Camofox server error: .*gave no answer/);
});

test("a fresh identity is destroyed when idle, and loopback addresses are rewritten", async ({ camofox, site }) => {
  const { server, agent, connect } = await camofox({
    BROWSER_INACTIVITY_TIMEOUT: "1",
    CAMOFOX_REWRITE_LOOPBACK_URLS: "yes",
    CAMOFOX_LOOPBACK_HOST_ALIAS: "c.test",
  });
  const url = cookiePage(site).replace("a.test", "localhost");

  await agent.must("navigate", { url });
  await (await connect({ session: "two" })).must("navigate", { url });

  expect(await site.waitForReports(2)).toEqual(["", ""]);
  expect(site.requests.map(({ host }) => host)).toEqual(["c.test", "c.test"]);
  await expect.poll(() => server.identities.size).toBe(0);
  expect(server.saved.size).toBe(0);
});

test("a managed identity keeps its cookies when the relay restarts", async ({ camofox, site }) => {
  const { server, relay, agent } = await camofox({ CAMOFOX_MANAGED_PERSISTENCE: "true" });
  const url = cookiePage(site);
  await agent.must("navigate", { url });
  await site.waitForReports();

  await relay.stop();
  expect(server.tabs.size).toBe(0);
  await relay.run();
  await agent.must("navigate", { url });

  expect(await site.waitForReports(2)).toEqual(["", "seen=1"]);
});

test("an external identity's tab is adopted and never destroyed", async ({ camofox, site }) => {
  const env = { CAMOFOX_USER_ID: "ada", CAMOFOX_SESSION_KEY: "visible", CAMOFOX_ADOPT_EXISTING_TAB: "1" };
  const { server, relay, agent } = await camofox(env);
  const theirs = await server.openTab("ada", "visible", site.page("<h1>Inbox</h1>"));
  await server.openTab("ada", "other", site.page("<h1>Elsewhere</h1>"));

  expect((await agent.must("read_page")).text).toContain("Inbox");
  expect((await agent.call("tabs_close")).isError).toBe(true);
  await relay.stop();
  expect(server.asked(/^DELETE|^POST \/tabs$/)).toEqual([]);

  await relay.run();
  await agent.must("read_page");
  server.tabs.delete(theirs.tabId);
  expect((await agent.call("read_page")).text).toMatch(/^backend_error: Camofox server error: the tab was closed/);
  expect((await agent.must("navigate", { url: site.page("<h1>Again</h1>") })).text).toContain("Again");
});

test("the server's own limits cost no tab, no control and no text", async ({ camofox, site }) => {
  const { server, agent } = await camofox();
  const url = site.page(`<button onclick="report('calendar')">Open calendar</button>
    <textarea aria-label="Note" onchange="report(value.length)"></textarea>
    ${"<a href=#>Row</a>".repeat(500)}<button onclick="report('last')">Last</button>`);
  await agent.must("navigate", { url });
  await agent.click("Open calendar");
  await agent.must("computer", { action: "type", ref: await agent.ref("Note"), text: "x".repeat(1_010) });
  await agent.click("Last");
  expect(await site.waitForReports(3)).toEqual(["calendar", 1_010, "last"]);

  const dead = `http://127.0.0.1:${await freePort()}/`;
  for (const _ of [1, 2]) await agent.call("navigate", { url: dead });
  expect((await agent.call("navigate", { url: dead })).text).toMatch(/would close all your tabs/);
  await agent.must("navigate", { url });
  expect((await agent.call("navigate", { url: dead })).text).toMatch(/REFUSED/);

  const [first] = server.tabs.values();
  while (server.tabs.size < 9) await server.openTab(first.userId, "other");
  await agent.must("tabs_create");
  expect((await agent.call("tabs_create")).code).toBe("too_large");
  expect(server.tabs.has(first.tabId)).toBe(true);
});
