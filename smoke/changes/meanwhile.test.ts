import { expect, test, testBoth } from "../harness/index.ts";
import { answer, askUser, question } from "../harness/person-acts.ts";
import { holdBack, LATER } from "./later.ts";

test("what follows a reply is told once in the next, whatever its tool", async ({ agent, site }) => {
  const [go, save] = [holdBack(site, "/go"), holdBack(site, "/save")];
  const next = site.page("<h1>Next</h1>");
  await agent.open(
    site.page(`<button onclick="fetch('/save', { method: 'POST' }).then(() => report('failed'))">Save</button>
      <p id="panel">Edit the valve</p><p id="toast"></p>${LATER}<script>
        later([
          () => { panel.textContent = "Closed"; },
          async () => { toast.textContent = "Mailbox full"; await new Promise((done) => setTimeout(done, 1100)); toast.textContent = ""; },
          () => { location = "${next}"; },
        ]);
      </script>`),
  );
  expect((await agent.click("Save")).text).toMatch(/request still running: POST \S+\/save/);
  await save.answer(503);
  await go.answer();
  await site.waitForReports(2);
  const found = await agent.must("find", { query: "Save" });
  expect(found.text).toMatch(/\nMeanwhile:\n request failed: POST \S+\/save 503\n ~ "Closed" was "Edit the valve"\n/);

  await go.answer();
  await site.waitForReports(3);
  const read = await agent.must("read_page");
  expect(read.text).toMatch(/\nMeanwhile:\n came and went: "Mailbox full"\nbutton/);
  expect((await agent.must("find", { query: "Save" })).text).not.toContain("Meanwhile");

  site.route(new URL(next).pathname, (response) =>
    response.writeHead(200, { "content-type": "text/html" }).end(`<img src="/arrived">`),
  );
  await go.answer();
  await site.waitForRequest("/arrived");
  const stale = await agent.call("computer", { action: "left_click", ref: read.ref("Save") });
  expect(stale.text).toMatch(/^stale_ref: The tab has been led to another page .*\ntab \d+ .*\/page-\d+$/);
});

test("a batch does not go on to the next record while the page is still saving the last", async ({ agent, site }) => {
  // Longer than a placeholder alone is waited out.
  const saved = site.route("/save", (response) => setTimeout(() => response.end(), 3_200));
  await agent.open(
    site.page(`<h1 id=customer>1</h1><button onclick="save()">Save</button><p id=state></p><script>
      async function save() {
        report(customer.textContent);
        state.textContent = "Saving…";
        await fetch("${saved}", { method: "POST" });
        customer.textContent++;
        state.textContent = "";
      }</script>`),
  );
  const save = { name: "computer", input: { action: "left_click", target: "Save" } };
  await agent.must("browser_batch", { actions: [save, save] });
  expect(await site.waitForReports(2)).toEqual(["1", "2"]);
});

test("a late change is not taken for part of the page that follows", async ({ agent, site }) => {
  const go = holdBack(site, "/go");
  await agent.open(site.page(`<p id="said"></p>${LATER}<script>later([() => said.append("Not saved")])</script>`));
  await go.answer();
  await site.waitForReports();
  const { text } = await agent.must("navigate", { url: site.page("<h1>Next</h1>") });
  expect(text).toMatch(/Meanwhile:\n on the page before:\n \+ "Not saved"\nh1 "Next"/);
});

test("nothing is told of a frame that has been blocked since, or of a hand-over", async ({
  agent,
  site,
  settings,
  person,
}) => {
  const go = holdBack(site, "/go");
  const inner = site.page(
    `<p id="out">Inner</p>${LATER}<script>later(["One", "Two"].map((text) => () => { out.textContent = text; }))</script>`,
    { host: "b" },
  );
  const url = site.page(`<button>Idle</button><p id="out"></p><iframe src="${inner}"></iframe>`);
  await agent.open(url);
  await agent.click("Idle");
  await go.answer();
  await site.waitForReports(1);
  await expect.poll(async () => (await agent.must("find", { query: "Idle" })).text).toContain('~ "One"');
  await go.answer();
  await site.waitForReports(2);
  await settings({ blockedSites: ["b.test"] });
  expect((await agent.must("find", { query: "Idle" })).text).not.toContain("Meanwhile");

  const asking = askUser(agent, { message: "Sign in" });
  await question(person);
  const page = await person.pageAt(url);
  await page.evaluate(`fetch("/private", { method: "POST" }); out.textContent = "Code 4711";
    new Promise((done) => setTimeout(done, 300)).then(() => { out.textContent = ""; })`);
  await answer(person, "once");
  expect((await asking).text + (await agent.must("find", { query: "Idle" })).text).not.toMatch(/4711|Meanwhile/);
});

testBoth(
  "a slow frame and a slow download are told as begun, and again when they are there",
  async ({ agent, site }) => {
    const [orders, file] = [holdBack(site, "/orders"), holdBack(site, "/minutes.txt")];
    await agent.open(
      site.page(`<a href="${site.origin("b")}/orders" target="work">Orders</a><iframe name="work" srcdoc="Welcome"></iframe>
      <a href="/minutes.txt" download="minutes.txt">Minutes</a>`),
    );
    const nextReply = async (): Promise<string> => (await agent.must("find", { query: "Orders" })).text;
    expect((await agent.click("Minutes")).text).toContain('download "minutes.txt" has not begun');
    expect((await agent.must("downloads")).text).toContain('download "minutes.txt" has not begun');
    await file.answer();
    await expect.poll(nextReply).toContain('Meanwhile:\n download "minutes.txt"\n');
    expect((await agent.must("downloads")).text).not.toContain("has not begun");

    const withAlt = await agent.must("computer", { action: "left_click", selector: "[target]", modifiers: "alt" });
    expect(withAlt.text).toMatch(/download \S+\/orders has not begun/);
    await orders.answer();
    await expect.poll(nextReply).toContain('download "orders');

    expect((await agent.click("Orders")).text).toContain(`iframe ${site.origin("b")} is still loading`);
    await orders.answer();
    await expect.poll(nextReply).toContain(`iframe ${site.origin("b")} loaded a new page`);
  },
);

test("a click that shows nothing says what it sent, or that nothing changed", async ({ agent, site }) => {
  await agent.open(
    site.page(`<button onclick="fetch('/like', { method: 'POST' })">Like</button><button onclick="document.title = 'Read'">Mark</button>
      <div style="height:3000px"></div><button>Idle</button>`),
  );
  expect((await agent.click("Like")).text).toMatch(
    /\nrequest answered: POST \S+\/like 200\nThe page shows nothing new yet\.$/,
  );
  expect((await agent.click("Mark")).text).toMatch(/^tab \d+ "Read" .*\nClicked [^\n]+$/);
  expect((await agent.click("Idle")).text).toMatch(/^tab \d+\nClicked [^\n]+\nNothing changed yet\.$/);
});
