import fc from "fast-check";
import { expect, test } from "vitest";
import type { Use } from "../../common/search/fit.ts";
import { parseTarget } from "../../common/search/target.ts";
import { elementOf } from "../dom/ids.ts";
import { noteListeners } from "../elements/roles.ts";
import { element, setPage } from "../testing/page.ts";
import { fitLines } from "./target.ts";

function idsFor(target: string, use: Use = "press"): string {
  return fitLines(parseTarget(target), use)
    .fits.map(({ id }) => elementOf(id).id)
    .join(" ");
}

const buttons = (...names: string[]): string =>
  names.map((name, index) => `<p><button id="b${index}">${name}</button></p>`).join("");
const rows = (...names: string[]): string =>
  `<h1>Team of Grace</h1><table id="table"><tr><th>Name<th>Admin<th>Notes<th></tr>${names
    .map(
      (name, index) => `<tr id="row${index}"><td>${name}<td><input type="checkbox" id="admin${index}">
        <td><input id="notes${index}"><td><button id="edit${index}">Edit</button>
        <button id="remove${index}">Remove</button>`,
    )
    .join("")}</table>`;
const FORM = `<h2>Search</h2><p><input id="q" placeholder="Search"> <button id="go">Search</button></p>
  <fieldset><legend>Shipping</legend><label>Town <input id="ship"></label></fieldset>
  <fieldset><legend>Billing</legend><label>Town <input id="bill"></label></fieldset>
  <label>First name <input id="given"></label> <label>Last name <input id="family"></label>
  <label>Email address * <input id="mail"></label> <a href="/mail">Email</a>`;
const sections = (heading: string): string => `<ul><li><a href="#w">Web</a><li><a href="#b">Backups</a></ul>
  <h1>Servers</h1><button>Edit</button><h2>Web</h2><p>It is up.</p><button>Edit</button>
  <h2>${heading}</h2><p>${heading} run at two.</p><button id="b">Edit</button>`;
const panel = (name: string, id: string): string =>
  `<div><button aria-expanded="true">${name}</button><div><p>Idle<p><button>Pause</button><button id="${id}">Edit</button></div></div>`;
const region = (name: string, id: string): string =>
  `<section aria-label="${name}"><button id="${id}">Publish</button></section>`;
const card = (title: string, rest: string): string => `<div class=card><h3>${title}</h3><p>${rest}</p></div>`;
const flat = (item: (name: string) => string): string => `<div>${["Ada", "Bob", "Cy"].map(item).join("")}</div>`;
const box = (html: string): string => `<span style="display:inline-block;width:45%">${html}</span>`;
const tree = (state: string): string => `<ul role=tree><li role=treeitem>src<ul role=group><li role=treeitem>index.js
  <li role=treeitem>lib<ul role=group ${state}><li role=treeitem id=inner>index.js</ul></ul></ul>`;
const EDITOR = `<textarea id="a" aria-label="Source"></textarea><label>Summary <input id="s" type="text"></label>`;
const NOTES = `<fieldset><legend>Notes</legend><ul><li><a href="#">Edit</a></ul><textarea id="a"></textarea>
  <label><input type="checkbox"> Private notes</label></fieldset>`;
const DIALOG = `${buttons("Delete")}<div style="position:fixed;inset:0;background:#0008">
  <div role="dialog" aria-modal="true" style="margin:20%;background:#fff"><button id="sure">Delete project</button></div></div>`;

