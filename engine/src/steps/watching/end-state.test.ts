import { wordLines } from "@hermes-tabs/shared-protocol";
import fc from "fast-check";
import { expect, test } from "vitest";
import { joinViews, toEndState } from "./end-state.ts";

const diffOf = (before: Set<string>, after: Set<string>) => [
  ...[...after].filter((line) => !before.has(line)).map((line) => ({ text: `+ ${line}`, is: line })),
  ...[...before].filter((line) => !after.has(line)).map((line) => ({ text: `- ${line}`, was: line })),
];

test("the changes of several steps add up to the difference between the first page and the last", () => {
  const page = fc.subarray(["a", "b", "c", "d"]).map((lines) => new Set(lines));
  const property = fc.property(fc.array(page, { minLength: 2 }), (pages) => {
    const views = pages.slice(1).map((now, index) => ({ shown: [], notices: [], changes: diffOf(pages[index], now) }));
    const expected = diffOf(pages[0], pages.at(-1)).map(({ text }) => text);
    expect(joinViews(views).sort()).toEqual(expected.sort());
  });
  fc.assert(property, { seed: 1 });
});

test("the changes of several steps keep their order, but the last step's come first where not all fit", () => {
  const viewOf = (...shown: string[]) => ({ shown, notices: [], changes: shown.map((text) => ({ text, is: text })) });
  const rows = Array.from({ length: 300 }, (_, index) => `+ "Article number ${index}"`);
  const dialog = viewOf("+ dialog", '+ textbox "Site"');
  expect(joinViews([viewOf('+ "Article"'), dialog])).toEqual(['+ "Article"', ...dialog.shown]);
  expect(joinViews([viewOf(...rows), dialog]).slice(0, 3)).toEqual([...dialog.shown, rows[0]]);
});

test("a batch that ends on a read leaves out a long diff, but none of its alerts", () => {
  const rows = Array.from({ length: 60 }, (_, index) => `+ "Article number ${index}"`);
  const changes = [...rows.map((text) => ({ text, is: text })), { text: '+ "Failed"', is: "Failed", isNotice: true }];
  const view = { shown: changes.map(({ text }) => text), notices: ['+ "Failed"'], changes };
  const told = (last?: "part") => {
    const { steps, inAll } = toEndState([["Clicked.", view], ["Found."]], [undefined, last]);
    return wordLines([...steps.flat(), ...inAll]);
  };
  expect(told()).toContain(rows.at(-1));
  expect(told("part")).toBe('Clicked.\n+ "Failed"\nFound.');
  expect(told("matches")).toBe('Clicked.\n+ "Failed"\nFound.\n(more changed; read_page shows it)');
});
