import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, testWith } from "../harness/index.ts";
import { saveShot } from "../harness/person.ts";
import { pressStop } from "../harness/person-acts.ts";
import type { Site } from "../harness/site.ts";
import { mustRun, pressCtrlC, recordedBy, startRecording } from "./demonstration.ts";

const test = testWith({ alone: true });

const PASSWORD = 'tr0ub4dor & "horse"';

function serveShop(site: Site): string {
  site.page(
    `<form method=post action=/details><h2>Billing</h2><label>Street <input id=s1 name=billing></label>
     <h2>Shipping</h2><label>Street <input id=s2 name=shipping></label>
     <label>Country <select id=country name=country><option>Chile<option>Norway<option>Peru</select></label>
     <label id=gift><input type=checkbox name=gift> Gift wrap</label><button id=next>Next</button></form>`,
    { path: "/session" },
  );
  site.page(
    `<form method=post action=/order onsubmit="this.note.value = editor.innerText"><input type=hidden name=note>
     <div id=editor contenteditable aria-label=Note></div><table>
     <tr><td>Tea<td><button name=item value=tea>Order</button><tr><td>Coffee<td><button id=coffee name=item value=coffee>Order</button></table></form>`,
    { path: "/details" },
  );
  return site.page(
    `<form method=post action=/session><label>Email <input id=email name=email></label>
     <label>Password <input id=pw name=password type=password></label><button>Sign in</button></form>`,
    { path: "/login" },
  );
}

/** Other ids, wrappers and order, and a form that comes late. */
function redesignShop(site: Site): void {
  site.page(
    `<main id=app></main><script>setTimeout(() => app.innerHTML = '<form method=post action=/session><p><input id=s1 type=password name=password aria-label=Password>' +
     '<p><label for=s2>EMAIL *</label><span><input id=s2 name=email></span><input type=submit value="Sign in"></form>', 300)</script>`,
    { path: "/login" },
  );
  site.page(
    `<form method=post action=/details><input type=checkbox name=gift id=g><label for=g>Gift wrap</label>
     <fieldset><legend>Shipping</legend><div><label>Street <input id=s1 name=shipping></label></div></fieldset>
     <fieldset><legend>Billing</legend><div><label>Street <input id=s2 name=billing></label></div></fieldset>
     <select aria-label=Country name=country><option>Chile<option>Peru<option>Norway</select><div><button>Next</button></div></form>`,
    { path: "/session" },
  );
  site.page(
    `<form method=post action=/order onsubmit="this.note.value = words.innerText"><input type=hidden name=note>
     <div><b>Coffee</b><p><button name=item value=coffee>Order</button></div><div><b>Tea</b><p><button id=coffee name=item value=tea>Order</button></div>
     <div id=words contenteditable aria-label=Note></div></form>`,
    { path: "/details" },
  );
}

function posted(site: Site): Record<string, string> {
  const forms = site.requests.splice(0).map(({ body }) => [...new URLSearchParams(body.toString())]);
  return Object.fromEntries(forms.flat());
}

