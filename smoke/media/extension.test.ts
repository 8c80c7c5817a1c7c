import { readdirSync } from "node:fs";
import { expect, type Person, type Reply } from "../harness/index.ts";
import { answer, type Choice } from "../harness/person-acts.ts";
import { testMedia } from "./both-backends.ts";
import { INPUT, putUpload } from "./files.ts";
import { Picture } from "./picture.ts";
import { expectNear, square } from "./screenshots.ts";

const test = testMedia("extension");

async function answered(call: Promise<Reply>, person: Person, choice: Choice): Promise<Reply> {
  await answer(person, choice);
  return call;
}

test("screenshots are in CSS pixels at any browser zoom, and never show the overlay", async ({
  agent,
  site,
  person,
}) => {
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
    expectNear(picture.centreOf("red"), [500, 200]);
    const topRows = picture.pixels.subarray(0, picture.width * 4 * 60);
    expect(topRows.filter((value, at) => value < 240 && (at / 4) % picture.width < picture.width - 30)).toHaveLength(0);
    await agent.must("computer", { action: "left_click", coordinate: picture.centreOf("red") });
  }
  expect(await site.waitForReports(3)).toEqual(["hit", "hit", "hit"]);
});

test("below tier full, each upload of paths asks", async ({ agent, site, relay, person }) => {
  const input = {
    ref: (await agent.open(site.page(INPUT))).ref("File"),
    paths: [putUpload(relay, "asked.txt", "yes")],
  };
  expect((await answered(agent.call("file_upload", input), person, "no")).code).toBe("denied");
  await answered(agent.must("file_upload", input), person, "once");
  expect(await site.waitForReports()).toEqual([["asked.txt", "text/plain", "yes"]]);
});

test("only starting a network capture asks", async ({ agent, site, person, settings }) => {
  await settings({ allowAll: "off" });
  await agent.open(site.page("Page"));
  expect((await answered(agent.call("read_network_requests"), person, "no")).code).toBe("denied");
  expect((await answered(agent.must("read_network_requests"), person, "once")).text).toContain("Started");
  await agent.must("navigate", { url: site.page("Next", { path: "/next" }) });
  expect((await agent.must("read_network_requests", { stop: true })).text).toContain("/next 200 document");
});

test("cdp needs tier full, and then takes only listed methods", async ({ agent, site, settings }) => {
  await agent.open(site.page(`<iframe src="${site.page("Blocked").replace("a.test", "sub.a.test")}"></iframe>`));
  expect((await agent.call("cdp", { method: "Page.getLayoutMetrics" })).code).toBe("denied");
  await settings({ tier: "full", blockedSites: ["sub.a.test"] });
  expect((await agent.must("cdp", { method: "Page.getLayoutMetrics" })).text).toContain("cssVisualViewport");
  expect((await agent.must("cdp", { method: "Page.getFrameTree" })).text).not.toContain("sub.a.test");
  for (const method of [
    "Runtime.evaluate",
    "Network.getAllCookies",
    "DOM.getDocument",
    "Input.insertText",
    "Page.navigate",
    "Page.captureScreenshot",
  ])
    expect((await agent.call("cdp", { method })).code).toBe("denied");
});

test("a shared tab's earlier console is read, but the person's download is not listed", async ({
  agent,
  site,
  share,
  person,
}) => {
  const { page, tabId } = await share(
    site.page(`<a download=own.txt href="data:,mine">Get</a><script>console.info("early")</script>`),
  );
  expect((await agent.must("read_console_messages", { tabId })).text).toContain('info "early"');
  await page.click("a");
  await expect.poll(() => readdirSync(person.downloadDir)).toContain("own.txt");
  expect((await agent.must("downloads")).text).toBe("You have no downloads.");
  await agent.click("Get");
  await expect
    .poll(async () => (await agent.must("downloads")).text)
    .toMatch(/^id=\w+ "own \(1\).txt" complete 4 B \S+$/);
});

test("gif_creator can also save through the browser", async ({ agent, site, person }) => {
  await agent.open(site.page("Page"));
  await agent.must("gif_creator", { action: "start_recording" });
  await agent.must("gif_creator", { action: "export", filename: "steps", download: true });
  await expect.poll(() => readdirSync(person.downloadDir)).toContain("steps.gif");
});

test("resizing a window that holds the person's tabs asks", async ({ agent, site, person }) => {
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
