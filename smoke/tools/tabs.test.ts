import type { ServerResponse } from "node:http";
import { expect, freePort, test, testBoth } from "../harness/index.ts";

testBoth("navigate opens one tab, keeps to it, and goes back, forward and again", async ({ agent, site }) => {
  const one = site.page(`<title>One</title><nav><a href="#">Menu</a></nav><main><h1>First</h1></main>`, {
    path: "/one",
  });
  const two = site.page(`<title>Two</title><h1>Second</h1><iframe srcdoc="<button>Framed</button>"></iframe>`, {
    host: "b",
    path: "/two",
  });
  const first = await agent.must("navigate", { url: one });
  expect(first.text).toMatch(new RegExp(`^tab \\d+ "One" ${one}\nmain\n h1 "First"\nnavigation`));
  expect((await agent.call("navigate", { url: "back" })).code).toBe("navigation_failed");
  expect((await agent.must("navigate", { url: two })).tabId).toBe(first.tabId);
  expect((await agent.must("navigate", { url: "back" })).text).toContain('h1 "First"');
  expect((await agent.must("navigate", { url: "forward" })).text).toContain('button "Framed"');
  const loads = () => site.requests.filter(({ path }) => path === "/two").length;
  const before = loads();
  await agent.must("navigate", { url: "reload" });
  expect(loads()).toBe(before + 1);
  expect(await agent.tabs()).toMatchObject([{ tabId: first.tabId, owner: "agent", title: "Two", url: two }]);
});

testBoth("a reload does not send a form again", async ({ agent, site }) => {
  const answer = site.page("<h1>Ordered</h1>");
  await agent.open(site.page(`<form method="post" action="${answer}#done"><button>Order</button></form>`));
  await agent.click("Order");
  for (const _ of [1, 2]) await agent.must("navigate", { url: "reload" });
  const sent = site.requests.filter(({ path }) => answer.endsWith(path));
  expect(sent.map(({ method }) => method)).toEqual(["POST", "GET", "GET"]);
});

test("a target may name a part of a row's text, unless it has named another row in full", async ({ agent, site }) => {
  const row = (name: string): string =>
    `<tr><td>${name}<td><button onclick="report('${name}'); this.closest('tr').remove()">Delete</button>`;
  await agent.open(site.page(`<table>${["Ann Lee", "Ann", "Bob Roy"].map(row).join("")}</table>`));
  const remove = (name: string) => agent.call("computer", { action: "left_click", target: `Delete in row ${name}` });
  expect((await remove("Ann")).text).toMatch(/Clicked button "Delete" \[ref_\d+\]\.$/m);
  expect((await remove("Ann")).code).toBe("not_actionable");
  expect((await remove("Bob")).text).toMatch(/Clicked button "Delete" \[ref_\d+\] in "Bob Roy"\./);
  expect(await site.waitForReports(2)).toEqual(["Ann", "Bob Roy"]);
});

test("an address with an anchor shows that place first, and the rest of the page after it", async ({ agent, site }) => {
  const chapters = Array.from(
    { length: 90 },
    (_, n) => `<h2><a id="c${n}"></a>Chapter ${n}</h2><p>${"Text. ".repeat(20)}`,
  );
  const url = site.page(`<main>${chapters.join("")}</main>`);
  const headings = async (address: string) =>
    (await agent.must("navigate", { url: address })).text.match(/Chapter \d+/g);
  expect((await headings(`${url}#c60`))?.slice(0, 2)).toEqual(["Chapter 60", "Chapter 61"]);
  expect((await headings(`${url}#c88`))?.slice(0, 3)).toEqual(["Chapter 88", "Chapter 89", "Chapter 0"]);
});

testBoth("tabs are created, filtered and closed, and a closed one says so", async ({ agent, site }) => {
  expect((await agent.call("read_page")).code).toBe("not_shared");
  expect((await agent.must("tabs_context", { createIfEmpty: true })).json()).toHaveLength(1);
  const { tabId } = await agent.open(site.page("<title>Invoices</title>"));
  expect((await agent.must("tabs_context", { query: "invoice" })).json()).toMatchObject([{ tabId }]);
  await agent.must("tabs_close", { tabId });
  expect((await agent.call("read_page", { tabId })).code).toBe("tab_closed");
  expect(await agent.tabs()).toHaveLength(1);
});

