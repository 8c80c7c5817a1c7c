import fc from "fast-check";
import { expect, test } from "vitest";
import { fitsPattern, patternOfAddress } from "./address-patterns.ts";

test.each([
  ["https://a.test/ada/shop/issues/12?x=1", "https://a.test/ada/shop/issues/7#top", true],
  ["https://a.test/ada/shop/issues/12", "https://a.test/ada/shop/issues/new", false],
  ["https://a.test/app#/orders/3", "https://a.test/app#/orders/4", true],
  ["https://a.test/app#/orders", "https://a.test/app#/login", false],
  ["https://a.test/orders/", "https://a.test/Orders", true],
  ["https://a.test/orders", "https://b.test/orders", false],
])("after %s was recorded, %s fits: %s", (recorded, live, fits) => {
  expect(fitsPattern(live, patternOfAddress(recorded))).toBe(fits);
});

test("every address fits its own pattern, and none with a part more does", () => {
  const property = fc.property(fc.webUrl({ withQueryParameters: true }), (address) => {
    const pattern = patternOfAddress(address);
    expect(fitsPattern(address, pattern)).toBe(true);
    const url = new URL(address);
    expect(fitsPattern(`${url.origin}/more${url.pathname}`, pattern)).toBe(false);
  });
  fc.assert(property, { seed: 1 });
});
