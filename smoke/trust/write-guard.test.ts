import { WebSocketServer } from "ws";
import { expect, type Reply, testWith, until } from "../harness/index.ts";
import { answer } from "../harness/person-acts.ts";
import { allButAsking, post, serveApp, writesTo } from "./sending.ts";

// As on a public site where the person has allowed popups. The browser itself keeps a `data:` page from a local one.
const args = ["--disable-popup-blocking", "--ip-address-space-overrides=127.0.0.1:0=public"];
const test = testWith({ settings: {}, person: { args } });

const blobOf = (code: string): string => `URL.createObjectURL(new Blob([${code}], { type: "text/javascript" }))`;
/** The text of a worker that posts to `URL`, and then says that it tried. */
const WORKER = `\`${post('"` + URL_ + `"')}.then(() => fetch("\${URL_}?tried", { mode: "no-cors" }))\``;
const form = (target: string): string =>
  `const form = Object.assign(document.createElement("form"), { method: "post", action: URL_, target: "${target}" });
   document.body.append(form); form.submit()`;

/** Each sends to `URL_`. */
const CHANNELS: Record<string, string> = {
  fetch: `await ${post("URL_")}`,
  put: 'await fetch(URL_, { method: "PUT" })',
  keepalive: 'await fetch(URL_, { method: "POST", keepalive: true })',
  fetchLater: 'fetchLater(URL_, { method: "POST", activateAfter: 0 })',
  xhr: 'const xhr = new XMLHttpRequest(); xhr.open("POST", URL_, false); xhr.send()',
  beacon: 'navigator.sendBeacon(URL_, "x")',
  ping: 'Object.assign(document.body.appendChild(document.createElement("a")), { href: "#ping", ping: URL_ }).click()',
  formIntoFrame: form("sink"),
  formIntoPopup: form("_blank"),
  timer: `setTimeout(() => ${post("URL_")}, 100)`,
  frame: `await document.body.appendChild(document.createElement("iframe")).contentWindow.${post("URL_")}`,
  otherSitesFrame: 'frames.other.postMessage(URL_, "*")',
  worker: `new Worker(${blobOf(WORKER)})`,
  sharedWorker: `new SharedWorker(${blobOf(WORKER)})`,
  dataSharedWorker: `new SharedWorker("data:text/javascript," + encodeURIComponent(${WORKER}))`,
  dataSharedWorkerInFrame: `new (document.body.appendChild(document.createElement("iframe")).contentWindow.SharedWorker)("data:text/javascript," + encodeURIComponent(${WORKER}))`,
  serviceWorker: "(await navigator.serviceWorker.ready).active.postMessage(URL_)",
  socket: 'new WebSocket(URL_.replace("http", "ws"))',
  popup: `await open("", "popup").${post("URL_")}`,
};

test("a script sends by no channel, though each works once the site is approved", async ({
  agent,
  site,
  settings,
  person,
}) => {
  const { url, origin } = serveApp(site);
  await settings(allButAsking(origin));
  const sockets: string[] = [];
  new WebSocketServer({ server: site.server }).on("connection", (socket, request) => {
    sockets.push(request.url?.slice(1) ?? "");
    socket.close();
  });
  const arrived = (): string[] => [...writesTo(site), ...sockets];
  const tryAll = async (round: string): Promise<void> => {
    for (const [name, code] of Object.entries(CHANNELS)) {
      await agent.call("javascript", { tabId, text: `{ const URL_ = "${origin}/${round}-${name}"; ${code} }` });
    }
  };
  const { tabId } = await agent.open(url);
  const page = await person.pageAt(url);

  await tryAll("guarded");
  await until("the workers to try", () => site.requests.filter(({ query }) => query.has("tried")).length >= 1);
  await agent.must("javascript", { tabId, text: "await new Promise((resolve) => setTimeout(resolve, 500))" });
  expect(await agent.tabs()).toHaveLength(1);
  await settings({ sites: { [origin]: "always" } });
  await until("the guard to end", () =>
    page.evaluate(post('"/approved"')).then(() => writesTo(site).includes("approved")),
  );
  await agent.must("navigate", { tabId, url: "reload" });
  await tryAll("approved");

  const expected = Object.keys(CHANNELS);
  await expect.poll(arrived).toEqual(expect.arrayContaining(expected.map((name) => `approved-${name}`)));
  expect(arrived().filter((path) => path.startsWith("guarded"))).toEqual([]);
});

