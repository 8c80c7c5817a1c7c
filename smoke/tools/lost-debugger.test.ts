import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, testWith } from "../harness/index.ts";

const test = testWith({ alone: true });

/** Like a password manager, it puts a frame of its own into a page with a field, which takes the debugger off. */
const OTHER_EXTENSION = {
  "manifest.json": JSON.stringify({
    manifest_version: 3,
    name: "Another extension",
    version: "1",
    content_scripts: [{ matches: ["http://*/*"], js: ["offer.js"], run_at: "document_start" }],
    web_accessible_resources: [{ resources: ["offer.html"], matches: ["<all_urls>"] }],
  }),
  "offer.html": "Saved logins",
  "offer.js": `addEventListener("field", () => {
    document.body.appendChild(document.createElement("iframe")).src = chrome.runtime.getURL("offer.html");
  })`,
};

test("a page that loses the debugger as it loads is opened once, and back goes one page", async ({
  agent,
  person,
  site,
}) => {
  const folder = join(person.profileDir, "other-extension");
  mkdirSync(folder);
  for (const [name, text] of Object.entries(OTHER_EXTENSION)) writeFileSync(join(folder, name), text);
  await person.browser.installExtension(folder);
  // The page goes on loading until the engine, on attaching again, has taken that frame out.
  const html = `<h1>Voucher</h1><script>
    dispatchEvent(new Event("field"));
    new MutationObserver(() => document.querySelector("iframe") || fetch("/removed")).observe(document.body, { childList: true });
  </script><script src="/held.js"></script>`;
  const held: (() => void)[] = [];
  site.route("/held.js", (response) => held.push(() => response.end()));
  site.route("/removed", (response) => {
    for (const release of [...held.splice(0), () => response.end()]) release();
  });
  const voucher = site.page(html, { path: "/voucher", headers: { "cache-control": "no-store" } });
  const loads = (): string[] => site.requests.map(({ path }) => path).filter((path) => /voucher|inbox/.test(path));
  await agent.open(site.page("<h1>Inbox</h1>", { path: "/inbox", headers: { "cache-control": "no-store" } }));

  const opened = await agent.must("navigate", { url: voucher });
  await site.waitForRequest("/removed");
  expect([loads(), opened.text]).toEqual([["/inbox", "/voucher"], expect.stringContaining('"Voucher"')]);

  await agent.must("navigate", { url: site.page("<h1>Thanks</h1>") });
  expect((await agent.must("navigate", { url: "back" })).text).toContain('"Voucher"');
  expect(loads().filter((path) => path === "/inbox")).toHaveLength(1);
});
