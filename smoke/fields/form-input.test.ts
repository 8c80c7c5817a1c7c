import { expect, test } from "../harness/index.ts";

const SEND = `<button type="button" onclick="report(Object.fromEntries(new FormData(document.forms[0])))">Send</button>`;

/** Opens a form. `set` names fields by their labels, and `sent` gives what the form would submit. */
async function openForm({ agent, site }, html) {
  const page = await agent.open(site.page(`<form>${html}${SEND}</form>`));
  const fieldFor = ([name, value]) =>
    name.startsWith("#") ? { selector: name, value } : { ref: page.ref(name), value };
  return {
    page,
    set: (values) => agent.call("form_input", { fields: Object.entries(values).map(fieldFor) }),
    async sent() {
      const count = site.reports().length;
      await agent.must("computer", { action: "left_click", ref: page.ref("Send") });
      return (await site.waitForReports(count + 1)).at(-1);
    },
  };
}

test("native fields take values as people write them", async ({ agent, site }) => {
  const form = await openForm(
    { agent, site },
    `<input aria-label="Day" name="day" type="date"><input aria-label="At" name="at" type="time">
    <input aria-label="Born" name="born" placeholder="DD/MM/YYYY"><input aria-label="Tint" name="tint" type="color">
    <input aria-label="Level" name="level" type="range" step="5"><input aria-label="Sum" name="sum" type="number">
    <textarea aria-label="Notes" name="notes"></textarea><label><input type="checkbox" name="news">News</label>
    <label><input type="radio" name="pets" value="y" checked>Yes</label><label><input type="radio" name="pets" value="n">No</label>`,
  );
  const notes = "line\n".repeat(500);
  const dates = { Day: "March 9th, 2031", At: "2:30 pm", Born: "1990-12-01" };
  const reply = await form.set({ ...dates, Tint: "red", Level: 35, Sum: -1.5, Notes: notes, News: true, Yes: "No" });
  expect(reply.text).toContain("Set 9 fields.");
  expect(reply.text).not.toMatch(/"(Day|At|Tint|Level|Sum)"/);
  const expected = { day: "2031-03-09", at: "14:30", born: "01/12/1990", tint: "#ff0000", level: "35", sum: "-1.5" };
  expect(await form.sent()).toEqual({ ...expected, notes, news: "on", pets: "n" });

  for (const bad of [{ Day: "03/09/2031" }, { Tint: "reddish" }, { Level: 37 }, { News: "maybe" }])
    expect((await form.set(bad)).code, JSON.stringify(bad)).toBe("value_rejected");
  expect(await form.sent()).toMatchObject(expected);
  expect((await form.set({ Sum: "12,5 kg" })).code).toBe("value_rejected");
});

test("a failure says which fields are set, and stops before the rest", async ({ agent, site }) => {
  const form = await openForm(
    { agent, site },
    `<input aria-label="Name" name="name"><input aria-label="Code" name="code" maxlength="3"><input aria-label="Town" name="town">
    <input aria-label="Price" oninput="requestAnimationFrame(() => (value = value.replace('.', '')))">`,
  );
  const { text } = await form.set({ Name: "Robin", Code: "12345", Town: "Oslo" });
  expect(text).toMatch(/^value_rejected.*"Code".*holds "123".*Already set: textbox "Name".*Not tried: the 1/);
  expect(await form.sent()).toEqual({ name: "Robin", code: "123", town: "" });
  expect((await form.set({ Price: "12.5" })).code).toBe("value_rejected");
});

test("a select that uses its choice up has taken it, and one that puts it back fails with the page's reason", async ({
  agent,
  site,
}) => {
  const select = (name: string, effect: string): string =>
    `<select aria-label="${name}" onchange="report(value); ${effect}; value = ''"><option value="">…<option>Large</select>`;
  const form = await openForm(
    { agent, site },
    `${select("Add filter", "said.append('Filter added'); selectedOptions[0].disabled = true")}
    ${select("Size", "said.textContent = 'Sold out'")}<p id="said"></p>`,
  );
  expect((await form.set({ "Add filter": "Large" })).text).toMatch(/^tab.*no longer offers.*"Filter added"/s);
  expect((await form.set({ Size: "Large" })).text).toMatch(/^value_rejected.*"Sold out"/s);
  expect(await site.waitForReports(2)).toEqual(["Large", "Large"]);
});

