import { quote } from "@hermes-tabs/shared-protocol";
import fc from "fast-check";
import { expect, test } from "vitest";
import { splitOutlineLine } from "./outline.ts";

const seed = 4;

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
