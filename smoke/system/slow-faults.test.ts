// These wait out the product's real time limits, so they run side by side and apart from `npm test`.
import { expect, test } from "vitest";
import { ownScene } from "../relay/fault-scene.ts";

const SLOW = { concurrent: true, timeout: 240_000 };

test("a killed worker comes back with nothing to wake it", SLOW, async (context) => {
  const scene = await ownScene(context);
  await scene.person.killWorker();
  await scene.relay.waitForBrowsers(0);
  await scene.waitForLink(70_000);
  await scene.expectWorkGoesOn();
});

test("a link that stalls silently is given up, and a click stuck in it does not run late", SLOW, async (context) => {
  const scene = await ownScene(context);
  const click = await scene.duringClick(() => scene.proxy.stall());
  scene.proxy.resume();
  await scene.waitForLink();
  await scene.expectWorkGoesOn();
  expect([click.outcome, click.payments()]).toEqual(["result_unknown", 1]);

  scene.proxy.stall();
  expect((await scene.click("Count")).code).toBe("result_unknown");
  scene.proxy.resume();
  await scene.waitForLink();
  await scene.agent.must("read_page", { tabId: scene.outline.tabId });
  expect(scene.site.reports()).toEqual(["counted"]);
});

test("a tab that is stuck in a loop ends its calls, holds up no other, and can be left", SLOW, async (context) => {
  const scene = await ownScene(context);
  const spinning = scene.click("Spin");
  const other = await scene.agent.open(scene.site.page("<h1>Other</h1>", { host: "b" }));
  expect(other.text).toContain("Other");

  const { tabId } = scene.outline;
  const reading = scene.agent.call("read_page", { tabId });
  expect([(await spinning).code, (await reading).code]).toEqual([
    "result_unknown",
    expect.stringMatching(/^(timeout|tab_busy)$/),
  ]);
  const left = await scene.agent.must("navigate", { tabId, url: scene.site.page("<h1>Fresh</h1>", { host: "c" }) });
  expect(left.text).toContain("Fresh");
});

test(
  "a worker that is killed while it asks leaves no question, overlay, debugger session or network rule",
  SLOW,
  async (context) => {
    const scene = await ownScene(context);
    const { agent, person, site } = scene;
    const url = site.page("<button>Go</button>", { host: "b" });
    const guarded = await agent.open(site.page("<h1>Scripted</h1>", { host: "c" }));
    await agent.must("javascript", { text: "1" });
    const { tabId } = await agent.open(url);
    const page = await person.pageAt(url);
    const asking = agent.click("Go");
    await person.pageAt("question.html");
    await page.waitForSelector("[popover]");

    await person.killWorker();
    expect((await asking).code).toBe("result_unknown");
    await scene.waitForLink(70_000);

    const worker = await person.worker();
    const leftovers = async () => ({
      overlays: await page.$$eval("[popover]", (found) => found.length),
      questions: person.browser.targets().filter((target) => target.url().includes("question.html")).length,
      ...(await worker.evaluate(
        async (tabId) => ({
          notifications: Object.keys(await chrome.notifications.getAll()).length,
          sessions: await chrome.debugger.sendCommand({ tabId }, "Page.getFrameTree").then(
            () => 1,
            () => 0,
          ),
        }),
        tabId,
      )),
    });
    await context.expect
      .poll(leftovers, { timeout: 90_000, interval: 1_000 })
      .toEqual({ overlays: 0, questions: 0, notifications: 0, sessions: 0 });
    const rules = () => worker.evaluate(async () => (await chrome.declarativeNetRequest.getSessionRules()).length);
    expect(await rules(), "the script's guard outlives the worker").toBeGreaterThan(0);
    await agent.must("tabs_close", { tabId: guarded.tabId });
    await context.expect.poll(rules).toBe(0);
  },
);