test("the header of an open panel stands for its one text area, and is not shut", async ({ agent, site }) => {
  const header = `<div role="button" aria-expanded="true" onclick="report('shut')">Description</div>`;
  const form = await openForm(
    { agent, site },
    `${header}<div><button>Write</button><textarea name="text"></textarea></div>`,
  );
  await agent.must("form_input", { target: "Description", value: "Churn" });
  expect([await form.sent(), site.reports().length]).toEqual([{ text: "Churn" }, 1]);
});

test("a mask that listens only to keys gets real ones", async ({ agent, site }) => {
  const form = await openForm(
    { agent, site },
    `<input aria-label="Expiry" name="expiry" id="expiry"><script>
      let digits = "";
      const draw = () => (expiry.value = digits.replace(/^(..)(.)/, "$1/$2"));
      expiry.onkeydown = (event) => { event.preventDefault(); digits += event.key; draw(); };
      expiry.oninput = draw;
    </script>`,
  );
  expect((await form.set({ Expiry: "0931" })).text).toContain('as "09/31"');
  expect(await form.sent()).toEqual({ expiry: "09/31" });
});

test("fields that an earlier one fills, unlocks, redraws or adds", async ({ agent, site }) => {
  const form = await openForm(
    { agent, site },
    `<select aria-label="Country" name="country" id="country"><option>None<option>Norway</select>
    <div id="rest"><input aria-label="Street" name="street"><select aria-label="Region" name="region" disabled></select></div><script>
      country.onchange = () => setTimeout(() => (rest.innerHTML = \`<input aria-label="Street" name="street">
        <select aria-label="Region" name="region"><option>Oslo<option>Troms</select><input id="zip" name="zip">\`), 300);
    </script>`,
  );
  const reply = await form.set({ Country: "Norway", Street: "Storgata 1", Region: "Troms", "#zip": "9008" });
  expect(reply.text).toContain("Set 4 fields.");
  expect(await form.sent()).toEqual({ country: "Norway", street: "Storgata 1", region: "Troms", zip: "9008" });
});

test("late suggestions, a select behind a widget and an ARIA slider", async ({ agent, site }) => {
  site.route("/cities", (response) => setTimeout(() => response.end("Lisburn, Ireland|Lisbon, Portugal"), 1_400));
  const form = await openForm(
    { agent, site },
    `<p><input role="combobox" aria-label="City" id="city" aria-controls="list"><input type="hidden" name="city" id="chosen"></p>
    <ul id="list" role="listbox"></ul>
    <div><select name="size" hidden><option>Small<option>Large</select><span style="cursor:pointer">Pick a size</span></div>
    <div role="slider" aria-label="Volume" id="volume" tabindex="0" aria-valuenow="10">o</div><input type="hidden" name="volume" id="level">
    <script>
      city.oninput = async () => {
        const names = (await (await fetch("/cities")).text()).split("|");
        list.innerHTML = names.map((name) => '<li role="option">' + name).join("");
      };
      list.onmousedown = ({ target }) => { city.value = chosen.value = target.textContent; };
      list.onclick = () => list.replaceChildren();
      volume.onkeydown = ({ key }) => {
        level.value = volume.ariaValueNow = Number(volume.ariaValueNow) + ({ ArrowRight: 2, ArrowLeft: -2 }[key] ?? 0);
      };
    </script>`,
  );
  expect((await form.set({ City: "Lisbon", "Pick a size": "Large", Volume: 24 })).text).toContain("Lisbon, Portugal");
  expect(await form.sent()).toEqual({ city: "Lisbon, Portugal", size: "Large", volume: "24" });
  expect((await form.set({ Volume: 27 })).code).toBe("value_rejected");
});

