import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Relay, testsWith, until } from "../harness/index.ts";
import { answer, answered, askUser, waitForNoQuestion } from "../harness/person-acts.ts";
import { click, journalLines, openPanel, serveCustomers, serveShop, textsOf } from "./shop.ts";

const { test, testLocal, testBoth } = testsWith({ alone: true });

const MARKUP = `<img src=x onerror="document.title='ran'"></b>&amp;$&`;

async function storedEntries(
  relay: Relay,
  session: string | undefined,
): Promise<{ id: string; pictureBytes?: number }[]> {
  return ((await (await relay.admin("/admin/journal", { session })).json()) as { entries: [] }).entries;
}

/** Gives base64 of the picture of the agent's last step, once it has one. */
async function lastPicture(relay: Relay, session: string | undefined): Promise<string | undefined> {
  const { id } = await until("a picture", async () =>
    (await storedEntries(relay, session)).slice(-1).find((last) => last.pictureBytes),
  );
  const answer = await relay.admin("/admin/journal/pictures", { ids: [id] });
  return ((await answer.json()) as { pictures: Record<string, string> }).pictures[id];
}

testBoth("tells each step in words, with its writes and a picture", async ({ agent, relay, site }) => {
  const { session = "" } = agent.options;
  await agent.open(serveCustomers(site));
  await agent.must("computer", click("#delete2", MARKUP));
  await agent.must("navigate", { url: serveShop(site) });
  const fields = [
    { selector: "#name", value: "Ada" },
    { selector: "#town", value: "Bonn" },
  ];
  const actions = [
    { name: "form_input", input: { fields } },
    { name: "read_page", input: {} },
    { name: "computer", input: click("#order") },
  ];
  await agent.must("browser_batch", { actions });
  await lastPicture(relay, session);

  const lines = await journalLines(relay, "--session", session, "--since", "yesterday");
  expect(lines).toMatchObject([
    { did: "Opened “Customers”", origin: site.origin("b"), outcome: "ok", session, writes: [], change: false },
    {
      did: "Clicked “Delete” in “Grace Hopper · London”",
      writes: [{ method: "DELETE", path: "/api/customers/2", status: 204 }],
    },
    { did: "Opened “Checkout”", origin: site.origin("a") },
    { did: "Filled in “Name”, “Town”: “Name: Ada; Town: Bonn”", change: false },
    { did: "Read the page" },
    {
      did: "Clicked “Place order”",
      path: "/checkout",
      change: true,
      writes: [{ method: "POST", path: "/orders", status: 303 }],
    },
  ]);
  const file = join(relay.home, "new folder", "report.html");
  const [text] = await Promise.all([
    relay.cli(["journal", "--session", session, "--changes"]),
    relay.cli(["journal", "--session", session, "--html", file]),
  ]);
  expect(text.stdout.match(/^\* .*/gm)).toEqual([
    expect.stringContaining("Grace Hopper"),
    expect.stringContaining("Place order"),
  ]);
  const report = readFileSync(file, "utf8");
  expect(report).toContain("data:image/jpeg;base64,/9j/");
  expect(report).toContain("&#60;img src=x");
  expect(report).not.toContain("<img src=x");
});

test("gives a late write to its step, and none of the person's own", async ({ agent, relay, share, site }) => {
  const { page, tabId } = await share(
    site.page(`<button id=a onclick="later = () => fetch('/late', { method: 'PUT' })">Save</button>
      <button id=b onclick="fetch('/own', { method: 'POST' })">Mine</button>`),
  );
  site.route("/late", (response) => response.writeHead(500).end());
  await agent.must("computer", { ...click("#a"), tabId });
  await agent.must("read_page");
  await page.evaluate("later().then(() => {})");
  await until("the person's turn", async () => {
    await page.click("#b");
    return site.waitForRequest("/own");
  });

  const lines = await journalLines(relay, "--session", agent.options.session ?? "", "--changes");
  expect(lines).toMatchObject([{ did: "Clicked “Save”", writes: [{ method: "PUT", path: "/late", status: 500 }] }]);
});