test("a sign-in and a two-page form replay with other inputs on a redesigned site", async ({
  relay,
  person,
  agent,
  site,
}) => {
  const page = await person.open(serveShop(site));
  const command = await startRecording(relay, ["--slug", "order"], person);
  expect(await agent.tabs()).toEqual([]);
  await page.bringToFront();
  await saveShot(page, "recording");
  await page.click("#email");
  await page.keyboard.type("ada@example.com");
  await page.keyboard.press("Tab");
  await page.keyboard.type(PASSWORD);
  await Promise.all([page.waitForNavigation(), page.keyboard.press("Enter")]);
  await page.type("#s1", "1 Bill St");
  await page.type("#s2", "2 Ship St");
  await page.type("#country", "N");
  await page.click("#gift");
  await Promise.all([page.waitForNavigation(), page.click("#next")]);
  await page.click("#editor");
  await page.keyboard.type("Ring twice");
  await Promise.all([page.waitForNavigation(), page.click("#coffee")]);
  const { path, output } = await pressCtrlC(command);
  expect(output).toContain('click button "Order" near "Coffee"');
  expect(output).toContain("Masked: password.");
  const demonstrated = posted(site);

  const learned = await mustRun(relay, ["learn", path]);
  expect(learned).toContain(`secret set password --origin ${site.origin()}`);
  expect(learned.match(/^\d+\. \w+/gm)?.join()).toBe(
    "1. Open,2. Sign,3. Set,4. Set,5. Set,6. Set,7. Click,8. Set,9. Click",
  );
  await mustRun(relay, ["secret", "set", "password", "--origin", site.origin(), "--env", "UNSET"]);
  expect((await relay.cli(["replay", "order"])).output).toContain("comes from UNSET");
  await mustRun(relay, ["secret", "set", "password", "--origin", site.origin()], `${PASSWORD}\r\n`);
  redesignShop(site);
  const inputs = { email: "bob@example.com", street_2: "9 Dock Rd", country: "Peru" };
  const reply = await agent.must("workflow", { action: "run", name: "order", inputs });
  expect(demonstrated).toMatchObject({ password: PASSWORD, billing: "1 Bill St", gift: "on", item: "coffee" });
  expect(posted(site)).toEqual({ ...demonstrated, email: inputs.email, shipping: "9 Dock Rd", country: "Peru" });

  const files = readdirSync(relay.home, { recursive: true, encoding: "utf8" }).map((name) => join(relay.home, name));
  const holders = files.filter((file) => statSync(file).isFile() && readFileSync(file, "utf8").includes("tr0ub4dor"));
  expect(holders).toEqual([join(relay.home, "workflow-secrets.json")]);
  expect(statSync(holders[0] ?? "").mode & 0o777).toBe(0o600);
  expect(output + learned + reply.text + relay.process.output).not.toContain("tr0ub4dor");
});

test("frames, closed shadow roots, dialogs and new tabs are recorded and replayed", async ({
  relay,
  share,
  person,
  agent,
  site,
}) => {
  const frame = site.page(`<button onclick="report('framed')">Pay</button>`, { host: "b" });
  const next = site.page(`<input aria-label=Comment oninput="report(this.value)">`, { path: "/next" });
  const { page } = await share(
    site.page(`<iframe src="${frame}"></iframe><x-box id=box style="display:inline-block"></x-box><a href="${next}" target=_blank>More</a><script>
      const root = box.attachShadow({ mode: "closed" }); root.innerHTML = "<button>Hidden away</button>";
      root.firstChild.onclick = () => report(confirm("Sure?"));</script>`),
  );
  const command = await startRecording(relay, ["--slug", "places"]);
  page.on("dialog", (dialog) => void dialog.accept());
  await (await page.waitForFrame(frame)).click("button");
  await page.click("#box");
  await site.waitForReports(2);
  await page.click("a");
  const opened = await person.pageAt("/next");
  await opened.waitForFunction(() => document.documentElement.childElementCount > 2);
  await opened.type("input", "x");
  const { path } = await pressCtrlC(command);
  await opened.close();
  expect(await agent.tabs()).toHaveLength(1);

  await mustRun(relay, ["learn", path]);
  await agent.must("workflow", { action: "run", name: "places", inputs: { comment: "y" } });
  expect(await site.waitForReports(6)).toEqual(["framed", true, "x", "framed", true, "y"]);
});

test("keys are masked, an agent's steps are left out, and a lost link loses nothing", async ({
  relay,
  share,
  person,
  agent,
  site,
}) => {
  const token = "ghp_Zx81kLm02Qw93ErTy74UiOp65AsDf";
  const form = `<label>API key <input id=a></label><label>Notes <input id=b></label><button onclick="report(1)">Agent's</button>`;
  const { page } = await share(`${site.page(form)}?page=2&access_token=hush-hush`);
  const command = await startRecording(relay, ["--slug", "keys"]);
  await page.type("#a", "plain-words");
  await agent.click("Agent's");
  await page.type("#b", token);
  await page.type("#a", "!");
  await command.waitForOutput(/^4\. /m);
  await person.killWorker();
  const { path, steps, output } = await recordedBy(command);
  expect(steps.map(({ value, url }) => value ?? url)).toEqual([
    expect.stringContaining("?page=2&access_token={SECRET:access_token}"),
    "{SECRET:api_key}",
    "{SECRET:notes}",
    "{SECRET:api_key}",
  ]);
  expect(output).toContain("ended early");
  expect(output + readFileSync(path, "utf8")).not.toMatch(/hush|plain-words|ghp_/);
  await relay.waitForBrowsers();
});

