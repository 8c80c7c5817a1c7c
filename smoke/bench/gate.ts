// What the gate adds to a call, and what the way to the extension and back adds.
import assert from "node:assert/strict";
import { Agent } from "../harness/agent.ts";
import { Site } from "../harness/site.ts";
import { median, medianMs, startProduct } from "./measure.ts";

const ROUNDS = 7;
const CALLS = 201;

const site = await Site.start();
const { relay, agent, close } = await startProduct();

/** With no dialog open, this call is queued and judged, and then touches no page. Switched off, it is turned away first. */
async function callMs(caller: Agent, enabled: boolean): Promise<number> {
  await relay.settings({ enabled });
  const code = enabled ? "not_actionable" : "disabled";
  return medianMs(CALLS, async () => assert.equal((await caller.call("handle_dialog", { accept: false })).code, code));
}

try {
  await agent.open(site.page("<p>A page</p>"));
  const times = { ping: [] as number[], turnedAway: [] as number[], judged: [] as number[] };
  for (let round = 0; round < ROUNDS; round++) {
    // The client keeps a listener for each of its requests, so each round gets a new one.
    const caller = await Agent.connect(relay);
    times.ping.push(await medianMs(CALLS, () => caller.client.ping()));
    times.turnedAway.push(await callMs(caller, false));
    times.judged.push(await callMs(caller, true));
    await caller.client.close();
  }
  const show = (values: number[]): string => `${median(values).toFixed(1)} ms`;
  console.log(`An MCP ping: ${show(times.ping)}`);
  console.log(`A call that the extension turns away at once: ${show(times.turnedAway)}`);
  console.log(`A call that passes the whole gate: ${show(times.judged)}`);
} finally {
  await close();
  await site.close();
}
