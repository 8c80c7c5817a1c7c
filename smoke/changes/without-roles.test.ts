// Applications that redraw at each click, have one listener for all, and mark nothing with a role.
import { readFileSync } from "node:fs";
import { expect, test } from "../harness/index.ts";

const click = (target: string) => ({ action: "left_click", target });

const STYLE = `<style>
  .row { display: flex; gap: 12px } .open { cursor: pointer } .cell { width: 120px }
  .cb { display: inline-block; width: 14px; height: 14px; border: 2px solid #888 } .cb.set { background: #0b57d0 }
  .tg { width: 36px; height: 20px; border-radius: 10px; background: #bbb; cursor: pointer } .tg.set::after { margin-left: 16px }
  .tg::after { content: ""; display: block; width: 20px; height: 20px; border-radius: 50%; background: #fff }
  .chip { margin-right: 6px } .list { position: absolute; background: #fff; cursor: pointer }
</style>`;

/** `draw` is the source of a function from the set of actions that are switched on to the page. */
function application(draw: string): string {
  return `${STYLE}<div id=app></div><script>
    const on = new Set();
    const render = () => { app.innerHTML = (${draw})(on); };
    document.addEventListener("click", ({ target }) => {
      const element = target.closest("[data-action],[data-key]");
      if (!element) return;
      const action = element.dataset.action ?? element.dataset.key;
      report(action);
      on.delete(action) || on.add(action);
      render();
    });
    render();
  </script>`;
}

test.for(["data-action", "data-key"])(
  "the checkbox and the star in a row that opens are controls of their own (%s)",
  async (attribute, { agent, site }) => {
    const rows = `(on) => ["Ada", "Bob"].map((name) => \`<div class="row open" ${attribute}="open \${name}">
      <div class="cb \${on.has("pick " + name) ? "set" : ""}" ${attribute}="pick \${name}"></div>
      <span ${attribute}="star \${name}">☆</span><div>\${name}</div><div><span class=chip>Work</span>Plans for May</div></div>\`).join("")`;
    const page = await agent.open(site.page(application(rows)));
    expect(page.text).toContain('clickable "Ada Work Plans for May"');
    await agent.must("computer", click("star in row Bob"));
    for (const _ of ["first", "again"]) await agent.must("form_input", { target: "checkbox in row Ada", value: true });
    await agent.must("computer", click("Bob"));
    expect(await site.waitForReports(3)).toEqual(["star Bob", "pick Ada", "open Bob"]);
  },
);

test("a drawn switch or checkbox has its label and its state, and is set only where it differs", async ({
  agent,
  site,
}) => {
  const settings = `(on) => ["Digest", "Sounds"].map((name) => \`<div class=row><div>\${name}</div>
      <div class="tg \${on.has(name) === (name === "Sounds") ? "set" : ""}" data-action=\${name}></div></div>\`).join("") +
    ["Skip the inbox", "Star it"].map((name) => \`<p data-action="\${name}"><span class="cb \${on.has(name) ? "set" : ""}"></span> \${name}</p>\`).join("")`;
  const page = await agent.open(site.page(application(settings)));
  expect(page.text).toMatch(/switch "Digest" \[ref_\d+\] checked\nswitch "Sounds" \[ref_\d+\]\n/);
  const fields = ["Digest", "Sounds", "Skip the inbox"].map((target) => ({ target, value: true }));
  await agent.must("form_input", { fields });
  await agent.must("form_input", { target: "Digest", value: false });
  expect(await site.waitForReports(3)).toEqual(["Sounds", "Skip the inbox", "Digest"]);
  expect((await agent.must("get_page_text")).text).toMatch(
    /Digest\s+\[ \]\s+Sounds\s+\[x\]\s+\[x\] Skip the inbox\s+\[ \] Star it/,
  );
});

