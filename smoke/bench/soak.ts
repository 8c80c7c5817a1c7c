// Many agents click for a long time while faults strike. Arguments: agents (20), calls (20000), minutes at most (15).
// It fails unless the pages' own counts match the replies, the link is back in time and memory is flat. Linux only.
import { setTimeout as sleep } from "node:timers/promises";
import { Agent } from "../harness/agent.ts";
import { FaultyLink } from "../harness/faulty-link.ts";
import { until } from "../harness/waiting.ts";
import { residentMegabytesOf } from "./processes.ts";

const [AGENTS = 20, CALLS = 20_000, MINUTES = 15] = process.argv.slice(2).map(Number);
/** Faults strike in the first half, so that one relay and one worker live through all of the second. */
const FAULT_ROUNDS = 2;
const MEMORY_SAMPLES = 40;
const MAX_GROWTH = 1.1;
const OUTAGE_PAUSE_MS = 250;
const STALL_MS = 12_000;

const PAGE = `<h1>Counter</h1><p>Clicks: <output>0</output></p><input aria-label="Note">
  <button onclick="document.querySelector('output').value++">Count</button>`;

const link = new FaultyLink();
await link.start();
const { relay, proxy, person, site } = link;
await relay.settings({ allowAll: "session" });

const outcomes = new Map<string, number>();
const startMs = Date.now();
let calls = 0;
let slowestMs = 0;

/** From 0 to 1, by calls or by time, whichever is further. */
function progress(): number {
  return Math.max(calls / CALLS, (Date.now() - startMs) / (MINUTES * 60_000));
}

async function reach(share: number): Promise<void> {
  while (progress() < share) await sleep(50);
}

async function outcomeOf(agent: Agent, tool: string, input: Record<string, unknown>): Promise<string> {
  const sentMs = Date.now();
  const outcome = await agent.call(tool, input).then(
    ({ code }) => code ?? "ok",
    (error) => (error.cause?.code === "ECONNREFUSED" ? "relay_down" : "result_unknown"),
  );
  slowestMs = Math.max(slowestMs, Date.now() - sentMs);
  outcomes.set(outcome, (outcomes.get(outcome) ?? 0) + 1);
  if (outcome === "relay_down" || outcome === "no_browser") await sleep(OUTAGE_PAUSE_MS);
  else calls++;
  return outcome;
}

async function prepareAgent(index: number): Promise<() => Promise<{ url: string; ok: number; unknown: number }>> {
  const agent = await Agent.connect(relay, { session: `soak-${index}` });
  const url = site.page(PAGE, { path: `/agent-${index}/`, host: (["a", "b", "c"] as const)[index % 3] });
  const page = await agent.open(url);
  return async () => {
    const clicks = { url, ok: 0, unknown: 0 };
    for (let round = 0; progress() < 1; round++) {
      const outcome = await outcomeOf(agent, "computer", { action: "left_click", ref: page.ref("Count") });
      if (outcome === "ok") clicks.ok++;
      if (outcome === "result_unknown") clicks.unknown++;
      if (round % 2 === 0) await outcomeOf(agent, "read_page", {});
      else await outcomeOf(agent, "form_input", { ref: page.ref("Note"), value: `note ${round}` });
    }
    return clicks;
  };
}

function check(holds: boolean, finding: string): void {
  console.log(`${holds ? "ok  " : "FAIL"} ${finding}`);
  if (!holds) process.exitCode = 1;
}

async function stallSocket(): Promise<void> {
  proxy.stall();
  await sleep(STALL_MS);
  proxy.resume();
}

/** `strike` resolves once the other side is there again. From then on, the link has `limitMs` to come back. */
const FAULTS = [
  { name: "socket cut", limitMs: 5_000, strike: () => link.cutSocket() },
  { name: "relay killed", limitMs: 5_000, strike: () => link.restartRelay("SIGKILL") },
  { name: "worker killed", limitMs: 35_000, strike: () => link.killWorker() },
  { name: "socket stalled", limitMs: 5_000, strike: stallSocket },
];

async function injectFaults(): Promise<void> {
  const watcher = await Agent.connect(relay, { session: "soak-watcher" });
  const faults = Array.from({ length: FAULT_ROUNDS }, () => FAULTS).flat();
  for (const [index, { name, limitMs, strike }] of faults.entries()) {
    await reach((0.4 * (index + 1)) / faults.length);
    await strike();
    const struckMs = Date.now();
    await until("the link", () => watcher.must("tabs_context").catch(() => false), 2 * limitMs + 60_000);
    const outageMs = Date.now() - struckMs;
    check(outageMs <= limitMs, `${calls} calls: ${name}; a call worked again after ${outageMs} ms of ${limitMs}`);
  }
}

async function sampleMemory(): Promise<Record<"relay" | "worker", number[]>> {
  const samples = { relay: [] as number[], worker: [] as number[] };
  const { client } = await person.worker();
  for (let index = 0; index < MEMORY_SAMPLES; index++) {
    await reach(0.5 + (0.5 * index) / MEMORY_SAMPLES);
    await client.send("HeapProfiler.collectGarbage");
    samples.worker.push((await client.send("Runtime.getHeapUsage")).usedSize / 2 ** 20);
    samples.relay.push(residentMegabytesOf(Number(relay.process.child.pid)));
  }
  return samples;
}

try {
  const workers = [];
  for (let index = 0; index < AGENTS; index++) workers.push(await prepareAgent(index));
  const [agents, memory] = await Promise.all([
    Promise.all(workers.map((work) => work())),
    injectFaults().then(sampleMemory),
  ]);
  console.log(
    `${calls} calls by ${AGENTS} agents in ${Math.round((Date.now() - startMs) / 1_000)} s`,
    Object.fromEntries(outcomes),
  );

  const total = { counted: 0, ok: 0, unknown: 0, wrongPages: 0 };
  for (const { url, ok, unknown } of agents) {
    const counted = await (await person.pageAt(url)).$eval("output", ({ value }) => Number(value));
    if (counted < ok || counted > ok + unknown) total.wrongPages++;
    Object.assign(total, { counted: total.counted + counted, ok: total.ok + ok, unknown: total.unknown + unknown });
  }
  check(
    total.wrongPages === 0,
    `the pages counted ${total.counted} clicks; ${total.ok} were reported and ${total.unknown} unknown`,
  );
  const expected = ["ok", "result_unknown", "no_browser", "relay_down"];
  check(
    [...outcomes.keys()].every((outcome) => expected.includes(outcome)),
    "every failure was one that a fault explains",
  );
  check(slowestMs <= 55_500, `the slowest call took ${slowestMs} ms`);
  for (const [name, samples] of Object.entries(memory)) {
    // The relay's memory saws up and down with its garbage collector, so the floors are compared.
    const early = Math.min(...samples.slice(0, MEMORY_SAMPLES / 2));
    const late = Math.min(...samples.slice(MEMORY_SAMPLES / 2));
    check(
      late <= early * MAX_GROWTH,
      `${name} memory over the second half: ${early.toFixed(1)} to ${late.toFixed(1)} MB`,
    );
  }
} finally {
  await link.close();
}
process.exit();
