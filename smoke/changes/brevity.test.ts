import { readFileSync } from "node:fs";
import { expect, test } from "../harness/index.ts";

const click = (target: string, more = {}) => ({ action: "left_click", target, ...more });
const step = (name: string, input: object) => ({ name, input });
const MENU = `<nav>${["Home", "Orders", "Stock", "People", "Help"].map((name) => `<a href="/${name}">${name}</a>`).join("")}</nav>`;

test("the next page leaves out the last one's menus, and a read has them", async ({ agent, site }) => {
  const form = (next: string): string => `<form action="${next}"><input aria-label=Town><button>Send</button></form>`;
  site.page(`${MENU}<h1>Stock list</h1>`, { path: "/Stock" });
  const second = site.page(`${MENU}<h1>Second</h1>${form("/")}`);
  expect((await agent.open(site.page(`${MENU}<h1>First</h1>${form(second)}`))).text).toContain('link "Orders"');
  const next = await agent.must("computer", click("Send"));
  expect(next.text).toMatch(/"Second".*textbox "Town".*\n\(left out: 6 lines as on the last page/s);
  expect(next.text).not.toContain('link "Orders"');
  expect((await agent.must("computer", click("Stock"))).text).toMatch(/"Stock list".*left out/s);
  expect((await agent.must("read_page")).text).toContain('link "Orders"');
});

test("a page that is cut off in a table gives its first rows, and the menus stay known after it", async ({
  agent,
  site,
}) => {
  const names = Array.from({ length: 90 }, (_, index) => `Part ${index} of the pump`);
  const rows = names.map((name) => `<tr><td><a href="/Help">${name}</a><td>in stock`).join("");
  site.page(`${MENU}<main><table><tr><th>Name<th>State${rows}</table></main>`, { path: "/Stock" });
  site.page(`${MENU}<h1>Help`, { path: "/Help" });
  await agent.open(site.page(MENU.replace("<a ", "<a aria-current=page ")));
  const { text } = await agent.must("computer", click("Stock"));
  const rest = await agent.must("read_page", { cursor: /cursor=(\S+)/.exec(text)?.[1] });
  expect([text, rest.text].map((part) => part.match(/Part \d+ of the pump/g))).toEqual([
    names.slice(0, 6),
    names.slice(6),
  ]);
  expect((await agent.must("computer", click(names[50] as string))).text).not.toContain('link "Home"');
});

test("a batch gives no ref on a page that it has left, and no badge as a message", async ({ agent, site }) => {
  const last = site.page("<button onclick=\"this.after('Sent')\">Send</button>");
  const next = site.page(`<div class=success>User updated</div><a href="${last}">Onward</a>`);
  await agent.open(
    site.page(`<button onclick="count.hidden = false">Count</button><b id=count class="badge bg-success" hidden>5 users</b>
      <a href="${next}">Save</a>`),
  );
  const actions = ["Count", "Save", "Onward", "Send"].map((name) => step("computer", click(name)));
  const { text } = await agent.must("browser_batch", { actions });
  expect(text).toMatch(/"Count"\.\n.*"Save"\.\nalert "User updated".*"Onward"\..*Clicked button "Send" \[ref_/s);
  expect(text).not.toContain("5 users");
});

test("a batch gives its end state with every alert and failed request, and verbose each step's", async ({
  agent,
  site,
}) => {
  site.route("/add", (response, { query }) => response.writeHead(query.get("n") === "2" ? 500 : 200).end());
  const list =
    site.page(`${MENU}<p id=count>Count: 0</p><p id=note></p><button onclick="add()">Add</button><script>let n = 0;
    async function add() { const { ok } = await fetch("/add?n=" + ++n, { method: "POST" }); count.textContent = "Count: " + n; note.textContent = ok ? "" : "That was refused" }</script>`);
  const start = site.page(
    `${MENU}<p role=alert>Your trial ends today</p><p>Passing text</p><a href="${list}">List</a>`,
  );
  const actions = [
    step("navigate", { url: start }),
    step("computer", click("List")),
    ...[1, 2, 3].map(() => step("computer", click("Add"))),
  ];
  const { text } = await agent.must("browser_batch", { actions });
  for (const kept of ["Your trial ends today", "/add 500", "That was refused", 'link "Orders"', '"Count: 3"'])
    expect(text).toContain(kept);
  expect(text).not.toMatch(/Passing text|Count: [12]/);
  expect((await agent.must("browser_batch", { actions, verbose: true })).text).toMatch(
    /Passing text.*Count: 1.*Count: 2/s,
  );
});

test("a batch through the pages of a frame gives the last, and the alerts of the others", async ({ agent, site }) => {
  const last = site.page("<p>Thank you");
  const form = site.page(
    `<p role=alert>Step two</p><p>Small print</p><input aria-label=Town><a href="${last}">Send</a>`,
  );
  const url = site.page(`<iframe src="${site.page(`<a href="${form}">Begin</a>`)}"></iframe>`);
  const actions = [
    step("computer", click("Begin")),
    step("form_input", { target: "Town", value: "Bonn" }),
    step("computer", click("Send")),
  ];
  await agent.open(url);
  const { text } = await agent.must("browser_batch", { actions });
  expect(text).toMatch(/alert "Step two".*now shows:\n "Thank you"/s);
  expect(text).not.toMatch(/Small print|Bonn/);
  await agent.open(url);
  const read = await agent.must("browser_batch", { actions: [...actions, step("find", { query: "thank" })] });
  expect(read.text.match(/Thank you/g)).toHaveLength(1);
});

test("a query for a column's heading gives its rows, and one for a link no address that merely has the word", async ({
  agent,
  site,
}) => {
  await agent.open(
    site.page(`<table><tr><th>Key<th>Old value<tr><td>Phone<td>555</table><p>Small print</p>
      <p>Not shipped:</p><ul><li>Batteries<li>Knives</ul><p><a href="/g">vpn users</a><p><a href="/export?filter=vpn">Export</a>`),
  );
  expect((await agent.must("get_page_text", { query: "Old value" })).text).toMatch(/Phone \| 555 \|\n\n…\n<\//);
  expect((await agent.must("get_page_text", { query: "shipped" })).text).toContain("- Batteries\n- Knives");
  expect((await agent.must("find", { query: "vpn links" })).text.match(/link "\w+/g)).toEqual(['link "vpn']);
  expect((await agent.must("find", { query: "filter link" })).text).toContain('link "Export"');
});

test("a failed write is told, though the page goes elsewhere after it or it was a frame's form", async ({
  agent,
  site,
}) => {
  site.route("/pay", (response) => response.writeHead(500, { "content-type": "text/html" }).end("<p>Sorry"));
  const home = site.page("<h1>Home</h1>");
  await agent.open(
    site.page(`<iframe src="${site.page("<form method=post action=/pay><button>Pay</button></form>")}"></iframe>
      <button onclick="fetch('/pay', { method: 'POST' }).then(() => { location = '${home}' })">Finish</button>`),
  );
  const actions = [step("computer", click("Pay")), step("find", { query: "Finish" })];
  expect((await agent.must("browser_batch", { actions })).text).toContain("HTTP 500 in an iframe");
  expect((await agent.must("computer", click("Finish"))).text).toMatch(/request failed: POST \S+pay 500\nh1 "Home"/);
});

test("a batch quotes the question of a dialog that it has answered", async ({ agent, site }) => {
  await agent.open(
    site.page(`<button onclick="asking.showModal()">Trash</button>
      <dialog id="asking"><h2>Files</h2><p>Move b.txt to the trash?</p><button onclick="asking.close()">Yes</button></dialog>`),
  );
  const actions = ["Trash", "Yes"].map((target) => ({ name: "computer", input: { action: "left_click", target } }));
  const { text } = await agent.must("browser_batch", { actions });
  expect([text.includes("Move b.txt to the trash?"), text.includes("Files")]).toEqual([true, false]);
});

test("a batch shows fields as it has left them, and of a new page only what its last step reads", async ({
  agent,
  site,
}) => {
  const done = site.page(`${MENU}<p>Thank you</p><p>Order 17</p>`);
  await agent.open(
    site.page(`<button onclick="box.hidden = false">Edit</button>
    <form id=box hidden action="${done}"><input aria-label=Town value=Oslo><input aria-label=Zip value=0150><button>Send</button></form>`),
  );
  const fields = [
    { target: "Town", value: "Bergen" },
    { target: "Zip", value: "5003" },
  ];
  const filled = await agent.must("browser_batch", {
    actions: [step("computer", click("Edit")), step("form_input", { fields })],
  });
  expect(filled.text.match(/value="\w+"/g)).toEqual(['value="Bergen"', 'value="5003"']);
  const actions = [step("computer", click("Send")), step("get_page_text", { query: "Order 17" })];
  const { text } = await agent.must("browser_batch", { actions });
  expect([text.match(/Order 17/g)?.length, text.split(done).length - 1, text.includes("link ")]).toEqual([1, 1, false]);
});

test("a click is repeated on a page that redraws, and an argument without use is named", async ({ agent, site }) => {
  await agent.open(
    site.page(`<div id=app></div><script>let n = 0;
      const draw = () => { app.innerHTML = '<p>Seats: ' + n + '</p><button onclick="report(++n); draw()">More</button>' }; draw()</script>`),
  );
  const ref = await agent.ref("More");
  const { text } = await agent.must("computer", { action: "left_click", ref, repeat: 4, scale: 2 });
  expect(await site.waitForReports(4)).toEqual([1, 2, 3, 4]);
  expect(text).toMatch(
    /\(not used in this call: scale\)\nClicked button "More" \[ref_\d+\] 4 times\.\n~ "Seats: 4"(?!.*Seats)/s,
  );
});

test("a long list is cut, and a box without roles is set to a line that was cut", async ({ agent, site }) => {
  await agent.open(
    site.page(`<div id=app></div><script>let chosen = "Choose…", isOpen = false;
      const lands = Array.from({ length: 200 }, (_, index) => "Isle " + index);
      function pick(land) { chosen = land; isOpen = false; report(land); draw() }
      function draw() {
        const lines = lands.map((land) => '<div class=line onclick="pick(textContent)">' + land + "</div>").join("");
        app.innerHTML = '<div class=bar><div onclick="report(0)">Isle 150</div><div onclick="report(0)">Delete</div></div><span>Country</span><div style="position:relative">' +
          '<div class=box onclick="isOpen = !isOpen; draw()">' + chosen + " ▾</div>" + (isOpen ? '<div style="position:absolute;max-height:200px;overflow:auto">' + lines + "</div>" : "") + "</div>";
      }
      draw()</script>`),
  );
  const opened = await agent.must("computer", click("Choose"));
  expect(opened.text).toContain("200 in all");
  expect(opened.text).not.toContain("Isle 20");
  await agent.must("computer", click("Choose"));
  await agent.must("form_input", { target: "Country", value: "Isle 150" });
  expect((await agent.call("form_input", { selector: ".box", value: "Nowhere" })).code).toBe("value_rejected");
  expect((await agent.call("form_input", { target: "Delete", value: "Isle 1" })).code).toBe("not_actionable");
  expect((await agent.must("read_page")).text).not.toContain("Isle 2");
  expect(site.reports()).toEqual(["Isle 150"]);
});

test("a new page is shown once its placeholder has gone, with a grid's row on one line", async ({ agent, site }) => {
  const cells = (row: number): string =>
    ["Bolt", row, "9 €"].map((text) => `<div role=gridcell onclick="report(textContent)">${text}</div>`).join("");
  const grid = `<div role=grid>${[1, 2].map((row) => `<div role=row>${cells(row)}</div>`).join("")}</div>`;
  const page = await agent.open(
    site.page(
      `<div id=app>Loading, please wait...</div><script>setTimeout(() => { app.innerHTML = ${JSON.stringify(grid)} }, 900)</script>`,
    ),
  );
  expect(page.text).toMatch(/row "Bolt \| 1 \| 9 €" \[ref_\d+\]\n *row "Bolt \| 2 \| 9 €"/);
  const row = await agent.must("read_page", { ref_id: page.ref("Bolt | 2") });
  await agent.must("computer", { action: "left_click", ref: row.ref("2") });
  expect(await site.waitForReports()).toEqual(["2"]);
});

test("the top of a new page says each thing once, and a read gives every line", async ({ agent, site }) => {
  const row = `<tr><td><input type=checkbox aria-label=Pick><td>Bolt<td>a|b<td><td>9 €<td><a href=/1>Edit</a><td>new`;
  const { text } = await agent.open(
    site.page(`<fieldset><legend>Stock</legend><table><tr><th><th>Name<th>Kind<th>Note<th>Price<th><th>State${row}</table></fieldset>
      <a href=/ann><img width=9 height=9></a> <a href=/ann>Ann</a> <a href=/bob><img width=9 height=9></a>
      <p>Town: <input></p>`),
  );
  const counts = (reply: string) => [/"Stock"/g, /link/g, /"Town/g].map((each) => reply.match(each)?.length);
  expect(text).toMatch(/checkbox "Pick".*\n *"Bolt \| a\\\\\|b \| {2}\| 9 €"\n *link "Edit".*\n *"new"/);
  expect([counts(text), counts((await agent.must("read_page")).text)]).toEqual([
    [1, 3, 1],
    [2, 4, 2],
  ]);
});

test("characters that are pressed while no field has the focus are said to be so", async ({ agent, site }) => {
  const page = await agent.open(site.page(`<input aria-label=Docks oninput="report(value)">`));
  const keys = { action: "key", text: "4 0" };
  expect((await agent.must("computer", keys)).text).toContain("no field has the focus");
  expect((await agent.must("computer", { ...keys, ref: page.ref("Docks") })).text).not.toContain("no field");
  expect(await site.waitForReports(2)).toEqual(["4", "40"]);
});

test("a dialog that follows its shade is in the reply to the click", async ({ agent, site }) => {
  await agent.open(
    site.page(`<button onclick="shade.style.opacity = 0.5">Add</button><p id=asking hidden>Name the folder</p>
      <div id=shade ontransitionend="asking.hidden = false"
        style="position:fixed;inset:0;background:#000;opacity:0;pointer-events:none;transition:opacity .15s"></div>`),
  );
  expect((await agent.must("computer", click("Add"))).text).toContain('+ "Name the folder"');
});

test("a click's reply waits out the placeholder that it has brought up", async ({ agent, site }) => {
  const after = (placeholder: string, result: string): string =>
    `box.innerHTML = '${placeholder}'; setTimeout(() => { box.textContent = '${result}' }, 700)`;
  await agent.open(
    site.page(`<button onclick="${after("Loading…", "3 orders")}">Orders</button>
      <button onclick="${after("<p class=spinner>◌</p>", "9 bolts")}">Stock</button>
      <button onclick="${after("<p role=alert aria-label=Loading>◌</p>", "4 flags")}">Flags</button><div id=box></div>`),
  );
  expect((await agent.must("computer", click("Orders"))).text).toContain('"3 orders"');
  expect((await agent.must("computer", click("Stock"))).text).toContain('"9 bolts"');
  expect((await agent.must("computer", click("Flags"))).text).toContain('"4 flags"');
});

test.for([
  ["path", "history.pushState(null, '', '/orders/7')"],
  ["hash", "location.hash = '#/orders/7'"],
  ["bare hash", "history.pushState(null, '', '#orders')"],
])("a click that changes the %s waits for the view that comes a moment later", async ([, route], { agent, site }) => {
  const draw = "setTimeout(() => { view.textContent = 'Order 7 of Ada Lovelace, paid in full' }, 300)";
  await agent.open(
    site.page(`<button onclick="${route}; this.ariaCurrent = 'page'; ${draw}">Open</button><p id=view>All orders</p>`),
  );
  expect((await agent.must("computer", click("Open"))).text).toContain("Order 7 of Ada Lovelace");
});

test("the time that a route takes to fetch and build its view does not end the wait for it", async ({
  agent,
  site,
}) => {
  const build = "for (const end = Date.now() + 800; Date.now() < end; );";
  const draw = "setTimeout(() => { view.textContent = 'Order 7 of Ada Lovelace, paid in full' }, 300)";
  const route = `history.pushState(null, '', '/orders/7'); this.ariaCurrent = 'page'; setTimeout(() => { ${build} ${draw} }, 100)`;
  await agent.open(site.page(`<button onclick="${route}">Open</button><p id=view>All orders</p>`));
  expect((await agent.must("computer", click("Open"))).text).toContain("Order 7 of Ada Lovelace");
});

test("a page whose long polls take up every connection to its server can be left", async ({ agent, site }) => {
  site.route("/poll", () => {});
  await agent.open(
    site.page("<p>Jobs<script>for (let n = 0; n < 6; n++) fetch('/poll?' + n, { cache: 'no-store' })</script>"),
  );
  expect((await agent.must("navigate", { url: site.page("<h1>One job</h1>") })).text).toContain("One job");
});

test("find gives a control of one name by itself, and its place only where that tells something", async ({
  agent,
  site,
}) => {
  await agent.open(
    site.page(`<h2>Billing</h2><div><button>Print</button><a href="#x">Terms</a></div><p>Town hall</p><input aria-label=Town>
      <ul><li>Ada <button>Promote</button><button>Mail</button><li>Bob <button>Drop</button></ul>
      <ul>${["Pump", "Valve"].map((name) => `<li>${name} of the north wing <button>Edit</button><button>Sell</button>`).join("")}</ul>`),
  );
  const found = async (query: string) => (await agent.must("find", { query })).text.replace(/^.*\n| \[ref_\d+\]/g, "");
  expect(await found("Print")).toBe('button "Print"');
  expect(await found("Print under Billing")).toBe('button "Print" under "Billing"');
  expect(await found("Promote")).toBe('button "Promote" in "Ada"');
  expect(await found("buttons in row Pump")).toBe(
    'button "Edit" in "Pump of the north wing" under "Billing"\nbutton "Sell" in the same',
  );
  expect(await found("Town textbox")).toBe('textbox "Town"');
});

test("a dropdown's options are given once, and not again with its choice", async ({ agent, site }) => {
  const options = Array.from({ length: 9 }, (_, index) => `<option>Colour ${index}`).join("");
  const page = await agent.open(
    site.page(`<select aria-label=Roof>${options}</select><select aria-label=Door>${options}</select>`),
  );
  expect(page.text).toContain(`value="Colour 0" (options as in [${page.ref("Roof")}])`);
  const { text } = await agent.must("form_input", { target: "Door", value: "Colour 4" });
  expect([text.includes('value="Colour 4"'), text.includes("Colour 5")]).toEqual([true, false]);
});

test("a button that its row shows only under the pointer is clicked, and a placeholder's field gets the keys", async ({
  agent,
  site,
}) => {
  const row = (name: string): string => `<tr><td>${name}<div><button onclick="report('${name}')">Trash</button></div>`;
  await agent.open(
    site.page(`<style>td div { position: relative; left: -9999em } tr:hover div { position: static }</style>
      <table>${row("Ann")}${row("Bob")}</table><textarea id=text hidden oninput="report(value)"></textarea>
      <p role=button tabindex=0 onfocus="text.hidden = false; text.focus(); this.remove()">Write here</p>`),
  );
  await agent.must("computer", click("Trash in row Bob"));
  await agent.must("computer", { action: "type", target: "Write here", text: "x" });
  expect(await site.waitForReports(2)).toEqual(["Bob", "x"]);
});

test("a row that is drawn afresh when the pointer comes is clicked by its words, once", async ({ agent, site }) => {
  await agent.open(
    site.page(
      `<div id=list onpointerover="onpointerover = null; innerHTML += ''"><button onclick="report('open')">Draft</button></div>`,
    ),
  );
  await agent.must("computer", click("Draft"));
  expect(await site.waitForReports()).toEqual(["open"]);
});

test("a cell of inline boxes is known by the other cells of its row", async ({ agent, site }) => {
  const row = (...cells: string[]) =>
    `<div class=line>${cells.map((text) => `<span style="display:inline-block" onclick="report('${cells[0]} ${text}')">${text}</span>`).join("")}</div>`;
  await agent.open(
    site.page(
      row("a1", "May", "Harbour", "open", "14") +
        row("b2", "May", "Museum", "open", "20") +
        row("c3", "May", "Museum", "shut", "9"),
    ),
  );
  expect((await agent.must("find", { query: "Harbour" })).text).toContain('in "a1 May open 14"');
  for (const target of ["14 in row Harbour", "open in row Museum"]) await agent.must("computer", click(target));
  expect(await site.waitForReports(2)).toEqual(["a1 14", "b2 open"]);
});

test("a grid that a batch has opened and closed again is not in its end state", async ({ agent, site }) => {
  const cells = ["Bolt", "9 €"].map((text) => `<div role=gridcell style=cursor:pointer>${text}</div>`).join("");
  await agent.open(
    site.page(`<button onclick="box.innerHTML = '<div role=grid><div role=row>${cells}</div></div>'">Open</button>
      <button onclick="box.textContent = 'Closed'">Close</button><div id=box></div>`),
  );
  const { text } = await agent.must("browser_batch", {
    actions: ["Open", "Close"].map((name) => step("computer", click(name))),
  });
  expect(text.split("\n").filter((line) => line.startsWith("+"))).toEqual(['+ "Closed"']);
});

test("a long page gives its menus and rows' buttons by name, and each name is a target", async ({ agent, site }) => {
  const button = (name: string, row = ""): string => `<button onclick="report('${name}${row}')">${name}</button>`;
  const bar = [
    "Save",
    "Save as",
    "Zoom in",
    "First page",
    "Move to trash",
    "Inbox (3)",
    "Link",
    "Row",
    "Sign up for news",
  ];
  const rows = ["Ann", "Ann Lee", "Bob"].map(
    (name) => `<tr><td>${name}<td>${button("Edit", name)}${button("Drop", name)}`,
  );
  const { text } = await agent.open(
    site.page(`${bar.map((name) => button(name)).join("")}<table>${rows.join("")}</table><p>${"word ".repeat(250)}`),
  );
  expect(text).toContain(`button ${bar.map((name) => `"${name}"`).join(", ")}\n`);
  expect(text).toMatch(/row "Ann"\n *button "Edit", "Drop"\n *row "Ann Lee":\n/);
  const targets = [...bar, "Drop in row Ann", "Edit in row Bob"];
  await agent.must("browser_batch", { actions: targets.map((name) => step("computer", click(name))) });
  expect(await site.waitForReports(targets.length)).toEqual([...bar, "DropAnn", "EditBob"]);
  expect((await agent.must("read_page")).text).toMatch(/button "Save as" \[ref_/);
});

test("a batch names a page that it only passed by its title, and finds several kinds at its end", async ({
  agent,
  site,
}) => {
  const last = site.page("<title>Last - Shop</title><input aria-label=Town><button>Go</button><p>Small print");
  const passed = site.page(`<title>Passed - Shop</title><a href="${last}">Onward</a>`);
  const actions = [
    step("navigate", { url: passed }),
    step("computer", click("Onward")),
    step("find", { query: "textboxes, Go button" }),
  ];
  const { text } = await agent.must("browser_batch", { actions });
  expect(text).toMatch(/^tab \d+ "Last - Shop" http\S+\n1\. at "Passed"\n.*at "Last".*textbox "Town".*button "Go"/s);
  const elsewhere = last.replace("a.test", "b.test");
  const reads = [elsewhere, passed].flatMap((url) => [step("navigate", { url }), step("get_page_text", {})]);
  expect((await agent.must("browser_batch", { actions: reads })).text).toContain(`1. at "Last" ${elsewhere}\n`);
  expect(text).not.toContain('"Small print"\n');
  expect((await agent.must("browser_batch", { actions, verbose: true })).text).toContain(`"Passed - Shop" ${passed}`);
});

test("a page that keeps out of sight while it starts is waited for, through each of its placeholders", async ({
  agent,
  site,
}) => {
  const { text } = await agent.open(
    site.page(`<div id=app hidden>Loading…</div><script>
      setTimeout(() => { app.hidden = false }, 700); setTimeout(() => { app.textContent = "3 orders" }, 1100)</script>`),
  );
  expect(text).toContain('"3 orders"');
});

test("a batch tells a success message of a page on the way, but not how that step made things look", async ({
  agent,
  site,
}) => {
  const url = site.page(`<ul class=messagelist><li class=success>The teapot was added.</ul>
    <button onclick="className = 'on'">Pick</button><button onclick="this.after('Picked one')">Count</button>
    <select aria-label=Day disabled><option>Monday<option>Friday</select>`);
  const actions = [step("navigate", { url }), step("computer", click("Pick")), step("computer", click("Count"))];
  const { text } = await agent.must("browser_batch", { actions: [...actions, step("find", { query: "Day" })] });
  expect(text).toMatch(/alert "The teapot was added.".*options="Monday \| Friday" disabled.*\+ "Picked one"/s);
  expect(text).not.toContain("looks different");
  expect((await agent.must("browser_batch", { actions, verbose: true })).text).toContain("looks different");
});

test("a page that has its menus before its main part is waited for", async ({ agent, site }) => {
  const late = `${MENU}<main id=box></main><script>setTimeout(() => { box.textContent = "3 orders" }, 900)</script>`;
  expect((await agent.open(site.page(late))).text).toContain('"3 orders"');
});

test("pointing at a button without a name waits for its late tooltip", async ({ agent, site }) => {
  await agent.open(
    site.page(
      `<button onmouseenter="setTimeout(() => this.insertAdjacentHTML('afterend', '<p>Retry'), 700)"></button>`,
    ),
  );
  expect((await agent.must("computer", { action: "hover", selector: "button" })).text).toContain('+ "Retry"');
});

test("a page with nothing but an empty box is waited for, and one with a drawing is not called loading", async ({
  agent,
  site,
}) => {
  const late = `<div id=box></div><script>setTimeout(() => { box.textContent = "3 orders" }, 900)</script>`;
  expect((await agent.open(site.page(late))).text).toContain('"3 orders"');
  expect((await agent.open(site.page(`<canvas></canvas><div id=box></div><script>0</script>`))).text).not.toContain(
    "loading",
  );
});

test("a batch that opens an application and goes on to another view gives that view alone", async ({ agent, site }) => {
  const url =
    site.page(`<ul role=tree><li role=treeitem id=folder-x><a href="#stock">Stock</a></ul><div id=view>${"<p>Welcome".repeat(12)}</div>
    <script>onhashchange = () => { view.textContent = "9 bolts" }</script>`);
  const { text } = await agent.must("browser_batch", {
    actions: [step("navigate", { url }), step("computer", click("Stock"))],
  });
  expect(text).toMatch(/treeitem \[ref_\d+\]\n.*\n"9 bolts"$/);
  expect(text).not.toContain("Welcome");
});

test("an agent's text leaves out addresses that tell little, and a saved one has them all", async ({ agent, site }) => {
  const head = `<tr><th><a href="?sort=number">Number</a><th>Subject<th>Owner`;
  const row = `<tr><td><a href="/t/7">7</a><td><a href="/t/7">Printer</a><td><a href="/u?${"x".repeat(400)}">Ada</a>`;
  await agent.open(site.page(`<table>${head}${row}</table>`));
  const { text } = await agent.must("get_page_text");
  expect(text).toContain("| Number | Subject | Owner |");
  expect(text).toMatch(/\| \[7\]\(http\S+\/t\/7\) \| Printer \| Ada \|/);
  const saved = readFileSync((await agent.must("save", { what: "markdown" })).savedPath, "utf8");
  expect(saved.match(/\]\(http/g)).toHaveLength(4);

  await agent.open(
    site.page(`<table><tr><th>Name<th>Seen<tr><td><a href="#">Ada</a><td>today<tr hidden><td><table></table></table>`),
  );
  expect((await agent.must("get_page_text")).text).toContain("| Ada | today |");

  const host = `<tr><td><a href="/host">ap</a><td><a href="/graphs">0</a><td><a href="https://maker.test/">Maker</a>`;
  await agent.open(site.page(`<table><tr><th>Name<th>Graphs<th>Maker${host.repeat(11)}</table>`));
  expect((await agent.must("get_page_text")).text).toMatch(/\| \[ap\]\(\S+\) \| 0 \| \[Maker\]\(https/);
});

test("a dressed select and a tab's link are given once, and a modal form without the page behind it", async ({
  agent,
  site,
}) => {
  const select = `<div>Status:</div><div><select onchange="report(value)"><option>new<option>open</select><button role=combobox>new</button></div>`;
  const tab = `<ul role=tablist><li role=tab><a href="#tags">Tags</a></ul>`;
  const dialog = (fields: number): string =>
    `<h1>Behind</h1><div role=dialog aria-modal=true style="position:fixed;inset:0;background:#fff">${tab}${select}${"<input>".repeat(fields)}</div>`;
  expect((await agent.open(site.page(dialog(1)))).text).toContain("Behind");
  const { text } = await agent.open(site.page(dialog(3)));
  expect([text.includes("Behind"), text.match(/combobox/g)?.length, text.match(/Tags/g)?.length]).toEqual([
    false,
    1,
    1,
  ]);
  await agent.must("form_input", { target: "Status", value: "open" });
  expect(await site.waitForReports()).toEqual(["open"]);
  expect((await agent.must("read_page")).text).toMatch(/link "Tags".*Behind/s);
});

test("of a fixed bar and the copy that holds its place, the one on top is pressed", async ({ agent, site }) => {
  const bar = (name: string, style: string): string =>
    `<div style="background:#fff;${style}"><button onclick="report('${name}')">Edit</button></div>`;
  await agent.open(site.page(`<body style="margin:0">${bar("fixed", "position:fixed;z-index:1")}${bar("copy", "")}`));
  await agent.must("computer", click("Edit"));
  expect(await site.waitForReports()).toEqual(["fixed"]);
});

test.for([
  ["nothing but a script", `<script src="SCRIPT"></script>`],
  ["a box that imports its code", `<div style="display:contents"><script>import("SCRIPT")</script></div>`],
])("a page with %s is waited for", async ([, html], { agent, site }) => {
  const code = "setTimeout(() => document.body.append('Ready for orders'), 600)";
  const script = site.route("/start.js", (response) =>
    response.writeHead(200, { "content-type": "text/javascript" }).end(code),
  );
  expect((await agent.open(site.page(html.replace("SCRIPT", script)))).text).toContain("Ready for orders");
});

test("a label's help icon is in a read alone, and is not taken for its field", async ({ agent, site }) => {
  const help = `<i class="tooltip" style="display:inline-block;width:9px;height:9px" onclick="report('help')"></i>`;
  const field = `<select hidden></select><input onchange="report(value)">`;
  const page = await agent.open(site.page(`<div><div>Site${help}</div><div>${field}</div></div>`));
  expect([page.text.includes("tooltip"), page.text.includes('textbox "Site"')]).toEqual([false, true]);
  await agent.must("form_input", { target: "Site", value: "Leeds" });
  expect(await site.waitForReports()).toEqual(["Leeds"]);
  expect((await agent.must("read_page")).text).toContain('hint="tooltip"');
});
