import type { Page } from "puppeteer-core";
import { expect, type Site, saveShot, test, until } from "../harness/index.ts";
import { overlayIn, pressInBar, pressStop } from "../harness/person-acts.ts";
import { post, writesTo } from "./sending.ts";

const PAGE = "<textarea></textarea><script>report('loaded')</script>";
/** It needs no timer, and goes on after a failure. */
const LOOP = `window.rounds = 0; void (async () => {
  for (;; rounds++) await Promise.all([${post('"/loop"')}, fetch("/loop?" + rounds).catch(() => {})]);
})()`;

const loopRequests = (site: Site): number => site.requests.filter(({ path }) => path === "/loop").length;

async function letLoopRun(page: Page): Promise<void> {
  await page.waitForFunction(`rounds > ${await page.evaluate("rounds")} + 5`, { polling: 10 });
}

async function expectToSend(page: Page, site: Site): Promise<void> {
  const sent = (): boolean => writesTo(site).includes("person");
  await until("the page to send", () => page.evaluate(post('"/person"')).then(sent, () => false));
}

test.for(["Stop", "the master switch"])(
  "after %s, a script in the person's tab sends nothing, and the reload is theirs",
  async (way, { agent, settings, share, site }) => {
    const { page, tabId } = await share(site.page(PAGE));
    await page.type("textarea", "Draft");
    await agent.must("javascript", { tabId, text: LOOP });
    await site.waitForRequest("/loop");

    await (way === "Stop" ? pressStop(page) : settings({ enabled: false }));
    await until("the bar to offer the reload", () => overlayIn(page, "reload"));
    await letLoopRun(page);
    const atStop = loopRequests(site);
    await letLoopRun(page);
    await saveShot(page, "cut-off");

    expect([loopRequests(site), await page.$eval("textarea", ({ value }) => value)]).toEqual([atStop, "Draft"]);
    const writesAtStop = writesTo(site);
    await pressInBar(page, "reload");
    await site.waitForReports(2);
    await expectToSend(page, site);
    expect(writesTo(site)).toEqual([...writesAtStop, "person"]);
  },
);

test("Stop ends a script in the agent's own tab with a reload", async ({ agent, person, site }) => {
  const url = site.page(PAGE);
  await agent.open(url);
  const page = await person.pageAt(url);
  await agent.must("javascript", { text: LOOP });

  await pressStop(page);

  await site.waitForReports(2);
  await expectToSend(page, site);
  expect(await page.evaluate("window.rounds")).toBeUndefined();
  await page.close();
});

test("Stop is there in a page that the person has gone on to, and cuts nothing off there", async ({
  agent,
  share,
  site,
}) => {
  const { page, tabId } = await share(site.page(PAGE));
  await agent.must("javascript", { tabId, text: "window.planted = true" });
  await page.goto(site.page(PAGE));

  await pressStop(page);

  await expect.poll(() => agent.tabs()).toEqual([]);
  await expectToSend(page, site);
  expect([await overlayIn(page, "reload"), site.reports()]).toEqual([undefined, ["loaded", "loaded"]]);
});
