import { parseTypedDomain, parseTypedOrigin } from "@hermes-tabs/shared-protocol";
import fc from "fast-check";
import { expect, test } from "vitest";
import { isBlocked, isRestricted, isSameSite, originOf } from "./urls.ts";

const SEEDED = { seed: 1, numRuns: 300 };
const label = fc.stringMatching(/^[a-zäöü][a-z0-9ü]{0,7}$/);
const domain = fc.tuple(label, fc.constantFrom("example", "com", "co.uk")).map((labels) => labels.join("."));
const blocks = (address, typed) => isBlocked(new URL(address), [parseTypedDomain(typed)]);

test("a domain blocks itself and its subdomains, however either is spelled", () => {
  fc.assert(
    fc.property(domain, label, (site, sub) => {
      const { host: punycode } = new URL(`https://${site}`);
      const entries = [
        site,
        ` ${site.toUpperCase()} `,
        `*.${site}`,
        `${site}.`,
        `https://${site}:8443/login?a=b`,
        punycode,
      ];
      const hosts = [
        site,
        `${site}.`,
        `${sub}.${site}`,
        site.toUpperCase(),
        `${sub}.evil@${site}:81`,
        punycode,
        site.replace(".", "。"),
      ];
      for (const entry of entries)
        for (const host of hosts) expect(blocks(`http://${host}/`, entry), `${entry} ${host}`).toBe(true);
    }),
    { ...SEEDED, numRuns: 100 },
  );
});

test("a look-alike is neither blocked with a site nor approved with it", () => {
  fc.assert(
    fc.property(domain, label, (site, other) => {
      const lookAlikes = [
        `${site}.evil.test`,
        `${other}${site}`,
        `${site}@evil.test`,
        `evil.test/${site}`,
        `evil.test#.${site}`,
        `evil.test\\@${site}`,
      ];
      for (const address of lookAlikes.map((rest) => `https://${rest}`)) {
        expect(blocks(address, site), address).toBe(false);
        expect(originOf(new URL(address))).not.toBe(parseTypedOrigin(site));
        expect(isSameSite(new URL(address), new URL(`https://${site}`))).toBe(false);
      }
    }),
    SEEDED,
  );
});

test("a rule's origin is that of its pages, and of no other scheme, port or subdomain", () => {
  fc.assert(
    fc.property(domain, fc.webPath(), (site, path) => {
      const rule = parseTypedOrigin(site);
      for (const same of [`https://${site}`, `https://user@${site}.:443`])
        expect(originOf(new URL(same + path))).toBe(rule);
      for (const other of [`http://${site}`, `https://${site}:444`, `https://www.${site}`])
        expect(originOf(new URL(other + path))).not.toBe(rule);
    }),
    SEEDED,
  );
});

test("every scheme but the web's and data: is restricted", () => {
  const scheme = fc.oneof(
    fc.constantFrom("chrome", "chrome-extension", "file", "ftp", "ws", "javascript", "view-source", "about"),
    fc.stringMatching(/^[a-z]{6,9}$/),
  );
  fc.assert(
    fc.property(scheme, (name) => isRestricted(new URL(`${name}://settings/`), [])),
    SEEDED,
  );
});

test.each([
  "127.0.0.1",
  "localhost",
  "LOCALHOST.",
  "a.localhost",
  "127.1",
  "2130706433",
  "0x7f.0.0.9",
  "0",
  "[::1]",
  "[::ffff:127.0.0.1]",
])("the relay is restricted under the name %s, and its neighbour is not", (host) => {
  const own = ["http://127.0.0.1:8766"];
  expect([
    isRestricted(new URL(`http://${host}:8766/admin`), own),
    isRestricted(new URL(`http://${host}:8767/`), own),
  ]).toEqual([true, false]);
});

test("two tenants of one hosting domain are two sites", () => {
  expect(isSameSite(new URL("https://a.github.io"), new URL("https://b.github.io"))).toBe(false);
  expect(isSameSite(new URL("https://a.shop.co.uk"), new URL("https://b.shop.co.uk"))).toBe(true);
});