test.each<[string, string, string, Use?]>([
  ["Save", "b1", buttons("Save draft", "Save")],
  ['button "Save"', "b0", `<h1>Save</h1><a href="/s">Save</a>${buttons("Save")}`],
  ["Save", "b0", buttons("Save changes", "Cancel")],
  ["Save", "b0 b1", buttons("Save draft", "Save and send")],
  ["Save", "", buttons("Don't save", "Saved items", "Apply")],
  ["Save draft", "", buttons("Save", "Open", "Close", "Print", "Draft list")],
  ["Delete", "", buttons("Delete all", "Deleted")],
  ["Delete account", "", `<h2>Account</h2>${buttons("Delete photo")}`],
  ["Delete account", "b0", `<h2>Account</h2>${buttons("Delete")}`],
  ["Sign in", "b1", buttons("Sign up", "Log in")],
  ["Checkout", "", buttons("Pay", "Buy")],
  ["Zoom in", "", buttons("Zoom out")],
  ["Zoom in", "b1", buttons("Zoom out", "Zoom in")],
  ["Turn on alerts", "", buttons("Turn off alerts")],
  ["New item", "", buttons("New page")],
  ["Add to wishlist", "", `<ul><li>Wishlist ${buttons("Add to cart")}</ul>`],
  ["Log a Call", "b1", buttons("Log out", "Log a Call")],
  ["Last page", "b0", buttons("Last page", "Next page")],
  ["Choose plan A", "", `<ul><li>Plan B ${buttons("Choose")}</ul>`],
  ["close", "b0", buttons("×", "Closet")],
  ["delete", "b0", buttons('<i class="fa fa-trash">&nbsp;</i>')],
  ["2", "b1", buttons("1", "2", "20")],
  ["Help", "a", `<a id="a" href="/help">Help</a><p>Text</p><a id="b" href="/help">Help</a>`],
  ["Help", "a b", `<a id="a" href="#">Help</a><p>Text</p><a id="b" href="#">Help</a>`],
  ["Buy milk", "todo", `<ul><li><span>x</span><div id="todo">Buy milk</div></ul>`],
  ["Buy milk", "todo", `<ul><li><input type="checkbox"><div id="todo">Buy milk</div></ul>`, "open"],
  ["milk", "", "<p>Buy milk</p>"],
  ["Danger", "", `<div>Danger ${buttons("Wipe")}</div>`],
  ["Remove", "remove0 remove1", rows("Ada", "Alan")],
  ["Remove in row Ada", "remove1", rows("Adam", "Ada")],
  ["Remove Ada", "remove1", rows("Adam", "Ada")],
  ["Remove next to Ada", "remove1", rows("Adam", "Ada")],
  ["Remove in Ada's row", "remove1", rows("Adam", "Ada")],
  ["Remove in row Ann", "", rows("Anne", "Annabel")],
  ["Remove in row Ann", "remove1", rows("Ann Lee", "Ann", "Anne")],
  ["Remove in row Grace", "", rows("Ada")],
  ["Remove in row IT", "", rows("Sales")],
  ["Remove in row Order 12", "", rows("Order 7, 12 pieces")],
  ["Remove in row Order 12", "remove1", rows("Order 7, 12 pieces", "Order 12, 7 pieces")],
  ["Remove in the second row", "remove1", rows("Second", "Ada", "Alan")],
  ["Remove in row Second", "remove0", rows("Second", "Ada", "Alan")],
  ["checkbox in the last row", "admin2", rows("Ada", "Alan", "Bo")],
  ["Remove in the third row", "", rows("Ada", "Alan")],
  ["Remove in the first row", "", rows("Ada", "Alan").replace(/<button id="remove0">.*?<\/button>/, "")],
  ["Remove in the first row", "", rows("Ada", "Alan").replace("<table", "<table aria-rowcount=900")],
  ["Open in second row", "b", "<ul><li>Ada <button>Open</button><li>Bo <button id=b>Open</button></ul>"],
  ["Admin checkbox for Alan", "admin1", rows("Ada", "Alan")],
  ["checkbox in row Alan", "admin1", rows("Ada", "Alan")],
  ["Notes in row Ada", "notes0", rows("Ada", "Alan"), "fill"],
  ["row Alan", "row1", rows("Ada", "Alan"), "read"],
  ["the table", "table", rows("Ada", "Alan"), "read"],
  ["Edit Backups section", "b", sections("Backups")],
  ["Edit under Backups", "b", sections("Backups")],
  ["Edit under Backups", "b", sections(`<span style="cursor:pointer">Backups</span>`)],
  ["Edit under Backups", "b", sections(`Daily <span style="cursor:pointer">Backups</span>`)],
  ["Edit Backups", "b", `<p><button title=Web>Edit</button> <button id=b title=Backups>Edit</button>`],
  ["Show history", "a", `<a id=a href=/h title="Show history">Past</a>`],
  ["Show history", "b0", `<a href=/h title="Show history">Past</a>${buttons("Show history now")}`],
  ["history", "", `<a href=/h title="Show history">Past</a>`],
  ["More", "b0", `<nav aria-label=More style="cursor:pointer">${buttons("More")}</nav>`],
  ...["page text", "text area", "editor"].map((words): [string, string, string, Use] => [words, "a", EDITOR, "fill"]),
  ["Summary", "s", EDITOR, "fill"],
  ["Speed", "a", `<ul role=tablist><li role=tab><a id=a href=#s>Speed</a><li role=tab><a href=#p>Peers</a></ul>`],
  ["From exchange", "a", `<table><tr><th>From exchange:<td><input id=a name=x><tr><th>Key:<td><input></table>`, "fill"],
  ["Notes", "a", NOTES, "fill"],
  ["Edit in Photos", "b", panel("Notes", "a") + panel("Photos", "b")],
  ["Zoom in button", "b1", buttons("Zoom out", "Zoom in")],
  ["Folders", "a", `<h3 id=a>Folders (4)</h3>${buttons("Delete folder")}`],
  ["Folders", "", buttons("Delete folder")],
  ["Inbox", "b1", buttons("Inbox rules", "Inbox (3)")],
  [
    "Add default block",
    "a",
    `<p><button id=a>Add default block</button><button aria-expanded=false>Add block</button>`,
    "fill",
  ],
  ["Publish button in Editor publish", "b", region("Editor top bar", "a") + region("Editor publish", "b")],
  ["Search", "go", FORM],
  ["Search", "q", FORM, "fill"],
  ["Search field", "q", FORM],
  ["Town field", "ship bill", FORM, "fill"],
  ["Billing town", "bill", FORM, "fill"],
  ["City in Shipping", "ship", FORM, "fill"],
  ["Name", "given family", FORM, "fill"],
  ["Last name", "family", FORM, "fill"],
  ["Email", "mail", FORM, "fill"],
  ["Phone field", "", FORM, "fill"],
  ["Card number", "", "<label>Phone number <input></label>", "fill"],
  ["My account", "", buttons("Delete account")],
  ["Find button", "", buttons("Delete")],
  ["Delete", "sure", DIALOG],
  ["Delete in row Ann", "", `<table><tr><td>Ann<td>-<td><tr><td>Bob<td>Ann<td><button>Delete</button></table>`],
  ["Delete in row Ann", "a", `<table><tr><td>Cy<td>-<td><tr><td>Bob<td>Ann<td><button id=a>Delete</button></table>`],
  ["Delete in row a@x.com", "", `<ul><li>a@x.com<li>a@x.com.au <button>Delete</button></ul>`],
  ["Buy in Pro", "", `<div>${card("Pro", "Sold out")}${card("Pro Max", "<button>Buy</button>")}</div>`],
  [
    "Buy in Pro",
    "a",
    `<div>${card("Pro", "<button id=a>Buy</button>")}${card("Pro Max", "<button>Buy</button>")}</div>`,
  ],
  ["Remove in row 田中", "remove1", rows("田中太郎", "田中")],
  ["Remove in row Alan", "remove1", `<div style="cursor:pointer">${rows("Ada", "Alan")}</div>`],
  ["保存", "", buttons("保存しない")],
  ["保存しない", "b1", buttons("保存", "保存しない")],
  ["删除", "b1", buttons("取消删除", "删除")],
  ["1", "", buttons("-1", "+1", "1.5")],
  ["-1", "b1", buttons("1", "−1", "+1")],
  ["15", "", buttons("1.5")],
  ["1.5", "b1", buttons("15", "1.5")],
  ["Pay $5", "", buttons("Pay €5")],
  ["Pay 5", "b0", buttons("Pay €5")],
  ["≥ 10", "b1", buttons("≤ 10", "≥ 10")],
  ["C#", "b1", buttons("C", "C#")],
  ["C", "b0", buttons("C", "C#")],
  ["Remove in row Order 12", "remove1", rows("Order-7", "Order-12")],
  ["Remove in row 7", "remove0", rows("#7", "#8")],
  ["Open link", "b1", buttons("Open", "Open link")],
  ["Remove in row Bob", "Bob", flat((name) => `<button id=${name}>Remove</button> <span>${name}</span><br>`)],
  ["Remove in row Bob", "Bob", flat((name) => `<span>${name}</span> <button id=${name}>Remove</button><br>`)],
  ["Remove in row Bob", "Bob", flat((name) => `<p>${name}</p><button id=${name}>Remove</button>`)],
  ["Remove in row Bob", "", flat((name) => `<button id=${name}>Remove</button><p>${name}</p>`)],
  ["Remove in row Bob", "", flat((name) => box(name) + box(name === "Bob" ? "locked" : "<button>Remove</button>"))],
  ["index.js in lib", "", tree("hidden")],
  ["index.js in lib", "inner", tree("")],
])("%j fits %j", (target, ids, html, use) => {
  setPage(html);
  expect(idsFor(target, use)).toBe(ids);
});

test("a press on the name of an area that takes drops goes to that text, and not to the area's middle", () => {
  setPage(`<ul id="files"><li id="a">a.csv<li>b.txt<li>c.txt</ul>
    <div id="column"><div id="title">Done</div><div>Card</div><div>Other card</div></div>`);
  for (const zone of ["#files", "#column"]) noteListeners(element(zone), ["drop"]);
  expect([idsFor("a.csv", "open"), idsFor("Done"), idsFor("Done", "read")]).toEqual(["a", "title", "column"]);
});

test("a row's button is found by its row's name alone, and in no other row", () => {
  const names = fc.uniqueArray(fc.stringMatching(/^Zq[bnst]{1,3}$/), { minLength: 2, maxLength: 6 });
  fc.assert(
    fc.property(names, fc.nat(), (all, pick) => {
      const at = pick % all.length;
      setPage(rows(...all));
      expect(idsFor(`Remove in row ${all[at]}`)).toBe(`remove${at}`);
      setPage(rows(...all.toSpliced(at, 1)));
      expect(idsFor(`Remove in row ${all[at]}`)).toBe("");
    }),
    { seed: 7, numRuns: 25 },
  );
});
