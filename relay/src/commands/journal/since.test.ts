import fc from "fast-check";
import { expect, test } from "vitest";
import { parseSince } from "./since.ts";

const NOW = new Date(2031, 2, 1, 9, 30).getTime();

test.for([
  ["2h", new Date(2031, 2, 1, 7, 30)],
  [" 1 hour 30 min ago ", new Date(2031, 2, 1, 8)],
  ["Today", new Date(2031, 2, 1)],
  ["yesterday", new Date(2031, 1, 28)],
  ["2031-02-14 14:30", new Date(2031, 1, 14, 14, 30)],
] as const)("--since %s", ([typed, meant]) => {
  expect(parseSince(typed, NOW)).toBe(meant.getTime());
});

test("any other text is refused with the forms that work", () => {
  const text = fc.string().filter((typed) => !/\d|day/i.test(typed));
  fc.assert(
    fc.property(text, (typed) => {
      expect(() => parseSince(typed, NOW)).toThrow("Write it as 30m");
    }),
    { seed: 1 },
  );
});
