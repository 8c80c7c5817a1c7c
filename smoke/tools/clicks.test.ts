import { expect, type Handler, test, testBoth } from "../harness/index.ts";

const REPORT_CLICKS = `<script>document.onclick = (event) => report(event.isTrusted && (event.target.closest("[id]")?.id ?? "missed"))</script>`;

testBoth("a click is real, and its reply says what changed, so that no read is needed", async ({ agent, site }) => {
  const page = await agent.open(
    site.page(`<p id="state">Empty</p><p id="hint">Add something</p><p>Stays</p><button id="add">Add</button><ul></ul>${REPORT_CLICKS}
      <script>add.onclick = () => {
        state.textContent = "One item"; hint.hidden = true;
        document.querySelector("ul").innerHTML = "<li>Tea <button id=remove>Remove</button></li>";
      }</script>`),
  );
  const reply = await agent.must("computer", { action: "left_click", ref: page.ref("Add", { role: "button" }) });
  expect(reply.text).toMatch(/^tab \d+\nClicked button "Add" \[ref_\d+\]\.\n/);
  expect(reply.text).toContain('~ "One item" was "Empty"');
  expect(reply.text).toContain('- "Add something"');
  expect(reply.text).not.toContain("Stays");
  await agent.must("computer", { action: "left_click", ref: reply.ref("Remove") });
  expect(await site.waitForReports(2)).toEqual(["add", "remove"]);
});

test("a reply waits for the request that a click caused, and names one that failed", async ({ agent, site }) => {
  // The page changes at once and the server lags, so a reply that did not wait would end at "Loading".
  const lagging =
    (status: number, body: string): Handler =>
    (response) =>
      setTimeout(() => response.writeHead(status).end(body), 250);
  site.route("/data", lagging(200, "Fresh data"));
  site.route("/broken", lagging(500, ""));
  await agent.open(
    site.page(`<button onclick="out.textContent = 'Loading'; fetch('/data').then((r) => r.text()).then((text) => out.textContent = text)">Load</button>
      <button onclick="out.textContent = 'Saving'; fetch('/broken?token=abc', { method: 'POST' })">Save</button><button>Idle</button><p id="out"></p>`),
  );
  expect((await agent.click("Load")).text).toMatch(/\n\+ "Fresh data"$/);
  expect((await agent.click("Save")).text).toMatch(/request failed: POST \S+\/broken 500/);
  expect((await agent.click("Idle")).text).toContain("Nothing changed yet.");
});

