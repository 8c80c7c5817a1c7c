import { execFileSync } from "node:child_process";
import { createHash, randomBytes } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Relay, test, testBoth } from "../harness/index.ts";
import { answered } from "../harness/person-acts.ts";
import { savedPath } from "./saved.ts";

const TELL = `<script>const tell = async (files) => { for (const file of files) report([file.name, file.type, file.size < 99 ? await file.text() : file.size]) }</script>`;
const INPUT = `${TELL}<input type=file aria-label=File onchange="tell(this.files)">`;
const NOTE = { name: "note.txt", data: btoa("hello") };
const TOLD = ["note.txt", "text/plain", "hello"];

function putUpload(relay: Relay, name: string, contents: string | Buffer): string {
  const path = join(relay.home, "uploads", name);
  mkdirSync(join(relay.home, "uploads"), { recursive: true });
  writeFileSync(path, contents);
  return path;
}

const targets = {
  "an input": `<input id=target type=file onchange="tell(this.files)">`,
  "the label of a hidden input": `<label id=target for=file>Pick</label><input id=file type=file hidden onchange="tell(this.files)">`,
  "a button whose input is in no document": `<button id=target onclick="Object.assign(document.createElement('input'), { type: 'file', onchange() { tell(this.files) } }).click()">Pick</button>`,
  "a drop zone": `<div id=target ondragover="event.preventDefault()" ondrop="event.preventDefault(); tell(event.dataTransfer.files)">Drop</div>`,
};
for (const [kind, html] of Object.entries(targets)) {
  // Only a file chooser depends on the host. The other ways are the page code's.
  const testOnHosts = kind.includes("button") ? testBoth : test;
  testOnHosts(`file_upload reaches ${kind} in another site's frame`, async ({ agent, site }) => {
    await agent.open(site.page(`<iframe src="${site.page(TELL + html, { host: "b" })}"></iframe>`));
    const reply = await agent.must("file_upload", { selector: "#target", files: [NOTE] });
    expect(await site.waitForReports()).toEqual([TOLD]);
    expect(reply.text).not.toContain("use file_upload");
  });
}

test("file_upload fails where the page would take nothing", async ({ agent, site }) => {
  await agent.open(site.page(`${INPUT}<p>Text</p><input id=off type=file disabled><input type=password>`));
  const codeFor = async (selector: string, files = [NOTE]) =>
    (await agent.call("file_upload", { selector, files })).code;
  expect(await codeFor("p")).toBe("not_actionable");
  expect(await codeFor("#off")).toBe("not_actionable");
  expect(await codeFor("[type=password]")).toBe("password_field");
  expect(await codeFor("[aria-label]", [NOTE, NOTE])).toBe("value_rejected");
  expect(site.reports()).toEqual([]);
});

test("paths are regular files in the roots, up to 10 MB a call", async ({ agent, site, relay, settings }) => {
  await settings({ tier: "full" });
  const ref = (await agent.open(site.page(INPUT))).ref("File");
  const outside = join(relay.home, "outside.txt");
  writeFileSync(outside, "private");
  const full = putUpload(relay, "full.bin", Buffer.alloc(10 * 2 ** 20));
  putUpload(relay, "note.txt", "hello");
  symlinkSync(outside, join(relay.home, "uploads", "link.txt"));
  const codeFor = async (...paths: string[]) => (await agent.call("file_upload", { ref, paths })).code;
  for (const path of [outside, "../outside.txt", "link.txt", `${outside}.missing`])
    expect(await codeFor(path)).toBe("denied");
  for (const path of ["missing.txt", ".", "a\0b"]) expect(await codeFor(path)).toBe("invalid_input");
  if (process.platform !== "win32") {
    execFileSync("mkfifo", [join(relay.home, "uploads", "pipe")]);
    expect(await codeFor("pipe")).toBe("invalid_input");
  }
  expect(await codeFor(full, "note.txt")).toBe("too_large");
  const step = { name: "file_upload", input: { ref, paths: [full] } };
  expect((await agent.call("browser_batch", { actions: [step, step] })).code).toBe("too_large");
  const oneTooMany = { name: "big", data: Buffer.alloc(10 * 2 ** 20 + 1).toString("base64") };
  expect((await agent.call("file_upload", { ref, files: [oneTooMany] })).code).toBe("too_large");

  expect([await codeFor(" note.txt "), await codeFor(full)]).toEqual([undefined, undefined]);
  expect(await site.waitForReports(2)).toEqual([TOLD, ["full.bin", "application/octet-stream", 10 * 2 ** 20]]);
});

test("upload_image sends the agent's own screenshot", async ({ agent, connect, site }) => {
  const url = site.page(INPUT);
  await agent.open(url);
  const shot = await agent.must("computer", { action: "screenshot" });
  const input = { imageId: /img_\w+/.exec(shot.text)?.[0], coordinate: [30, 18], filename: "view.jpg" };
  await agent.must("upload_image", input);
  expect(await site.waitForReports()).toEqual([["view.jpg", "image/jpeg", shot.images[0]?.bytes.length]]);
  const other = await connect();
  await other.open(url);
  expect((await other.call("upload_image", input)).code).toBe("invalid_input");
});

const digest = (bytes: Buffer): string => createHash("sha256").update(bytes).digest("hex");
const links = { "a link": "", "a link to a new tab": "target=_blank" };
for (const [kind, attribute] of Object.entries(links)) {
  testBoth(`a download by ${kind} is its agent's alone`, async ({ agent, connect, site }) => {
    const contents = randomBytes(300_000);
    const headers = { "content-type": "text/csv", "content-disposition": 'attachment; filename="50% #1.csv"' };
    const file = site.route("/file", (response) => response.writeHead(200, headers).end(contents));
    await agent.open(site.page(`<a href="${file}" ${attribute}>Get</a>`));
    await agent.click("Get");
    await expect.poll(async () => (await agent.must("downloads")).text).toMatch(/^id=\w+ "50.*complete 300000 B \S+$/);
    const id = /id=(\w+)/.exec((await agent.must("downloads")).text)?.[1];
    expect(digest(readFileSync(savedPath(await agent.must("downloads", { id }))))).toBe(digest(contents));
    const other = await connect();
    expect((await other.must("downloads")).text).toBe("You have no downloads.");
    expect((await other.call("downloads", { id })).code).toBe("invalid_input");
  });
}

test("below tier full, each upload of paths asks", async ({ agent, site, relay, person }) => {
  const input = {
    ref: (await agent.open(site.page(INPUT))).ref("File"),
    paths: [putUpload(relay, "asked.txt", "yes")],
  };
  expect((await answered(agent.call("file_upload", input), person, "no")).code).toBe("denied");
  await answered(agent.must("file_upload", input), person, "once");
  expect(await site.waitForReports()).toEqual([["asked.txt", "text/plain", "yes"]]);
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
