import fc from "fast-check";
import { expect, test } from "vitest";
import { Masker } from "./masking.ts";

const typed = (name, value) => new Masker().mask({ type: "input", name, value }).value;

test.each([
  ["API key", "words", "{SECRET:api_key}"],
  ["accessToken", "words", "{SECRET:access_token}"],
  ["Notes", "use sk-abcdefghijklmnop1234 here", "{SECRET:notes}"],
  ["Notes", "9f86d081884c7d659a2feaa0c55ad015a3bf4f1b", "{SECRET:notes}"],
  ["Keywords", "tea", "tea"],
  ["Passenger", "Ada", "Ada"],
  ["Postal code", "0150", "0150"],
  ["IBAN", "DE89370400440532013000", "DE89370400440532013000"],
  ["Branch", "fix-the-2nd-and-3rd-and-4th-bug", "fix-the-2nd-and-3rd-and-4th-bug"],
])("%s holding %s is recorded as %s", (name, value, recorded) => {
  expect(typed(name, value)).toBe(recorded);
});

test.each([
  ["https://a.test/?q=tea&code=1#id_token=2", "https://a.test/?q=tea&code={SECRET:code}#id_token={SECRET:id_token}"],
  ["https://ada:word@a.test/x@y", "https://a.test/x@y"],
  ["https://a.test/?next=%2Fb%3Ftoken%3D1", "https://a.test/?next={SECRET:next}"],
])("%s is recorded as %s", (url, recorded) => {
  expect(new Masker().maskUrl(url)).toBe(recorded);
});

test("a secret field that a form sends in the address is masked there", () => {
  const masker = new Masker();
  masker.mask({ type: "input", field: "w", value: "{SECRET:w}" });
  expect(masker.maskUrl("https://a.test/?w=hush")).toBe("https://a.test/?w={SECRET:w}");
});

test("masking twice changes nothing", () => {
  const names = fc.constantFrom("token", "q", "Title");
  const property = fc.property(names, fc.string(), fc.webUrl({ withQueryParameters: true }), (name, value, url) => {
    const once = new Masker().mask({ type: "input", name, value, url });
    expect(new Masker().mask(once)).toEqual(once);
  });
  fc.assert(property, { seed: 1 });
});