test("a refused form names its invalid field", async ({ agent, site }) => {
  await agent.open(site.page(`<form><input aria-label="Email" type="email" required><button>Send</button></form>`));
  expect((await agent.click("Send")).text).toMatch(/invalid textbox "Email" \[ref_\d+\]: "Please fill/);
});

test("clicks find a spot that is really the target's", async ({ agent, site }) => {
  await agent.open(
    site.page(`<p style="width:20ch;font:16px/3 monospace">Please read our <a id="wrapped" href="#a">full terms</a> before you go</p>
      <div style="position:relative"><button id="half" style="width:200px;height:40px">Half hidden</button>
        <div id="cover" style="position:absolute;inset:0 auto 0 0;width:160px;background:red"></div></div>
      <div id="card" style="cursor:pointer;width:200px;padding:40px;text-align:center">Card title<br><button id="delete">Delete</button><br>.</div>
      <a id="contents" href="#b" style="display:contents"><span>No box</span></a>
      <header id="bar" style="position:fixed;inset:auto 0 0;height:60vh;background:blue"></header>
      <div style="height:1500px"></div><button id="deep">Far down</button><div style="height:1500px"></div>${REPORT_CLICKS}`),
  );
  for (const name of ["full terms", "Half hidden", "Card title", "No box", "Far down"])
    expect((await agent.click(name)).code).toBeUndefined();
  expect(await site.waitForReports(5)).toEqual(["wrapped", "half", "card", "contents", "deep"]);
});

test("a covered, disabled or inert target fails, names the obstacle and presses nothing", async ({ agent, site }) => {
  const page = await agent.open(
    site.page(`<button id="buy">Buy</button><button id="off" disabled>Off</button><div inert><button id="asleep">Asleep</button></div>
      <div id="layer" role="dialog" aria-label="Cookies" style="position:fixed;inset:0"><button id="ok" style="margin:200px" onclick="layer.remove()">OK</button></div>${REPORT_CLICKS}`),
  );
  const press = (name) => agent.call("computer", { action: "left_click", ref: page.ref(name, { role: "button" }) });
  expect((await press("Buy")).text).toMatch(/^not_actionable: button "Buy" \S+ is covered by dialog "Cookies"/);
  await press("OK");
  expect((await press("Off")).text).toContain("is disabled");
  expect((await press("Asleep")).code).toBe("not_actionable");
  await press("Buy");
  expect(await site.waitForReports(2)).toEqual(["ok", "buy"]);
});

test("a press that would land on what the page slid under the pointer is swallowed", async ({ agent, site }) => {
  await agent.open(
    site.page(`<button id="wanted" onpointerover="trap.hidden = false">Wanted</button>
      <button id="trap" hidden style="position:fixed;inset:0;width:100%">Trap</button>
      <script>document.onpointerdown = (event) => report("down " + event.target.id)</script>${REPORT_CLICKS}`),
  );
  expect((await agent.click("Wanted")).text).toMatch(/covered by button "Trap"/);
  await agent.click("Trap");
  expect(await site.waitForReports(2)).toEqual(["down trap", "trap"]);
});

test("a release whose press went to another frame is no click", async ({ agent, site }) => {
  const inner = site.page(
    `<button id="pay" onpointerover="parent.lid.hidden = window.once; window.once = true">Pay</button>${REPORT_CLICKS}`,
  );
  // The lid takes the press, and lets the release through.
  await agent.open(
    site.page(`<iframe src="${inner}"></iframe><div id="lid" hidden style="position:fixed;inset:0"></div>
      <style>#lid:active { pointer-events: none }</style>
      <script>new MutationObserver(() => lid.hidden || setTimeout(() => lid.hidden = true, 300)).observe(lid, { attributes: true })</script>`),
  );
  expect((await agent.click("Pay")).code).toBeUndefined();
  expect(await site.waitForReports(1)).toEqual(["pay"]);
});

test("a moving target is hit once, whether CSS or a script moves it", async ({ agent, site }) => {
  const rows = (prefix) =>
    ["a", "b", "c", "d"]
      .map((id) => `<button id="${prefix}${id}" style="display:block;height:20px">${prefix} ${id}</button>`)
      .join("");
  await agent.open(
    site.page(`<div id="css" style="position:fixed;left:100px">${rows("css")}</div><div id="js" style="position:fixed;left:300px">${rows("js")}</div>
      <button id="go">Go</button>${REPORT_CLICKS}<script>go.onclick = () => {
        css.animate({ translate: ["0 0", "0 300px"] }, { duration: 150, iterations: 8, direction: "alternate" });
        const end = performance.now() + 2500;
        const move = (now) => { js.style.top = (now % 300) + "px"; if (now < end) requestAnimationFrame(move); };
        requestAnimationFrame(move);
      }</script>`),
  );
  for (const name of ["Go", "css c"]) expect((await agent.click(name)).code).toBeUndefined();
  // On a busy machine a script can move it between press and release. The reply then has to say so.
  const hasSlipped = (await agent.click("js b")).text.includes("The release landed elsewhere");
  expect(await site.waitForReports(3)).toEqual(["go", "cssc", hasSlipped ? "missed" : "jsb"]);
});

testBoth(
  "clicks and keys reach nested, scaled, turned and sandboxed frames of other sites",
  async ({ agent, site, settings }) => {
    await settings({ tier: "full" });
    const grid = Array.from(
      { length: 12 },
      (_, index) => `<button id="seat${index}" style="width:60px;height:40px">Seat ${index}</button>`,
    ).join("");
    const inner = site.page(
      `${grid}<input aria-label="Code" onkeyup="event.key === 'Enter' && report(value)">${REPORT_CLICKS}`,
      { host: "c" },
    );
    const middle = site.page(
      `<div style="height:300px"></div><iframe src="${inner}" style="border:20px solid;padding:9px;rotate:20deg"></iframe>`,
      { host: "b" },
    );
    const sandboxed = site.page(`<a href="/landed" target="_self">No scripts</a>`);
    await agent.open(
      site.page(`<div style="height:1200px"></div><iframe src="${middle}" style="width:700px;height:400px;transform:scale(.6)"></iframe>
      <iframe sandbox src="${sandboxed}"></iframe>`),
    );
    await agent.must("wait_for", { text: "Seat 7" });
    expect((await agent.click("Seat 7")).code).toBeUndefined();
    await agent.must("computer", { action: "type", ref: await agent.ref("Code"), text: "x1\n" });
    expect(await site.waitForReports(2)).toEqual(["seat7", "x1"]);
    expect((await agent.click("No scripts")).code).toBeUndefined();
    await site.waitForRequest("/landed");
  },
);

test("a frame of the same site keeps its text, and its own listeners", async ({ agent, site }) => {
  const inner = site.page(`<div onclick="report('inner')">Pick me</div>`);
  await agent.open(site.page(`<p onclick="">Outer</p><iframe src="${inner}"></iframe>`));
  await agent.click("Pick me");
  expect(await site.waitForReports(1)).toEqual(["inner"]);
});

test("a transparent checkbox is pressed through its drawing, and a native list is focused", async ({ agent, site }) => {
  await agent.open(
    site.page(`<span style="position:relative"><input type="checkbox" id="box" aria-label="Agree" style="opacity:0;position:absolute;z-index:-1"
      onchange="report(checked)"><span onclick="box.click()" style="display:inline-block;width:24px;height:24px"></span></span>
      <p><select aria-label="Size" onchange="report(value)"><option>S<option>M</select>`),
  );
  await agent.click("Agree");
  expect((await agent.click("Size")).text).toContain("choose with form_input");
  await agent.must("computer", { action: "key", text: "ArrowDown" });
  expect(await site.waitForReports(2)).toEqual([true, "M"]);
});

test("a coordinate reaches what lies there, also in a frame", async ({ agent, site }) => {
  const inner = site.page(
    `<button id="inner" style="position:fixed;left:40px;top:40px;width:20px;height:20px"></button>${REPORT_CLICKS}`,
    { host: "b" },
  );
  await agent.open(site.page(`<iframe src="${inner}" style="position:fixed;left:200px;top:100px;border:0"></iframe>`));
  await agent.must("computer", { action: "left_click", coordinate: [250, 150] });
  expect(await site.waitForReports(1)).toEqual(["inner"]);
  expect((await agent.call("computer", { action: "left_click", coordinate: [9000, 5] })).code).toBe("not_actionable");
});

test("right, double and modified clicks arrive as such", async ({ agent, site }) => {
  const page = await agent.open(
    site.page(
      `<button oncontextmenu="report('menu')" ondblclick="report('double')" onclick="event.shiftKey && report('shift')">Go</button>`,
    ),
  );
  const ref = page.ref("Go");
  await agent.must("computer", { action: "right_click", ref });
  await agent.must("computer", { action: "double_click", ref });
  await agent.must("computer", { action: "left_click", ref, modifiers: "Shift" });
  expect(await site.waitForReports(3)).toEqual(["menu", "double", "shift"]);
});

test("a menu that only CSS opens is in the hover's reply and stays open", async ({ agent, site }) => {
  const page = await agent.open(
    site.page(`<style>li ul { display: none } li:hover ul { display: block }</style>
      <ul><li><a href="#shop">Shop</a><ul><li><a id="pans" href="#pans">Pans</a></ul></ul>${REPORT_CLICKS}`),
  );
  const opened = await agent.must("computer", { action: "hover", ref: page.ref("Shop") });
  await agent.must("computer", { action: "left_click", ref: opened.ref("Pans") });
  expect(await site.waitForReports(1)).toEqual(["pans"]);
});

testBoth("a dialog returns the click at once, freezes other calls, and takes its answer", async ({ agent, site }) => {
  await agent.open(
    site.page(
      `<button onclick="report(out.textContent = prompt('Name?', 'x') + confirm('Sure?'))">Ask</button><p id="out"></p>`,
    ),
  );
  expect((await agent.click("Ask")).text).toContain('prompt dialog "Name?"');
  expect((await agent.call("read_page")).code).toBe("dialog_open");
  expect((await agent.must("handle_dialog", { accept: true, promptText: "Ada" })).text).toContain(
    'confirm dialog "Sure?"',
  );
  expect((await agent.must("handle_dialog", { accept: false })).text).toContain('+ "Adafalse"');
  expect(await site.waitForReports(1)).toEqual(["Adafalse"]);
  expect((await agent.call("handle_dialog", { accept: true })).code).toBe("not_actionable");
});

test("a page with a strict policy, replaced built-ins and no rest works the same", async ({ agent, site }) => {
  site.route("/never", () => {});
  site.route("/app.js", (response) =>
    response.end(`document.querySelector("button").onclick = () => { report(document.querySelector("input").value); fetch("/never"); };
      setInterval(() => { document.querySelector("p").textContent = Date.now(); }, 10);
      window.JSON = window.Promise = window.Map = undefined; Array.prototype.map = Element.prototype.getBoundingClientRect = null;`),
  );
  const policy = "default-src 'none'; script-src 'self'; connect-src 'self'; require-trusted-types-for 'script'";
  const page = await agent.open(
    site.page(`<input aria-label="Name"><button>Send</button><p></p><script src="/app.js"></script>`, {
      headers: { "content-security-policy": policy },
    }),
  );
  await agent.must("form_input", { ref: page.ref("Name"), value: "Ada" });
  expect((await agent.click("Send")).text).toContain("request still running");
  expect(await site.waitForReports(1)).toEqual(["Ada"]);
  expect((await agent.must("javascript", { text: "({ list: [1, 2] })" })).text).toContain('{"list":[1,2]}');
});

test("listeners on a large page can be listed again and again without crashing it", async ({ agent, site }) => {
  await agent.open(
    site.page(
      `<table id="rows">${"<tr><td><button>Row</button>".repeat(2000)}</table><script>rows.onclick = () => report("alive")</script>`,
    ),
  );
  for (let read = 0; read < 4; read++) await agent.must("read_page", { max_chars: 500_000 });
  await agent.click("Row");
  expect(await site.waitForReports(1)).toEqual(["alive"]);
});

test("the pointer moves before a click, unless it rests on that very point", async ({ agent, share, site }) => {
  const { page, tabId } = await share(
    site.page(`<button onpointermove="this.moves = 1" onclick="report(this.moves ?? 0); this.moves = 0">Next</button>`),
  );
  const next = () => agent.must("computer", { action: "left_click", target: "Next", tabId });
  await next();
  await next();
  await page.mouse.move(400, 300);
  await next();
  expect(await site.waitForReports(3)).toEqual([1, 0, 1]);
});
