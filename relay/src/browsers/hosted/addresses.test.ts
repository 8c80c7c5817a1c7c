import { kindOfAddress } from "@hermes-tabs/engine";
import fc from "fast-check";
import { expect, test } from "vitest";
import { addressRefusal, LINK_LOCAL_PATTERNS } from "./addresses.ts";

const kindOf = (host) => kindOfAddress(new URL(`http://${host}/`));

const HOSTS = {
  public:
    "example.com shop.test 8.8.8.8 172.32.0.1 [2606:4700::1111] [::ffff:8.8.8.8] local.example notlocal.com 10.0.0.1.example localhost@example.com",
  private:
    "localhost LOCALHOST. app.localhost 127.1 0 0.0.0.0 2130706433 0x7f.1 ①②⑦.0.0.1 %31%30.0.0.1 10.1.2.3 172.16.0.1 192.168.1.1. 100.64.0.1 [::1] [::] [fd12::1] [::ffff:10.0.0.1] [64:ff9b::a00:1] [2002:c0a8:101::] printer.local nas.LAN db.internal router.home.arpa intranet example.com@10.0.0.1",
  "link-local":
    "169.254.169.254 2852039166 0xa9fea9fe 0251.0376.0.1 [fe80::1] [febf::1] [::ffff:169.254.0.1] [::169.254.0.1] [fd00:ec2::254] 100.100.100.200 Metadata.Google.Internal. user@[fe80::1]",
};

test.each(Object.entries(HOSTS).flatMap(([kind, hosts]) => hosts.split(" ").map((host) => [host, kind])))(
  "%s is %s",
  (host, kind) => expect(kindOf(host)).toBe(kind),
);

test("every spelling of an IPv4 address is judged like the plain one", () => {
  const byte = fc.integer({ min: 0, max: 255 });
  const start = fc.oneof(fc.constantFrom([169, 254], [192, 168], [127, 0], [10, 9]), fc.tuple(byte, byte));
  fc.assert(
    fc.property(start, byte, byte, ([a, b], c, d) => {
      const plain = [a, b, c, d].join(".");
      const number = ((a * 256 + b) * 256 + c) * 256 + d;
      const octal = [a, b, c, d].map((part) => `0${part.toString(8)}`).join(".");
      for (const spelling of [number, `0x${number.toString(16)}`, octal, `${plain}.`, `[::ffff:${plain}]`]) {
        expect(kindOf(spelling)).toBe(kindOf(plain));
      }
    }),
    { seed: 7 },
  );
});

test("the request patterns catch every link-local address", () => {
  const patterns = LINK_LOCAL_PATTERNS.map((glob) => new RegExp(glob.replace(/[.[]/g, "\\$&").replaceAll("*", ".*")));
  for (const host of HOSTS["link-local"].split(" ")) {
    expect(
      patterns.some((pattern) => pattern.test(new URL(`http://${host}/`).href)),
      host,
    ).toBe(true);
  }
});

test("leave to reach private addresses does not cover link-local ones", () => {
  expect(addressRefusal(new URL("http://10.0.0.1"), true)).toBeUndefined();
  expect(addressRefusal(new URL("http://10.0.0.1"), false).code).toBe("private_address");
  expect(addressRefusal(new URL("http://169.254.0.1"), true).code).toBe("private_address");
  expect(addressRefusal(new URL("about:blank"), false)).toBeUndefined();
});
