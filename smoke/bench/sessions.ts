// Many agents at once on the local backend, and what each costs. Argument: how many (20). Linux only.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { Agent } from "../harness/agent.ts";
import { LAUNCH_FLAGS } from "../harness/chromium.ts";
import { Relay } from "../harness/relay.ts";
import { Site } from "../harness/site.ts";
import { descendantsOf, megabytesOf } from "./processes.ts";

const SESSIONS = Number(process.argv[2] ?? 20);
const ROUNDS = 5;
/** Lets starting processes settle before memory is read. */
const SETTLE_MS = 3_000;

async function memoryOf({ process: { child } }: Relay): Promise<{ relayMb: number; browserMb: number }> {
  await sleep(SETTLE_MS);
  const pid = child.pid ?? 0;
  return { relayMb: megabytesOf(pid), browserMb: descendantsOf(pid).reduce((sum, each) => sum + megabytesOf(each), 0) };
}

/** Opens the form, fills it and sends it, in each round. Gives the calls made in a second. */
async function work(agents: Agent[], url: string): Promise<number> {
  const startMs = performance.now();
  await Promise.all(
    agents.map(async (agent) => {
      for (let round = 0; round < ROUNDS; round++) {
        const page = await agent.must("navigate", { url });
        await agent.must("form_input", { ref: page.ref("Name"), value: agent.options.session });
        await agent.must("computer", { action: "left_click", ref: page.ref("Send") });
      }
    }),
  );
  return (agents.length * ROUNDS * 3) / ((performance.now() - startMs) / 1_000);
}

const site = await Site.start();
const relay = await Relay.start({
  args: ["--backend", "local", ...LAUNCH_FLAGS],
  env: { BROWSER_INACTIVITY_TIMEOUT: "3600" },
});
try {
  const url = site.page(`<input aria-label="Name" id="who">
    <button onclick="document.cookie ||= who.value; report([who.value, document.cookie]); this.after('Sent')">Send</button>`);
  const names = Array.from({ length: SESSIONS }, (_, index) => `agent-${index}`);
  const agents = await Promise.all(names.map((session) => Agent.connect(relay, { session })));
  const empty = await memoryOf(relay);

  await work(agents.slice(0, 1), url);
  const alone = await work(agents.slice(0, 1), url);
  const startMs = performance.now();
  await Promise.all(agents.map((agent) => agent.must("navigate", { url })));
  const openingMs = performance.now() - startMs;
  const together = await work(agents, url);
  const full = await memoryOf(relay);

  const reports = (await site.waitForReports((SESSIONS + 2) * ROUNDS)) as [string, string][];
  for (const [name, cookie] of reports) assert.equal(cookie, name, "A session saw another's cookie.");
  assert.equal(new Set(reports.map(([name]) => name)).size, SESSIONS);
  const each = (key: keyof typeof full): string => ((full[key] - empty[key]) / SESSIONS).toFixed(1);
  console.table({
    "sessions at once": SESSIONS,
    "seconds until all had a page": (openingMs / 1_000).toFixed(1),
    "calls a second, one session": alone.toFixed(1),
    "calls a second, all sessions": `${together.toFixed(1)} (${(together / alone).toFixed(2)} times)`,
    "MB without sessions": `browser ${empty.browserMb.toFixed(0)}, relay ${empty.relayMb.toFixed(0)}`,
    "MB for each session": `browser ${each("browserMb")}, relay ${each("relayMb")}`,
  });
} finally {
  await Promise.all([relay.close(), site.close()]);
}
