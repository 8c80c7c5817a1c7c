// What the product costs while nothing happens: its start, its memory, and an attached tab's CPU. Linux only.
import { setTimeout as sleep } from "node:timers/promises";
import { Relay } from "../harness/relay.ts";
import { Site } from "../harness/site.ts";
import { median, startProduct, timed } from "./measure.ts";
import { cpuMsOf, descendantsOf, residentMegabytesOf } from "./processes.ts";

const SAMPLE_MS = 20_000;
/** A new browser has its own chores, and the overlay takes 6 s to fade. */
const CALM_DOWN_MS = 12_000;

const idle = await Relay.start();
const startTimes: number[] = [];
for (let round = 0; round < 7; round++) {
  await idle.stop();
  startTimes.push(await timed(() => idle.run().then(() => idle.status())));
}
await idle.close();
console.log(`The relay answers ${median(startTimes).toFixed(0)} ms after it is started.`);

const site = await Site.start();
const { relay, agent, close } = await startProduct();
const pid = relay.process.child.pid ?? 0;

async function idleCpu(): Promise<string> {
  await sleep(CALM_DOWN_MS);
  const pids = [pid, ...descendantsOf(pid)];
  const before = pids.map(cpuMsOf);
  await sleep(SAMPLE_MS);
  const usedMs = pids.reduce((sum, each, index) => sum + Math.max(cpuMsOf(each) - (before[index] ?? 0), 0), 0);
  return `${((usedMs / SAMPLE_MS) * 100).toFixed(1)}% of a core`;
}

try {
  console.log(`Relay and browser with no tab attached: ${await idleCpu()}.`);
  await agent.open(site.page("<button>Go</button>"));
  await agent.click("Go");
  console.log(`With a tab that is attached and awake: ${await idleCpu()}.`);
  console.log(`The relay holds ${residentMegabytesOf(pid).toFixed(0)} MB.`);
} finally {
  await close();
  await site.close();
}
