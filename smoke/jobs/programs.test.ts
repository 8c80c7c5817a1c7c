import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { countTokens } from "gpt-tokenizer";
import { expect, type Site, scratchFolder, test, testBoth, testWith } from "../harness/index.ts";
import { answer, pressStop, question } from "../harness/person-acts.ts";
import { orders, servePagedOrders } from "./orders.ts";

const FORM = `<form><label>Order <input name="order"></label><label>Total <input name="total"></label><button>Save</button></form><p id="note"></p>
  <script>document.forms[0].onsubmit = async (event) => { event.preventDefault();
    const body = new URLSearchParams(new FormData(event.target)); await fetch("/save", { method: "POST", body });
    note.textContent = "Saved " + body.get("order"); event.target.reset(); }</script>`;
const ENTER = `await tools.form_input({ fields: [{ target: "Order", value: row.Order }, { target: "Total", value: row.Total }] });
  await tools.computer({ action: "left_click", target: "Save" });`;

function saved(site: Site): (string | null)[] {
  return site.requests.flatMap(({ path, body }) =>
    path === "/save" ? new URLSearchParams(String(body)).get("order") : [],
  );
}

testBoth("rows go from a table into a file and from there into a form, each once", async ({ agent, site }) => {
  await agent.open(servePagedOrders(site, 60));
  const reply = await agent.must("run_program", {
    code: `const { rows } = await tools.extract({ all: true });
      files.write("orders.csv", rows.slice(45));
      await tools.navigate({ url: "${site.page(FORM)}" });
      for (const row of files.rows("orders.csv")) { ${ENTER} }
      const { matches } = await tools.find({ query: "Save button" });
      console.log(matches[0].name, (await tools.javascript({ text: "1 + 1" })).value);
      return rows.length`,
  });
  expect(saved(site)).toEqual(
    orders(60)
      .slice(45)
      .map(({ Order }) => Order),
  );
  expect(reply.text).toMatch(/Ran 34 steps\.\nlog:\n"Save 2"\nreturned: 60\nsaved: /);
  expect(readFileSync(reply.savedPath, "utf8")).toMatch(
    /^\ufeffOrder,Customer,Total\r\nA-23,"Müller ""2""","-23,50"\r\n/,
  );
  expect(countTokens(reply.text)).toBeLessThan(400);
});

test.for(["form", "script"])(
  "a row that the site refuses in words stops the program, from a %s",
  async (sends, { agent, site }) => {
    const script = `onsubmit="event.preventDefault(); fetch(action, { method, body: new URLSearchParams(new FormData(this)) })
    .then((answer) => answer.text()).then((html) => { document.body.innerHTML = html; })"`;
    const form = `<form method="post" action="/save" ${sends === "script" ? script : ""}><label>Order <input name="order"></label>
    <label>Total <input name="total"></label><button>Save</button></form><p>Both fields are required.</p>`;
    site.route("/save", (response, { body }) => {
      const note = String(body).includes("order=B")
        ? '<ul class="errorlist"><li>That order already exists.</ul>'
        : "<p>Saved.";
      response.writeHead(200, { "content-type": "text/html" }).end(note + form);
    });
    await agent.open(site.page(form));
    const code = `files.write("${sends}.json", [..."ABC"].map((Order) => ({ Order, Total: "1" })));
    for (const row of files.rows("${sends}.json")) { ${ENTER} }`;
    expect((await agent.call("run_program", { code })).text).toMatch(
      /^value_rejected: .* in row 2: .*already exists.*Row 2 is unfinished/s,
    );
    expect(saved(site)).toEqual(["A", "B"]);
  },
);

test("a row that the server turns down stops the program there", async ({ agent, site }) => {
  site.route("/save", (response, { body }) => response.writeHead(String(body).includes("order=B") ? 500 : 200).end());
  await agent.open(site.page(FORM));
  const code = `files.write("abc.json", [..."ABC"].map((Order) => ({ Order, Total: "1" })));
    for (const row of files.rows("abc.json")) { ${ENTER} }`;
  expect((await agent.call("run_program", { code })).text).toMatch(/^result_unknown: Step 4 .* in row 2: .*HTTP 500/);
  expect(saved(site)).toEqual(["A", "B"]);
});

