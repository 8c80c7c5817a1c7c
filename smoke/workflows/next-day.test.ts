import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "puppeteer-core";
import { expect, testWith } from "../harness/index.ts";
import type { Site } from "../harness/site.ts";
import { mustRun, pressCtrlC, startRecording } from "./demonstration.ts";

const test = testWith({ alone: true });

const HTML = { "content-type": "text/html; charset=utf-8" };

function clickAndLoad(page: Page, selector: string): Promise<unknown> {
  return Promise.all([page.waitForNavigation(), page.click(selector)]);
}

/** A tracker behind a login, with a search, two kinds of choice, and a tab whose name has a count. */
class Tracker {
  readonly tickets: string[] = [];
  logins = 0;
  session = "one";
  /** Where a new ticket leads. */
  next: string | undefined;
  readonly url: string;

  constructor(site: Site) {
    const page = (path: string, html: (query: URLSearchParams) => string): string =>
      site.route(path, (response, { headers, query }) => {
        const form = `<a href=/tickets>Tickets</a><h1>Welcome</h1><a id=enter href=/login>Sign in</a>`;
        response
          .writeHead(200, HTML)
          .end(
            headers.cookie?.includes(`session=${this.session}`) ? `<a href=/tickets>Tickets</a>${html(query)}` : form,
          );
      });
    const login = `<form method=post><label>User <input id=user name=user></label><label>Password <input id=pw name=password type=password></label><button>Sign in</button></form>`;
    site.route("/login", (response, { method, body }) => {
      if (method === "POST") this.logins++;
      if (body.toString() !== "user=ada&password=right-horse") response.writeHead(200, HTML).end(login);
      else response.writeHead(303, { location: "/", "set-cookie": `session=${this.session}` }).end();
    });
    const projects = ["mills", "pumps", "pumps-old"];
    this.url = page("/", (query) => {
      const found = projects.filter((name) => name.includes(query.get("q") ?? "?")).reverse();
      return `<form><input id=q name=q aria-label=Project></form>${found.map((name) => `<p><a class=hit href=/ada/${name}>ada / ${name}</a>`).join("")}`;
    });
    for (const name of projects) {
      const count = (): number => this.tickets.filter((ticket) => ticket.startsWith(name)).length;
      page(
        `/ada/${name}`,
        () => `<p><a id=tab href=/ada/${name}/tickets>Tickets ${count() ? `<b>${count()}</b>` : ""}</a><p>${name}.md`,
      );
      page(
        `/ada/${name}/tickets`,
        () => `<form method=post action=/ada/${name}/new><input type=hidden id=label name=label>
        <p><label><input type=radio name=size value=s checked>Small</label><label><input id=large type=radio name=size value=l>Large</label></p>
        <div style="position:relative"><span id=labels style="cursor:pointer" onclick="list.hidden = false">Labels</span>
        <div id=list hidden style="position:absolute;cursor:pointer;background:#fff" onclick="label.value = event.target.closest('[id]').id; hidden = true">
        <div id=bug><div>bug</div><div>It is broken</div></div><div id=idea><div>idea</div><div>Not a bug</div></div></div></div>
        <p>bug</p><button id=send>Create</button></form>`,
      );
      site.route(`/ada/${name}/new`, (response, { body }) => {
        this.tickets.push(`${name} ${body}`);
        response.writeHead(303, { location: this.next ?? `/ada/${name}/tickets/${this.tickets.length}` }).end();
      });
      for (let number = 1; number < 9; number++)
        page(`/ada/${name}/tickets/${number}`, () => `<p role=status>Ticket ${number} created</p>`);
    }
  }
}

