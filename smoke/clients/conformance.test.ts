import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { Relay, Running } from "../harness/index.ts";
import { startTap, type Tap } from "./tap.ts";

const SUITE = "@modelcontextprotocol/conformance@0.2.0-alpha.12";

// The relay refuses every Origin, and has none of the diagnostic tools without which the suite cannot make a check.
const REFUSES_ORIGIN = ["localhost-host-valid-accepted"];
const NOT_TESTABLE = [
  "sep-2575-server-rejects-undeclared-capability",
  "sep-2575-missing-capability-http-400",
  "sep-2575-http-server-no-independent-requests-on-stream",
  "sep-2575-server-no-log-without-loglevel",
];

let relay: Relay;
let tap: Tap;
beforeAll(async () => {
  if (Number.parseInt(process.versions.node, 10) < 22) throw new Error("The conformance suite needs Node 22 or newer.");
  relay = await Relay.start();
  tap = await startTap(relay, { authorization: `Bearer ${relay.token}` });
});
afterAll(() => {
  tap?.close();
  return relay?.close();
});

test.for([
  ["2025-11-25", "server-initialize", []],
  ["2025-11-25", "ping", []],
  ["2025-11-25", "tools-list", []],
  ["2025-11-25", "dns-rebinding-protection", REFUSES_ORIGIN],
  ["2026-07-28", "tools-list", []],
  ["2026-07-28", "http-header-validation", []],
  ["2026-07-28", "server-stateless", NOT_TESTABLE],
  ["2026-07-28", "caching", []],
  ["2026-07-28", "dns-rebinding-protection", REFUSES_ORIGIN],
])("%s: %s", async ([revision, scenario, expectedFailures]) => {
  const baseline = join(relay.home, "expected-failures.yml");
  writeFileSync(baseline, JSON.stringify({ server: expectedFailures.map((check) => `${scenario}:${check}`) }));
  const flags = ["--url", `http://127.0.0.1:${tap.port}/mcp`, "--scenario", scenario, "--spec-version", revision];
  const suite = new Running("npx", ["-y", SUITE, "server", ...flags, "--expected-failures", baseline], {
    cwd: relay.home,
  });
  const { exitCode, output } = await suite.finish();
  expect(exitCode, output).toBe(0);
  expect(output).toMatch(/Passed: [1-9]/);
});