test("--agent records the agent's steps, and only the admin token can record", async ({
  relay,
  agent,
  site,
  share,
}) => {
  const headers = { authorization: `Bearer ${relay.token}` };
  expect((await fetch(`${relay.url}/admin/record`, { method: "POST", headers, body: '{"slug":"x"}' })).status).toBe(
    401,
  );
  await share(site.page("<input aria-label=City><button>Save</button>"));
  const command = await startRecording(relay, ["--slug", "agent", "--agent"]);
  await agent.must("form_input", { selector: "input", value: "Oslo" });
  await agent.click("Save");
  const { steps } = await pressCtrlC(command);
  expect(steps).toMatchObject([{ type: "navigate" }, { name: "City", value: "Oslo" }, { type: "click", text: "Save" }]);
});

test("Stop in the page ends it, and keeps a value that was not committed", async ({ relay, person, site }) => {
  const route = `<button onclick="history.pushState(0, '', '#inbox')">Inbox</button>`;
  const chat = `<textarea aria-label=Chat onkeydown="if (event.key === 'Enter') { this.value = ''; return false }"></textarea>`;
  const page = await person.open(site.page(route + chat));
  const command = await startRecording(relay, ["--slug", "stopped"], person);
  await page.bringToFront();
  await page.click("button");
  await page.goBack();
  await page.type("textarea", "sent\n");
  await command.waitForOutput(/enter textbox/);
  await page.keyboard.type("half a thou");
  await pressStop(page);
  const learned = await mustRun(relay, ["learn", (await recordedBy(command)).path]);
  expect(learned.match(/^\d+\. \w+/gm)?.join()).toBe("1. Open,2. Click,3. Open,4. Set,5. Press,6. Set");
  expect(learned).toContain('chat (default "sent"), chat_2 (default "half a thou")');
});

test("an address that redirects is recorded as it was asked for", async ({ relay, agent, site, share }) => {
  const { page } = await share(site.page("<h1>Start</h1>"));
  const inbox = site.page("<h1>Inbox</h1>");
  const asked = site.route("/as-ada", (response) => response.writeHead(302, { location: inbox }).end());
  const command = await startRecording(relay, ["--slug", "redirect"]);
  await page.goto(asked);
  await agent.must("wait_for", { text: "Inbox" });
  expect((await pressCtrlC(command)).steps.at(-1)).toMatchObject({ type: "navigate", url: asked });
});

test("double and right clicks, a drag and a shortcut are recorded and replayed", async ({ relay, site, person }) => {
  const page = await person.open(
    site.page(`<p id=file ondblclick="report('opened')" oncontextmenu="report('menu'); return false">Budget</p>
      <p id=card draggable=true>Card</p>
      <p id=done ondragover="return false" ondrop="report('moved')">Done</p>
      <script>onkeydown = (event) => void (event.key === "k" && (event.preventDefault(), report("searched")))</script>`),
  );
  const recording = await startRecording(relay, ["--slug", "gestures"], person);
  const done = ["opened", "menu", "moved", "searched"];

  await page.bringToFront();
  await page.click("#file", { count: 2 });
  await page.click("#file", { button: "right" });
  await recording.waitForOutput(/right /);
  await page.evaluate("getSelection().empty()");
  await page.hover("#card");
  await page.mouse.down();
  await page.hover("#done");
  await page.hover("#done");
  await page.mouse.up();
  await page.keyboard.down("Control");
  // The page leaves the first of these to the browser.
  for (const key of ["m", "k"] as const) await page.keyboard.press(key);
  await page.keyboard.up("Control");
  expect(await site.waitForReports(4)).toEqual(done);
  await recording.waitForOutput(/\. key /);
  await pressCtrlC(recording);

  const learned = await mustRun(relay, ["learn", "gestures"]);
  await mustRun(relay, ["replay", "gestures"]);

  expect(learned.match(/^\d\. \S+/gm)).toEqual(["1. Open", "2. Double-click", "3. Right-click", "4. Drag", "5. Press"]);
  expect(await site.waitForReports(8)).toEqual([...done, ...done]);
});

test("record refuses the browser's own page at once, also while an agent has a tab", async ({
  agent,
  person,
  relay,
  site,
}) => {
  const url = site.page("<button>Go</button>");
  await agent.open(url);
  await person.open("chrome://version");
  expect((await relay.cli(["record", "--slug", "go"])).output).toContain("Open the site where the task begins");
  await person.open(url);
  const { path } = await pressCtrlC(await startRecording(relay, ["--slug", "go"], person));
  expect(readFileSync(path, "utf8")).toContain(url);
});
