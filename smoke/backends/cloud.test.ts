import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, freePort } from "../harness/index.ts";
import { test as base } from "../stand-ins/fixtures.ts";
import { API_KEY, APIS, ProviderStandIn, SIGNATURE } from "../stand-ins/provider.ts";

const test = base.extend({
  cloud: ({ remote, start, onTestFinished }, use) =>
    use(async (name, env = {}, backend = name) => {
      const provider = await new ProviderStandIn(name, remote.wsEndpoint()).listen();
      onTestFinished(() => provider.close());
      return { provider, ...(await start(["--backend", backend], { ...APIS[name].env(provider.url), ...env })) };
    }),
});

const SECRETS = new RegExp(`${API_KEY}|${SIGNATURE}`);

describe.each(Object.keys(APIS))("%s", (name) => {
  test("gives each session a browser, survives failures, and releases all on SIGTERM", async ({ cloud, site }) => {
    const { provider, relay, agent, connect } = await cloud(name, { DEBUG: "true" }, "auto");
    const url = site.page(`<button onclick="report('clicked')">Go</button>`);
    const { create, failure, created } = provider.api;
    const replies = [];
    const failsWith = async (answer, words) => {
      provider.override = (request) => (request.route === create ? answer() : undefined);
      const reply = await agent.call("navigate", { url });
      provider.override = undefined;
      replies.push(reply.text);
      expect(reply.text).toMatch(/^backend_error: Cloud provider error: /);
      expect(reply.text).toMatch(words);
      expect(provider.running.size).toBe(0);
    };

    await failsWith(() => [401, failure(`Invalid key ${API_KEY}`)], /401.*Invalid key.*_API_KEY/);
    await failsWith(() => [429, failure("Too many sessions")], /429.*Too many sessions.*Wait/);
    await failsWith(() => [503, failure("Out of browsers")], /503.*Out of browsers/);
    const nowhere = `://127.0.0.1:${await freePort()}/?signature=${SIGNATURE}`;
    await failsWith(() => {
      provider.running.add("dead");
      return created({ id: "dead", socket: `ws${nowhere}`, http: `http${nowhere}` });
    }, /cannot be reached/);

    await agent.must("navigate", { url });
    await agent.click("Go");
    expect(await site.waitForReports()).toEqual(["clicked"]);
    expect((await relay.cli(["status"])).stdout).toContain('session "one" https://live.test/session-1');

    provider.expire("Session timed out");
    await expect.poll(() => provider.running.size).toBe(0);
    expect((await agent.call("read_page")).text).toMatch(/^backend_error: .*Session timed out.*Navigate again/);

    await agent.must("navigate", { url });
    await (await connect({ session: "two" })).must("navigate", { url });
    expect(provider.running.size).toBe(2);
    const status = JSON.stringify(await relay.status());
    const { output } = await relay.stop("SIGTERM");
    expect(provider.running.size).toBe(0);
    expect([output, status, ...replies].join()).not.toMatch(SECRETS);
  });
});

test("a session is released when idle, even if the first try fails, and after a crash", async ({ cloud, site }) => {
  const { provider, relay, agent } = await cloud("browser-use", { BROWSER_INACTIVITY_TIMEOUT: "1" });
  const url = site.page("");
  const refuseRelease = ({ route }) => (route.startsWith("PATCH") ? [500, { detail: "Busy" }] : undefined);
  provider.override = refuseRelease;
  await agent.must("navigate", { url });
  await relay.process.waitForOutput(/did not release session session-1/);
  provider.override = undefined;
  await expect.poll(() => provider.running.size).toBe(0);

  provider.override = refuseRelease;
  await agent.must("navigate", { url });
  await relay.stop("SIGKILL");
  provider.override = undefined;
  expect([...provider.running]).toEqual(["session-2"]);
  writeFileSync(join(relay.home, "cloud-sessions", "cut.json"), '{"version":1,"backend":"brow');
  await relay.run();

  expect(relay.process.stderr).toMatch(/cut.json cannot be read, so a paid session may still run/);
  await expect.poll(() => provider.running.size).toBe(0);
  await expect.poll(() => readdirSync(join(relay.home, "cloud-sessions"))).toEqual(["cut.json"]);
});

