// These wait out the product's real time limits, so they run side by side and apart from `npm test`.
import { expect, test } from "vitest";
import { isAttached, notifications, question, questionWindows, showsFrame } from "../harness/person-acts.ts";
import { ownScene } from "../relay/fault-scene.ts";

const SLOW = { concurrent: true, timeout: 240_000 };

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

test("a link that stalls while idle is given up, and comes back by itself", SLOW, async (context) => {
  const scene = await ownScene(context);
  scene.proxy.stall();
  await scene.relay.waitForBrowsers(0);
  expect((await scene.click("Count")).code).toBe("no_browser");
  scene.proxy.resume();
  await scene.waitForLink();
  await scene.expectWorkGoesOn();
  expect(scene.site.reports()).toEqual(["counted"]);
});

test("a tab that gets stuck while idle takes no click, also once it is free again", SLOW, async (context) => {
  const scene = await ownScene(context);
  const held = new Promise((resolve) => scene.site.route("/pay", resolve));
  const stuck = scene.page.$eval("button", (pay) => pay.click());
  const response = await held;

  expect((await scene.click("Count")).code).toBe("timeout");
  response.end();
  await stuck;
  await scene.expectWorkGoesOn();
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

// Stop stays, and a live worker keeps an idle tab, for minutes, which this does not wait for.
test.for([
  ["a killed worker", (scene) => scene.killWorker(), false],
  ["a relay that is gone for good", (scene) => scene.relay.stop("SIGKILL"), expect.any(Boolean)],
  ["a client that is gone", (scene) => scene.agent.client.close(), expect.any(Boolean)],
])("%s leaves no question, frame or network rule", SLOW, async ([, fault, attached], context) => {
  const scene = await ownScene(context);
  const { agent, person, site } = scene;
  const [url, scripted] = [site.page("<button>Go</button>", { host: "b" }), site.page("Scripted", { host: "c" })];
  await agent.open(scripted);
  await agent.must("javascript", { text: "1" });
  const { tabId } = await agent.open(url);
  const page = await person.pageAt(url);
  const asking = agent.click("Go").catch(() => {});
  await question(person);
  await context.expect.poll(() => showsFrame(page, true)).toBe(true);

  await fault(scene);
  await asking;

  const leftovers = async () => ({
    frame: await showsFrame(page, true),
    questions: questionWindows(person),
    notifications: await notifications(person),
    attached: await isAttached(person, tabId),
  });
  await context.expect
    .poll(leftovers, { timeout: 150_000, interval: 1_000 })
    .toEqual({ frame: false, questions: [], notifications: [], attached });
  const worker = await person.worker();
  const rules = () => worker.evaluate(async () => (await chrome.declarativeNetRequest.getSessionRules()).length);
  expect(await rules(), "a script's guard lasts as long as its page").toBeGreaterThan(0);
  await (await person.pageAt(scripted)).close();
  await context.expect.poll(rules).toBe(0);
});
