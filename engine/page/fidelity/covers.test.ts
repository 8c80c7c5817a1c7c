import { expect, test } from "vitest";
import { beginAction, endAction } from "../acting/action.ts";
import { element, plainRefs, setPage } from "../testing/page.ts";
import { outline, pageText } from "./readers.ts";

const PAGE = `<main>${"<p>Flow".repeat(40)}</main>`;
const TIP = "<p>Welcome</p><button>Close</button>";
const DIM = "position:fixed;inset:0;background:#0008";
const panel = (content: string, attributes = ""): string =>
  `<div ${attributes} style="position:fixed;top:250px;left:450px;width:400px;height:200px;background:white">${content}</div>`;

test.each(
  Object.entries({
    "a panel in a shade": `<div style="${DIM}">${panel(TIP)}</div>`,
    "a panel beside a shade": `<div style="${DIM}"></div><div>${panel(TIP)}</div>`,
    "a panel above a clear layer": `<div style="position:absolute;inset:0"></div>${panel(TIP)}`,
    "a sheet over the whole page": `<div style="position:fixed;inset:0;background:white">${TIP}</div>`,
  }),
)("%s comes first, as a dialog", (_kind, cover) => {
  setPage(PAGE + cover);
  expect(outline()).toMatch(
    /^dialog covers the page; close it with \[ref\]\n "Welcome"\n button "Close" \[ref\]\nmain(\n "Flow"){40}$/,
  );
  expect(pageText()).toMatch(/^Welcome\nClose(\nFlow){40}$/);
});

test("a dialog in the middle comes first without calling itself modal", () => {
  setPage(PAGE + panel(TIP, `role="dialog"`));
  expect(outline()).toMatch(/^dialog\n "Welcome"/);
});

test.each(
  Object.entries({
    "the frame of an application": `<div style="position:fixed;inset:0;background:white"><p>Flow</p>${panel(TIP)}</div>`,
    "a panel with no shade": `<p>Flow</p>${panel(TIP)}`,
    "a shade that lets the pointer through": `<p>Flow</p><div style="${DIM};opacity:0;pointer-events:none">${TIP}</div>`,
    "a background": `<div style="${DIM};z-index:-1"></div><p>Flow</p>${panel(TIP)}`,
    "a tinted background under the page": `<div style="${DIM}"></div><div style="position:relative"><p>Flow</p><button>Go</button></div>`,
  }),
)("%s is no cover", (_kind, html) => {
  setPage(html);
  expect(outline()).toMatch(/^"Flow"/);
});

test("the close button of a long cover stands at its top", () => {
  setPage(
    `${PAGE}<div role="dialog" style="${DIM}">${"<p>A long clause of the terms.".repeat(200)}</p><button>Not now</button></div>`,
  );
  expect(outline()).toMatch(/^dialog\n button "Not now" \[ref\]\n "A long/);
});

test("a cover comes first among an action's changes", () => {
  setPage("<main></main>");
  beginAction();
  element("main").innerHTML = "<p>A new line of the list".repeat(300);
  document.body.insertAdjacentHTML("beforeend", `<div style="${DIM}">${panel(TIP)}</div>`);
  expect(endAction(false).lines.slice(0, 2).map(plainRefs)).toEqual([`+ "Welcome"`, `+ button "Close" [ref]`]);
});
