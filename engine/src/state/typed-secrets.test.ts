import fc from "fast-check";
import { expect, test } from "vitest";
import { patternFor } from "./typed-secrets.ts";

const scrubbed = (text, secret) => text.replace(patternFor(secret), "#");

test("a secret is found as text, in JSON and in an address", () => {
  const property = fc.property(fc.string({ minLength: 6, unit: "grapheme" }), (secret) => {
    const inQuery = String(new URLSearchParams({ "": secret })).slice(1);
    for (const spelling of [secret, JSON.stringify(secret).slice(1, -1), encodeURIComponent(secret), inQuery])
      expect(scrubbed(spelling, secret)).toBe("#");
  });
  fc.assert(property, { seed: 1 });
});

test("so is its start in a text that was cut short", () => {
  expect(scrubbed('"correct hor…"', "correct horse")).toBe('"#…"');
});

test("a short one leaves refs and tab ids whole", () => {
  expect(scrubbed('tab 123\n"CVC 123" [ref_123]', "123")).toBe('tab 123\n"CVC #" [ref_123]');
});
