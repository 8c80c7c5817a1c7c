import fc from "fast-check";
import { expect, test } from "vitest";
import { countBeforeFurtherRows, withLikeRowsJoined } from "./like-rows.ts";

const row = (name: string, { box = "", status = "Open", last = 'button "Edit" [ref_4]' } = {}) => [
  "row",
  ` checkbox "${name}" [ref_1]${box}`,
  ` link "${name}" [ref_2]`,
  ' "Bonn | 3"',
  ` link "${status}" [ref_3]`,
  ` ${last}`,
];

test("rows after the first give their texts, the names that vary, and one ref", () => {
  const rows = [row("Ann"), row("Bob", { status: "Shut" }), row("Cy")].flat();
  const told = [
    ...row("Ann"),
    'row: link "Bob" [ref_2], "Bonn | 3", "Shut"',
    'row: link "Cy" [ref_2], "Bonn | 3", "Open"',
  ];
  expect(withLikeRowsJoined(rows)).toEqual(told);
  expect(withLikeRowsJoined(rows.map((line) => `+ ${line}`))).toEqual(told.map((line) => `+ ${line}`));
});

test.each([
  ["in another state", row("Zed", { box: " checked" })],
  ["with another kind of control", row("Zed", { last: 'link "Edit" [ref_4]' })],
  ["that lacks a control", row("Zed").slice(0, -1)],
  ["with a field", row("Zed", { last: 'textbox "Edit" [ref_4]' })],
  ["that reads like another", [...row("Zed"), ...row("Zed")]],
])("a row %s stays whole", (_, odd) => {
  const told = withLikeRowsJoined([...["Ann", "Bob", "Cy"].flatMap((name) => row(name)), ...odd]);
  expect(told.slice(row("Ann").length + 2)).toEqual(odd);
});

test("a control that repeats its row's name counts as the same in each row", () => {
  const rows = ["Ann", "Bob", "Cy"].flatMap((name) => row(name, { last: `button "Edit ${name}" [ref_4]` }));
  expect(withLikeRowsJoined(rows).at(-1)).toBe('row: link "Cy" [ref_2], "Bonn | 3"');
  expect(withLikeRowsJoined([...rows, ...row("Di", { last: 'button "Drop Di" [ref_4]' })]).at(-1)).toContain("Drop Di");
});

test("a view that ends within a table ends after a few whole rows, unless they are a form", () => {
  const table = (count: number, last?: string) => Array.from({ length: count }, () => row("Ann", { last })).flat();
  const count = (lines: string[]) => countBeforeFurtherRows(lines.slice(0, -1), lines.at(-1) as string);
  expect(count(["table", ...table(12)])).toBe(1 + table(7).length);
  expect(count(table(5))).toBe(table(4).length);
  expect(count([...table(12), '"Page 1"'])).toBe(table(12).length);
  expect(count(table(12, 'textbox "Stock" [ref_4]'))).toBe(table(12).length - 1);
});

test("whatever the rows say, each can be rebuilt from its line and the last full row", () => {
  const name = fc.oneof(fc.constantFrom("Edit", 'a", "b', "x [ref_9]", "row: 1"), fc.string({ minLength: 1 }));
  const cells = fc.tuple(name, fc.constantFrom("Edit", "Drop"), fc.constantFrom("", "", " disabled"));
  const quoted = (line: string) => line.match(/"(?:\\.|[^"\\])*"/g) ?? [];
  const property = fc.property(fc.array(cells, { maxLength: 12 }), (given) => {
    const rows = given.map(([text, label, state]) => [
      "row",
      ` ${JSON.stringify(text)}`,
      ` button "${label}" [ref_1]${state}`,
    ]);
    const told = withLikeRowsJoined(rows.flat());
    let button = "";
    const rebuilt = told.flatMap((line) => {
      if (line.startsWith(" button")) button = line;
      if (!line.startsWith("row:")) return line;
      const [text, label] = quoted(line);
      return ["row", ` ${text}`, label ? button.replace(/".*"/, label) : button];
    });
    expect(rebuilt).toEqual(rows.flat());
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
