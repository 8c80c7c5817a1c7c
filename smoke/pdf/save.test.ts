import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, type Site, test, testBoth } from "../harness/index.ts";
import { makePdf, SIGNS_IN, serveOnce } from "./make.ts";

const TOKEN = "f3a91c07b2d84e6fa5c1";

function redirect(site: Site, path: string, location: string): string {
  return site.route(path, (response) => response.writeHead(302, { location }).end());
}

testBoth(
  "a page is saved as a PDF, Markdown and an image, without what a screenshot hides",
  async ({ agent, site, settings }) => {
    const frame = (host: "a" | "b" | "c", text: string): string =>
      `<iframe src="${site.page(`<p>${text}</p><input autocomplete="one-time-code" value="481516">`, { host })}"></iframe>`;
    const url = site.page(`<h1>Order 7</h1><input value="plainword"><input type="password" value="hunter2">
    <style>@media print { #code { display: block !important } }</style>
    <input id="code" style="display: none" autocomplete="one-time-code" value="234223">
    <a href="/next?access_token=${TOKEN}">Next</a>${frame("b", "Forbidden")}${frame("c", "Welcome")}
    <p style="margin-top: 2000px">Far down</p>`);
    await agent.open(`${url}?access_token=${TOKEN}`);
    await settings({ blockedSites: ["b.test"] });

    const pdf = await agent.must("save", { what: "pdf", filename: "order" });
    const markdown = await agent.must("save", { what: "markdown" });
    expect(basename(pdf.savedPath)).toBe("order.pdf");
    expect(pdf.text).toContain("1 frame(s) left blank");
    const printed = execFileSync("pdftotext", [pdf.savedPath, "-"], { encoding: "utf8" });
    for (const text of [printed + readFileSync(pdf.savedPath, "latin1"), readFileSync(markdown.savedPath, "utf8")]) {
      expect(text).toMatch(/Order 7.*plainword.*Welcome.*Far down/s);
      expect(text).toContain("/next?access_token=");
      expect(text.match(new RegExp(`Forbidden|hunter2|481516|234223|${TOKEN}`, "g"))).toBeNull();
    }

    const png = readFileSync((await agent.must("save", { what: "screenshot", full_page: true })).savedPath);
    expect(png.toString("latin1", 1, 4)).toBe("PNG");
    expect(png.readUInt32BE(20)).toBeGreaterThan(2_000);
    const jpeg = await agent.must("save", { what: "screenshot", filename: "view.JPG" });
    expect(readFileSync(jpeg.savedPath).toString("hex", 0, 2)).toBe("ffd8");
  },
);

testBoth("an address is saved exactly, with the login, and the page stays", async ({ agent, site }) => {
  const bytes = randomBytes(600_000);
  const table = Buffer.from("Name;Ort\r\nJürgen;Köln\r\n".repeat(20_000), "latin1");
  const invoice = makePdf(["Invoice"]);
  const named = {
    "content-type": "application/zip",
    "content-disposition": "attachment; filename*=UTF-8''B%C3%BCcher.zip",
  };
  site.route("/file", serveOnce(bytes, named));
  site.route("/table", serveOnce(gzipSync(table), { "content-type": "text/csv", "content-encoding": "gzip" }));
  const pdf = site.route("/invoice", serveOnce(invoice));
  const script = `onbeforeunload = () => report("leaving"); report(URL.createObjectURL(new Blob(["made here"])))`;
  await agent.open(site.page(`<script>${script}</script>`, SIGNS_IN));
  const [blob] = await site.waitForReports();
  const saved = async (input: object): Promise<[string, string]> => {
    const { savedPath } = await agent.must("save", { what: "url", ...input });
    return [basename(savedPath), readFileSync(savedPath, "base64")];
  };

  expect(await saved({ url: redirect(site, "/go", "/file") })).toEqual(["Bücher.zip", bytes.toString("base64")]);
  expect(await saved({ url: "/table" })).toEqual(["table.csv", table.toString("base64")]);
  expect(await saved({ url: blob, filename: "note.txt" })).toEqual(["note.txt", btoa("made here")]);
  expect(await agent.tabs()).toHaveLength(1);
  expect(site.reports()).toEqual([blob]);

  await agent.open(pdf);
  expect(await saved({ what: "pdf" })).toEqual(["invoice.pdf", invoice.toString("base64")]);
  expect(await saved({ url: pdf })).toEqual(["invoice-2.pdf", invoice.toString("base64")]);
});

testBoth(
  "an address that is refused, fails or is too large saves nothing",
  async ({ agent, site, settings, relay }) => {
    const target = site.route("/target", (response) => response.end("content"), "b");
    const viaRedirect = redirect(site, "/go", target);
    const failureOf = async (url: string): Promise<string> => (await agent.call("save", { what: "url", url })).text;
    await agent.open(site.page("<p>Start</p>"));
    await agent.must("save", { what: "url", url: viaRedirect });
    await settings({ blockedSites: ["b.test"] });

    expect(await failureOf(target)).toMatch(/^blocked_site/);
    expect(await failureOf(viaRedirect)).toMatch(/^blocked_site/);
    expect(site.requests.filter(({ path }) => path === "/target")).toHaveLength(1);
    expect(await failureOf(redirect(site, "/own", relay.url))).toMatch(/^restricted_url/);
    expect(await failureOf("/absent")).toMatch(/^navigation_failed.*HTTP 404/);
    expect(await failureOf(site.route("/dead", (response) => response.destroy()))).toMatch(/^navigation_failed/);
    const cut = site.route("/cut", (response) =>
      response.writeHead(200, { "content-length": 99 }).write("half", () => response.destroy()),
    );
    expect(await failureOf(cut)).toMatch(/^navigation_failed/);
    const huge = site.route("/huge", (response) =>
      response.writeHead(200, { "content-type": "application/zip", "content-length": 2 ** 30 }).write("start"),
    );
    expect(await failureOf(huge)).toMatch(/^too_large.*32 MB/);
    const locked = site.route("/locked", (response) => response.writeHead(401, { "www-authenticate": "Basic" }).end());
    expect(await failureOf(locked)).toMatch(/^navigation_failed/);
    expect(await agent.tabs()).toHaveLength(1);
  },
);

test("the browser's error page is not saved in place of the page", async ({ agent, site }) => {
  const url = site.route("/down", (response) => response.destroy());
  await agent.open(site.page("<h1>Up</h1>"));
  await agent.must("save", { what: "markdown" });
  await agent.call("navigate", { url });
  expect((await agent.call("save", { what: "markdown" })).code).toBe("navigation_failed");
});

test("a login page is not saved under a file's name", async ({ agent, site }) => {
  const login = site.page("<h1>Sign in</h1>");
  const url = site.route("/invoice", (response) => response.writeHead(302, { location: login }).end());
  await agent.open(site.page("Invoices"));
  expect((await agent.call("save", { what: "url", url, filename: "7.pdf" })).text).toMatch(
    /^navigation_failed: .*not to a file/,
  );
  expect((await agent.must("save", { what: "url", url, filename: "7.html" })).savedPath).toMatch(/7.*\.html$/);
});

test("a shared tab's login is used without a question", async ({ agent, site, share, settings }) => {
  await settings({ allowAll: "off" });
  const url = site.route("/file", serveOnce(Buffer.from("mine")));
  const { tabId } = await share(site.page("<p>Signed in</p>", SIGNS_IN));
  expect(readFileSync((await agent.must("save", { what: "url", url, tabId })).savedPath, "utf8")).toBe("mine");
});
