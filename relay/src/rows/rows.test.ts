import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { Failure } from "../failure.ts";
import { MAX_ROWS_BYTES, parseRows } from "./rows.ts";

const read = (text: string | Buffer, name = "people.csv") => parseRows(Buffer.from(text), name);
const PEOPLE = [
  { name: "Ada", town: "Köln", sum: "1,5" },
  { name: "Bob", town: "", sum: "-2,0" },
];

test.each([
  ["commas", 'name,town,sum\nAda,Köln,"1,5"\nBob,,"-2,0"'],
  ["semicolons, a byte order mark and CRLF", "\ufeffname;town;sum\r\nAda;Köln;1,5\r\nBob;;-2,0\r\n"],
  ["tabs and mixed line ends", "name\ttown\tsum\rAda\tKöln\t1,5\r\nBob\t\t-2,0\n"],
  ["empty rows and columns, and spaces", "\n;;;\n name ; town;sum;\n\nAda; Köln ;1,5;\n;;;\nBob;;-2,0;\n\n"],
  ["a title", "People, by name\nname;town;sum\nAda;Köln;1,5\nBob;;-2,0"],
  ["a padded title", "People;;\nMarch;;\n;;\nname;town;sum\nAda;Köln;1,5\nBob;;-2,0"],
  ["facts above a gap", "Made by;Ada\nOn;Monday\n\nname;town;sum\nAda;Köln;1,5\nBob;;-2,0"],
  ["a stated separator", "sep=;\nname;town;sum\nAda;Köln;1,5\nBob;;-2,0"],
  ["a guard against formulas", "name;town;sum\nAda;Köln;1,5\nBob;;'-2,0"],
  ["JSON under any name", `\ufeff${JSON.stringify(PEOPLE)}`],
  ["wrapped JSON", JSON.stringify({ count: 2, rows: PEOPLE })],
])("reads %s", (_how, text) => {
  expect(read(text)).toMatchObject({ columns: ["name", "town", "sum"], rows: PEOPLE });
});

test("takes no row for a title", () => {
  expect(read("name\nAda\nBob").rows).toEqual([{ name: "Ada" }, { name: "Bob" }]);
  expect(read(",name\n0,Ada").rows).toEqual([{ "column 1": "0", name: "Ada" }]);
  expect(read("name,town\nAda\n\nBob,Bonn").rows).toHaveLength(2);
});

test("says where each row stands, and what it left out", () => {
  expect(read('Title\n\na,b\n"1\n2",3\n\n4,5')).toMatchObject({ places: ["line 4", "line 7"], leftOut: [1] });
});

test.each([
  ["a,b\n1,2\n1,2,3\n4,5", /line 3 has 3 cells/],
  ['a,b\n1,2\n"3,4\n5,6', /quote on line 3/],
  ["a,b,a\n1,2,3", /"a" twice/],
  [" \n", /empty/],
  [Buffer.from("a,b\nKöln,1", "latin1"), /CSV UTF-8/],
  [Buffer.from("a,b\n1,2", "utf16le"), /CSV UTF-8/],
  ['[{"a":1},\n{"a":2,}]', /not valid JSON on line 2/],
  ['[{"a":1},2]', /item 2/],
  ['{"a":1}', /one list/],
  ['[{"id":12345678901234567890}]', /too many digits/],
])("names what is wrong with %j", (text, cause) => {
  expect(() => read(text)).toThrow(cause);
});

test("refuses a file over the limit", () => {
  expect(() => read(Buffer.alloc(MAX_ROWS_BYTES + 1, "a"))).toThrow("10 MB");
});

test("what a spreadsheet writes comes back, and anything else fails with a message", () => {
  const cell = fc.string({ unit: fc.constantFrom(...'aä1 ,;"\n') }).map((text) => `x${text}x`);
  const rows = fc.array(fc.record({ a: cell, b: cell, c: cell }, { noNullPrototype: true }), { minLength: 1 });
  fc.assert(
    fc.property(rows, fc.constantFrom(",", ";", "\t"), (written, delimiter) => {
      expect(read(Papa.unparse(written, { delimiter })).rows).toEqual(written);
    }),
    { seed: 1, numRuns: 100 },
  );
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...'a,;"\n[]{}:') }), (text) => {
      try {
        read(text);
      } catch (error) {
        expect(error).toBeInstanceOf(Failure);
      }
    }),
    { seed: 1, numRuns: 100 },
  );
});
