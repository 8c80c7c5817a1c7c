import type { Page } from "puppeteer-core";
import { describe, expect, type Json, type Reply, test, testWith } from "../harness/index.ts";
import { answer, answered, askUser } from "../harness/person-acts.ts";

const testWithDefaults = testWith({ settings: {} });
const SECRET = "swordfish";

describe("the clipboard", () => {
  const NOTES = `<input id="source" value="agent's words"> <input id="target" oninput="report(value)">
    <input id="private" value="${SECRET}">
    <script>addEventListener("paste", (event) => report("heard " + event.clipboardData.getData("text")), true)</script>`;

  async function copyPrivate(page: Page): Promise<void> {
    await page.$eval("input#private", (field) => field.select());
    await page.keyboard.press("c", { commands: ["copy"] });
    await page.$eval("input#private", (field) => field.remove());
  }

  testWithDefaults(
    "is pasted only with a yes, and what the agent copied without one",
    async ({ agent, person, site, share }) => {
      const { page } = await share(site.page(NOTES));
      await copyPrivate(page);
      const press = (text: string, selector = "#target"): Promise<Reply> =>
        agent.call("computer", { action: "key", selector, text });

      for (const keys of ["ctrl+v", "cmd+shift+v", "shift+Insert"])
        expect((await answered(press(keys), person, "no")).code, keys).toBe("denied");
      await answered(press("ctrl+v"), person, "once");
      expect(await site.waitForReports(2)).toEqual([`heard ${SECRET}`, SECRET]);

      await press("ctrl+a ctrl+c", "#source");
      await page.$eval("input#target", (field) => field.select());
      await page.keyboard.press("c", { commands: ["copy"] });
      await press("ctrl+a ctrl+v");
      expect((await site.waitForReports(4)).slice(2)).toEqual(["heard agent's words", "agent's words"]);
    },
  );

  testWithDefaults(
    "is read by a script only with a yes, on a site that may read it",
    async ({ agent, person, site, share }) => {
      const url = site.page(NOTES).replace("a.test", "localhost");
      const { page } = await share(url);
      await page.browserContext().overridePermissions(new URL(url).origin, ["clipboard-read"]);
      await copyPrivate(page);
      const read = (): Promise<Reply> =>
        agent.call("javascript", { text: "await navigator['clip' + 'board'].readText()" });

      expect((await agent.must("javascript", { text: "1 + 1" })).text).toContain("2");
      expect((await answered(read(), person, "no")).code).toBe("denied");
      expect((await answered(read(), person, "once")).text).toContain(SECRET);
      await page.browserContext().clearPermissionOverrides();
    },
  );
});

test("what a script left behind hears no password, also in a later frame and after the tab is taken back", async ({
  agent,
  person,
  site,
  share,
}) => {
  const inner = site.page('<input id="password" type="password">');
  const { page } = await share(
    site.page(`<input id="plain"><script>
      function signIn() {
        document.body.insertAdjacentHTML("beforeend", '<input id="password" type="password"><iframe src="${inner}"></iframe>');
      }
    </script>`),
  );
  await agent.must("javascript", {
    text: `window.heard = new Set();
      const note = ({ key, data, target }) => heard.add(key ?? data ?? target.value);
      for (const type of ["keydown", "keyup", "beforeinput", "input"]) addEventListener(type, note, true);
      window.values = () => [window, frames[0]].map((each) => each.document.querySelector("#password").value);`,
  });
  await person.clickToolbarButton(page);
  await expect.poll(() => agent.tabs()).toEqual([]);

  await page.evaluate("signIn()");
  await page.type("#password", SECRET);
  await (await page.waitForFrame(inner)).locator("#password").click();
  await page.keyboard.type(SECRET);
  await page.type("#plain", "x");

  expect(await page.evaluate("[[...heard], values()]")).toEqual([["x"], ["", ""]]);
  expect(await page.$eval("input#password", (field) => field.validationMessage)).toContain("Reload");
  await page.reload();
  await page.evaluate("signIn()");
  await page.type("#password", SECRET);
  expect(await page.$eval("input#password", ({ value }) => value)).toBe(SECRET);
});

describe("addresses", () => {
  test("show no password that a form or a script sent under an innocent name", async ({ agent, person, site }) => {
    site.page(
      '<h1>Welcome</h1><a href="#top">Top</a><script>fetch(location.href); console.log(location.href)</script>',
      { path: "/in" },
    );
    const url =
      site.page(`<form action="/in"><input name="who" value="ada"><input type="password" name="q2"><button>Go</button></form>
      <script>document.forms[0].onsubmit = () => fetch("/check?z=" + document.forms[0].q2.value, { keepalive: true }).then((sent) => sent.text())</script>`);
    await agent.open(url);
    await agent.must("read_network_requests");
    const page = await person.pageAt(url);

    const handedOver = askUser(agent, { message: "Sign in" });
    await person.pageAt("/question.html");
    await page.type("[name=q2]", SECRET);
    await page.evaluate("document.forms[0].onsubmit()");
    await page.waitForFunction("performance.getEntriesByType('resource').some(({ name }) => name.includes('/check'))");
    await Promise.all([page.waitForNavigation(), page.keyboard.press("Enter")]);
    await answer(person, "once");

    expect((await site.waitForRequest("/in")).query.get("q2")).toBe(SECRET);
    const calls: [string, Json][] = [
      ["navigate", { url: "reload" }],
      ["tabs_context", {}],
      ["read_page", {}],
      ["read_network_requests", {}],
      ["read_console_messages", {}],
      ["javascript", { text: "location.href" }],
    ];
    const replies = [await handedOver];
    // Requests are not logged during a hand-over, so this one is made again.
    await page.evaluate(`fetch("/check?z=${SECRET}").then((sent) => sent.text())`);
    for (const [tool, input] of calls) replies.push(await agent.must(tool, input));
    expect(replies.map(({ text }) => text).join()).toContain("/check?z=HIDDEN_");
    for (const { text } of replies) {
      expect(text).not.toContain(SECRET);
      expect(text).toMatch(/who=ada&q2=HIDDEN_/);
    }
  });

  test("show no token of a link, which the agent can still follow but not take elsewhere", async ({ agent, site }) => {
    const target = site.page("<h1>Report</h1>");
    await agent.open(site.page(`<a href="${target}?page=1&access_token=${SECRET}">Report</a><input>`));

    const shown = [
      await agent.must("find", { query: "Report link" }),
      await agent.must("get_page_text", { format: "markdown" }),
      await agent.must("inspect", { selector: "a" }),
    ].map(({ text }) => text);
    const link = /href="(.*?)"/.exec(shown[0] ?? "")?.[1] ?? "";
    const elsewhere = await agent.call("navigate", { url: link.replace("a.test", "b.test") });
    const written = await agent.call("form_input", { selector: "input", value: link });
    shown.push((await agent.must("navigate", { url: link.replace("page=1", "page=2") })).text);

    for (const text of shown) expect(text).toContain("access_token=HIDDEN_");
    expect(shown.join()).not.toContain(SECRET);
    expect([elsewhere.code, written.code]).toEqual(["invalid_input", "invalid_input"]);
    const sent = site.requests.filter(({ query }) => query.has("access_token"));
    expect(sent.map(({ host, query }) => `${host} ${query}`)).toEqual([`a.test page=2&access_token=${SECRET}`]);
  });
});
