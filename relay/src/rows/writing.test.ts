import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { parseRows } from "./rows.ts";
import { writeRows } from "./writing.ts";

function cellFor(text: string): string | undefined {
  return Papa.parse<string[]>(writeRows("a.csv", ["a", "b"], [[text, "x"]]), { delimiter: "," }).data[1]?.[0];
}

test.each(["-5", "-1.234,50 €", "-$12.00", "-3 %", "+4.5%", "-", 'Müller "M"\nGmbH'])(
  "%j is written as it is",
  (text) => {
    expect(cellFor(text)).toBe(text);
  },
);

test.each(["=1+1", "@SUM(A1)", "-2+3", "+1-555-1234", "-1+cmd|' /C calc'!A0", " =1", "=A1\nB"])(
  "%j does not run",
  (text) => {
    expect(cellFor(text)).toBe(`'${text}`);
  },
);

test("what is written is read back", () => {
  const cell = fc.string({ unit: fc.constantFrom(...'aü1 ,;"\n=+-@|\t') }).map((text) => `${text.trim()}z`);
  fc.assert(
    fc.property(fc.array(fc.tuple(cell, cell), { minLength: 1 }), fc.constantFrom("a.csv", "a.json"), (rows, name) => {
      const { rows: read } = parseRows(Buffer.from(writeRows(name, ["A", "B"], rows)), name);
      expect(read).toEqual(rows.map(([A, B]) => ({ A, B })));
    }),
    { seed: 16 },
  );
});
