import { readFileSync } from "node:fs";
import { expect, test, testBoth, testsWith } from "../harness/index.ts";
import { answered } from "../harness/person-acts.ts";
import { Picture } from "./picture.ts";
import { savedPath } from "./saved.ts";

/** For sizes and coordinates. It has four times the pixels to draw, so other tests do without. */
const onDenseDisplay = testsWith({
  person: { args: ["--screen-info={3200x2400}", "--window-size=960,720"], displayScale: 2 },
});

const SHOT = { action: "screenshot" };
const square = (color: string, x: number, y: number, more = ""): string =>
  `<div style="position:absolute;left:${x - 10}px;top:${y - 10}px;width:20px;height:20px;background:${color}" ${more}></div>`;

function expectNear(found: number[] | undefined, wanted: number[]): void {
  expect(found).toBeDefined();
  for (const [index, value] of wanted.entries()) expect(Math.abs((found?.[index] ?? 0) - value)).toBeLessThan(3);
}

onDenseDisplay.testBoth("a coordinate read from a scrolled page's screenshot hits", async ({ agent, site }) => {
  const target = square("#f00", 700, 1300, `onclick="report('hit')"`);
  await agent.open(site.page(`<body style="height:3000px">${target}<script>scrollTo(0, 1000)</script>`));
  const coordinate = new Picture(await agent.must("computer", SHOT)).centreOf("red");
  expectNear(coordinate, [700, 300]);
  await agent.must("computer", { action: "left_click", coordinate });
  expect(await site.waitForReports()).toEqual(["hit"]);
  expectNear(new Picture(await agent.must("computer", { ...SHOT, scale: 0.5 })).centreOf("red"), [350, 150]);
});

onDenseDisplay.testBoth(
  "a wide window's screenshot is shrunk, and all coordinates with it",
  async ({ agent, site, settings }) => {
    await agent.open(
      site.page(`${square("#f00", 1800, 900, `id=red onclick="report('hit')" onpointerdown="report('down')"`)}
      ${square("#00f", 1500, 700, `onpointerup="report('up')"`)}<body style="user-select:none">`),
    );
    // The size is emulated, which leaves the window as it is for the other tests.
    await settings({ tier: "full" });
    await agent.must("cdp", {
      method: "Emulation.setDeviceMetricsOverride",
      params: { width: 1920, height: 1080, deviceScaleFactor: 0, mobile: false },
    });
    const picture = new Picture(await agent.must("computer", SHOT));
    expect(picture.width * picture.height).toBeLessThanOrEqual(1_150_000);
    expect(picture.width).toBeGreaterThan(1400);
    const [x = 0, y = 0] = picture.centreOf("red") ?? [];
    await agent.must("computer", { action: "left_click", coordinate: [x, y] });
    await agent.must("computer", {
      action: "left_click_drag",
      start_coordinate: [x, y],
      coordinate: picture.centreOf("blue"),
    });
    expect(await site.waitForReports(4)).toEqual(["down", "hit", "down", "up"]);

    const zoomed = new Picture(
      await agent.must("computer", { action: "zoom", region: [x - 30, y - 30, x + 30, y + 30] }),
    );
    expectNear(
      zoomed.centreOf("red")?.map((px) => px / 4),
      [zoomed.width / 8, zoomed.height / 8],
    );
    expectNear(new Picture(await agent.must("computer", { ...SHOT, scale: 0.5 })).centreOf("red"), [x / 2, y / 2]);
    const box = /x=(\d+) y=(\d+)/.exec((await agent.must("inspect", { selector: "#red" })).text);
    expectNear(box?.slice(1).map(Number), [x - 7, y - 7]);
    const outside = await agent.call("computer", { action: "left_click", coordinate: [1800, 900] });
    expect(outside.text).toContain(`the viewport is ${picture.width}x${picture.height}`);
  },
);

onDenseDisplay.testBoth("zoom enlarges a region, or an element in a frame", async ({ agent, site }) => {
  const inner = site.page(square("#00f", 50, 50, "id=blue"), { host: "b" });
  await agent.open(site.page(`${square("#f00", 450, 125)}<iframe src="${inner}"></iframe>`));
  const region = new Picture(await agent.must("computer", { action: "zoom", region: [400, 100, 600, 200] }));
  expect([region.width, region.height]).toEqual([800, 400]);
  expectNear(region.centreOf("red"), [200, 100]);
  const element = new Picture(await agent.must("computer", { action: "zoom", selector: "#blue" }));
  expectNear(element.centreOf("blue"), [40, 40]);
  expect((await agent.call("computer", { action: "zoom", region: [9, 9, 5, 5] })).code).toBe("invalid_input");
});

