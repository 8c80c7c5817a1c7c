import fc from "fast-check";
import { expect, test } from "vitest";
import { Masker } from "./masking.ts";

const HASH = "9f86d081884c7d659a2feaa0c55ad015a3bf4f1b";
const typed = (name, value) => new Masker().mask({ type: "input", name, value }).value;

test.each([
  ["API key", "words", "{SECRET:api_key}"],
  ["accessToken", "words", "{SECRET:access_token}"],
  ["Notes", "use sk-abcdefghijklmnop1234 here", "{SECRET:notes}"],
  ["Notes", HASH, "{SECRET:notes}"],
  ["Security answer", "Rex", "{SECRET:security_answer}"],
  ["Clone from", "http://ada:w/o#rd@a.test/x", "{SECRET:clone_from}"],
  ["Clone from", "http://a.test:8080/@ada", "http://a.test:8080/@ada"],
  ["Project key", "SHOP", "SHOP"],
  ["Stripe key", "some sixteen letters", "{SECRET:stripe_key}"],
  ["Notes", `the token is ${HASH}`, "{SECRET:notes}"],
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

test.each([`Broken since ${HASH}.`, `${HASH} broke it`])("%j stays plain, also when typed key by key", (text) => {
  const masker = new Masker();
  const steps = [...text].map((_, end) => masker.mask({ type: "input", name: "Notes", value: text.slice(0, end + 1) }));
  expect(steps.at(-1).value).toBe(text);
});

test("a token stays masked while it is deleted", () => {
  const masker = new Masker();
  const values = [HASH, HASH.slice(0, 9), "9f86x"].map(
    (value) => masker.mask({ type: "input", name: "N", value }).value,
  );
  expect(new Set(values)).toEqual(new Set(["{SECRET:n}"]));
});

test.each([
  ["Log in as ada with password hunter2", "Log in as ada with password {SECRET:password}"],
  ["Use the password correct horse, then save.", "Use the password {SECRET:password}, then save."],
  ['PIN: 1234 and password is "a and b".', "PIN: {SECRET:pin} and password is {SECRET:password}."],
  ["Type hunter2 into the password field", "Type {SECRET:password} into the password field"],
  ["Set the password field to hunter2!", "Set the password field to {SECRET:password}"],
  ["Open http://ada:hunter2@a.test/?token=hush", "Open http://a.test/?token={SECRET:token}"],
  ["Enter the password and press Save", "Enter the password and press Save"],
  ["Click into the password field", "Click into the password field"],
])("the words %j are recorded as %j", (text, recorded) => {
  const once = new Masker().mask({ type: "manual", text });
  expect(once.text).toBe(recorded);
  expect(new Masker().mask(once)).toEqual(once);
});

test("masking twice changes nothing", () => {
  const names = fc.constantFrom("token", "q", "Title");
  const property = fc.property(names, fc.string(), fc.webUrl({ withQueryParameters: true }), (name, value, url) => {
    const once = new Masker().mask({ type: "input", name, value, url });
    expect(new Masker().mask(once)).toEqual(once);
  });
  fc.assert(property, { seed: 1 });
});
