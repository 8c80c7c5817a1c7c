// Loaded into each relay under test, so that it asks no name server. Browsers under test map every `*.test` name to
// loopback by themselves, so a request that a guard lets through by mistake reaches the test's own site and no other.
import dns from "node:dns";

const ADDRESSES = new Map([
  ["link-local.test", "169.254.10.10"],
  ["inside.test", "10.1.2.3"],
]);

dns.promises.lookup = async (name) => {
  if (!name.endsWith(".test")) throw new Error(`${name} is not known`);
  return [{ address: ADDRESSES.get(name) ?? "127.0.0.1", family: 4 }];
};