testBoth("a page that fails or errs gets a true answer, and the tab still works", async ({ agent, site }) => {
  const refused = await agent.call("navigate", { url: `127.0.0.1:${await freePort()}` });
  expect(refused.text).toMatch(/^navigation_failed: .*ERR_CONNECTION_REFUSED/);
  const missing = await agent.must("navigate", { url: `${site.origin()}/missing` });
  expect(missing.text).toContain("HTTP 404");
  expect((await agent.call("navigate", { url: "not a url" })).code).toBe("invalid_input");
  expect(
    (await agent.must("navigate", { url: "data:text/html,<h1>Inline</h1>", tabId: missing.tabId })).text,
  ).toContain("Inline");
  expect((await agent.must("read_page", { tabId: missing.tabId })).text).toContain("Inline");
});

test("a server that takes its time holds up no other tab", async ({ agent, site }) => {
  const asked = new Promise<ServerResponse>((resolve) => site.route("/slow", resolve));
  const slow = agent.open(`${site.origin()}/slow`);
  const response = await asked;
  expect((await agent.open(site.page("<h1>Other</h1>", { host: "b" }))).text).toContain("Other");
  response.end("At last");
  expect((await slow).text).toContain("At last");
});

test("a click that navigates replies with the new page, through redirects of server and script", async ({
  agent,
  site,
}) => {
  const end = site.page("<title>End</title><h1>Arrived</h1>", { host: "b" });
  const hop = site.page(`<script>location.replace("${end}")</script>`);
  const start = site.route("/start", (response) => response.writeHead(302, { location: hop }).end());
  await agent.open(site.page(`<form action="${start}"><button>Go</button></form>`));
  expect((await agent.click("Go")).text).toMatch(/^tab \d+ "End" \S+\nClicked button "Go".*\nh1 "Arrived"$/);
});

test("a route without a load gives the new address and view", async ({ agent, site }) => {
  await agent.open(
    site.page(
      `<a href="/orders" onclick="history.pushState({}, '', href); view.textContent = 'Two orders'; return false">Orders</a><p id="view">Home</p>`,
    ),
  );
  expect((await agent.click("Orders")).text).toMatch(/^tab \d+ "" \S+\/orders\n.*\n[+~] "Two orders"/);
});

testBoth("a tab that a click opens is named, listed and usable", async ({ agent, site }) => {
  const other = site.page(`<button onclick="report(location.hostname)">Read</button>`, { host: "b" });
  const opener = await agent.open(site.page(`<a href="${other}" target="_blank">Invoice</a>`));
  const tabId = Number(/new tab (\d+)/.exec((await agent.click("Invoice")).text)?.[1]);
  expect(tabId).toBeGreaterThan(opener.tabId);
  await agent.must("wait_for", { tabId, text: "Read" });
  await agent.click("Read", { tabId });
  expect(await site.waitForReports(1)).toEqual(["b.test"]);
});

testBoth("dialogs while loading and on leaving are reported and answered", async ({ agent, site }) => {
  const page = await agent.open(
    site.page(
      `<script>report(confirm("Start?")); onbeforeunload = (event) => event.preventDefault()</script><button>Edit</button>`,
    ),
  );
  expect(page.text).toContain('confirm dialog "Start?"');
  await agent.must("handle_dialog", { accept: true });
  expect(await site.waitForReports(1)).toEqual([true]);
  await agent.must("wait_for", { text: "Edit" });
  await agent.click("Edit");
  const url = site.page("<h1>Next</h1>");
  expect((await agent.must("navigate", { url })).text).toContain("beforeunload dialog");
  await agent.must("handle_dialog", { accept: false });
  expect((await agent.must("read_page")).text).toContain("Edit");
  await agent.must("navigate", { url });
  expect((await agent.must("handle_dialog", { accept: true })).text).toContain('h1 "Next"');
});

