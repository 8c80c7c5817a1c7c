import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:https";
import type { AddressInfo } from "node:net";
import { onTestFinished } from "vitest";
import { expect, type Site, test, testBoth } from "../harness/index.ts";

/** Pickers and most prompts are offered only to secure pages. */
const secure = (url: string): string => url.replace("a.test", "localhost");

async function untrustedSite(): Promise<string> {
  const args = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout - -subj /CN=b.test".split(" ");
  const pem = execFileSync("openssl", args, { stdio: "pipe" });
  const server = createServer({ key: pem, cert: pem }, (_, response) => response.end("Trusted after all"));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return `https://b.test:${(server.address() as AddressInfo).port}/`;
}

function lockedPage(site: Site): string {
  return site.route("/locked", (response) =>
    response.writeHead(401, { "www-authenticate": 'Basic realm="Vault"' }).end("Locked"),
  );
}

testBoth("printing is cancelled and named, wherever the page starts it", async ({ agent, site }) => {
  const framed = site.page(`<button onclick="print()">From another site</button>`, { host: "b" });
  const opened = await agent.open(
    site.page(`<body onload="print()" onafterprint="report('after')">
      <button onclick="document.execCommand('print')">By command</button>
      <button onclick="const frame = document.body.appendChild(document.createElement('iframe'));
        frame.contentDocument.write('Slip'); frame.contentDocument.close(); frame.contentWindow.print(); frame.remove()">From a new frame</button>
      <button onclick="const popup = window.open(); popup.document.write('Slip'); popup.print()">From a popup</button>
      <button onclick="report('plain')">Plain</button><iframe src="${framed}"></iframe>`),
  );
  const { tabId } = opened;
  expect(opened.text).toContain("nothing was printed");
  expect((await agent.click("Plain")).text).not.toContain("print");
  for (const name of ["By command", "From a new frame", "From another site", "From a popup"])
    expect((await agent.click(name, { tabId })).text, name).toMatch(/^Clicked.*nothing was printed/ms);
  expect(await site.waitForReports(3)).toEqual(["after", "plain", "after"]);
});

test("the person's own press prints, in a tab where an agent has just been at work", async ({ agent, site, share }) => {
  const { page, tabId } = await share(
    site.page(`<body><button onclick="print()">Print</button>
      <script>onbeforeprint = (event) => report(event.isTrusted ? "browser" : "cancelled")</script>`),
  );
  await agent.click("Print", { tabId });
  expect(await site.waitForReports(1)).toEqual(["cancelled"]);
  void page.click("button").catch(() => {});
  expect(await site.waitForReports(2)).toEqual(["cancelled", "browser"]);
});

testBoth("a script's picker takes an upload, and those that tools cannot answer are named", async ({ agent, site }) => {
  await agent.open(
    secure(
      site.page(`<script>const refused = (error) => report(error.name)</script>
      <button onclick="showOpenFilePicker({ multiple: true }).then(async (handles) => {
        for (const handle of handles) report(handle.name + ' ' + await (await handle.getFile()).text()) }, refused)">Import</button>
      <button onclick="showSaveFilePicker().catch(refused)">Export</button>
      <button onclick="showDirectoryPicker().catch(refused)">Scan</button>`),
    ),
  );
  const ref = await agent.ref("Import");
  const files = ["one", "two"].map((name) => ({ name, mimeType: "text/plain", data: btoa(`holds ${name}`) }));
  await agent.must("file_upload", { ref, files });
  expect(await site.waitForReports(2)).toEqual(["one holds one", "two holds two"]);
  expect((await agent.click("Import")).text).toContain("use file_upload");
  expect((await agent.must("computer", { action: "key", text: "Enter", ref })).text).toContain("use file_upload");
  expect((await agent.click("Export")).text).toContain("nothing was saved");
  expect((await agent.click("Scan")).text).toContain("asked for a folder");
  expect((await site.waitForReports(6)).slice(2)).toEqual(Array(4).fill("AbortError"));
});

testBoth("a sign-in prompt and a certificate warning are named, and can be left", async ({ agent, site }) => {
  const stops = [
    { name: "Vault", url: lockedPage(site), words: "wants a sign-in" },
    { name: "Router", url: await untrustedSite(), words: "certificate" },
  ];
  const start = site.page(stops.map(({ name, url }) => `<a href="${url}">${name}</a>`).join(" "));
  await agent.open(start);
  for (const { name, url, words } of stops) {
    expect((await agent.click(name)).text).toMatch(new RegExp(`^navigation_failed: Clicked.*${words}`));
    expect((await agent.call("read_page")).text).toContain(words);
    expect((await agent.must("navigate", { url: "back" })).text).toContain(`link "${name}"`);
    expect((await agent.call("navigate", { url })).text).toContain(words);
    expect((await agent.must("navigate", { url: start })).text).toContain(`link "${name}"`);
  }
});

test("a shared tab can be led away from a certificate warning", async ({ agent, site, share }) => {
  const start = site.page(`<a href="${await untrustedSite()}">Router</a>`);
  const { tabId } = await share(start);
  expect((await agent.click("Router", { tabId })).text).toContain("certificate");
  expect((await agent.must("navigate", { url: start, tabId })).text).toContain('link "Router"');
});

test("a request that waits for a sign-in, and a link for another program, are named", async ({ agent, site }) => {
  await agent.open(
    site.page(`<button onclick="fetch('${lockedPage(site)}')">Load</button> <a href="no-such-app:x">Call</a>`),
  );
  expect((await agent.click("Load")).text).toContain("sign-in prompt");
  expect((await agent.call("read_page")).text).toContain("sign-in prompt");
  expect((await agent.must("navigate", { url: "reload" })).text).not.toContain("sign-in prompt");
  expect((await agent.click("Call")).text).toMatch(/^tab .*open another program/s);
});

testBoth("navigate gets out of endless alerts, and leaves the next page's to the agent", async ({ agent, site }) => {
  const next = site.page("<p>Calm</p>");
  await agent.open(next);
  for (const script of ["for (;;) alert('Again')", "setInterval(() => alert('Again'))"]) {
    expect((await agent.must("navigate", { url: site.page(`<script>${script}</script>`) })).text).toContain("Again");
    expect((await agent.must("navigate", { url: next })).text, script).toContain("Calm");
  }
});
