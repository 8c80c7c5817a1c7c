import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { processesNaming } from "../harness/index.ts";
import { notifications, question, waitForNoQuestion } from "../harness/person-acts.ts";
import { FaultScene } from "./fault-scene.ts";

const scene = new FaultScene();
beforeAll(() => scene.start());
afterAll(() => scene.close());

describe.for([
  ["the relay is killed", () => scene.restartRelay("SIGKILL"), "no answer"],
  ["the relay is stopped", () => scene.restartRelay("SIGTERM"), "result_unknown"],
  ["the worker is killed", () => scene.killWorker(), "result_unknown"],
  ["the socket is cut", () => scene.cutSocket(), "result_unknown"],
  ["the client goes away", () => scene.replaceClient(), "no answer"],
])("when %s", ([, fault, outcome]) => {
  test("while idle, work goes on", async () => {
    await fault();
    await scene.waitForLink();
    await scene.expectWorkGoesOn();
  });

  test(`during a click, the call ends with ${outcome}, the click runs once, and work goes on`, async () => {
    const click = await scene.duringClick(fault);
    await scene.waitForLink();
    await scene.expectWorkGoesOn();
    expect([click.outcome, click.payments()]).toEqual([outcome, 1]);
  });

  test("during a question, its window and notification go, and nothing is clicked", async () => {
    const { agent, person, site } = scene;
    const { tabId } = await agent.open(site.page(`<button onclick="report('unasked')">Go</button>`, { host: "b" }));
    const asking = agent.click("Go").catch(() => {});
    await question(person);

    await fault();
    await asking;
    await scene.waitForLink();

    await waitForNoQuestion(person);
    await expect.poll(() => notifications(person)).toEqual([]);
    await scene.agent.must("tabs_close", { tabId });
    expect(site.reports()).not.toContain("unasked");
  });
});

/** `Page.crash` would wait for a busy page, so this kills the pages' processes, as a system short of memory does. */
async function crashTab() {
  const session = await scene.person.browser.target().createCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const extensions = processesNaming("--extension-process");
  const crashed = new Promise((resolve) => scene.page.once("error", resolve));
  for (const { type, id } of processInfo)
    if (type === "renderer" && !extensions.includes(id)) process.kill(id, "SIGKILL");
  await crashed;
}

describe.for([
  ["the tab is closed", () => scene.page.close(), /^tab_closed: /],
  ["the tab crashes", crashTab, /crashed/],
  ["the browser is closed and reopened", () => scene.person.restart(), /^(tab_closed|not_shared): /],
])("when %s", ([, fault, explanation]) => {
  async function expectTabGoneAndNewOneWorks() {
    await scene.waitForLink();
    expect((await scene.click("Count")).text).toMatch(explanation);
    await scene.shareNewTab();
    await scene.expectWorkGoesOn();
  }

  test("while idle, the next call says so", async () => {
    await fault();
    await expectTabGoneAndNewOneWorks();
  });

  test("during a click, the call claims no success and the click runs once", async () => {
    const click = await scene.duringClick(fault);
    await expectTabGoneAndNewOneWorks();
    expect([click.outcome, click.payments()]).toEqual(["result_unknown", 1]);
  });
});
