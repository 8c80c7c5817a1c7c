import { quote } from "@hermes-tabs/shared-protocol";
import fc from "fast-check";
import { expect, test } from "vitest";
import { splitOutlineLine } from "./outline.ts";
import { firstPage, nextPage } from "./pager.ts";

const seed = 4;

function newVisit() {
  return { tab: {}, top: { world: {} }, services: { settings: { current: () => ({}) } } };
}

test("following cursors gives every character once, and a cursor can be followed twice", async () => {
  const lines = fc.array(fc.stringMatching(/^[a-l ]{1,400}$/, { size: "large" }), { minLength: 1, maxLength: 30 });
  await fc.assert(
    fc.asyncProperty(lines, fc.integer({ min: 20, max: 900 }), async (all, maxChars) => {
      const visit = newVisit();
      const waiting = [...all];
      let page = await firstPage(visit, async () => (waiting.length > 0 ? waiting.splice(0, 3) : undefined), maxChars);
      let read = "";
      for (;;) {
        const [text, cursor] = page.split("\nmore: cursor=");
        expect(text.length).toBeLessThanOrEqual(maxChars);
        read += text;
        if (!cursor) break;
        page = await nextPage(visit, cursor, maxChars);
        expect((await nextPage(visit, cursor, maxChars)).split("\nmore")[0]).toBe(page.split("\nmore")[0]);
      }
      expect(read.replaceAll("\n", "")).toBe(all.join(""));
    }),
    { seed, numRuns: 50 },
  );
});

test("a cursor is refused when it is made up, or its page is gone", async () => {
  const visit = newVisit();
  const [, cursor] = (await firstPage(visit, ["a".repeat(80), "b".repeat(80)], 100)).split("cursor=");
  fc.assert(
    fc.property(
      fc.string().filter((text) => text.trim() !== cursor),
      (text) => void expect(() => nextPage(visit, text)).toThrow("invalid_input"),
    ),
    { seed },
  );
  visit.top.world = {};
  expect(() => nextPage(visit, cursor)).toThrow("invalid_input");
});

test("page text that is split over lines stays whole and inside quotes", () => {
  fc.assert(
    fc.property(
      fc.string({ unit: "binary", minLength: 1, size: "large" }),
      fc.integer({ min: 1, max: 200 }),
      (text, maxChars) => {
        const pieces = splitOutlineLine(`  ${quote(text)}`, maxChars);
        expect(pieces.map((piece) => JSON.parse(piece)).join("")).toBe(text);
      },
    ),
    { seed },
  );
});
