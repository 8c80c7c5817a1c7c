import { CALL_DEADLINE_MS } from "@hermes-tabs/shared-protocol";
import { describe, expect, test } from "vitest";
import { Scene, SITE } from "./model/scene.ts";

const NEVER_MS = 3_600_000;
const CLICK = { action: "left_click", selector: "#Save" };

describe("a navigation", () => {
  test("waits for a slow server", async () => {
    const scene = await Scene.start();
    scene.tab.responseMs = 15_000;

    const reply = await scene.call("navigate", { tabId: scene.tab.tabId, url: `${SITE}/slow` });

    expect([reply.error, reply.page?.url]).toEqual([undefined, `${SITE}/slow`]);
  });

  test("gives up on a server that never answers, and leaves the tab usable", async () => {
    const scene = await Scene.start();
    scene.tab.responseMs = NEVER_MS;

    const reply = await scene.call("navigate", { tabId: scene.tab.tabId, url: `${SITE}/never` });

    expect(reply.text).toMatch(/^timeout: .*did not answer/);
    expect((await scene.call("read_page")).text).toContain(`${SITE}/form`);
  });

  test("shows a page that never finishes as far as it has come", async () => {
    const scene = await Scene.start();
    scene.tab.overrides = { whenParsed: () => scene.clock.sleep(NEVER_MS) };

    const reply = await scene.call("navigate", { tabId: scene.tab.tabId, url: `${SITE}/stalls` });

    expect(reply.text).toMatch(/\nloading.*\nbutton "Save"/);
  });
});

describe("a click", () => {
  test.for([
    [1_000, /request failed: POST \S+\/order 500/],
    [10_000, /request still running: POST \S+\/order/],
  ] as const)("whose request takes %i ms says what became of it", async ([afterMs, words]) => {
    const scene = await Scene.start();
    scene.tab.onPress = () => scene.tab.fetch("POST", `${SITE}/order`, 500, afterMs);

    const reply = await scene.call("computer", CLICK);

    expect(reply.text).toMatch(words);
    expect(reply.tookMs).toBeLessThan(2_000);
  });

  test("whose spinner never goes is answered after two and a half seconds", async () => {
    const scene = await Scene.start();
    const pulse = { busy: false, changed: true, waiting: true, addedScopes: 0 };
    scene.tab.overrides = { pulse: () => scene.clock.sleep(17).then(() => pulse) };

    const { error, tookMs } = await scene.call("computer", CLICK);

    expect([error, Math.floor(tookMs / 500)]).toEqual([undefined, 5]);
  });

  test.for([
    [500, undefined, ["move Save", "press Save", "release Save"]],
    [NEVER_MS, "not_actionable", []],
  ] as const)("on a button that is covered for %i ms ends with %s", async ([coveredMs, error, inputs]) => {
    const scene = await Scene.start();
    scene.tab.overrides = { aim: () => ({ miss: "covered", mention: "the button", cover: "a banner" }) };
    scene.clock.after(coveredMs, () => {
      scene.tab.overrides = {};
    });

    const reply = await scene.call("computer", CLICK);

    expect([reply.error, scene.browser.inputs.list()]).toEqual([error, inputs]);
    expect(reply.tookMs).toBeLessThan(2_000);
  });
});

test("what a page takes back between two steps of a batch is not in its end state", async () => {
  const scene = await Scene.start();
  const looks = { plain: [], faint: [] };
  const acted = (text: string) => {
    const changes = [{ text, is: text }];
    const empty = { invalid: [], rest: [], newFrameIds: [], passed: [], focus: null };
    return { ...empty, lines: [text], changes, incomplete: false, ticked: false, looks };
  };
  const replies = [acted('+ "Really?"'), acted('+ "2 rows"')];
  const closed = { text: '- "Really?"', was: '+ "Really?"' };
  const late = { news: [], gone: [closed.text], changes: [closed], passed: [], looks, incomplete: false, isCut: false };
  scene.tab.overrides = {
    endAction: () => replies.shift() ?? acted(""),
    collectLateChanges: () => (replies.length === 1 ? late : null),
  };

  const step = { name: "computer", input: CLICK };
  const { text } = await scene.call("browser_batch", { actions: [step, step] });

  expect([text.includes("2 rows"), text.includes("Really")]).toEqual([true, false]);
});