test("a routine runs signed in and out, with other choices, beside counts, and fails where it goes wrong", async ({
  relay,
  person,
  agent,
  site,
}) => {
  const tracker = new Tracker(site);
  const page = await person.open(tracker.url);
  const recording = await startRecording(relay, ["--slug", "ticket"], person);
  await page.bringToFront();
  await clickAndLoad(page, "#enter");
  await page.type("#user", "ada");
  await page.type("#pw", "right-horse");
  await clickAndLoad(page, "button");
  await page.type("#q", "mills");
  await Promise.all([page.waitForNavigation(), page.keyboard.press("Enter")]);
  for (const link of [".hit", "#tab"]) await clickAndLoad(page, link);
  for (const choice of ["#large", "#labels", "#bug"]) await page.click(choice);
  await clickAndLoad(page, "#send");
  await pressCtrlC(recording);
  const learned = await mustRun(relay, ["learn", "ticket"]);
  expect(learned).toContain("\n2. Sign in, unless");
  expect(learned).toContain('project (default "mills"), size (default "Large"), labels (default "bug")');
  const run = (inputs = {}) => agent.call("workflow", { action: "run", name: "ticket", inputs });

  expect((await run()).text).toContain("the login, was passed over");
  tracker.session = "two";
  await mustRun(relay, ["secret", "set", "password", "--origin", site.origin()], "wrong-horse");
  expect((await run()).text).toMatch(/^value_rejected: ticket failed at step 2: Sign in.*did not accept/s);
  expect((await run()).text).toContain("could lock the account");
  await mustRun(relay, ["secret", "set", "password", "--origin", site.origin()], "right-horse");
  expect((await run({ project: "pumps", size: "Small", labels: "idea" })).isError).toBe(false);
  expect(tracker.logins).toBe(3);
  expect(tracker.tickets).toEqual(["mills label=bug&size=l", "mills label=bug&size=l", "pumps label=idea&size=s"]);

  tracker.next = "/login";
  expect((await run()).text).toMatch(/failed at step 10: Click button "Create".*led to \S+\/login.*is not known/s);
});

test("hovering, a drag by pointer, an upload and a download are replayed, and a missing message fails", async ({
  relay,
  person,
  agent,
  site,
  settings,
}) => {
  let isSaved = true;
  site.route("/save", (response) => response.end(isSaved ? "Note 7 saved" : "Note 7 not saved"));
  site.route("/list.csv", (response) => response.writeHead(200, { "content-disposition": "attachment" }).end("a,b"));
  const row = (name: string): string =>
    `<li><span id=${name}>${name}</span> <button onclick="report('flag ${name}')">Flag</button>`;
  const page = await person.open(
    site.page(`<style>li button, #menu ul { visibility: hidden } li:hover > button, #menu:hover ul, #menu:hover button { visibility: visible } p { user-select: none }</style>
      <div id=menu style="width:80px"><span id=more>More</span><ul style="position:absolute;margin:0"><li><button id=archive onclick="report('archived')">Archive</button></ul></div>
      <ul style="margin-top:60px">${["Ada", "Bob"].map(row).join("")}</ul>
      <p id=card onpointerdown="window.held = true">Card</p><p id=done onpointerup="window.held && report('moved')">Done</p>
      <input id=file type=file hidden onchange="report(files[0].name)"><button id=attach onclick="file.click()">Attach</button>
      <a id=get href=/list.csv>Export</a>
      <button id=save onclick="fetch('/save', { method: 'POST' }).then(async (answer) => { note.textContent = await answer.text() })">Save</button><p id=note></p>`),
  );
  const uploads = join(relay.home, "uploads");
  mkdirSync(uploads, { recursive: true });
  for (const name of ["a.txt", "b.txt"]) writeFileSync(join(uploads, name), name);
  const recording = await startRecording(relay, ["--slug", "gestures"], person);
  await page.bringToFront();
  for (const [hovered, pressed] of [
    ["#more", "#archive"],
    ["#Bob", "#Bob + button"],
  ] as const) {
    await page.hover(hovered);
    await page.click(pressed);
  }
  await page.hover("#card");
  await page.mouse.down();
  await page.hover("#done");
  await page.mouse.up();
  const [chooser] = await Promise.all([page.waitForFileChooser(), page.click("#attach")]);
  await chooser.accept([join(uploads, "a.txt")]);
  await page.click("#get");
  await site.waitForRequest("/list.csv");
  await page.click("#save");
  await page.waitForFunction("note.textContent");
  await pressCtrlC(recording);
  const learned = await mustRun(relay, ["learn", "gestures"]);
  expect(learned.match(/(?<=^\d+\. )\S+/gm)?.join()).toBe("Open,Point,Click,Point,Click,Drag,Upload,Click,Click");

  await settings({ tier: "full" });
  await agent.must("workflow", { action: "run", name: "gestures", inputs: { file: "b.txt" } });
  expect((await site.waitForReports(8)).slice(4)).toEqual(["archived", "flag Bob", "moved", "b.txt"]);
  isSaved = false;
  expect((await agent.call("workflow", { action: "run", name: "gestures" })).text).toMatch(
    /failed at step 9.*does not say "Note \* saved"/s,
  );
});
