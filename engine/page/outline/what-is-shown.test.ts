import { expect, test } from "vitest";
import { plainRefs, setPage } from "../testing/page.ts";
import { startOutline } from "./outline.ts";

/** A page's HTML, and its outline. */
const OUTLINES: Record<string, [html: string, outline: string]> = {
  "a cursor that a list sets for its entries": [
    `<ul style="cursor:pointer"><li>Red<li>Green</ul><div style="cursor:pointer"><b>Big</b> card</div>`,
    `clickable "Red" [ref]\nclickable "Green" [ref]\nclickable "Big card" [ref]`,
  ],
  "a panel that waits beside the page, hidden from screen readers or not": [
    `<style>div{position:absolute;left:-9999px}</style><div aria-hidden="true"><button>Smile</button></div><div><a href="#m">Skip</a></div>`,
    `link "Skip" [ref]`,
  ],
  "a heading with an anchor, a link in brackets and a mark of direction": [
    `<style>a{cursor:pointer}</style><a id="top"></a><h2>Parking<span>[<a href="/">edit</a>]</span></h2><p>&lrm;</p>`,
    `h2 "Parking"\n link "edit" [ref]`,
  ],
  "the stops that keep the focus in a dialog": [
    `<div tabindex="0" style="width:0;height:0"></div><div tabindex="0" style="width:9px;height:9px"></div>`,
    "clickable [ref]",
  ],
  "a state that is said twice": [
    `<input aria-label="Town" required readonly aria-required="true">`,
    `textbox "Town" [ref] required readonly`,
  ],
  "tables that lay out a page and a button, around one that holds data": [
    `<table><tr><td><table><tr><td><td><tr><td><button>Add</button><td></table>
      <td><table><tr><td>Bolt<td>9<tr><td><td><tr><td>Nut<td>4</table></table>`,
    `button "Add" [ref]\ntable\n row "Bolt | 9"\n row "Nut | 4"`,
  ],
  "a row's links that wait off the page for the pointer": [
    `<p style="position:relative;left:-9999em"><a href="/t" aria-label="Move Ann to the Trash">Trash</a> | </p>`,
    `link "Move Ann to the Trash" [ref]`,
  ],
  "struck text in a control whose name does not tell it": [
    `<button aria-label="Seat 12"><del>12</del></button>`,
    `button "Seat 12" [ref]\n "~~12~~"`,
  ],
  "dropdowns without a name": [
    `<div role="combobox" id="colour">Red<i class="arrow-down"></i></div><div role="combobox" class="dropdown">Large</div>`,
    `combobox [ref] hint="colour" value="Red"\ncombobox [ref] value="Large"`,
  ],
  "a menu that a style opens": [
    `<div><div>Products</div><ul style="position:absolute;display:none"><li><a href="/">walrus</a></ul></div>`,
    `hoverable "Products" [ref]`,
  ],
  "a tab stop that only holds text": [`<div tabindex="0"><p>One<p>Two</div>`, `"One"\n"Two"`],
  "icon-only controls": [
    `<button><svg><use href="#icon-trash"/></svg></button><a href="/"><img alt="Home"></a><button title="Print"></button>
     <button><svg><title>Share</title></svg></button>`,
    `button [ref] hint="trash"\nlink "Home" [ref]\nbutton "Print" [ref]\nbutton "Share" [ref]`,
  ],
  "styled checkboxes": [
    `<label><input type="checkbox" hidden checked>Wrap</label><input id="b" type="radio" style="opacity:0;width:0"><label for="b">Post</label>
     <div role="switch" aria-checked="true">Dark</div>`,
    `checkbox "Wrap" [ref] checked\nradio "Post" [ref]\nswitch "Dark" [ref] checked`,
  ],
  "traps for autofill, beside hidden controls that are real": [
    `<input tabindex="-1" style="position:absolute;left:-9999px"><div aria-hidden="true" style="position:absolute;width:1px;height:1px;overflow:hidden"><input type="password"></div>
     <div style="position:absolute;left:-9999px"><a href="#main">Skip</a><input aria-label="Code"><input type="file" tabindex="-1" aria-label="Photo"></div>
     <input tabindex="-1" aria-label="Cell">`,
    `link "Skip" [ref]\ntextbox "Code" [ref]\nfile "Photo" [ref]\ntextbox "Cell" [ref]`,
  ],
  "an inner scroller": [
    `<div style="height:50px;overflow:auto"><div style="height:150px">Log</div></div>`,
    `scroller [ref] scroll=0/100\n "Log"`,
  ],
  "a modal dialog": [
    `<button>walrus</button><dialog id="d"><button>Done</button></dialog><script>d.showModal()</script>`,
    `dialog modal\n button "Done" [ref]`,
  ],
  tables: [
    `<table><tr><th>Name<th>Note<th>Age<tr><td>Ada<td><td>36<tr><td>Alan<td><button>Edit</button><td>41</table>`,
    `table\n row "Name | Note | Age"\n row "Ada |  | 36"\n row "Alan"\n  button "Edit" [ref]\n  "41"`,
  ],
  "text that is not drawn": [
    `<div style="height:0;overflow:hidden">walrus</div><div hidden="until-found">heron</div>
     <div style="visibility:hidden">newt <b style="visibility:visible">Shown</b></div><video>lynx</video>
     <object data="data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'/>" hidden>stoat</object><div popover>badger</div>`,
    `"Shown"\nvideo [ref]`,
  ],
  "text for screen readers, and text from a style": [
    `<style>i::after{content:"New"}</style><p style="position:absolute;width:1px;height:1px;overflow:hidden;clip-path:inset(50%)">Skip</p><p>Lamp <i></i>`,
    `"[unseen: Skip]"\n"Lamp New"`,
  ],
  "a label with a tooltip": [
    `<label aria-label="Only you see it">Hide activity <input></label>`,
    `textbox "Hide activity" [ref]`,
  ],
  "a placeholder beside a label": [
    `<label>Day <input placeholder="DD.MM."></label><input placeholder="Search">`,
    `textbox "Day" [ref] placeholder="DD.MM."\ntextbox "Search" [ref]`,
  ],
  "fields that are named like a form's members": [
    `<form>${["labels", "role", "parentNode", "firstChild", "nextSibling", "getAttribute", "matches", "shadowRoot"].map((name) => `<input type="hidden" name="${name}">`).join("")}<button>Send</button></form><p>After`,
    `button "Send" [ref]\n"After"`,
  ],
};

test.for(Object.entries(OUTLINES))("the outline shows what a person sees of %s", ([, [html, outline]]) => {
  setPage(html);
  expect(plainRefs(startOutline({ filter: "all", indent: 0 }, 10_000).text).trimEnd()).toBe(outline);
});