test("a click for a row's menu, or for one of two like cells, lands nowhere else", async ({ agent, site }) => {
  const cells = (name: string): string =>
    ["Mon", "Tue"].map((day) => `<div class="cell open" data-key="${name} ${day}">5</div>`).join("");
  const head = `<div class=row style="font-weight:700"><div class=cell>Name</div><div class=cell>Mon</div><div class=cell>Tue</div></div>`;
  const hours = ["Ann", "Bob"].map((name) => `<div class=row><div class=cell>${name}</div>${cells(name)}</div>`);
  const mails = ["Cy", "Dee"].map(
    (name) =>
      `<div class="row open" data-key=open><div>${name}</div><div>Hello</div><div data-key="menu ${name}">⋮</div></div>`,
  );
  await agent.open(site.page(application(`() => \`<div>${head}${hours.join("")}</div><div>${mails.join("")}</div>\``)));
  expect((await agent.call("computer", click("5 in row Ann"))).code).toBe("not_actionable");
  await agent.must("computer", click("5 in row Ann under Tue"));
  await agent.must("computer", click("⋮ in row Dee"));
  expect(await site.waitForReports(2)).toEqual(["Ann Tue", "menu Dee"]);
});

test("form_input presses no command beside a label, and no box whose state it cannot tell", async ({ agent, site }) => {
  const page = `() => \`<div><div>Status</div><div class=open data-key=publish>Publish now</div></div>
    <div><div>Digest</div><div class=open data-key=digest style="width:16px;height:16px;border:1px solid"></div></div>\``;
  await agent.open(site.page(application(page)));
  for (const [target, value] of [
    ["Status", "Draft"],
    ["Digest", true],
  ])
    expect((await agent.call("form_input", { target, value })).code).toBe("not_actionable");
  await agent.must("computer", click("Publish now"));
  expect(await site.waitForReports()).toEqual(["publish"]);
});

test("a menu's entry that has no attribute to go by does not pass its ref to another number", async ({
  agent,
  site,
}) => {
  const menu = `(on) => \`<nav><div class=open>Ticket <b>\${on.size + 7}</b></div></nav><p data-action=next>Next</p>\``;
  const page = await agent.open(site.page(application(menu)));
  await agent.must("computer", click("Next"));
  expect((await agent.call("computer", { action: "left_click", ref: page.ref("Ticket 7") })).code).toBe("stale_ref");
});

test("a dropdown is known by its label before a menu's entry, and the fields after it outlive its redraw", async ({
  agent,
  site,
}) => {
  const form = `(on) => \`<nav><a class=open data-action=leave>Departments</a></nav>
    <div><div>Department</div><div class=open data-action=box>\${on.has("Sales") ? "Sales" : "Select…"} ▾</div>
    \${on.has("box") && !on.has("Sales") ? "<div class=list><div data-action=Legal>Legal</div><div data-action=Sales>Sales</div></div>" : ""}</div>
    <a class=open data-action=back>Back</a>
    \${["From", "Until"].map((name) => \`<div><div>\${name}</div><input placeholder="Month" onchange="report('\${name} ' + value)"></div>\`).join("")}\``;
  await agent.open(site.page(application(form)));
  const fields = [
    { target: "Department", value: "Sales" },
    { target: "Until", value: "May" },
  ];
  const { text } = await agent.must("form_input", { fields });
  expect(await site.waitForReports(3)).toEqual(["box", "Sales", "Until May"]);
  expect(text).not.toContain("- textbox");
});

test("checkboxes after a heading are named by the text that follows each", async ({ agent, site }) => {
  const boxes = ["Headset", "Laptop"].map(
    (name) => `<input type=checkbox onchange="report('${name}')"> <span>${name}</span>`,
  );
  await agent.open(site.page(`<div><div>Equipment</div>${boxes.join(" ")}</div>`));
  await agent.must("form_input", { target: "Headset", value: true });
  expect(await site.waitForReports()).toEqual(["Headset"]);
});

test("a row of boxes is one line of a reply, and its cells are targets and name no field", async ({ agent, site }) => {
  const row = (name: string, last: string): string =>
    `<div class=row><div class=cell>${name}</div><div class=cell>Lisbon</div><div class=cell>${last}</div></div>`;
  const listener = `<script>document.ondblclick = ({ target }) => report(target.parentNode.textContent)</script>`;
  const page = await agent.open(
    site.page(STYLE + row("Ada", "€53") + row("Bob", "€44") + row("Cy", "<input>") + listener),
  );
  expect(page.text).toContain('"Ada | Lisbon | €53"\n"Bob | Lisbon | €44"');
  expect(page.text).not.toContain('textbox "Lisbon"');
  await agent.must("computer", { action: "double_click", target: "€44" });
  expect(await site.waitForReports()).toEqual(["BobLisbon€44"]);
});