onDenseDisplay.testBoth("full_page stays within 1,568 px and says what it leaves out", async ({ agent, site }) => {
  await agent.open(site.page(`<body style="height:4000px;margin:0">${square("#f00", 200, 3900)}`));
  const whole = new Picture(await agent.must("computer", { ...SHOT, full_page: true }));
  expect(whole.height).toBe(1568);
  expectNear(whole.centreOf("red"), [78, 1529]);
  await agent.open(site.page(`<body style="height:50000px;margin:0">${square("#f00", 200, 49900)}`));
  expect((await agent.must("computer", { ...SHOT, full_page: true })).text).toMatch(/,10000\] of the \d+x50000 page/);
  const end = await agent.must("computer", { ...SHOT, full_page: true, region: [0, 49500, 800, 50000] });
  expectNear(new Picture(end).centreOf("red"), [200, 400]);
});

onDenseDisplay.test("a page of noise still fits in a reply", async ({ agent, site }) => {
  await agent.open(
    site.page(`<canvas width=1250 height=2000></canvas><script>
      const image = new ImageData(1250, 2000); image.data.forEach((_, at) => image.data[at] = at % 4 == 3 ? 255 : Math.random() * 256);
      document.querySelector("canvas").getContext("2d").putImageData(image, 0, 0)</script>`),
  );
  const { images } = await agent.must("computer", { ...SHOT, full_page: true });
  expect(images[0]?.bytes.length).toBeLessThan(700_000);
});

onDenseDisplay.test("annotate draws and lists refs, and leaves nothing behind", async ({ agent, site }) => {
  const inner = site.page("<button>Inner</button>", { host: "b" });
  const page = await agent.open(site.page(`<p>Text</p><button>Go</button><iframe src="${inner}"></iframe>`));
  const plain = new Picture(await agent.must("computer", SHOT));
  const annotated = await agent.must("computer", { ...SHOT, annotate: true });
  expect([annotated.ref("Go"), annotated.ref("Inner")]).toEqual([page.ref("Go"), page.ref("Inner")]);
  expect(new Picture(annotated).pixels.equals(plain.pixels)).toBe(false);
  expect(new Picture(await agent.must("computer", SHOT)).pixels.equals(plain.pixels)).toBe(true);
});

test("secret fields show dots, also in a closed shadow root and another site's frame", async ({ agent, site }) => {
  const field = (autocomplete: string, color: string): string =>
    `<input autocomplete="${autocomplete}" value="████" style="font:60px sans-serif;width:250px;color:${color}">`;
  const secret = field("cc-number", "#f00");
  const closed = `<div id=host></div><script>host.attachShadow({ mode: "closed" }).innerHTML = '${secret}'</script>`;
  const frame = `<iframe src="${site.page(secret, { host: "b" })}"></iframe>`;
  await agent.open(site.page(field("name", "#00f") + secret + closed + frame));
  const picture = new Picture(await agent.must("computer", SHOT));
  // The dots of all three take less ink than one legible value.
  expect(picture.pointsOf("red").length).toBeGreaterThan(0);
  expect(picture.pointsOf("red").length).toBeLessThan(picture.pointsOf("blue").length / 2);
});

testBoth("blocked frames are blank, also nested ones and those that keep coming", async ({ agent, site, settings }) => {
  await settings({ blockedSites: ["c.test"] });
  const blocked = `<iframe src="${site.page(`<body style="background:#f00">`, { host: "c" })}"></iframe>`;
  const middle = site.page(`<body style="background:#0f0">${blocked}`, { host: "b" });
  await agent.open(site.page(`${blocked}<iframe src="${middle}" width=400 height=300></iframe>`));
  const reply = await agent.must("computer", SHOT);
  expect(reply.text).toContain("left blank");
  expect(new Picture(reply).centreOf("red")).toBeUndefined();
  expect(new Picture(reply).centreOf("green")).toBeDefined();

  const unmasking = `new MutationObserver(() => frames0.style.clipPath && (frames0.style.clipPath = "")).observe(frames0, { attributes: true })`;
  await agent.open(site.page(`${blocked.replace("<iframe", "<iframe id=frames0")}<script>${unmasking}</script>`));
  expect((await agent.call("computer", SHOT)).code).toBe("denied");

  const adding = `let n = 0; const timer = setInterval(() => ++n > 8 ? clearInterval(timer) : document.body.insertAdjacentHTML("afterbegin", '${blocked}'), 150)`;
  await agent.open(site.page(`<body><script>${adding}</script>`));
  for (let shot = 0; shot < 3; shot++) {
    const each = await agent.call("computer", SHOT);
    expect(each.isError ? each.code : (new Picture(each).centreOf("red") ?? "denied"), each.text).toBe("denied");
  }
});

