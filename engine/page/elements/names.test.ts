import { expect, test } from "vitest";
import { element, setPage } from "../testing/page.ts";
import { givenName, hintFor } from "./names.ts";

test.each([
  [
    "aria-labelledby before aria-label",
    `<b id="by">Town</b><input id="it" aria-labelledby="by" aria-label="Other">`,
    "Town",
  ],
  ["a label, without its hidden parts", `<label for="it">Town <i hidden>draft</i></label><input id="it">`, "Town"],
  [
    "a label, without another field's value",
    `<b id="by">Every <input value="7"> days</b><input id="it" aria-labelledby="by">`,
    "Every days",
  ],
  ["a legend", `<fieldset id="it"><legend>Delivery</legend>Soon</fieldset>`, "Delivery"],
])("a name comes from %s", (_, html, name) => {
  setPage(html);
  expect(givenName(element("#it"))).toBe(name);
});

test.each([
  ["button-vbAEsE default-_OwfoN", ""],
  ["copyButton-DC8O1O", "copy"],
  ["sc-bdVaJa cxkGtg", ""],
  ["exportPDF", "export pdf"],
  ["moveUp2", "move"],
  ["Toolbar_zoomIn__WxhBrg", "toolbar zoom in"],
])("of the classes %j, only words are a hint", (classes, hint) => {
  setPage(`<button id="radix-:r1:" class="${classes}"></button>`);
  expect(hintFor(element("button"))).toBe(hint);
});

test("a nameless button is hinted at by its icon", () => {
  setPage(`<button><i class="fa fa-trash"></i></button>`);
  expect(hintFor(element("button"))).toBe("trash");
});
