import type { ToolReply } from "@hermes-tabs/shared-protocol";
import { describe, expect, test } from "vitest";
import { Scene, SITE } from "./model/scene.ts";

const CLICK = { action: "left_click", selector: "#Save" };
const OTHER_SITE = "https://other.example";

/** Every click asks, and the person's answer is "once". */
async function askingScene(thinksMs: number, askTimeoutSeconds = 50): Promise<Scene> {
  const scene = await Scene.start({ askTimeoutSeconds, sites: { [SITE]: "ask", [OTHER_SITE]: "ask" } });
  Object.assign(scene.person, { thinksMs, answer: "once" });
  return scene;
}

/** Two clicks on two sites, whose questions come at the same moment. */
async function clickTwice(scene: Scene): Promise<{ replies: ToolReply[]; again(): Promise<ToolReply> }> {
  const { page } = await scene.call("tabs_create", { url: OTHER_SITE });
  const second = { ...CLICK, tabId: page?.tabId };
  const first = scene.begin("computer", { ...CLICK, tabId: scene.tab.tabId });
  await scene.clock.pass(500);
  const replies = await scene.clock.runUntil(Promise.all([first, scene.begin("computer", second)]));
  return { replies, again: () => scene.call("computer", second) };
}

const presses = (scene: Scene): number => scene.browser.inputs.list().filter((each) => each === "press Save").length;

describe("the second of two questions", () => {
  test("has its whole time once it is shown", async () => {
    const scene = await askingScene(8_000, 10);

    const { replies } = await clickTwice(scene);

    expect([replies.map(({ error }) => error), presses(scene)]).toEqual([[undefined, undefined], 2]);
  });

  test.for([0, 30_000])("outlasts its call, and its yes goes to the same call %i ms later, once", async (awayMs) => {
    const scene = await askingScene(40_000);
    const { replies, again } = await clickTwice(scene);
    expect([replies[1]?.text, presses(scene)]).toEqual([expect.stringContaining("The question stays open"), 1]);

    await scene.clock.pass(awayMs);
    await again();
    expect([presses(scene), scene.person.timesAsked]).toEqual([2, 2]);

    scene.person.answer = "no";
    expect([(await again()).error, presses(scene)]).toEqual(["denied", 2]);
  });

  test("keeps its late yes from another call", async () => {
    const scene = await askingScene(40_000);
    await clickTwice(scene);
    await scene.clock.pass(30_000);
    scene.person.answer = "no";

    const reply = await scene.call("computer", { ...CLICK, action: "double_click" });

    expect([reply.error, presses(scene)]).toEqual(["denied", 1]);
  });

  test("is taken down by Stop, though no call waits for it", async () => {
    const scene = await askingScene(40_000);
    await clickTwice(scene);
    expect(scene.person.openQuestions).toBe(1);

    await scene.clock.runUntil(scene.engine.stop());

    expect(scene.person.openQuestions).toBe(0);
  });
});

test("once does not cover a batch that was under way, and reaches the site later", async () => {
  const scene = await askingScene(2_000);
  const { page } = await scene.call("tabs_create", { url: `${SITE}/other` });
  const actions = [{ action: "wait", duration: 10 }, CLICK].map((input) => ({ name: "computer", input }));
  const batch = scene.begin("browser_batch", { actions, tabId: page?.tabId });

  await scene.call("computer", { ...CLICK, tabId: scene.tab.tabId });
  scene.person.answer = "no";

  expect([(await scene.clock.runUntil(batch)).error, presses(scene)]).toEqual(["denied", 1]);
});

describe("Done between two calls of ask_user", () => {
  const SIGN_IN = { message: "Please sign in." };

  async function doneMeanwhile(): Promise<Scene> {
    const scene = await Scene.start();
    scene.person.thinksMs = 60_000;
    expect((await scene.call("ask_user", SIGN_IN)).text).toContain("not pressed Done yet");
    await scene.clock.pass(20_000);
    return scene;
  }

  test("ends the next call at once, and only that", async () => {
    const scene = await doneMeanwhile();

    expect((await scene.call("ask_user", { message: "Still waiting." })).text).toContain("The user is done");
    expect(scene.person.timesAsked).toBe(1);
    expect((await scene.call("ask_user", SIGN_IN)).text).toContain("not pressed Done yet");
  });

  test.for([
    ["read_page", {}, SIGN_IN, 1],
    ["read_page", {}, { message: "Now enter the code." }, 2],
    ["computer", CLICK, SIGN_IN, 2],
  ] as const)("and then %s %j, and ask_user %j, makes %i hand-overs", async ([tool, input, request, handOvers]) => {
    const scene = await doneMeanwhile();

    await scene.call(tool, input);
    await scene.call("ask_user", request);

    expect(scene.person.timesAsked).toBe(handOvers);
  });
});