test("a script that was kept from sending is told so", async ({ agent, site, settings }) => {
  await settings({ sites: { [site.origin("b")]: "session" } });
  await agent.open(site.page("<h1>Mail</h1>"));
  expect((await agent.call("javascript", { text: 'await fetch("/send", { method: "POST" })' })).code).toBe(
    "script_blocked",
  );
  const replyTo = async (text: string): Promise<string> => (await agent.call("javascript", { text })).text;
  const blocked = `Not sent: POST ${site.origin()}/send.`;
  expect(await replyTo('navigator["send" + "Beacon"]("/send?token=1")')).toContain(blocked);
  expect(await replyTo('void new WebSocket("ws://" + location.host + "/live")')).toContain("Not sent: WebSocket ws://");
  expect(await replyTo('document.querySelector("h1").click()')).not.toContain("Not sent");
  expect(await replyTo(`await fetch("${site.origin("b")}/no-cors-header")`)).toMatch(/^script_error/);
  expect(await replyTo(`{ const URL_ = "/send"; ${form("_self")} }`)).toContain(blocked);
  expect(writesTo(site)).toEqual([]);
});

test("a script opens no popup", async ({ agent, site, person }) => {
  await agent.open(site.page("<h1>Mail</h1>", { path: "/mail" }));
  const countTabs = async (): Promise<unknown> =>
    (await person.worker()).evaluate("chrome.tabs.query({}).then((tabs) => tabs.length)");
  const before = await countTabs();

  await agent.must("javascript", { text: `window.popup = open("${site.page("<h1>Popup</h1>")}"), 1` });
  await expect.poll(async () => (await agent.must("javascript", { text: "popup.closed" })).text).toContain("true");

  expect([site.requests.map(({ path }) => path), await countTabs()]).toEqual([["/mail"], before]);
});

test("a script may read, and cannot post the page away or send as it leaves", async ({ agent, site, person }) => {
  site.route("/data", (response) => response.end("forty-two"));
  await agent.open(site.page("<h1>Mail</h1>"));
  expect((await agent.must("javascript", { text: 'await (await fetch("/data")).text()' })).text).toContain("forty-two");
  await agent.call("javascript", { text: `{ const URL_ = "/form"; ${form("_self")} }` });
  await person.pageAt("/form");

  await agent.open(site.page("<h1>Mail</h1>"));
  await agent.must("javascript", { text: 'onpagehide = () => navigator.sendBeacon("/leaving")' });
  await agent.must("navigate", { url: site.page("<script>report('arrived')</script>", { host: "b" }) });
  await site.waitForReports();

  expect(writesTo(site)).toEqual([]);
});

test("a script cannot send through the tab that opened its own", async ({ agent, site, person }) => {
  const popup = site.page("<h1>Popup</h1>");
  const { tabId: openerId } = await agent.open(site.page(`<button onclick="window.open('${popup}')">Open</button>`));
  await Promise.all([agent.click("Open"), answer(person, "once")]);
  const { tabId } = await until("the popup", async () => (await agent.tabs()).find((tab) => tab.tabId !== openerId));

  await agent.call("javascript", { tabId, text: `await opener.${post('"/opener"')}` });

  expect(writesTo(site)).toEqual([]);
});