test("holds no secret and nothing of a blocked site, and no agent can read it", async ({
  agent,
  person,
  relay,
  settings,
  site,
}) => {
  const { session } = agent.options;
  const token = "ghp_a1b2c3d4e5f6g7h8i9j0k1l2";
  const blocked = site.page("<title>Bank</title>", { host: "c", path: "/vault" });
  await settings({ blockedSites: ["c.test"] });
  const formWith = (code: string): string =>
    site.page(
      `<input id=code autocomplete=one-time-code value=${code} style="font-size:90px"><input id=key aria-label="API key">
      <input id=note aria-label=Note><button id=go onclick="fetch('/send/${token}?pw=hunter2', { method: 'POST' });
      fetch('${blocked}', { method: 'POST', mode: 'no-cors' })">Go</button>`,
      { host: "b" },
    );
  const pictures: unknown[] = [];
  for (const code of ["111111", "888888"]) {
    await agent.open(`${formWith(code)}?password=hunter2`);
    pictures.push(await lastPicture(relay, session));
  }
  expect(pictures[0]).toBe(pictures[1]);
  await agent.call("form_input", { selector: "#code", value: "hunter2" });
  await agent.must("form_input", { selector: "#key", value: "hunter2" });
  await agent.must("form_input", { selector: "#note", value: `plain words ${token}` });
  await agent.must("computer", click("#go"));
  await agent.call("navigate", { url: blocked, action_summary: "Open c.test" });

  const stored = JSON.stringify(await storedEntries(relay, session));
  expect(stored).not.toMatch(/hunter2|ghp_|c\.test|vault/);
  expect(stored).toMatch(/plain words •••.*\/send\/•••.*blocked_site/);
  await settings({ blockedSites: ["b.test"] });
  expect(JSON.stringify(await storedEntries(relay, session))).not.toMatch(/b\.test|plain words|pictureBytes/);
  const headers = { authorization: `Bearer ${relay.token}` };
  expect((await fetch(`${relay.url}/admin/journal`, { method: "POST", headers })).status).toBe(401);
  expect((await agent.call("navigate", { url: person.extensionUrl("dist/panel.html") })).code).toBe("restricted_url");
});

test("the panel takes answers, pauses and stops", async ({ agent, person, relay, settings, site }) => {
  const url = serveShop(site);
  await agent.open(url);
  await settings({ allowAll: "off", sites: { [site.origin()]: "ask" } });
  await answered(agent.call("computer", click("#order")), person, "no");
  const panel = await openPanel(person);

  const asking = agent.must("computer", click("#details"));
  await panel.locator(".question [value=always]").click();
  await asking;
  await waitForNoQuestion(person);
  const handOver = askUser(agent, { message: "Please pay" });
  await panel.waitForSelector(".question");
  await panel.bringToFront();
  await panel.locator(".question [value=once]").click();
  expect((await handOver).text).toContain("The user is done.");

  await panel.locator("[name=pause]").click();
  await panel.waitForSelector("[name=pause].primary");
  const held = agent.must("computer", click("#order"));
  await panel.waitForSelector(".entry ::-p-text(Trying to click)");
  expect(site.requests.filter(({ method }) => method === "POST")).toEqual([]);
  expect((await relay.cli(["status"])).stdout).toContain(", paused,");
  expect((await relay.cli(["doctor"])).stdout).toContain("Press Resume");
  await panel.keyboard.press("Enter");
  await held;
  expect((await relay.cli(["status"])).stdout).not.toContain("paused");
  await site.waitForRequest("/orders");

  await expect.poll(() => textsOf(panel, ".agent .tab")).toContainEqual(expect.stringContaining("Thank you"));
  await panel.keyboard.press("Tab");
  await panel.keyboard.press("Enter");
  await expect.poll(() => textsOf(panel, ".agent .tab")).toEqual([]);
  const lines = await journalLines(relay, "--session", agent.options.session ?? "");
  expect(lines.slice(1).map(({ did }) => did)).toEqual([
    "Asked to click “Place order”. You said no.",
    "Tried to click “Place order”. Not allowed.",
    "Asked to click “Details”. You allowed this site for good.",
    "Clicked “Details”",
    "Waited for you",
    "Asked to hand the tab to you. You pressed Done.",
    "Clicked “Place order”",
    "You pressed Stop",
  ]);
});

test("a deletion that the agent cancels is no change, and silence is no refusal", async ({
  agent,
  relay,
  settings,
  site,
}) => {
  await agent.open(site.page(`<button id="go" onclick="confirm('Sure?') && this.after('Gone')">Delete</button>`));
  for (const accept of [false, true]) {
    await agent.must("computer", click("#go"));
    await agent.must("handle_dialog", { accept });
  }
  await settings({ allowAll: "off", sites: { [site.origin()]: "ask" }, askTimeoutSeconds: 1 });
  await agent.call("computer", click("#go"));

  const lines = await journalLines(relay, "--session", agent.options.session ?? "");
  expect(lines.filter(({ did }) => did.includes("“Delete”"))).toMatchObject([
    { did: "Clicked “Delete”. Cancelled in the page's dialog.", change: false },
    { did: "Clicked “Delete”", change: true },
    { did: "Asked to click “Delete”. Nobody answered.", outcome: "unanswered" },
    { did: "Tried to click “Delete”. Nobody answered.", outcome: "unanswered" },
  ]);
});