test("a clipped screenshot whose draw was dropped makes the page draw again", async () => {
  const scene = await Scene.start();
  scene.tab.nextDraw = new Promise((redraw) => {
    scene.tab.overrides = { redraw };
  });

  const reply = await scene.call("computer", { action: "zoom", region: [0, 0, 200, 100] });

  expect([reply.error, reply.images?.length]).toEqual([undefined, 1]);
});

describe("a frozen page", () => {
  test("takes no click, and the reply says why", async () => {
    const scene = await Scene.start();
    scene.tab.frozen = true;

    expect((await scene.call("computer", CLICK)).text).toMatch(/^timeout: The page does not respond/);
    expect(scene.browser.inputs.list()).toEqual([]);
  });

  test("can be reloaded", async () => {
    const scene = await Scene.start();
    scene.tab.frozen = true;

    expect((await scene.call("navigate", { tabId: scene.tab.tabId, url: "reload" })).text).toContain('button "Save"');
  });

  test("lets every call in its queue end by the deadline", async () => {
    const scene = await Scene.start();
    const { clock } = scene;
    scene.tab.frozen = true;
    const startMs = clock.now();

    const replies = await clock.runUntil(Promise.all(Array.from({ length: 6 }, () => scene.begin("read_page"))));

    for (const { error } of replies) expect(error).toMatch(/^(timeout|tab_busy)$/);
    expect(clock.now() - startMs).toBeLessThan(CALL_DEADLINE_MS);
  });
});

test("a script that waits for ever is given up", async () => {
  const scene = await Scene.start();

  expect((await scene.call("javascript", { text: "forever()" })).text).toMatch(/^script_error: The script did not end/);
  expect((await scene.call("javascript", { text: "order(1)" })).error).toBeUndefined();
});

describe("the person", () => {
  test.for([
    [9_000, undefined, 3],
    [11_000, "denied", 0],
  ] as const)("who answers after %i ms of 10 s gets the outcome %s", async ([thinksMs, error, inputCount]) => {
    const scene = await Scene.start({ askTimeoutSeconds: 10 });
    // The share approved only the site that the tab showed then.
    await scene.call("tabs_create", { url: "https://other.example" });
    scene.browser.inputs.received.length = 0;
    scene.person.thinksMs = thinksMs;

    const reply = await scene.call("computer", CLICK);
    expect([reply.error, scene.person.openQuestions], reply.text).toEqual([error, 0]);
    await scene.clock.pass(thinksMs);
    expect(scene.browser.inputs.list()).toHaveLength(inputCount);
  });

  test.for([
    [true, /has not pressed Done yet/],
    [false, /has no screen/],
  ] as const)("who never presses Done keeps the tab (with a screen: %s)", async ([hasScreen, words]) => {
    const scene = await Scene.start();
    Object.assign(scene.person, { hasScreen, thinksMs: NEVER_MS });

    expect((await scene.call("ask_user", { message: "Please sign in." })).text).toMatch(words);
    expect((await scene.call("read_page")).error).toBe("tab_busy");
  });
});

test("a dialog that nobody answers is dismissed after its time", async () => {
  const { clock, tab, browser } = await Scene.start({ allowAll: "session", dialogTimeoutSeconds: 30 });
  tab.openDialog("Delete all?");

  await clock.pass(29_000);
  expect(browser.inputs.list()).toEqual([]);
  await clock.pass(2_000);
  expect(browser.inputs.list()).toEqual(["dialog dismissed"]);
});

test("the debugger lets go of an idle tab, and a ref from before still holds", async () => {
  const scene = await Scene.start();
  const ref = /"Save" \[(ref_\d+)\]/.exec((await scene.call("read_page")).text)?.[1];

  await scene.clock.pass(60_000);
  expect(scene.tab.link?.open).toBe(true);
  await scene.clock.pass(10 * 60_000);
  expect(scene.tab.link?.open).toBe(false);

  await scene.call("computer", { action: "left_click", ref });
  expect(scene.browser.inputs.list()).toContain("press Save");
});
