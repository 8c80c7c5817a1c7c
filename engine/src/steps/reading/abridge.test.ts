import fc from "fast-check";
import { expect, test } from "vitest";
import { abridge } from "./abridge.ts";

const FILLER = JSON.stringify("word ".repeat(300));
const numbered = (lines: string[]) => lines.map((line, index) => line.replace("[]", `[ref_${index}]`));
const links = (...names: string[]) => names.map((name) => `link "${name}" []`);
const told = (...lines: string[]) => abridge([...numbered(lines), FILLER]).slice(0, -2);

test("a short view keeps every ref, and a long one puts a run of controls on one line", () => {
  const menu = ['link "Home" [] current', 'link "Stock" []', ...links("A", "B"), 'button "Log out" []'];
  expect(abridge(numbered(menu))).toEqual(numbered(menu));
  expect(told(...menu)).toEqual(['link "Home" current, "Stock", "A", "B", button "Log out"']);
  expect(told(...menu.map((line) => `+  ${line}`))).toEqual([
    '+  link "Home" current, "Stock", "A", "B", button "Log out"',
  ]);
});

test.each([
  ["a field", ['textbox "Town" []']],
  ["the button that sends a field", ['textbox "Town" []', 'button "Send" []']],
  ["a control without a word", ['button "×" []']],
  ["one of two of a name", ['link "Go" []', '"Text"', 'button "go" []']],
  ["twins with no row between them", ['link "Go" []', 'link "Go" []', 'link "Go" []']],
  ["a control that holds others", ['clickable "Card" []', ' "Text"']],
  ["one of a few", [...links(..."YZ"), '"Text"']],
  ["a changed control", ['~ link "Inbox" []']],
])("%s keeps its ref", (_, lines) => {
  expect(told(...lines, ...links(..."ABCDE"))).toEqual([...numbered(lines), 'link "A", "B", "C", "D", "E"']);
});

test("a group of radio buttons keeps one ref", () => {
  expect(told('radio "None" []', 'radio "Read" [] checked', 'radio "Edit" []')).toEqual([
    'radio "None" [ref_0], "Read" checked, "Edit"',
  ]);
});

test.each([
  [["tab []", ' link "Info" []'], ['link "Info" [ref_1]']],
  [['+ link [] hint="groups"', '+  button "Back" []'], ['+ button "Back" [ref_1]']],
  [
    ['"Type"', 'clickable "Type" []', ' combobox "Type" []', ' "Any"'],
    ['combobox "Type" [ref_2]', '"Any"'],
  ],
  [['link "Skip to content" []', "menu", 'h3 "[unseen: Tools]"'], []],
  [["tab [] selected", ' link "Info" []'], undefined],
  [["treeitem []", ' link "Info" []', ' button "Drop" []'], undefined],
  [['clickable "Card" []', ' combobox "Type" []'], undefined],
  [["menu", ' "Empty"'], undefined],
  [['link "Skip to checkout" []'], undefined],
])("%j loses only what wraps a control or guides a screen reader", (lines, left) => {
  expect(abridge(numbered(lines), true)).toEqual(left ?? numbered(lines));
});

test("a long list of options is cut, and says how many are left", () => {
  const options = Array.from({ length: 25 }, (_, index) => index).join(" | ");
  const [line] = abridge([`combobox "Size" [ref_1] options="${options}" (15 more; ref_id reads all) required`, FILLER]);
  expect(line).toBe(
    'combobox "Size" [ref_1] options="0 | 1 | 2 | 3 | 4 | 5 | 6 | 7" (32 more; ref_id reads all) required',
  );
});

test("whatever a page writes, every name stays in its quotes and in its order", () => {
  const name = fc.oneof(fc.string(), fc.constantFrom("Edit", 'a", "b', "x [ref_9]", "a\nlink b", "\\"));
  const line = fc
    .tuple(fc.constantFrom("", " ", "+ "), fc.constantFrom("link", "button", "textbox"), name)
    .map(([lead, role, text]) => `${lead}${role} ${JSON.stringify(text)} []`);
  const quoted = (lines: string[]) => lines.flatMap((each) => each.match(/"(?:\\.|[^"\\])*"/g) ?? []);
  const property = fc.property(fc.array(line, { maxLength: 30 }), (given) => {
    const lines = [...given.map((each, index) => each.replace(/\[\]$/, `[ref_${index}]`)), FILLER];
    expect(quoted(abridge(lines))).toEqual(quoted(lines));
  });
  fc.assert(property, { seed: 1 });
});
