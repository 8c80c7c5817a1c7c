import { afterAll } from "vitest";
import { expect, testWith } from "../harness/index.ts";
import { Desktop } from "./desktop.ts";

// Only a browser with a window shows its prompts. One without answers them by itself.
const desktop = await Desktop.start();
afterAll(desktop.close);

const test = testWith({ person: { headed: true, env: desktop.env } });

test("a permission prompt is named while it is open, and not once it is decided", async ({ agent, site, person }) => {
  const url = site
    .page(`<button onclick="this.textContent = 'Looking'; navigator.geolocation.getCurrentPosition(() => {})">Locate</button>
      <button onclick="Notification.requestPermission().then(report)">Notify</button>`)
    .replace("a.test", "localhost");
  await agent.open(url);
  await agent.must("tabs_switch");
  expect((await agent.click("Locate")).text).toMatch(/permission to know the location.*ask_user/);
  expect((await agent.click("Notify")).text).toContain("permission to show notifications");
  expect((await agent.must("read_page")).text).toMatch(/location.*notifications/s);
  expect(site.reports()).toEqual([]);

  await person.browser.defaultBrowserContext().overridePermissions(new URL(url).origin, ["geolocation"]);
  expect((await agent.must("navigate", { url: "reload" })).text).not.toContain("permission");
  expect((await agent.click("Locate")).text).not.toContain("permission");
});

test("a PDF is named in a window too", async ({ agent, site }) => {
  const url = site.route("/pdf", (response) =>
    response.writeHead(200, { "content-type": "application/pdf" }).end("%PDF-1.4"),
  );
  expect((await agent.open(url)).text).toContain("This is a PDF");
});

test("a print preview that did open is named, and can be left", async ({ agent, site, share }) => {
  // The page took the function before the tab was shared, so nothing stands in for it.
  const { tabId } = await share(
    site.page(`<script>const early = print.bind(window)</script><button onclick="early()">Print</button>`),
  );
  expect((await agent.click("Print", { tabId })).text).toContain("print preview is open");
  expect((await agent.call("read_page", { tabId })).text).toContain("print preview is open");
  expect((await agent.must("navigate", { tabId, url: site.page("<p>Calm</p>") })).text).toContain("Calm");
});

test("a popup that prints as it loads stays usable", async ({ agent, site }) => {
  const slip = site.page(`<body onload="print(); report('printed')"><p>Slip</p>`);
  await agent.open(site.page(`<button onclick="window.open('${slip}')">Receipt</button>`));
  await agent.click("Receipt");
  await site.waitForReports();
  const tabId = Math.max(...(await agent.tabs()).map((tab) => tab.tabId));
  expect((await agent.must("read_page", { tabId })).text).toContain("Slip");
});
