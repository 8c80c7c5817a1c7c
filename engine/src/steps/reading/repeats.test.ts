import fc from "fast-check";
import { expect, test } from "vitest";
import { essenceOf, repeatsIn, withoutEmptyWrappers } from "./repeats.ts";

const links = (...names: string[]) => names.map((name, index) => `link "${name}" [ref_${index}]`);
const MENU = links("Home", "Orders", "Stock", "Help");

function shown(lines: string[], last = lines): string[] {
  const repeats = repeatsIn(lines, new Set(last.map(essenceOf)));
  return lines.filter((_, index) => !repeats[index]);
}

test("a menu goes as a whole, across a separator that the last reply lacked and a field that stays", () => {
  const search = ['searchbox "Find" [ref_9]', 'button "Go" [ref_10]'];
  const page = [...links("Ann"), '"/"', ...links("Shop"), ...search, ...links("Code", "Wiki"), 'h1 "New"'];
  expect(shown(page, [...links("Ann", "Shop", "Code", "Wiki"), ...search])).toEqual([...search, 'h1 "New"']);
});

test("a record whose link holds all of its text stays beside a menu", () => {
  const mails = links("Ann wrote about lunch. ".repeat(5), "Bob wrote about the invoice. ".repeat(4));
  expect(shown([...MENU, ...mails])).toEqual(mails);
});

test("an article that is opened again keeps its sentences, and its menu goes", () => {
  const article = [
    "main",
    ...links("os", "io", "sys").flatMap((link) => [
      ` ${link}`,
      ' "is described at length in the part that follows on"',
    ]),
  ];
  expect(shown([...article, 'h1 "Index"', ...MENU, '"All rights reserved, in every country"'])).toEqual([
    ...article,
    'h1 "Index"',
  ]);
});

test("at another address, what follows the title stays, though the last page had the same", () => {
  const record = ['h1 "Invoice"', '"Amount 5"', ...links("a.pdf", "b.pdf", "c.pdf", "d.pdf")];
  const told = (page: string[]) =>
    page.filter((_, index) => !repeatsIn(page, new Set(page.map(essenceOf)), false)[index]);
  const main = ["main", ...record.map((line) => ` ${line}`)];
  expect(told([...main, ...MENU])).toEqual(main);
  expect(told([...MENU, ...record])).toEqual(record.slice(0, 2));
});

test("a known button stays after a field that is new", () => {
  const form = ['combobox "With selected" [ref_8]', 'button "Go" [ref_9]'];
  expect(shown([...form, ...MENU], ['button "Go"', ...MENU])).toEqual(form);
});

test("what stands by the page's title is not taken for part of a menu beyond it", () => {
  const top = ['button "Count up" [ref_9]', '"Not yet"', 'h1 "Modules"'];
  expect(shown([...top, ...MENU])).toEqual(top);
});

test("a footer goes, though its time for the page is new", () => {
  expect(shown(MENU.toSpliced(2, 0, '"49ms"'), MENU)).toEqual([]);
});

test("a sign that is new stays, amid links that are known", () => {
  expect(shown(MENU.toSpliced(2, 0, '"✓"'), MENU)).toContain('"✓"');
});

test("cards keep their titles and their like controls, also where all are known", () => {
  const cards = ["Ann", "Bob", "Cy"].flatMap((name) => [...links(name), 'button "Edit"', 'button "Delete"']);
  expect(shown([...cards, 'h2 "More"', ...MENU], [...cards, ...MENU])).toEqual([...cards, 'h2 "More"']);
});

test("a group of which no line is left goes too, unless it can be acted on", () => {
  const lines = [
    'navigation "Foot"',
    " tablist",
    "navigation [ref_1]",
    'group "Order 7"',
    "navigation",
    ' link "New" [ref_2]',
  ];
  expect(withoutEmptyWrappers(lines)).toEqual(lines.slice(2));
});

test("no line goes that is new, a field or in a row, nor one that a shown line stands in", () => {
  const line = fc.constantFrom(...MENU, 'textbox "Town"', 'row "Ann"', '"Paid"', '"·"', "navigation", 'h2 "List"');
  const page = fc.array(fc.tuple(fc.nat(1), line), { maxLength: 30, size: "max" });
  const holds = fc.property(page, fc.array(line, { minLength: 8 }), (entries, last) => {
    const lines = entries.map(([depth, text]) => " ".repeat(depth) + text);
    const repeats = repeatsIn(lines, new Set(last.map(essenceOf)));
    for (const [index, [depth, text]] of entries.entries()) {
      const parent = depth === 1 ? entries.slice(0, index).findLastIndex(([above]) => above === 0) : -1;
      const around = entries[parent]?.[1] ?? "";
      const isNew = !last.includes(text) && !['"·"', "navigation"].includes(text);
      const isOwn = around !== "navigation" && text !== "navigation" && /^(textbox|row)/.test(`${around}\n${text}`);
      if (isNew || isOwn) expect(repeats[index]).toBe(false);
      if (parent >= 0 && !repeats[index]) expect(repeats[parent]).toBe(false);
    }
  });
  fc.assert(holds, { seed: 14, numRuns: 300 });
});
