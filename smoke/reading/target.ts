import { expect, test } from "../harness/index.ts";

const click = (target: string) => ({ name: "computer", input: { action: "left_click", target } });
const row = (name: string): string => `<tr><td>${name}<td><button onclick="report('${name}')">Remove</button>`;
const TEAM = `<table>${["Adam", "Ada", "Alan"].map(row).join("")}</table>`;

test("a batch goes on by words into a page that it has not seen", async ({ agent, site }) => {
  const form = site.page(`<label>Name <input id="who"></label>
    <label><input type="checkbox" onchange="setTimeout(() => (more.hidden = false), 300)"> Deliver</label>
    <label id="more" hidden>Town <input id="town"></label> <button onclick="report('draft')">Save draft</button>
    <button id="save" hidden onclick="report(who.value + town.value)">Save</button>
    <script>town.oninput = () => setTimeout(() => (save.hidden = false), 400)</script>`);
  await agent.open(site.page(`<a href="${form}">New order</a>`));
  const fields = [
    { target: "Name", value: "Ada" },
    { target: "Deliver", value: true },
    { target: "Town field", value: "Bonn" },
  ];
  await agent.must("browser_batch", {
    actions: [
      click("New order"),
      { name: "form_input", input: { fields } },
      click("Save"),
      { name: "wait_for", input: { target: "Deliver", state: "checked" } },
    ],
  });
  expect(await site.waitForReports()).toEqual(["AdaBonn"]);
});

test("an unclear target sends nothing and lists the candidates, in frames too", async ({ agent, site }) => {
  await agent.open(site.page(`<iframe src="${site.page(TEAM, { host: "b" })}"></iframe>`));
  const several = await agent.call("computer", click("Remove").input);
  expect([several.code, several.text.match(/button "Remove" \[ref_/g)?.length]).toEqual(["not_actionable", 3]);
  const none = await agent.call("computer", click("Remove in row Grace").input);
  expect([none.code, none.text]).toEqual(["not_actionable", expect.stringContaining('button "Remove" [ref_')]);
  await agent.must("computer", click("Remove in row Ada").input);
  expect(await site.waitForReports()).toEqual(["Ada"]);
});

test("find takes several things at once, but leaves one name whole", async ({ agent, site }) => {
  await agent.open(
    site.page(`<button>Log a Call</button><p>Text</p><a href="/l">Leads</a><h2>Past activities</h2>${TEAM}
      <a href="/t">Terms and conditions</a>`),
  );
  const { text } = await agent.must("find", { query: "Log a Call button, Leads button, past activities, unicorn" });
  expect(text).toMatch(/button "Log a Call".*link "Leads".*h2 "Past activities".*"unicorn":\nNothing/s);
  expect((await agent.must("find", { query: "terms and conditions" })).text.split("\n")).toHaveLength(2);
});