test("Stop for all reaches an idle agent on any site, and Stop and Pause outlast the browser", async ({
  agent,
  person,
  relay,
  settings,
  site,
}) => {
  const [stoppedUrl, otherUrl] = [serveShop(site), serveShop(site, "b")];
  const order = (url: string) =>
    agent.call("browser_batch", {
      actions: [
        { name: "navigate", input: { url } },
        { name: "computer", input: click("#order") },
      ],
    });
  const orders = () => site.requests.filter(({ method }) => method === "POST").length;
  await agent.open(stoppedUrl);
  let panel = await openPanel(person);
  await panel.locator("[name=stop]").click();
  await expect.poll(() => textsOf(panel, ".agent .tab")).toEqual([]);

  const first = order(otherUrl);
  expect(await answer(person, "no")).toContain("You pressed Stop");
  expect([(await first).text, orders()]).toEqual([expect.stringContaining("The user pressed Stop after"), 0]);
  expect([(await order(otherUrl)).code, orders()]).toEqual([undefined, 1]);

  await panel.bringToFront();
  await panel.locator("[name=pause]").click();
  await panel.waitForSelector("[name=pause].primary");
  await person.restart();
  await relay.waitForBrowsers(1);
  await settings({ allowAll: "session" });
  panel = await openPanel(person);
  await panel.locator("[name=pause].primary").click();
  expect([(await answered(order(stoppedUrl), person, "no")).code, orders()]).toEqual(["denied", 1]);
});

test("the panel takes back a shared tab", async ({ agent, person, share, site }) => {
  await share(serveShop(site));
  const panel = await openPanel(person);
  expect(await agent.tabs()).toHaveLength(1);

  await panel.locator("::-p-aria(Withdraw Checkout)").click();

  await expect.poll(() => agent.tabs()).toEqual([]);
});

test("the bar in the page opens the side panel", async ({ agent, person, site }) => {
  const { tabId } = await agent.open(serveShop(site));
  await agent.must("tabs_switch", { tabId });
  const page = await person.pageAt(`${site.port}/checkout`);
  const session = await page.createCDPSession();
  await agent.must("read_page");
  const { nodes } = await session.send("Accessibility.getFullAXTree");
  const button = nodes.find(({ role, name }) => role?.value === "button" && name?.value === "Journal");
  const { model } = await session.send("DOM.getBoxModel", { backendNodeId: button?.backendDOMNodeId });
  const [x = 0, y = 0] = model.content;
  await page.mouse.click(x + 4, y + 4);

  const worker = await person.worker();
  await expect
    .poll(() => worker.evaluate("chrome.runtime.getContexts({ contextTypes: ['SIDE_PANEL'] })"))
    .toHaveLength(1);
});

test("outlasts the browser, is searched, keeps text as text, and is cleared", async ({
  connect,
  person,
  relay,
  site,
}) => {
  const agent = await connect({ session: `<b>${"long name ".repeat(9)}</b>` });
  await agent.open(serveCustomers(site));
  await agent.must("computer", click("#view1"));
  await agent.must("computer", click("#delete2", MARKUP));
  await person.restart();
  await relay.waitForBrowsers(1);
  const panel = await openPanel(person, 280);
  const newest = (): Promise<string[]> => textsOf(panel, ".task:first-child .entry");

  expect(await newest()).toHaveLength(3);
  await panel.focus("[name=changes]");
  await panel.keyboard.press("Space");
  await expect
    .poll(newest)
    .toEqual([expect.stringMatching(/Delete.*Grace Hopper.*Delete sent to \/api\/customers\/2 accepted/)]);
  expect((await newest())[0]).toContain(MARKUP);
  expect(await panel.evaluate("document.documentElement.scrollWidth <= innerWidth && document.title")).toBe(
    "Hermes Tabs",
  );
  await panel.keyboard.press("Space");
  await panel.keyboard.press("Tab");
  await panel.keyboard.type("LOVELACE view");
  await expect.poll(() => textsOf(panel, ".entry")).toEqual([expect.stringContaining("Clicked “View”")]);

  await panel.locator("[name=clear]").click();
  await panel.locator("[name=confirm]").click();
  await panel.waitForSelector("::-p-text(You cleared the journal)");
  expect(await relay.cli(["journal", "--json"])).toMatchObject({
    stdout: "",
    stderr: expect.stringContaining("You cleared"),
  });
});

testLocal("a hosted backend's journal is read with the relay stopped, too", async ({ agent, relay, site }) => {
  const { session = "" } = agent.options;
  await agent.open(serveShop(site));
  await relay.stop();
  const lines = await journalLines(relay, "--session", session);
  await relay.run();

  expect(lines).toMatchObject([{ did: "Opened “Checkout”" }]);
  expect(await journalLines(relay, "--session", session)).toEqual(lines);
});