test("a ref keeps its node, in any spelling, and never passes to another", async ({ agent, site }) => {
  const url =
    site.page(`<div id="list"><button onclick="report('kept')">Keep</button><button id="old" onclick="report('wrong')">Twin</button></div>
    <button onclick="list.prepend(Object.assign(old.cloneNode(true), { id: 'new' })); list.lastChild.remove()">Redraw</button>`);
  const page = await agent.open(url);
  await agent.click("Redraw");
  const press = (ref, tabId = page.tabId) => agent.call("computer", { action: "left_click", ref, tabId });
  expect((await press(page.ref("Twin"))).code).toBe("stale_ref");
  const number = page.ref("Keep").slice(4);
  for (const spelling of [`[ref_${number}]`, `@e${number}`, `[e${number}]`]) await press(spelling);
  const twin = await agent.open(url);
  expect((await press(page.ref("Keep"), twin.tabId)).text).toContain(`is in tab ${page.tabId}`);
  await agent.must("navigate", { url: "reload", tabId: page.tabId });
  expect((await press(page.ref("Keep"))).code).toBe("stale_ref");
  expect(await site.waitForReports(3)).toEqual(["kept", "kept", "kept"]);
});

test("a selector stands for a ref when it matches once, and lists its matches otherwise", async ({ agent, site }) => {
  await agent.open(
    site.page(`<button>One</button><button>Two</button><div id="host"></div>
    <script>host.attachShadow({ mode: "closed" }).innerHTML = '<a id="in" href="#" onclick="report(1)">In</a>'</script>`),
  );
  const press = (selector) => agent.call("computer", { action: "left_click", selector });
  expect((await press("button")).text).toMatch(/matches 2 elements.*\nbutton "One" \[ref_\d+\]\nbutton "Two"/);
  expect((await press("button[")).code).toBe("invalid_input");
  expect((await press("#none")).code).toBe("not_actionable");
  await press("#in");
  expect(await site.waitForReports(1)).toEqual([1]);
});

test("cursors give every line once, through frames and a text longer than a reply", async ({ agent, site }) => {
  const rows = (name) => Array.from({ length: 150 }, (_, index) => `<p>${name} ${index}</p>`).join("");
  const frame = site.page(rows("Inner"), { host: "b" });
  await agent.open(
    site.page(`${rows("Top")}<iframe src="${frame}"></iframe><pre>${'long "\n'.repeat(900)}</pre><p>End</p>`),
  );
  await agent.must("wait_for", { text: "Inner 149" });
  const lines = [];
  for (let cursor: string | undefined, first = true; first || cursor; first = false) {
    const { text } = await agent.must("read_page", { max_chars: 1000, cursor });
    expect(text.length).toBeLessThanOrEqual(1000);
    cursor = /^more: cursor=(\S+)$/m.exec(text)?.[1];
    lines.push(...text.split("\n").slice(1, cursor ? -1 : undefined));
  }
  const texts = lines.filter((line) => !line.startsWith("iframe")).map((line) => JSON.parse(line));
  const numbered = (name) => Array.from({ length: 150 }, (_, index) => `${name} ${index}`);
  expect(texts.slice(0, 300)).toEqual([...numbered("Top"), ...numbered("Inner")]);
  expect(texts.slice(300).join("")).toBe(`${'long "\n'.repeat(900).trim()}End`);
  expect((await agent.call("read_page", { cursor: "nonsense" })).code).toBe("invalid_input");
});

test.for([400, 3_100])("the cursors after an action give all of its %i new lines", async (count, { agent, site }) => {
  const rows = Array.from({ length: count }, (_, index) => `Row ${index}`);
  const html = rows.map((row) => `<p>${row}</p>`).join("");
  await agent.open(site.page(`<button onclick="list.innerHTML = '${html}'">Load</button><div id="list"></div>`));
  const cursorOf = (text) => /\nmore: cursor=(\S+)$/.exec(text)?.[1];
  let { text } = await agent.click("Load");
  expect(text.length).toBeLessThan(4_000);
  for (let cursor = cursorOf(text); cursor; cursor = cursorOf(text))
    text += `\n${(await agent.must("read_page", { cursor })).text}`;
  const parts = text.split("the whole page follows");
  expect(parts).toHaveLength(count > 3_000 ? 2 : 1);
  expect(parts.at(-1).match(/Row \d+/g)).toEqual(rows);
});

