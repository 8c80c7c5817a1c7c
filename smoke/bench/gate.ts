// What the gate adds to a call, what the way to the extension and back adds, and what the check of a new site adds.
import assert from "node:assert/strict";
import { Agent } from "../harness/agent.ts";
import { Site } from "../harness/site.ts";
import { median, medianMs, startProduct, timed } from "./measure.ts";

const ROUNDS = 7;
const CALLS = 201;
const SITES = 31;

const site = await Site.start();
const { relay, agent, close } = await startProduct();

/** This call is queued, judged and written to the journal. Switched off, it is turned away before all that. */
async function callMs(caller: Agent, enabled: boolean): Promise<number> {
  await relay.settings({ enabled });
  const code = enabled ? "dialog_open" : "disabled";
  return medianMs(CALLS, async () => assert.equal((await caller.call("read_page")).code, code));
}

/** Opens a site that the browser has never met, in a new session. With all sites allowed, nothing is checked. */
async function newSiteMs(url: string, allowAll: "off" | "session"): Promise<number> {
  await relay.settings({ allowAll });
  const name = crypto.randomUUID();
  const caller = await Agent.connect(relay, { session: name });
  await caller.must("navigate", { url: url.replace("a.test", `start-${name}.test`) });
  const ms = await timed(() => caller.must("navigate", { url: url.replace("a.test", `${name}.test`) }));
  await caller.close();
  return ms;
}

try {
  // Every other call also asks the page what has changed. One that waits in a dialog cannot be asked.
  await agent.open(site.page(`<button onclick="confirm('Sure?')">Ask</button>`));
  assert.match((await agent.click("Ask")).text, /Open confirm/);
  const times = { ping: [] as number[], turnedAway: [] as number[], judged: [] as number[] };
  for (let round = 0; round < ROUNDS; round++) {
    // The client keeps a listener for each of its requests, so each round gets a new one.
    const caller = await Agent.connect(relay);
    times.ping.push(await medianMs(CALLS, () => caller.client.ping()));
    times.turnedAway.push(await callMs(caller, false));
    times.judged.push(await callMs(caller, true));
    await caller.client.close();
  }
  const url = site.page("<p>A page</p>");
  const opening = { unchecked: [] as number[], checked: [] as number[] };
  for (let round = 0; round < SITES; round++) {
    opening.unchecked.push(await newSiteMs(url, "session"));
    opening.checked.push(await newSiteMs(url, "off"));
  }
  const show = (values: number[]): string => `${median(values).toFixed(1)} ms`;
  console.log(`An MCP ping: ${show(times.ping)}`);
  console.log(`A call that the extension turns away at once: ${show(times.turnedAway)}`);
  console.log(`A call that passes the whole gate: ${show(times.judged)}`);
  console.log(`Opening a new site, unchecked: ${show(opening.unchecked)}`);
  console.log(`Opening a new site, with the check whether it is private: ${show(opening.checked)}`);
} finally {
  await close();
  await site.close();
}
