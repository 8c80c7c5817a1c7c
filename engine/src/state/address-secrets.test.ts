import fc from "fast-check";
import { expect, test } from "vitest";
import { AddressSecrets } from "./address-secrets.ts";
import { KeptState } from "./kept-state.ts";

const secrets = new AddressSecrets(
  await KeptState.load({ readAll: async () => ({}), set: async () => {}, remove: async () => {} }),
);
secrets.noteParameters("https://login.a.example", ["q2"]);

function hide(text: string): string {
  return secrets.hide({ text }).text;
}

test.each([
  ["https://a.example/?password=x&n=1", "https://a.example/?password=*&n=1"],
  ["https://a.example/#access_token=abc&state=1", "https://a.example/#access_token=*&state=1"],
  ["https://ada:pw@a.example/", "https://*@a.example/"],
  ["https://a.example/reset/eyJhbGciOiJIUzI1NiJ9.e30.abc/now", "https://a.example/reset/*/now"],
  ["https://a.example/?next=%2Fin%3Fq2%3Dhush", "https://a.example/?next=*"],
  [
    "https://www.a.example/?q2=hush https://b.example/?q2=plain",
    "https://www.a.example/?q2=* https://b.example/?q2=plain",
  ],
  ["[a](https://a.example/?pwd=1)[b](/x?code=123456).", "[a](https://a.example/?pwd=*)[b](/x?code=*)."],
  ['href="/x?a=1&amp;api_key=k"', 'href="/x?a=1&amp;api_key=*"'],
])("%s is shown as %s", (text, shown) => {
  expect(hide(text).replace(/HIDDEN_\w{8}/g, "*")).toBe(shown);
});

test.each([
  "https://a.example/?code=DE&sort_key=price&q=my+password",
  "https://a.example/d/1BxiMVs0XRA5nFMdKvBdBZjgmUUqptlbs74/edit",
  "https://a.example/@ada?mail=ada@b.example",
  "What? key=value",
  "https://a.example/?token={token}&api_key=YOUR_API_KEY&password=$PASSWORD",
])("%s is shown as it is", (text) => {
  expect(hide(text)).toBe(text);
});

test("an address that was shown opens as it was, and its secret goes nowhere else", () => {
  fc.assert(
    fc.property(fc.constantFrom("password", "q2", "access_token"), fc.string(), fc.string(), (name, secret, plain) => {
      const address = `https://a.example/in?${new URLSearchParams({ [name]: `hush${secret}`, plain })}`;
      const shown = hide(address);
      expect(shown).not.toContain("hush");
      expect(hide(shown)).toBe(shown);
      expect(secrets.restore(shown)).toBe(address);
      expect(() => secrets.restore(shown.replace("a.example", "b.example"))).toThrow("invalid_input");
      expect(() => secrets.restore(shown.replace(name, "q"))).toThrow("invalid_input");
    }),
    { seed: 7 },
  );
});

test("a huge text full of beginnings is hidden in one pass", () => {
  for (const start of ["](", "?a", "http://", "?a=", "&", "/aaaaaaaaaaaaaaaa"]) {
    expect(hide(`https://a.example/?pwd=hush ${start.repeat(20_000)}`)).not.toContain("hush");
  }
});