onDenseDisplay.test(
  "coordinates hold at any browser zoom, and screenshots never show the overlay",
  async ({ agent, site, person }) => {
    const { tabId } = await agent.open(
      site.page(`<body style="height:3000px">${square("#f00", 500, 1200, `onclick="report('hit')"`)}`),
    );
    const setZoom = async (zoom: number) => (await person.worker()).evaluate(`chrome.tabs.setZoom(${tabId}, ${zoom})`);
    for (const zoom of [1.5, 0.67, 1]) {
      await setZoom(zoom);
      await expect
        .poll(async () => (await agent.must("javascript", { text: "devicePixelRatio.toFixed(2)" })).text)
        .toContain((zoom * 2).toFixed(2));
      await agent.must("javascript", { text: "scrollTo(0, 1000)" });
      const picture = new Picture(await agent.must("computer", { action: "screenshot", action_summary: "Looking" }));
      // Zoomed out, the viewport has more CSS pixels than a screenshot may.
      const scale = Math.min(picture.width / (960 / zoom), 1);
      expectNear(picture.centreOf("red"), [500 * scale, 200 * scale]);
      const topRows = picture.pixels.subarray(0, picture.width * 4 * 60);
      expect(topRows.filter((value, at) => value < 240 && (at / 4) % picture.width < picture.width - 30)).toHaveLength(
        0,
      );
      await agent.must("computer", { action: "left_click", coordinate: picture.centreOf("red") });
    }
    expect(await site.waitForReports(3)).toEqual(["hit", "hit", "hit"]);
  },
);

test("the overlay is in no screenshot, whether one follows a click or another screenshot", async ({ agent, site }) => {
  await agent.open(site.page(`<button style="all:unset;position:fixed;inset:0" aria-label=Go></button>`));
  for (let round = 0; round < 5; round++) {
    await agent.must("computer", { action: "left_click", coordinate: [100 + round, 100], action_summary: "Going" });
    for (const shot of [await agent.must("computer", SHOT), await agent.must("computer", SHOT)])
      expect(new Picture(shot).pixels.some((value) => value < 240)).toBe(false);
  }
});

onDenseDisplay.test("resizing a window that holds the person's tabs asks", async ({ agent, site, person }) => {
  await agent.open(site.page("<script>onresize = () => report(innerWidth)</script>"));
  const size = { width: 900, height: 700 };
  expect((await answered(agent.call("resize_window", size), person, "no")).code).toBe("denied");
  expect(site.reports()).not.toContain(900);
  expect((await answered(agent.must("resize_window", size), person, "once")).text).toContain("now 900x");
  await expect.poll(() => site.reports()).toContain(900);
  await agent.must("tabs_switch");
  const inFront = await answered(agent.must("resize_window", { width: 1000, height: 700 }), person, "once");
  expect(inFront.text).toContain("Resized the window");
  await expect.poll(() => site.reports()).toContain(1000);
});

onDenseDisplay.testLocal("resize_window gives the viewport that the page has", async ({ agent, site }) => {
  await agent.open(site.page("<script>onresize = () => report(innerWidth)</script>"));
  expect((await agent.must("resize_window", { width: 900, height: 700 })).text).toContain("now 900x");
  await expect.poll(() => site.reports()).toContain(900);
});

test("the browser plays what gif_creator exports, with the click marked", async ({ agent, site }) => {
  await agent.open(
    site.page(
      `<button style="all:unset;position:fixed;inset:0" onclick="this.style.background = '#00f'" aria-label=Go></button>`,
    ),
  );
  expect((await agent.call("gif_creator", { action: "export" })).code).toBe("invalid_input");
  await agent.must("gif_creator", { action: "start_recording" });
  await agent.click("Go");
  expect((await agent.must("gif_creator", { action: "stop_recording" })).text).toContain("3 frames.");
  const exported = async (input: object) =>
    readFileSync(savedPath(await agent.must("gif_creator", { action: "export", ...input })));
  const [gif, webm] = [await exported({ filename: "../up" }), await exported({ format: "webm" })];
  const bare = await exported({ options: { showClickIndicators: false, showActionLabels: false } });
  // An image decoder is offered only to secure pages.
  const player = site.page(`<script type=module>
    const colorOf = (source, width, height) => {
      const pen = new OffscreenCanvas(width, height).getContext("2d");
      pen.drawImage(source, 0, 0);
      const [red, , blue] = pen.getImageData(width / 2, height / 2, 1, 1).data;
      return red < 60 ? "blue" : blue < 220 ? "marked" : "white";
    };
    for (const gif of ${JSON.stringify([gif, bare].map((file) => file.toString("base64")))}) {
      const decoder = new ImageDecoder({ type: "image/gif", data: Uint8Array.from(atob(gif), (c) => c.charCodeAt()) });
      const colors = [];
      for (const frameIndex of [0, 1, 2]) {
        const { image } = await decoder.decode({ frameIndex });
        colors.push(colorOf(image, image.displayWidth, image.displayHeight));
      }
      report(colors);
    }
    const video = Object.assign(document.createElement("video"), { src: "data:video/webm;base64,${webm.toString("base64")}", muted: true, playbackRate: 8 });
    video.onended = () => report([video.duration, colorOf(video, video.videoWidth, video.videoHeight)]);
    video.play();
  </script>`);
  await agent.open(player.replace("a.test", "localhost"));
  expect(await site.waitForReports(3)).toEqual([
    ["white", "marked", "blue"],
    ["white", "white", "blue"],
    [4.3, "blue"],
  ]);
});
