import fc from "fast-check";
import { expect, test } from "vitest";
import { quote, wellFormedJson } from "./text.ts";

const SEEDED = { seed: 1, numRuns: 500 };
const brokenText = fc.string({ unit: fc.constantFrom("a", '"', "\ud83c", "\udf89", "🎉", "\u202e", "\u009b", "\n") });

test("no quotation holds half a character or a control character, wherever it is cut", () => {
  fc.assert(
    fc.property(brokenText, fc.integer({ min: 1, max: 12 }), (text, maxChars) => {
      const quoted = quote(text, maxChars);
      expect(quoted).not.toMatch(/[\p{Cc}\p{Bidi_Control}\p{Cs}]/u);
      expect(JSON.parse(quoted).isWellFormed()).toBe(true);
      expect(JSON.parse(quote(text))).toBe(text.toWellFormed());
    }),
    SEEDED,
  );
});

test("no string in JSON holds half a character", () => {
  expect(JSON.parse(wellFormedJson({ list: ["a\ud83c", "🎉", 1] }))).toEqual({ list: ["a\ufffd", "🎉", 1] });
});