test("Browserbase drops keep-alive, then proxies on 402, and its dialogs wait for an answer", async ({
  cloud,
  site,
}) => {
  const env = { BROWSERBASE_ADVANCED_STEALTH: "TRUE", BROWSERBASE_SESSION_TIMEOUT: "600" };
  const { provider, agent } = await cloud("browserbase", env);
  provider.override = ({ fields }) => (fields.keepAlive || fields.proxies ? [402, { message: "Upgrade" }] : undefined);
  const frame = site.page(`<button onclick="report(confirm('Sure?'))">Delete</button>`, { host: "b" });
  const url = site.page(
    `<script>debugger</script><button onclick="report(prompt('Name?', 'Bob'))">Ask</button><iframe src="${frame}"></iframe>`,
    { headers: { "content-security-policy": "connect-src 'self'" } },
  );

  const { text } = await agent.must("navigate", { url });

  expect(text).toMatch(/without keep-alive\.\n.*without proxies/);
  const always = { projectId: "project-1", timeout: 600, browserSettings: { verified: true } };
  expect(provider.asked(/^POST \/v1\/sessions$/)).toEqual([
    { ...always, keepAlive: true, proxies: true },
    { ...always, proxies: true },
    always,
  ]);

  expect((await agent.click("Ask")).text).toContain('"Name?"');
  await agent.must("handle_dialog", { accept: true, promptText: 'A"da' });
  for (const accept of [true, false]) {
    expect((await agent.click("Delete")).text).toContain('"Sure?"');
    await agent.must("handle_dialog", { accept });
  }
  expect(await site.waitForReports(3)).toEqual(['A"da', true, false]);
});

test("Browserbase is given its own folder for downloads, and a browser that is too old is released", async ({
  cloud,
  site,
}) => {
  const { provider, agent } = await cloud("browserbase");
  provider.product = "Chrome/139.0.7258.5";
  expect((await agent.call("navigate", { url: site.page("") })).text).toMatch(/Chromium 139.*needs 140/);
  expect(provider.running.size).toBe(0);

  provider.product = "Chrome/140.0.7339.80";
  await agent.must("navigate", { url: site.page("") });
  expect(provider.cdpTraffic).toContain('"downloadPath":"downloads"');
});

describe("private addresses", () => {
  test("open in a local browser within the session, and the provider never sees them", async ({ cloud, site }) => {
    const { provider, agent } = await cloud("firecrawl");
    const privateUrl = site.page(`<button onclick="report('inside')">Go</button>`, { path: "/payroll" });

    const local = await agent.must("navigate", { url: privateUrl.replace("a.test", "0x7f.1") });
    expect(provider.requests).toEqual([]);
    const remote = await agent.must("navigate", { url: site.page("<h1>News</h1>") });
    expect(remote.tabId).not.toBe(local.tabId);
    const steps = [{ name: "navigate", input: { url: privateUrl.replace("a.test", "localhost") } }];
    await agent.must("browser_batch", { actions: steps });
    await agent.click("Go");

    expect(await site.waitForReports()).toEqual(["inside"]);
    expect(await agent.tabs()).toHaveLength(2);
    expect(provider.cdpTraffic).toContain("a.test");
    expect(provider.cdpTraffic).not.toContain("payroll");

    const location = privateUrl.replace("a.test", "127.0.0.1").replace("payroll", "never");
    const redirect = site.route("/away", (response) => response.writeHead(302, { location }).end());
    expect((await agent.call("navigate", { url: redirect })).code).toBe("private_address");
    const named = await agent.call("navigate", { url: location.replace("127.0.0.1", "inside.test") });
    expect(named.code).toBe("private_address");
    expect(site.requests.map(({ path }) => path)).not.toContain("/never");
  });

  test("fail with routing off, unless they are allowed", async ({ cloud, site }) => {
    const url = site.page("<h1>Inside</h1>").replace("a.test", "127.0.0.1");
    const off = { HERMES_TABS_AUTO_LOCAL_FOR_PRIVATE_URLS: "false" };
    const strict = await cloud("firecrawl", off);
    const reply = await strict.agent.call("navigate", { url });
    expect(reply.text).toMatch(/^private_address: Blocked: URL targets a private or internal address/);
    expect(strict.provider.requests).toEqual([]);

    const open = await cloud("firecrawl", { ...off, HERMES_TABS_ALLOW_PRIVATE_URLS: "1" });
    expect((await open.agent.must("navigate", { url })).text).toContain("Inside");
    expect(open.provider.asked(/^POST/)).toMatchObject([{ ttl: 3_600, activityTtl: 300 }]);
  });
});
