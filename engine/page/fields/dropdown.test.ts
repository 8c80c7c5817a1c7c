import { expect, test } from "vitest";
import { element, idAt, setPage } from "../testing/page.ts";
import { noteOtherOptions, openerOf, readChips, readOptions, shownChoices } from "./dropdown.ts";
import { probeField } from "./probe.ts";

const INPUT = `<input id="field" role="combobox" aria-controls="list">`;
const SPECK = `<input id="field" role="combobox" readonly style="width:1px;opacity:0">`;
const row = (html: string, attributes = ""): string => `<div style="display:flex" ${attributes}>${html}</div>`;
const chip = (label: string, kind = "tag"): string =>
  `<span class="${kind}">${label}<button aria-label="Remove">×</button></span>`;

function begin(html: string): number {
  setPage(html);
  noteOtherOptions(idAt("#field"));
  return idAt("#field");
}

function removable(id: number, wanted: string[]): string[] {
  readOptions(id, wanted, 0);
  return readChips(id, wanted, true).surplus.flatMap(({ label, removerId }) => (removerId === undefined ? [] : label));
}

test.each([
  ["a button with a bin", `<button><i class="icon-delete">×</i>Discard</button>`],
  ["a wrapped button", `<span class="tag"><button><i class="icon-delete">×</i>Plum</button></span>`],
  ["a link with a cross", `<a href="#close">Close the ticket <b>×</b></a>`],
  ["a chip of something else", chip("minutes.pdf", "file")],
])("%s beside a dropdown is never pressed, and its own chips are", (_, stranger) => {
  expect(removable(begin(row(INPUT + stranger)), [])).toEqual([]);
  const list = `<div id="list" role="listbox"><p role="option">Plum</p></div>`;
  expect(removable(begin(row(chip("Plum") + chip("Pear") + INPUT + stranger) + list), [])).toEqual(["Plum", "Pear"]);
});

test("a chip that the list calls unchosen is not pressed, and one inside the combobox is", () => {
  const list = `<div id="list" role="listbox"><p role="option" aria-selected="false">Plum</p></div>`;
  expect(removable(begin(row(chip("Plum") + INPUT) + list), [])).toEqual([]);
  expect(removable(begin(row(`${chip("Plum")}<input id="field">`, 'role="combobox"')), [])).toEqual(["Plum"]);
});

test("a chip that came with a choice vouches for its twins", () => {
  const id = begin(
    `${row(chip("Plum") + INPUT)}<div id="list" role="listbox"><p role="option" aria-selected="false">Fig</p></div>`,
  );
  expect(removable(id, ["Fig"])).toEqual([]);
  element("#field").insertAdjacentHTML("beforebegin", chip("Fig"));
  expect(removable(id, ["Fig"])).toEqual(["Plum"]);
});

test("the box around a speck opens the list only if it holds nothing else to press", () => {
  expect(openerOf(begin(row(`Choose ${SPECK}`, 'id="box"')))).toBe(idAt("#box"));
  expect(openerOf(begin(row(`${SPECK}<button>Discard</button>`)))).toBeNull();
});

test("options are those of the list that came, and not of one that was there or of a table of results", () => {
  const id = begin(`${INPUT}<ul id="list"><li>Plum</ul><div id="other" role="listbox"><p role="option">Fig</p></div>`);
  element("#other").innerHTML = `<p role="option">Plum</p>`;
  expect(readOptions(id, ["Plum"], 0).match).toBeUndefined();
  document.body.insertAdjacentHTML("beforeend", `<div role="listbox"><p id="own" role="option">Plum</p></div>`);
  expect(readOptions(id, ["Plum"], 0).match?.id).toBe(idAt("#own"));
});

test("a list that its field names twice has each entry once, so its one choice is no surplus", () => {
  const id = begin(`<input id="field" role="combobox" aria-controls="list" aria-owns="list">
    <div style="cursor:pointer"><div id="list" role="listbox" style="height:0;overflow:hidden"><p role="option">2</div>
    <div aria-selected="true">Plum</div></div>`);
  expect(readOptions(id, ["Plum"], 0)).toMatchObject({ match: { label: "Plum" }, multiple: false, surplus: [] });
});

test("masked and secret text in or beside a dropdown is not read", () => {
  const secrets = `<span style="-webkit-text-security:disc">7391<b>×</b></span>
    <span contenteditable autocomplete="one-time-code">7391</span>`;
  const id = begin(row(`<div id="field" role="combobox">Plum ${secrets}</div>${secrets}<span>ripe</span>`));
  expect(shownChoices(element("#field"))).toEqual(expect.arrayContaining(["Plum", "ripe"]));
  expect(
    JSON.stringify([shownChoices(element("#field")), readChips(id, [], true).surplus.map(({ label }) => label)]),
  ).not.toContain("7391");
});

test.each([
  ['<option value="">', "dropdown"],
  ['<option value=""><option>Ada', "select"],
])("a hidden select with %s and a widget beside it is set as a %s", (options, kind) => {
  setPage(`<select aria-hidden="true">${options}</select><span><span role="combobox" tabindex="0">Pick</span></span>`);
  expect(probeField(idAt("select")).kind).toBe(kind);
});
