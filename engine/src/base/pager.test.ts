import { wordLines } from "@hermes-tabs/shared-protocol";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Pager } from "./pager.ts";

const seed = 4;

test("following cursors gives every character once, and a cursor can be followed twice", async () => {
  const lines = fc.array(fc.stringMatching(/^[a-l ]{1,400}$/, { size: "large" }), { minLength: 1, maxLength: 30 });
  await fc.assert(
    fc.asyncProperty(lines, fc.integer({ min: 20, max: 900 }), async (all, maxChars) => {
      const pager = new Pager(new Map(), undefined, () => []);
      const waiting = [...all];
      let page = wordLines(
        await pager.first(async () => (waiting.length > 0 ? waiting.splice(0, 3) : undefined), maxChars),
      );
      let read = "";
      for (;;) {
        const [text, cursor] = page.split("\nmore: cursor=");
        expect(text.length).toBeLessThanOrEqual(maxChars);
        read += text;
        if (!cursor) break;
        page = wordLines(await pager.next(cursor, maxChars));
        expect(wordLines(await pager.next(cursor, maxChars)).split("\nmore")[0]).toBe(page.split("\nmore")[0]);
      }
      expect(read.replaceAll("\n", "")).toBe(all.join(""));
    }),
    { seed, numRuns: 50 },
  );
});

test("a cursor is refused when it is made up, or its page is gone", async () => {
  let document = {};
  const pager = new Pager(new Map(), undefined, () => [document]);
  const [, { cursor }] = await pager.first(["a".repeat(80), "b".repeat(80)], 100);
  fc.assert(
    fc.property(
      fc.string().filter((text) => text.trim() !== cursor),
      (text) => void expect(() => pager.next(text)).toThrow("invalid_input"),
    ),
    { seed },
  );
  expect(await pager.next(cursor)).toEqual(["b".repeat(80)]);
  document = {};
  expect(() => pager.next(cursor)).toThrow("invalid_input");
});

test("a source is never asked for less than nothing, also where a reply is full to the last character", async () => {
  const waiting = ["x".repeat(100), "y"];
  const source = async (_, wantedChars) => {
    expect(wantedChars).toBeGreaterThanOrEqual(0);
    return waiting.length > 0 ? waiting.splice(0, 1) : undefined;
  };
  expect(await new Pager(new Map(), undefined, () => []).first(source, 100)).toEqual([
    "x".repeat(100),
    { cursor: expect.any(String) },
  ]);
});