test("wait_for waits for text, its going, a state and an address, and says what it missed", async ({ agent, site }) => {
  let release = () => {};
  site.route("/gate", (response) => {
    release = () => response.end();
  });
  const page = await agent.open(
    site.page(`<p id="state">Working</p><p hidden>Never</p><button id="next" disabled>Next</button>
      <script>const image = new Image(); image.onerror = () => { state.innerHTML = 'All <a href="#">done</a> now'; next.disabled = false; location.hash = "ready" };
      image.src = "/gate"</script>`),
  );
  expect((await agent.call("wait_for", { text: "Never", timeout: 0.2 })).text).toMatch(
    /^timeout: Waited 0.2 s for "Never"/,
  );
  const waiting = agent.must("wait_for", { text: ["Failed", "all done now"], timeout: 30 });
  await site.waitForRequest("/gate");
  release();
  await waiting;
  await agent.must("wait_for", { text_gone: "Working", url: "#ready", ref: page.ref("Next"), state: "enabled" });
});

test("wait_for looks where a selector says, and does not find what the agent typed", async ({ agent, site }) => {
  await agent.open(
    site.page(`<input aria-label="Filter" value="Ada"><p>Bob</p><ul id="rows"><li>Cy</ul>
    <p>Unsaved</p><p style="opacity:0">Saved</p>`),
  );
  const wait = async (input) => (await agent.call("wait_for", { timeout: 0, ...input })).code;
  expect(await wait({ text: "Ada" })).toBe("timeout");
  expect(await wait({ text: "Bob", selector: "#rows" })).toBe("timeout");
  expect(await wait({ text: "Cy", selector: "#rows" })).toBeUndefined();
  expect(await wait({ selector: "#rows", state: "hidden" })).toBe("timeout");
  expect(await wait({ selector: "p, li", state: "visible" })).toBeUndefined();
  for (const input of [{ state: "hidden" }, { text_gone: "Bob" }])
    expect((await agent.must("wait_for", { selector: "#typo", ...input })).text).toContain("Nothing matches");
  expect(await wait({ text: "Saved" })).toBe("timeout");
  expect((await agent.call("wait_for", { text_gone: "unsaved", timeout: 0 })).text).toContain('Still shown: "Unsaved"');
});

test("a batch is validated first, runs in order and stops at a failure", async ({ agent, site }) => {
  const page = await agent.open(
    site.page(
      `<input aria-label="Name" id="who"><button onclick="report(who.value)">Send</button><button disabled>Off</button>`,
    ),
  );
  const fill = (value) => ({ name: "form_input", input: { ref: page.ref("Name"), value } });
  const press = (name) => ({ name: "computer", input: { action: "left_click", ref: page.ref(name) } });
  const invalid = await agent.call("browser_batch", {
    actions: [press("Send"), { name: "computer", input: { action: "fly" } }],
  });
  expect(invalid.text).toMatch(/^invalid_input: No step .* Step 2/);
  const failed = await agent.call("browser_batch", {
    actions: [fill("Ada"), press("Send"), press("Off"), press("Send")],
  });
  expect(failed.text).toMatch(/^not_actionable: .*\nThat was step 3 \(computer\)\. Steps 1 to 2 ran/);
  const done = await agent.must("browser_batch", {
    actions: JSON.stringify([fill("Bob"), press("Send")]),
    tabId: String(page.tabId),
  });
  expect(done.text).toMatch(/^tab \d+\n1\. Set .*\n2\. Clicked/s);
  expect(await site.waitForReports(2)).toEqual(["Ada", "Bob"]);
});

test("javascript works like a console line, whatever a script gives or throws", async ({ agent, site }) => {
  await agent.open(site.page("<p>Text</p><script>const inPage = 7</script>"));
  const run = async (text) => (await agent.call("javascript", { text })).text.replace(/^tab \d+\n/, "");
  expect(await run("const twice = await Promise.resolve(inPage * 2); ({ twice })")).toBe('{"twice":14}');
  expect(await run("return [document.querySelector('p'), new Set([1])]")).toBe('["<p>Text</p>",[1]]');
  expect(await run("Promise.resolve(undefined)")).toBe("undefined");
  expect(await run("const loop = {}; loop.self = loop; loop")).toBe('{"self":"[circular]"}');
  expect(await run("null.x")).toMatch(/^script_error: The script threw "TypeError/);
  expect(await run("{a: 1, b: 2}")).toBe('{"a":1,"b":2}');
  expect((await run("'x'.repeat(30e6)")).length).toBeLessThan(40_000);
  const [start, cursor] = (await run("'x'.repeat(50_000)")).split("\nmore: cursor=");
  const [, rest] = (await agent.must("javascript", { cursor })).text.split("\n");
  expect(JSON.parse(start + rest)).toHaveLength(50_000);
});