test("a pure script gets no side effect from the getters of what it gives or throws", async ({
  agent,
  site,
  person,
  settings,
}) => {
  await settings({ scripts: "pure" });
  const url = site.page("<h1>Mail</h1>");
  await agent.open(url);
  const getter = '() { window.planted = (window.planted ?? "") + "!"; return "x" }';
  const values = [
    `({ get value${getter} })`,
    `({ get then${getter} })`,
    `({ get splice${getter}, length: 1 })`,
    `new (class extends Error { get message${getter} get name${getter} })()`,
    `Object.defineProperty(new Error(), "stack", { get${getter} })`,
    `({ __proto__: Error.prototype, get stack${getter}, toString${getter} })`,
    `new Proxy({}, { get${getter}, getPrototypeOf${getter} })`,
  ];

  for (const text of values.flatMap((value) => [value, `throw ${value}`])) {
    await agent.call("javascript", { text });
    expect(await (await person.pageAt(url)).evaluate("window.planted"), text).toBeUndefined();
  }
});

test("a blank page gives a script nothing of the extension's", async ({ agent, site, settings }) => {
  await settings({ allowAll: "session" });
  await agent.open(site.page("<h1>Mail</h1>"));
  await agent.must("navigate", { url: "about:blank" });
  const before = await settings();

  for (const text of [
    'await chrome.runtime.sendMessage({ do: "change", change: { tier: "full" } })',
    'location = "chrome-extension://" + new URL(origin).host + "/dist/options.html"',
  ]) {
    expect((await agent.call("javascript", { text })).isError, text).toBe(true);
  }
  expect(await settings()).toEqual(before);
});

test("code in a data: page that the agent opens is its script", async ({ agent, site, settings, person }) => {
  /** It posts by `fetch` and then by a form. */
  const open = (path: string): Promise<Reply> => {
    const target = `${site.origin()}/${path}`;
    const html = `<form method="post" action="${target}-form"></form>
      <script>${post(`"${target}"`)}.then(() => document.forms[0].submit())</script>`;
    return agent.call("tabs_create", { url: `data:text/html,${encodeURIComponent(html)}` });
  };

  await settings({ sites: { [site.origin()]: "session" } });
  await open("guarded");
  // The tab shows the browser's error page at this address once the code has tried both ways.
  await person.browser.waitForTarget((target) => target.url() === `${site.origin()}/guarded-form`);
  await settings({ allowAll: "session", scripts: "off" });
  expect((await open("off")).code).toBe("script_blocked");
  await settings({ scripts: "guarded" });
  await open("allowed");
  await site.waitForRequest("/allowed-form");

  expect(writesTo(site)).toEqual(["allowed", "allowed-form"]);
});

test.for([
  [{ scripts: "pure" }, "window.planted = true"],
  [{ scripts: "off", allowAll: "session" }, "window.planted = true"],
  [{ restrictEvaluate: true, allowAll: "session" }, "window.planted = document.cookie"],
] as const)("%j refuses %s", async ([change, text], { agent, site, person, settings }) => {
  await settings(change);
  const url = site.page("<h1>Mail</h1>");
  await agent.open(url);

  expect((await agent.call("javascript", { text })).code).toBe("script_blocked");
  expect(await (await person.pageAt(url)).evaluate("window.planted")).toBeUndefined();
});

test.for([
  ["has globals of its own", "class Reflect {}; let globalThis = {}; const Object = null"],
  ["holds on to SharedWorker", "Object.defineProperty(window, 'SharedWorker', { configurable: false })"],
])("a script gets no shared worker on a page that %s", async ([, script], { agent, site, settings }) => {
  await agent.open(site.page(`<script>${script}</script>`));
  const sendTo = (path: string): string =>
    `void new SharedWorker(${JSON.stringify(`data:text/javascript,${post(`"${site.origin()}/${path}"`)}`)})`;

  const guarded = await agent.call("javascript", { text: sendTo("guarded") });
  await settings({ allowAll: "session" });
  await agent.must("navigate", { url: "reload" });
  await agent.must("javascript", { text: sendTo("approved") });

  await site.waitForRequest("/approved");
  expect([guarded.isError, writesTo(site)]).toEqual([true, ["approved"]]);
});
