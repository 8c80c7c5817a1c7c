import fc from "fast-check";
import { expect, test } from "vitest";
import { parseRelayAddress } from "./relay-address.ts";

test.each([
  ["ws://127.0.0.1:8766/ext", "ws://127.0.0.1:8766/ext"],
  ["\ufeff  127.0.0.1 \r\n", "ws://127.0.0.1:8766/ext"],
  ["localhost:9000", "ws://localhost:9000/ext"],
  ["relay.example:80", "ws://relay.example/ext"],
  ["[::1]", "ws://[::1]:8766/ext"],
  ['"HTTP://LocalHost:8766/"', "ws://localhost:8766/ext"],
  ["http://127.0.0.1:8766/mcp?session=ada", "ws://127.0.0.1:8766/ext"],
  ["https://relay.example/mcp?tools=core&browser=ada", "wss://relay.example/ext?browser=ada"],
  ["https://ada:secret@relay.example/hermes/admin/status", "wss://relay.example/hermes/ext"],
])("%j means %s", (typed, address) => {
  expect(parseRelayAddress(typed)).toBe(address);
});

test.each(["", "two words", "ftp://relay.example", "ws://", "relay.example:port"])("%j is no address", (typed) => {
  expect(parseRelayAddress(typed)).toBeUndefined();
});

test("an address that was taken means the same when it is saved again", () => {
  fc.assert(
    fc.property(fc.oneof(fc.webUrl({ withQueryParameters: true }), fc.domain(), fc.string()), (typed) => {
      const address = parseRelayAddress(typed);
      if (address) expect(parseRelayAddress(address)).toBe(address);
    }),
    { seed: 1, numRuns: 500 },
  );
});
