import { expect, test } from "vitest";
import { element, setPage } from "../testing/page.ts";
import { beginTyping, fateOfTyping, noteKeyFor } from "./typing.ts";

const AREA = `<textarea id="field">old </textarea>`;
const EDITOR = `<div id="field" contenteditable style="white-space:pre-wrap">old </div>`;

function begin(html: string): void {
  setPage(`${html}<input id="other">`);
  element("#field").focus();
  getSelection()?.modify("move", "forward", "documentboundary");
  beginTyping(element("#field"));
}

test.each([
  ["as it is", "a\n  b", "a\n  b", false],
  ["indented", "a:\n  b", "a:\n    b", true],
  ["with a closing tag", "<p>", "<p></p>", true],
  ["cut short", "12345", "123", true],
])("text that arrives %s", (_, typed, arrived, altered) => {
  for (const html of [AREA, EDITOR]) {
    begin(html);
    document.execCommand("insertText", false, arrived);
    expect(fateOfTyping(typed).altered, html).toBe(altered);
  }
});

test("nothing is said of a message that was sent off, of keys for several fields, or of a secret", () => {
  begin(AREA);
  element("#field").textContent = "";
  expect(fateOfTyping("hello\n").altered).toBe(false);
  expect(fateOfTyping("hello").altered).toBe(true);
  noteKeyFor(element("#other"));
  expect(fateOfTyping("hello").altered).toBe(false);
  begin(`<input id="field" type="password">`);
  expect(fateOfTyping("hello").altered).toBe(false);
});
