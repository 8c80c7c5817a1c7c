// What the real browser does when one of the product's time limits runs out. The limits themselves are tested in
// engine/test, on a fake clock.
import { expect, saveShot, test, testBoth } from "../harness/index.ts";
import { answer, overlayIn, pressStop, showsFrame } from "../harness/person-acts.ts";
import { Picture } from "../media/picture.ts";

testBoth("a server that never answers holds up no other tab, and its own tab stays usable", async ({ agent, site }) => {
  const slow = await agent.open(site.page("<h1>Before</h1>"));
  const hanging = agent.call("navigate", { tabId: slow.tabId, url: site.route("/never", () => {}) });
  await site.waitForRequest("/never");
  expect((await agent.open(site.page("<h1>Other</h1>", { host: "b" }))).text).toContain("Other");
  expect((await hanging).text).toMatch(/^timeout: .*did not answer/);
  expect((await agent.must("read_page", { tabId: slow.tabId })).text).toContain("Before");
});

test("a batch pauses where the page goes on saving, unless its next step waits", async ({ agent, site }) => {
  const saving = `report('sent'); state.textContent = 'Saving…'; fetch('${site.route("/never", () => {})}', { method: 'POST' })`;
  const url = site.page(`<button onclick="${saving}">Save</button><p id=state></p>`);
  const save = { name: "computer", input: { action: "left_click", target: "Save" } };
  await agent.open(url);
  expect((await agent.must("browser_batch", { actions: [save, save] })).text).toMatch(/still saving.*from 2 on/);
  expect(site.reports()).toEqual(["sent"]);
  await agent.open(url);
  const wait = { name: "wait_for", input: { text: "Saving" } };
  expect((await agent.must("browser_batch", { actions: [save, wait] })).text).toContain("2. Found");
});

testBoth("a page whose script never ends can be reloaded", async ({ agent, site }) => {
  const freeze = "setTimeout(() => { report('frozen'); for (;;); }, 400)";
  await agent.open(
    site.page(
      `<script>report("loaded")</script><button onclick="out.append('.'); ${freeze}">Freeze</button><p id="out">`,
    ),
  );
  await agent.call("computer", { action: "left_click", selector: "button" });
  await site.waitForReports(2);
  expect((await agent.must("navigate", { url: "reload" })).text).toContain('button "Freeze"');
  expect(await site.waitForReports(3)).toEqual(["loaded", "frozen", "loaded"]);
});

test("text in a frame that hangs has not gone, and is said to be unread", async ({ agent, site }) => {
  site.route("/held", () => {});
  const hang = `const request = new XMLHttpRequest(); request.open("GET", "/held", false); request.send()`;
  const inner = site.page(`<p>Working</p><script>onmessage = () => { ${hang} }</script>`, { host: "b" });
  await agent.open(site.page(`<iframe src="${inner}"></iframe>`));
  await agent.must("wait_for", { text: "Working" });
  await agent.must("javascript", { text: "void setInterval(() => frames[0].postMessage(0, '*'), 100)" });
  await site.waitForRequest("/held");
  const reply = await agent.call("wait_for", { text_gone: "Working", timeout: 0 });
  expect(reply.text).toMatch(/^timeout: .*A frame does not respond/);
  const read = await agent.must("get_page_text", { query: "working" });
  expect(read.text).toMatch(/No passage that could be read.*a frame was not read: it is loading or not responding/s);
});

testBoth("a page that never finishes loading is shown as far as it has come", async ({ agent, site }) => {
  site.route("/stalls.js", () => {});
  const url = site.page(`<h1>Half</h1><script src="/stalls.js"></script>`);
  const { text, tabId } = await agent.must("navigate", { url });
  expect(text).toMatch(/\nloading.*\nh1 "Half"/);
  expect((await agent.must("navigate", { url: "data:text/html,<h1>Inline</h1>", tabId })).text).toContain("Inline");
});

testBoth("a script that never ends is ended, also after an await", async ({ agent, site }) => {
  await agent.open(site.page("<p>Text</p>"));
  for (const text of ["await new Promise((go) => setTimeout(go)); for (;;);", "for (;;);"]) {
    expect((await agent.call("javascript", { text })).text).toMatch(/^script_error: The script did not end/);
  }
  expect((await agent.must("javascript", { text: "1 + 1" })).text).toMatch(/\n2$/);
});

test("a press that a busy page hears late is a click all the same", async ({ agent, site }) => {
  const work = "for (const end = Date.now() + 3100; Date.now() < end; );";
  await agent.open(
    site.page(`<button id="slow" onpointerover="${work}" onclick="report(event.isTrusted && id)">Slow</button>`),
  );
  expect((await agent.click("Slow")).code).toBeUndefined();
  expect(await site.waitForReports(1)).toEqual(["slow"]);
});

test("a frame that hangs is left blank in a screenshot", async ({ agent, site }) => {
  const hang = `const request = new XMLHttpRequest(); request.open("GET", "/held", false); request.send()`;
  site.route("/held", () => {});
  const inner = site.page(`<body style="background:#f00"><script>onmessage = () => { ${hang} }</script>`, {
    host: "b",
  });
  await agent.open(site.page(`<body style="background:#0f0"><iframe src="${inner}"></iframe>`));
  // The script goes on after its reply, which would otherwise wait for the frame.
  await agent.must("javascript", { text: "void setInterval(() => frames[0].postMessage(0, '*'), 100)" });
  await site.waitForRequest("/held");
  const picture = new Picture(await agent.must("computer", { action: "screenshot" }));
  expect([picture.centreOf("red"), picture.centreOf("green") !== undefined]).toEqual([undefined, true]);
});

test("the frame lasts as long as a step, and then only Stop stays, in its place", async ({ agent, person, site }) => {
  const url = site.page("<h1>Shop</h1>");
  await agent.open(url);
  const page = await person.pageAt(url);
  expect((await agent.call("wait_for", { text: "Never", timeout: 7 })).code).toBe("timeout");
  const atWork = await overlayIn(page);
  expect(await showsFrame(page)).toBe(true);
  await expect.poll(() => showsFrame(page)).toBe(false);
  await saveShot(page, "small-stop");

  expect((await overlayIn(page))?.stop).toEqual(atWork?.stop);
  await pressStop(page);
  await expect.poll(() => agent.tabs()).toEqual([]);
});

test("ask_user says so where the browser has no screen, and leaves the tab with the person", async ({
  agent,
  site,
  person,
}) => {
  await agent.open(site.page("<h1>Sign in</h1>"));
  expect((await agent.must("ask_user", { message: "Please sign in." })).text).toContain("has no screen");
  expect((await agent.call("read_page")).code).toBe("tab_busy");
  await answer(person, "no");
});
