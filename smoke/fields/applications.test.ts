import { expect, test } from "../harness/index.ts";
import { LONG_FILE } from "./apps/long-file.js";
import { serveApp } from "./apps.ts";

/** Opens an application, and gives its outline once it is drawn, and a way to get its own state. */
async function openApp({ agent, site }, name, drawn) {
  await agent.open(await serveApp(site, name));
  await agent.must("wait_for", { text: drawn });
  const page = await agent.must("read_page");
  async function state() {
    site.requests.length = 0;
    await agent.must("computer", { action: "left_click", ref: page.ref("Save") });
    return JSON.parse((await site.waitForRequest("/state")).body.toString());
  }
  return { page, state };
}

for (const name of ["prosemirror.js", "slate.jsx", "draft.jsx", "lexical.js", "quill.js", "tinymce.js"]) {
  test(`${name}: a passage, two paragraphs and nothing reach the editor's model`, async ({ agent, site }) => {
    const { page, state } = await openApp({ agent, site }, name, "words");
    const ref = page.ref("Old bold words", { role: "textbox" });
    const paragraphs = async () => (await state()).paragraphs.filter(Boolean);

    await agent.must("form_input", { ref, old: "words", new: "type" });
    expect(await state()).toMatchObject({ hasBold: true, paragraphs: expect.arrayContaining(["Old bold type"]) });
    await agent.must("form_input", { ref, value: "First <b>one</b> & more.\n\nSecond, with é and 🙂." });
    expect(await paragraphs()).toEqual(["First <b>one</b> & more.", "Second, with é and 🙂."]);
    await agent.must("form_input", { ref, value: "" });
    expect(await paragraphs()).toEqual([]);
    expect((await agent.must("computer", { action: "type", ref, text: "One\nTwo " })).text).not.toContain("altered");
  });
}

test("an editor in a frame is set by the label or the box that a person sees", async ({ agent, site }) => {
  const { page, state } = await openApp({ agent, site }, "tinymce.js", "words");
  expect(page.text).toContain('iframe "Story"');
  await agent.must("form_input", { target: "Story", value: "By label" });
  expect((await state()).paragraphs).toEqual(["By label"]);
  await agent.must("form_input", { selector: ".tox-tinymce", value: "By box" });
  expect((await agent.call("form_input", { selector: "#notice", value: "No" })).text).toContain("not an editor");
  expect((await state()).paragraphs).toEqual(["By box"]);
});

for (const name of ["codemirror.js", "codemirror5.js", "monaco.js", "ace.js"]) {
  test(`${name}: one line changes in the middle of a long file`, async ({ agent, site, settings }) => {
    const { page, state } = await openApp({ agent, site }, name, "step0");
    expect(page.text).not.toContain("step300");
    const ref = page.ref("function step0", { role: "textbox" });
    const readWhole = async () => (await agent.must("read_page", { ref_id: ref, max_chars: 100_000 })).text;
    const caret = async () => (await agent.must("javascript", { text: "caret()" })).text.split("\n").at(-1);
    await agent.must("computer", { action: "left_click", coordinate: [150, 150] });
    const placed = await caret();
    expect(placed).not.toContain("[0,0]");
    expect(await readWhole()).toContain("step599");
    await settings({ tier: "read" });
    expect(await readWhole()).toContain("(lines in view; scroll for more)");
    await settings({ tier: "standard" });
    expect(await caret()).toBe(placed);

    expect((await agent.call("form_input", { ref, old: "if (ready)", new: "" })).text).toContain("600 times");
    const reply = await agent.must("form_input", { ref, old: 'return [300, "é"];', new: "return ($&{;" });
    expect(reply.text.length).toBeLessThan(800);
    expect(await state()).toBe(LONG_FILE.replace('return [300, "é"];', () => "return ($&{;"));
    await agent.must("form_input", { ref, value: "" });
    expect(await state()).toBe("");

    for (const text of ["12 + 3;", " if (a) {\n  b;\n}"]) {
      const before = await state();
      const typed = await agent.must("computer", { action: "type", ref, text });
      expect(typed.text.includes("altered"), text).toBe((await state()) !== before + text);
    }
  });
}