test("a virtual list without roles is worked by pointer", async ({ agent, site }) => {
  const form = await openForm(
    { agent, site },
    `<div><b id="shown"></b><input role="combobox" aria-label="Town" readonly aria-controls="list"
      onclick="popup.hidden = false; draw()"><input type="hidden" name="town" id="town"></div>
    <div id="popup" hidden><div id="list" role="listbox" style="height:0;overflow:hidden"><p role="option">v0</p></div>
      <div id="view" style="height:100px;overflow:hidden"><div id="rows" style="height:2000px;box-sizing:border-box"></div></div></div>
    <script>
      function draw() {
        const first = Math.floor(view.scrollTop / 20);
        rows.style.paddingTop = first * 20 + "px";
        if (rows.firstChild?.textContent === "Town " + first) return;
        rows.innerHTML = [0, 1, 2, 3, 4].map((row) => '<div style="height:20px;cursor:pointer">Town ' + (first + row) + "</div>").join("");
      }
      view.onscroll = draw;
      rows.onclick = ({ target }) => { shown.textContent = town.value = target.textContent; popup.hidden = true; };
    </script>`,
  );
  expect((await form.set({ Town: "Town 42" })).code).toBeUndefined();
  expect(await form.sent()).toEqual({ town: "Town 42" });
});

test("a list that another field has opened meanwhile is not chosen from", async ({ agent, site }) => {
  await agent.open(
    site.page(`<p><label>Wood <input id=wood role=combobox aria-controls=woods aria-expanded=false></label>
      <ul id=woods role=listbox hidden><li role=option onclick="report('wood')">Oak</ul>
      <p><label>Street <input role=combobox oninput="woods.hidden = false; wood.ariaExpanded = true" onchange="report(value)"></label>`),
  );
  await agent.must("form_input", { target: "Street", value: "Oak" });
  expect(await site.waitForReports()).toEqual(["Oak"]);
});

test("a dropdown that calls itself a button is named and set by the label around it", async ({ agent, site }) => {
  const form = await openForm(
    { agent, site },
    `<label><span>Source</span><div role="button" id="shown" class="select-trigger" style="height:20px" onclick="list.hidden = false"></div></label>
    <ul id="list" hidden style="position:absolute;cursor:pointer"><li>Mailer<li>Shop</ul><input type="hidden" name="source" id="source">
    <script>list.onclick = ({ target }) => { shown.textContent = source.value = target.textContent; list.hidden = true; };</script>`,
  );
  expect((await form.set({ Source: "Shop" })).code).toBeUndefined();
  expect(await form.sent()).toEqual({ source: "Shop" });
});

test("a choice that shows only elsewhere counts, also when made again, and one that shows nowhere does not", async ({
  agent,
  site,
}) => {
  const form = await openForm(
    { agent, site },
    `<button type="button" aria-haspopup="listbox" aria-controls="crew" onclick="crew.hidden = false">Assign</button>
    <ul id="crew" role="listbox" hidden><li role="option">Ines<li role="option">Otto</ul>
    <input type="hidden" name="who" id="who"><aside id="summary">Nobody</aside><p role="alert" id="fault"></p>
    <script>
      crew.onclick = ({ target: { textContent: name } }) => {
        crew.hidden = true;
        if (name === "Otto") return void (fault.textContent = "On leave: Otto");
        who.value = who.value ? "" : name;
        summary.textContent = who.value ? "On duty: " + name : "Nobody";
      };
    </script>`,
  );
  for (const _ of ["first", "again"]) {
    expect((await form.set({ Assign: "Ines" })).text).toMatch(/^Set .*now shows "On duty: Ines"/m);
    expect(await form.sent()).toEqual({ who: "Ines" });
  }
  expect((await form.set({ Assign: "Otto" })).code).toBe("value_rejected");
});