test("extract names the columns of such rows by their head, but takes no bold record for one", async ({
  agent,
  site,
}) => {
  const row = (cells: string[], style = ""): string =>
    `<div class=row style="${style}">${cells.map((cell) => `<div class=cell>${cell}</div>`).join("")}</div>`;
  const rows =
    ["Ada", "Bob", "Cy"].map((name) => row([name, "Lisbon", "3 May"])).join("") +
    `<div class=row><div class=cell style="margin-right:132px">Dee</div><div class=cell>4 May</div></div>`;
  const extracted = async (first: string[]): Promise<unknown[]> => {
    await agent.open(site.page(`${STYLE}<div>${row(first, "font-weight:700")}${rows}</div>`));
    return JSON.parse(readFileSync((await agent.must("extract", { save_as: "rows.json" })).savedPath, "utf8"));
  };
  expect((await extracted(["Name ▲", "Office", "Start"]))[0]).toEqual({
    Name: "Ada",
    Office: "Lisbon",
    Start: "3 May",
  });
  expect(await extracted(["Eve", "Oslo", "9 May"])).toHaveLength(5);
  expect((await extracted(["Name", "Office", "Start"])).at(-1)).toEqual({ Name: "Dee", Office: "", Start: "4 May" });
});

test("a cell of a table that shows no sign of taking clicks is a target, unless it has a twin", async ({
  agent,
  site,
}) => {
  const table = "<table><tr><th>Number<th>Town<tr><td>INV-7<td>Leeds<tr><td>INV-8<td>Leeds</table>";
  const listener = "document.onclick = ({ target }) => report(target.parentNode.rowIndex + ' ' + target.textContent)";
  await agent.open(site.page(`${table}<script>${listener}</script>`));
  expect((await agent.call("computer", click("Leeds"))).code).toBe("not_actionable");
  await agent.must("computer", click("INV-8"));
  await agent.must("computer", click("Leeds in row INV-7"));
  expect(await site.waitForReports(2)).toEqual(["2 INV-8", "1 Leeds"]);
});

test("a new list is given whole, a menu's count voids no ref, and a view that went is told by its title", async ({
  agent,
  site,
}) => {
  const mail = `(on) => \`<nav><div data-action=count>Inbox <b>\${on.has("count") ? 4 : 5}</b></div><div data-action=find>Find</div>
    <div data-action=away>Away</div></nav>\` + (on.has("away") ? "<h1>Settings</h1>" : "<h1>Mail</h1>" +
    (on.has("find") ? ["Bob", "Eve", "Flo", "Gus"] : ["Ada", "Bob", "Cy", "Dan"]).map((name) =>
      \`<div class="row open" data-action=\${name}>\${name} writes about plans for May</div>\`).join(""))`;
  const page = await agent.open(site.page(application(mail)));
  await agent.must("computer", click("Inbox"));
  await agent.must("computer", { action: "left_click", ref: page.ref("Cy writes") });
  expect(await site.waitForReports(2)).toEqual(["count", "Cy"]);
  expect((await agent.must("computer", click("Find"))).text).toMatch(/Bob writes.*\n.*Eve writes/);
  const { text } = await agent.must("computer", click("Away"));
  expect([text.includes("Mail"), text.includes("writes")]).toEqual([true, false]);
});

test("the way out of a cover is no button that only starts with such a word", async ({ agent, site }) => {
  const cover = (last: string): string =>
    `<p>Page</p><div style="position:fixed;inset:0;background:#0008"><p>Filter</p><button>Skip the inbox</button><button>Close account</button>${last}</div>`;
  expect((await agent.open(site.page(cover("")))).text).toMatch(/covers the page\n/);
  const page = await agent.open(site.page(cover("<button>Close this window</button>")));
  expect(page.text).toContain(`close it with [${page.ref("Close this window")}]`);
});

test("navigate says where it has only moved within the page", async ({ agent, site }) => {
  const url = site.page("<h1>Mail</h1><script>report('loaded')</script>");
  expect((await agent.open(url)).text).not.toContain("not loaded anew");
  expect((await agent.must("navigate", { url: `${url}#/sent` })).text).toContain("not loaded anew");
  expect(site.reports()).toEqual(["loaded"]);
});