test("MUI: an autocomplete, a date picker, selects and a slider in one call", async ({ agent, site }) => {
  const { page, state } = await openApp({ agent, site }, "mui.jsx", "Departure");
  const city = page.ref("City", { role: "combobox" });
  const seat = page.ref("Seat", { role: "combobox" });
  await agent.must("form_input", {
    fields: [
      { ref: page.ref("Name", { role: "textbox" }), value: "Robin" },
      { ref: city, value: "Lisbon" },
      { ref: page.ref("Month", { role: "spinbutton" }), value: "31 March 2031" },
      { ref: seat, value: "business" },
      { ref: page.ref("Extras", { role: "combobox" }), value: ["Lounge", "Wi-Fi"] },
      { ref: page.ref("Bags"), value: 2 },
    ],
  });
  const trip = { name: "Robin", city: "Lisbon", day: "2031-03-31", seat: "Business", extras: ["Lounge", "Wi-Fi"] };
  expect(await state()).toEqual({ ...trip, bags: 2 });

  expect((await agent.call("form_input", { ref: city, value: "Lis" })).text).toMatch(/^value_rejected.*"Lisburn"/);
  expect((await agent.call("form_input", { ref: seat, value: "First" })).text).toMatch(/^value_rejected.*"Business"/);
  expect(await state()).toMatchObject(trip);
});

test("MUI: chips behind a count are kept, replaced and cleared like the others", async ({ agent, site }) => {
  const { page, state } = await openApp({ agent, site }, "mui.jsx", "Economy");
  for (const value of [["Lima", "Lisburn", "Lisbon", "Lyon"], ["Lisburn", "Lyon"], []]) {
    await agent.must("form_input", { ref: page.ref("Stops", { role: "combobox" }), value });
    expect((await state()).stops).toEqual(value);
    await agent.must("computer", { action: "left_click", ref: page.ref("Name") });
  }
});

test("React Select and a date picker: chips are replaced, and a respelled date is no failure", async ({
  agent,
  site,
}) => {
  const { page, state } = await openApp({ agent, site }, "pickers.jsx", "Berlin");
  const [stops, home] = ["Stops", "Home"].map((name) => page.ref(name, { role: "combobox" }));
  const fields = [
    { ref: stops, value: ["Lisbon", "Zagreb"] },
    { ref: home, value: "Oslo" },
    { ref: page.ref("Day"), value: "9 March 2031" },
  ];
  expect((await agent.must("form_input", { fields })).text).toMatch(/formatted .*"03\/09\/2031"/);
  expect(await state()).toEqual({ stops: ["Lisbon", "Zagreb"], home: "Oslo", day: "Sun Mar 09 2031" });
  await agent.must("form_input", { ref: stops, value: [] });
  expect((await state()).stops).toEqual([]);

  expect((await agent.must("form_input", { ref: page.ref("Day"), value: "2031-04-02" })).text).not.toContain("Choose");
  const calendar = await agent.must("computer", { action: "left_click", ref: page.ref("Day") });
  await agent.must("computer", { action: "left_click", ref: calendar.ref("April 17th") });
  expect((await state()).day).toBe("Thu Apr 17 2031");
});

test("Ant Design: a long list is searched, a short one scrolled, and chips are replaced", async ({ agent, site }) => {
  const { page, state } = await openApp({ agent, site }, "antd.jsx", "Coal");
  const values = { Port: "Port 2871", Berth: "Port 33", Pier: "Salt", Cargo: '["Grain","Timber"]' };
  const fields = Object.entries(values).map(([name, value]) => ({ ref: page.ref(name, { role: "combobox" }), value }));
  await agent.must("form_input", { fields });
  expect(await state()).toEqual({ port: 2871, berth: 33, pier: 3, cargo: [2, 4] });
});

