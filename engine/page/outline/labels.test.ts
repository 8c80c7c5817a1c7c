import { expect, test } from "vitest";
import { element, plainRefs, setPage } from "../testing/page.ts";
import { mention } from "./describe.ts";

test.for([
  [`<div><span>Plant:</span><div><input id=x class="border px-2"></div></div>`, 'textbox "Plant" [ref]'],
  [`Plant <input> Site <input id=x>`, 'textbox "Site" [ref]'],
  [`<input> kg <input id=x class="border-gray-300 px-2 w-full"> m`, "textbox [ref]"],
  [`<input type=checkbox> Tea <input id=x type=checkbox> Milk`, 'checkbox "Milk" [ref]'],
  [
    `<div><div><div>Slack</div><div>Posts to a channel</div></div><button id=x role=switch></button></div>`,
    'switch "Slack" [ref]',
  ],
  [
    `<style>input::after { content: "✔" }</style><p><input id=x type=checkbox><label>Tea</label>`,
    'checkbox "Tea" [ref]',
  ],
  [`<input id=x class="tc-tiny-gap-right">`, "textbox [ref]"],
  [`<div><p><a href=#>Bold</a> | <a href=#>Link</a></p><textarea id=x></textarea></div>`, "textbox [ref]"],
  [`<fieldset><legend>Notes</legend><a href=#>Edit</a><input id=x><input></fieldset>`, 'textbox "Notes" [ref]'],
  [`<fieldset><legend>Notes</legend><a href=#>Edit</a><input><input id=x></fieldset>`, "textbox [ref]"],
  [`<input id=x title="[F]" placeholder=Search>`, 'textbox "Search" [ref]'],
  [`<p><label for=gone>Key</label><input id=x>`, 'textbox "Key" [ref]'],
  [`<p><label for=other>Key</label><input id=x></p><input id=other>`, "textbox [ref]"],
  [`<p><label>Type</label> <a href=/help>Help</a> <input id=x>`, 'textbox "Type" [ref]'],
  [`<input id=x type=radio name=view value=TABLE>`, 'radio [ref] hint="table"'],
  [`<button id=x data-testid=row-delete><span class=anticon></span></button>`, 'button [ref] hint="row delete"'],
  [`<a id=x href=/e><img alt=Edit width=9 height=9> Edit all</a>`, 'link "Edit all" [ref]'],
  [`<a id=x href=/e><img alt=Ed width=9 height=9> Edit</a>`, 'link "Ed Edit" [ref]'],
  [`<div><div>Notes</div><div><div><div><div><input id=x></div></div></div></div></div>`, 'textbox "Notes" [ref]'],
  [`<p>Sort by date <input id=x type=checkbox aria-label=Checkbox>`, 'checkbox "Sort by date" [ref]'],
  [`<p><input id=x type=checkbox aria-label=Checkbox>`, 'checkbox "Checkbox" [ref]'],
  [
    `<div><p>Status</p><div><span aria-live=polite>3 results</span><div style="border:1px solid"><div><div>pending</div>
      <div><input id=x role=combobox style="border:0"></div></div></div></div></div>`,
    'combobox "Status" [ref]',
  ],
  [`<span data-title=Retry><button id=x></button></span>`, 'button "Retry" [ref]'],
  [`<span data-title=Jobs><button id=x></button><button></button></span>`, "button [ref]"],
  [`<p>Town <span title=Required><input id=x></span>`, 'textbox "Town" [ref]'],
  [`<h1>Orders</h1><input id=x>`, "textbox [ref]"],
  [`<button id=x title="Pick a date">📅</button>`, 'button "📅 Pick a date" [ref]'],
] as const)("%s is called %s", ([html, expected]) => {
  setPage(html);
  const control = element("#x");
  control.removeAttribute("id");
  expect(plainRefs(mention(control))).toBe(expected);
});
