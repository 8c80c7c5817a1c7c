import { readFileSync } from "node:fs";
import { expect, type Relay, test, WirePeer } from "../harness/index.ts";

async function report(relay: Relay) {
  const { stdout, exitCode } = await relay.cli(["doctor", "--report"]);
  expect(exitCode).toBe(0);
  const text = readFileSync(stdout.trim().split("\n").at(-1) ?? "", "utf8");
  return { text, ...JSON.parse(text) };
}

test("a report has versions, settings and faults with source lines, and nothing private, with the relay up or down", async ({
  agent,
  connect,
  person,
  relay,
  settings,
  site,
}) => {
  await settings({ blockedSites: ["clinic.example", site.origin("b")] });
  await person.clickToolbarButton(await person.open(site.page("<title>Diagnosis</title>", { host: "b" })));
  const { tabId } = await agent.open(site.page("<title>Diagnosis</title>"));
  await agent.must("tabs_close", { tabId });
  const older = await WirePeer.connect(relay, { name: "Ada's laptop" });
  older.socket.on("message", (data) => {
    const { type, id, method } = JSON.parse(String(data));
    const failure = { kind: method === "call" ? "failed" : "unsupported", message: "Diagnosis hunter2" };
    if (type === "request") older.send({ type: "failure", id, failure });
  });
  expect((await (await connect({ browser: "peer" })).call("tabs_context")).text).toContain("hunter2");

  const up = await report(relay);
  await relay.stop();
  const down = await report(relay);
  await relay.run();
  await relay.waitForBrowsers(1);

  const fault = expect.objectContaining({
    what: "RequestFailed",
    count: 1,
    stack: expect.arrayContaining([expect.stringMatching(/\(relay\/src\/browsers\/extension\/link\.ts:\d+\)$/)]),
  });
  const refusedShare = expect.objectContaining({
    what: "ToolError: blocked_site",
    stack: expect.arrayContaining([expect.stringMatching(/worker\.js:\d+:\d+ \(engine\/src\/.+\.ts:\d+\)$/)]),
  });
  expect(up.relay.faults).toContainEqual(fault);
  expect(up.relay.browsers).toMatchObject([
    {
      version: up.release,
      settings: { tier: "standard", blockedSites: { count: 2 } },
      extension: { userAgent: expect.stringContaining("Chrome/"), faults: expect.arrayContaining([refusedShare]) },
    },
    { version: "0.0.1", extension: "unsupported" },
  ]);
  expect(down).toMatchObject({ checks: { port: "failed" }, relay: "unavailable (RelayNotRunning)" });
  expect(down.earlierRelay.faults).toContainEqual(fault);
  const secrets = [
    relay.token,
    relay.adminToken,
    relay.pairingSecret,
    relay.home,
    site.origin(),
    new URL(site.origin("b")).hostname,
  ];
  for (const word of [...secrets, "Diagnosis", "hunter2", "clinic", "Ada"])
    expect(up.text + down.text).not.toContain(word);
});