test("Ant Design: a count stands for the choices that have no room, if it is just theirs", async ({ agent, site }) => {
  const { page, state } = await openApp({ agent, site }, "antd.jsx", "Coal");
  const ref = page.ref("Stops", { role: "combobox" });
  for (let round = 0; round < 2; round++) {
    await agent.must("form_input", { ref, value: ["Port 2", "Port 250", "Port 399"] });
    expect((await state()).stops).toEqual([2, 250, 399]);
  }
  // The last is out of sight in the list, and behind the count in the field.
  expect((await agent.call("form_input", { ref, value: ["Port 2", "Port 250"] })).code).toBe("value_rejected");
  expect((await state()).stops).toEqual([2, 250, 399]);
});

test("Tom Select and flatpickr: chips go with or without a cross, and a calendar is turned", async ({
  agent,
  site,
}) => {
  const { page, state } = await openApp({ agent, site }, "plain-pickers.js", "Ash");
  const fields = [
    { selector: "#frame", value: "Oak" },
    { ref: page.ref("Veneers"), value: ["Elm", "Oak"] },
    { ref: page.ref("Trims"), value: ["Beech"] },
    { ref: page.ref("Supplier"), value: "Holm" },
    { ref: page.ref("Due"), value: "9 March 2033" },
  ];
  const { text } = await agent.must("form_input", { fields });
  expect(text).toContain('clickable "Oak"');
  expect(text).not.toMatch(/expanded|"Trims" \S+ value=/);
  expect(await state()).toEqual({
    frame: "Oak",
    veneers: "Elm,Oak",
    trims: "Beech",
    supplier: "s2",
    due: "2033-03-09",
  });
  expect((await agent.call("form_input", { ref: page.ref("Due"), value: "2030-12-24" })).code).toBe("value_rejected");
  expect((await state()).due).toBe("2033-03-09");
});

test("IMask: formatting is reported, and a lost sign or digit fails", async ({ agent, site }) => {
  const { page, state } = await openApp({ agent, site }, "masks.js", "Save");
  const [phone, amount] = [page.ref("Phone"), page.ref("Amount")];
  expect((await agent.call("form_input", { ref: amount, value: -5 })).code).toBe("value_rejected");
  expect((await agent.call("form_input", { ref: phone, value: "55512" })).code).toBe("value_rejected");
  const fields = [
    { ref: phone, value: "5551234567" },
    { ref: amount, value: 1234.5 },
  ];
  expect((await agent.must("form_input", { fields })).text).toMatch(/formatted .*"\(555\) 123-4567".*"1,234.50"/);
  expect(await state()).toEqual(["5551234567", "1234.5"]);
});

test("AG Grid: filter, sort, and read a cell far down", async ({ agent, site }) => {
  const { page, state } = await openApp({ agent, site }, "grid.js", "Lisbon");
  await agent.must("form_input", { ref: page.ref("City Filter Input"), value: "Oslo" });
  await agent.must("computer", { action: "left_click", ref: page.ref("Total") });
  await expect.poll(state).toMatchObject({ rows: 1000, sort: "asc" });

  const { text } = await agent.must("read_page");
  const [, ref, range] = /\[(ref_\d+)\].* scroll=\d+\/(\d+)/.exec(text);
  // A notch of the wheel is 100 pixels, and the two header rows count too.
  const notches = Math.round((0.7 * range) / 100);
  await agent.must("computer", { action: "scroll", ref, scroll_direction: "down", scroll_amount: notches });
  const rows = (await agent.must("read_page", { ref_id: ref })).text.split(/^ *row /m);
  const { order, total } = (await state()).far;
  expect(rows.find((row) => row.includes("index=703"))).toMatch(new RegExp(`${order}.*Oslo.*${total}`, "s"));
});