test("a failure names its line, its row and what was done, and a program can catch one", async ({
  agent,
  site,
  relay,
}) => {
  await agent.open(site.page(FORM));
  const failed = await agent.call("run_program", {
    code: `files.write("two.json", [{ to: "Save" }, { to: "#gone" }]);
      for (const { to } of files.rows("two.json"))
        await tools.computer({ action: "left_click", [to === "Save" ? "target" : "selector"]: to });`,
  });
  expect(failed.text).toMatch(/^not_actionable: Step 2 \(computer\) failed at line 3, in row 2: Nothing matches/);
  expect(failed.text).toMatch(/Done before it: 1 step \(1 computer\)/);
  expect(saved(site)).toHaveLength(1);
  const mine = () => relay.audit().filter(({ session }) => session === agent.options.session);
  await expect
    .poll(() => mine().map(({ tool }) => tool))
    .toEqual(["tabs_create", "computer", "computer", "run_program"]);

  const code =
    "try { await tools.computer({ action: 'left_click', ref: 'ref_999999' }) } catch (error) { return error.code }";
  expect((await agent.must("run_program", { code })).text).toMatch(/1 failed\.\nreturned: "stale_ref"/);
});

test.for([
  [
    "return [typeof fetch, typeof process, typeof require, (() => {}).constructor('return typeof process')()]",
    /returned: \[("undefined",?){4}\]/,
  ],
  ["await import('node:fs')", /^script_error/],
  ["await tools.replay_step({ key: 'Enter' })", /^invalid_input: .*There is no tool "replay_step"/],
  ["return files.rows('../tokens.json')", /^denied: files\.rows failed at line 1: .*leads outside/],
  ["\nlet x = ;", /^script_error: The program threw at line 2: "SyntaxError/],
  ["const all = []; for (;;) all.push(new Array(1e6).fill(1))", /^too_large: .*memory/],
  ["(function deeper() { deeper() })()", /^script_error: .*stack overflow/],
  ["[1].forEach(() => tools.tabs_context())", /^script_error: The program ended before its step/],
  ["await new Promise(() => {})", /^script_error: .*nothing will settle/],
] as const)("the sandbox answers %j", async ([code, expected], { agent }) => {
  expect((await agent.call("run_program", { code })).text).toMatch(expected);
});

test("an endless loop holds up no other call, and cancelling ends it", async ({ agent, connect, site }) => {
  await agent.open(site.page(FORM));
  const giveUp = new AbortController();
  const code = `await tools.computer({ action: "left_click", target: "Save" }); for (;;);`;
  let isOver = false;
  const looping = agent.call("run_program", { code }, giveUp.signal).finally(() => (isOver = true));
  await site.waitForRequest("/save");
  await (await connect()).open(site.page("<h1>Other</h1>"));
  expect(isOver).toBe(false);
  giveUp.abort();
  await expect(looping).rejects.toThrow();
});

test("Stop ends a program that catches every error, and the client hears its progress", async ({
  agent,
  site,
  share,
}) => {
  const { page } = await share(site.page(FORM));
  const code = `for (let n = 0; ; n++) { progress(n, 1000); try { await tools.computer({ action: "left_click", target: "Save" }) } catch {} }`;
  const notices: (string | undefined)[] = [];
  const running = agent.client.callTool({ name: "run_program", arguments: { code } }, undefined, {
    onprogress: ({ message }) => notices.push(message),
  });
  await expect.poll(() => notices.length).toBeGreaterThan(1);
  await pressStop(page);
  expect(JSON.stringify(await running)).toMatch(/stopped: .*Done before it/);
  const count = saved(site).length;
  await page.evaluate("fetch('/last')");
  expect(saved(site).length).toBeLessThanOrEqual(count + 1);
  expect(notices[0]).toMatch(/^\d+ of 1000 steps$/);
});

const uploads = scratchFolder();

testWith({ relay: { env: { HERMES_TABS_UPLOAD_ROOTS: uploads } } })(
  "a file of the person's is read only with their yes",
  async ({ agent, person }) => {
    writeFileSync(join(uploads, "people.csv"), "\ufeffStaff list\r\n\r\nName;Town\r\nAda;Köln\r\n");
    const ask = () => agent.call("run_program", { code: 'return files.rows("people.csv")' });
    const refused = ask();
    expect(await (await question(person)).evaluate("document.body.innerText")).toContain("people.csv");
    await answer(person, "no");
    expect((await refused).text).toMatch(/^denied: (?![\s\S]*Ada)/);
    const allowed = ask();
    await answer(person, "once");
    expect((await allowed).text).toContain('returned: [{"Name":"Ada","Town":"Köln"}]');
  },
);
