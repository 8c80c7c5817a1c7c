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