test("a list in a string is a list to a field that takes several, and text to any other", async ({ agent, site }) => {
  const form = await openForm(
    { agent, site },
    `<select aria-label="Days" multiple onchange="days.value = [...selectedOptions].map(({ text }) => text)">
      <option>Mon<option selected>Tue<option>Wed</select><input type="hidden" name="days" id="days">
    <input aria-label="Json" name="json"><p><input aria-label="Query" name="query" role="combobox">`,
  );
  const list = '["Mon","Wed"]';
  expect((await form.set({ Days: list, Json: list, Query: list })).code).toBeUndefined();
  expect(await form.sent()).toEqual({ days: "Mon,Wed", json: list, query: list });
});

test("a choice made again stays, and a chip that cannot be taken off is no success", async ({ agent, site }) => {
  const toggling = (name, more) => `<div><input role="combobox" aria-label="${name}" name="${name}" value="Oslo" ${more}
    data-chosen="Oslo" onclick="offer(this)" oninput="offer(this)"></div>`;
  const form = await openForm(
    { agent, site },
    `${toggling("Fixed", "readonly")}${toggling("Searched", "")}
    <div><i class="item">Berlin</i><input role="combobox" aria-label="Stops" id="stops" oninput="offer(this)"></div>
    <ul id="list" role="listbox"></ul>
    <script>
      function offer(field) {
        list.innerHTML = '<li role="option" aria-selected="' + (field.dataset.chosen === "Oslo") + '"><span></span>';
        list.querySelector("span").attachShadow({ mode: "open" }).textContent = "Oslo";
        list.onclick = () => {
          if (field === stops) stops.insertAdjacentHTML("beforebegin", '<i class="item">Oslo</i>');
          field.value = field.dataset.chosen = field.dataset.chosen || field === stops ? "" : "Oslo";
          list.replaceChildren();
        };
        field.onblur = () => list.matches(":hover") || list.replaceChildren();
      }
    </script>`,
  );
  expect((await form.set({ Fixed: "Oslo", Searched: "Oslo" })).code).toBeUndefined();
  expect(await form.sent()).toEqual({ Fixed: "Oslo", Searched: "Oslo" });
  expect((await form.set({ Stops: ["Oslo"] })).text).toMatch(/^value_rejected: .*still holds "Berlin"/);
});

test("a list below a dropdown is not taken for its chips, and the dropdown may leave with its choice", async ({
  agent,
  site,
}) => {
  const row = (name) => `<li>${name} <button type="button" class="remove" onclick="report('removed')"></button></li>`;
  const form = await openForm(
    { agent, site },
    `<div><input role="combobox" aria-label="Add" id="add" aria-controls="people" oninput="people.hidden = false">
      <p id="people" role="listbox" hidden><b role="option" id="bo">Bo</b></p><ul id="team">${row("Ada")}</ul></div>
    <div id="cell"><div role="combobox" aria-label="State" aria-controls="states" style="cursor:pointer"
      onclick="states.style.maxHeight = 'none'">Open</div>
      <p id="states" role="listbox" style="max-height:0;overflow:hidden"><b role="option" id="shut">Shut</b></p></div>
    <script>
      bo.onclick = () => {
        team.append(team.firstChild.cloneNode(true));
        team.lastChild.firstChild.data = "Bo";
        add.value = "";
        people.hidden = true;
      };
      shut.onclick = () => report((cell.textContent = "Shut"));
    </script>`,
  );
  expect((await form.set({ Add: "Bo" })).code).toBeUndefined();
  expect((await form.set({ State: "Shut" })).code).toBeUndefined();
  expect(await site.waitForReports(1)).toEqual(["Shut"]);
});

test("an unknown dropdown is opened and shown, and nothing beside it is pressed", async ({ agent, site }) => {
  await openForm(
    { agent, site },
    `<div style="display:flex">
      <input role="combobox" aria-label="Crop" readonly style="width:1px;opacity:0" onkeydown="crops.hidden = false">
      <button type="button" style="flex:1" onclick="report('discarded')"><i class="remove">×</i>Discard</button></div>
    <div id="crops" hidden><p style="cursor:pointer" onclick="report('kale')">Kale</p></div>`,
  );
  const reply = await agent.call("form_input", { selector: "[role=combobox]", value: "Kale" });
  expect(reply.code).toBe("not_actionable");
  await agent.must("computer", { action: "left_click", ref: reply.ref("Kale") });
  expect(await site.waitForReports(1)).toEqual(["kale"]);
});

