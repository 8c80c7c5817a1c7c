import { expect, test, testBoth, until } from "../harness/index.ts";
import { answer, askUser, question } from "../harness/person-acts.ts";

const OPENER = `<button onclick="window.popup = window.open('/popup')">Open</button>`;
const PEEK = "popup.document.querySelector('input').value";

function popupIdIn({ text }: { text: string }): number {
  return Number(/new tab (\d+)/.exec(text)?.[1]);
}

testBoth("no script runs beside a popup whose password field holds a value", async ({ agent, site }) => {
  site.page(`<input type="password" value="larch-7731"><script>report("filled")</script>`, { path: "/popup" });
  const { tabId } = await agent.open(site.page(OPENER));
  const popupId = popupIdIn(await agent.click("Open"));
  await site.waitForReports();

  const refused = await agent.call("javascript", { tabId, text: `report(${PEEK})` });
  await agent.must("tabs_close", { tabId: popupId });
  await agent.must("javascript", { tabId, text: "report('alone again')" });

  expect(refused.code).toBe("password_field");
  expect(await site.waitForReports(2)).toEqual(["filled", "alone again"]);
});

test("nor in a popup whose opener holds one", async ({ agent, site }) => {
  site.page("<h1>Help</h1>", { path: "/popup" });
  await agent.open(site.page(`${OPENER}<input type="password" value="larch-7731">`));
  const tabId = popupIdIn(await agent.click("Open"));

  const reply = await agent.call("javascript", { tabId, text: "opener.document.querySelector('input').value" });

  expect(reply.code).toBe("password_field");
});

test("a hand-over ends the scripts of the tab's opener, and lets no new one run", async ({ agent, person, site }) => {
  site.page(`<input value="kept">`, { path: "/popup" });
  const url = site.page(OPENER);
  const { tabId } = await agent.open(url);
  const popupId = popupIdIn(await agent.click("Open"));
  const opener = await person.pageAt(url);
  await agent.must("javascript", { tabId, text: `window.planted = report(${PEEK}) ?? true` });

  const handover = askUser(agent, { tabId: popupId, message: "Please answer." });
  await question(person);
  const refused = await agent.call("javascript", { tabId, text: "report('ran')" });
  expect(await opener.evaluate("window.planted")).toBeUndefined();
  await answer(person, "once");
  await handover;

  expect(refused.code).toBe("script_blocked");
  expect(site.reports()).toEqual(["kept"]);
});

test("a popup that the person opened is out of a script's reach, and a linked tab is no obstacle", async ({
  agent,
  person,
  share,
  site,
}) => {
  site.page(`<input value="private">`, { path: "/popup" });
  site.page("<h1>Terms</h1>", { path: "/terms" });
  const { page, tabId } = await share(site.page(`${OPENER}<a href="/terms" target="_blank">Terms</a>`));

  await page.click("a");
  await (await person.pageAt("/terms")).waitForSelector("h1");
  await agent.must("javascript", { tabId, text: "report('beside a link')" });
  await page.bringToFront();
  await page.click("button");
  await (await person.pageAt("/popup")).waitForSelector("input");
  const refused = await agent.call("javascript", { tabId, text: `report(${PEEK})` });

  expect(refused.code).toBe("script_blocked");
  expect(await site.waitForReports()).toEqual(["beside a link"]);
});

test("no navigation replaces a tab that is with the person", async ({ agent, person, site }) => {
  const url = site.page("<script>onpagehide = () => report('left')</script>");
  const { tabId } = await agent.open(url);
  const handover = askUser(agent, { message: "Please sign in." });
  await question(person);

  for (const to of ["data:text/html,Notes", site.origin("b"), "reload"]) {
    expect((await agent.call("navigate", { tabId, url: to })).code).toBe("tab_busy");
  }
  expect((await agent.tabs()).map((tab) => tab.tabId)).toEqual([tabId]);
  await answer(person, "once");
  await handover;
  await agent.must("navigate", { tabId, url: "data:text/html,Notes" });

  await until("the tab to be replaced", async () => (await agent.tabs()).every((tab) => tab.tabId !== tabId));
});
