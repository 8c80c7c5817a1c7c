import { MAX_QUEUED_CALLS_PER_TAB } from "@hermes-tabs/shared-protocol";
import { expect, test } from "vitest";
import { Scene } from "./model/scene.ts";

test("a full queue refuses at once, and the calls in it still run", async () => {
  const scene = await Scene.start();
  const startMs = scene.clock.now();
  const calls = Array.from({ length: MAX_QUEUED_CALLS_PER_TAB + 1 }, () => scene.begin("read_page"));

  expect((await scene.clock.runUntil(Promise.race(calls))).error).toBe("tab_busy");
  expect(scene.clock.now()).toBe(startMs);
  const replies = await scene.clock.runUntil(Promise.all(calls));
  expect(replies.filter(({ error }) => !error)).toHaveLength(MAX_QUEUED_CALLS_PER_TAB);
});

test("calls to one tab take turns, in the order in which they came", async () => {
  const scene = await Scene.start();
  const type = (selector: string, text: string): Promise<unknown> =>
    scene.begin("computer", { action: "type", selector, text });

  await scene.clock.runUntil(Promise.all([type("#Name", "ab"), type("#City", "cd")]));

  expect(scene.browser.inputs.list()).toEqual(["focus Name", "key a", "key b", "focus City", "key c", "key d"]);
});