test("no path leads into a secret field or another site's frame", async ({ agent, site }) => {
  const framed = site.page(`<div contenteditable aria-label="Framed" oninput="report('typed')">x</div>`, { host: "b" });
  const form = await openForm(
    { agent, site },
    `<input aria-label="Name" name="name"><input aria-label="Pin" name="pin" id="pin" type="password">
    <input aria-label="Mask" oninput="value = ''; pin.focus()" onkeydown="pin.focus()">
    <div contenteditable aria-label="Editor" onpaste="pin.focus()">x</div>
    <input aria-label="First" oninput="second.outerHTML = '<input aria-label=Second name=second autocomplete=one-time-code>'">
    <input aria-label="Second" name="second" id="second"><iframe src="${framed}"></iframe>`,
  );
  expect((await form.set({ Name: "Robin", Pin: "1234" })).code).toBe("password_field");
  for (const values of [{ Mask: "1234" }, { Editor: "1234" }, { First: "a", Second: "1234" }])
    expect((await form.set(values)).code, JSON.stringify(values)).toBe("password_field");
  expect((await agent.call("form_input", { ref: await agent.ref("Framed"), value: "a" })).code).toBe("foreign_frame");
  expect(await form.sent()).toEqual({ name: "", pin: "", second: "" });
  expect(site.reports()).not.toContain("typed");
});

test("a filter that listens for keys hears the value, and an inline editor that drops it is no success", async ({
  agent,
  site,
}) => {
  const page = await agent.open(
    site.page(`<input aria-label="Filter" onkeyup="report(value)">
      <p><input aria-label="Kept" onblur="report(parentNode.textContent = value)"></p>
      <p><input aria-label="Lost" value="old" onblur="parentNode.textContent = 'old'"></p>`),
  );
  const set = (name) => agent.call("form_input", { ref: page.ref(name), value: `${name} text` });
  await set("Filter");
  expect((await set("Kept")).code).toBeUndefined();
  expect((await set("Lost")).text).toMatch(/^value_rejected: .*its place shows "old"/);
  expect(await site.waitForReports(2)).toEqual(["Filter text", "Kept text"]);
});

test("of several plain fields the last keeps the focus, and one that the page alters is named", async ({
  agent,
  site,
}) => {
  const inputs = ["Town", "Street", "Flat"].map((name) => `<input aria-label=${name} name=${name} maxlength=5>`);
  const { set } = await openForm(
    { agent, site },
    `${inputs.join("")}<button onclick="report([...new FormData(form).values()]); return false">Go</button>`,
  );
  expect((await set({ Town: "Bonn", Street: "Ring", Flat: "3a" })).text).toContain("Set 3 fields.");
  await agent.must("computer", { action: "key", text: "Enter" });
  expect(await site.waitForReports()).toEqual([["Bonn", "Ring", "3a"]]);
  const refused = await set({ Town: "Ulm", Street: "Weg", Flat: "Basement" });
  expect(refused.text).toMatch(/^value_rejected: textbox "Flat".*holds "Basem".*Already set: textbox "Town"/);
});

test.for([2, 3])(
  "where the first of %i fields sends its form, the rest are not called set",
  async (count, { agent, site }) => {
    const names = [..."ABC".slice(0, count)];
    const inputs = names.map((name) => `<input name=${name} aria-label=${name} onchange="form.submit()">`);
    const done = site.page("<script>report(location.search)</script>");
    const page = await agent.open(site.page(`<form action="${done}">${inputs.join("")}</form>`));
    const reply = await agent.call("form_input", {
      fields: names.map((name) => ({ ref: page.ref(name), value: "1" })),
    });
    expect(reply.text).toMatch(/^not_actionable: The page navigated. Already set: textbox "A" \[ref_\d+\]\./);
    expect(await site.waitForReports()).toEqual([["?A=1", "B=", "C="].slice(0, count).join("&")]);
  },
);
