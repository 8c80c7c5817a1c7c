import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Agent, expect, type Json, type Relay, type Site, test, testBoth } from "../harness/index.ts";

const PAGE = `
  <button id="hold" onclick="const request = new XMLHttpRequest(); request.open('POST', '/hold', false); request.send()">Hold</button>
  <button id="next" onclick="report('next')">Next</button>`;
const click = (selector: string) => ({ name: "computer", input: { action: "left_click", selector } });
const BATCH = { name: "browser_batch", arguments: { actions: [click("#hold"), click("#next")] } };
const META_2026 = {
  "io.modelcontextprotocol/protocolVersion": "2026-07-28",
  "io.modelcontextprotocol/clientInfo": { name: "smoke", version: "1" },
  "io.modelcontextprotocol/clientCapabilities": {},
};

/** Resolves once the batch's first click is under way, with a function that lets it end. */
function heldClick(site: Site): Promise<() => void> {
  return new Promise((resolve) => site.route("/hold", (response) => resolve(() => response.end())));
}

/** Unlike the official client, this keeps the request's connection open after a notice. */
function post(relay: Relay, session: unknown, message: Json & { method: string; params: Json }, revision = 2025) {
  const { method, params } = message;
  const named = params.name ? { "mcp-name": String(params.name) } : {};
  const modern = revision === 2026 && { "mcp-protocol-version": "2026-07-28", "mcp-method": method, ...named };
  return fetch(`${relay.url}/mcp?session=${session}`, {
    method: "POST",
    headers: { authorization: `Bearer ${relay.token}`, ...modern },
    body: JSON.stringify({ jsonrpc: "2.0", ...message, params: { ...params, ...(modern && { _meta: META_2026 }) } }),
  });
}

const notice = (requestId: unknown) => ({ method: "notifications/cancelled", params: { requestId } });

/** A tab takes its calls in turn, so anything that was left of earlier ones comes before this report. */
async function expectNoMoreClicks(agent: Agent, site: Site): Promise<void> {
  await agent.must("computer", click("#last").input);
  await expect.poll(() => site.reports().at(-1)).toBe("last");
  expect(site.reports()).toEqual(["last"]);
}

const open = (agent: Agent, site: Site) =>
  agent.open(site.page(`${PAGE}<button id="last" onclick="report('last')">Last</button>`));

testBoth("a notice ends a batch and a queued call in both revisions", async ({ agent, relay, site }) => {
  const { session } = agent.options;
  await open(agent, site);
  for (const [revision, id] of [
    [2025, 0],
    [2026, "batch"],
  ] as const) {
    const held = heldClick(site);
    const batch = post(relay, session, { id, method: "tools/call", params: BATCH }, revision);
    const release = await held;
    const params = { name: "computer", arguments: click("#next").input };
    const queued = post(relay, session, { id: revision, method: "tools/call", params }, revision);

    for (const each of [revision, id]) expect((await post(relay, session, notice(each), revision)).status).toBe(202);

    for (const call of [queued, batch]) expect(await (await call).text()).toContain("The client cancelled");
    release();
  }
  await expectNoMoreClicks(agent, site);
});

test("another session's notice stops nothing", async ({ agent, relay, site }) => {
  await open(agent, site);
  const held = heldClick(site);
  const batch = post(relay, agent.options.session, { id: 7, method: "tools/call", params: BATCH });
  const release = await held;

  await post(relay, "other", notice(7));
  release();

  await batch;
  expect(await site.waitForReports()).toEqual(["next"]);
});

test("a notice ends a batch through the stdio bridge", async ({ agent, relay, site }) => {
  const { session } = agent.options;
  await open(agent, site);
  const bridge = relay.spawnCli(["stdio", "--session", String(session)]);
  const send = (message: Json) => bridge.child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  const clientInfo = { name: "smoke", version: "1" };
  send({ id: 1, method: "initialize", params: { protocolVersion: "2025-11-25", capabilities: {}, clientInfo } });
  const held = heldClick(site);
  send({ id: 2, method: "tools/call", params: BATCH });
  const release = await held;

  send(notice(2));

  await expect.poll(() => relay.audit()).toContainEqual(expect.objectContaining({ session, tool: "browser_batch" }));
  release();
  await bridge.finish();
  await expectNoMoreClicks(agent, site);
});

test("the official client's abort ends a workflow", async ({ agent, relay, site }) => {
  const { tabId } = await open(agent, site);
  const steps = ["Hold", "Next"].map((name) => ({ type: "click", element: { role: "button", name } }));
  const folder = join(relay.home, "workflows", "held");
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "workflow.json"), JSON.stringify({ version: 1, inputs: {}, steps }));
  const held = heldClick(site);
  const interruption = new AbortController();
  const run = agent.call("workflow", { action: "run", name: "held", tabId }, interruption.signal);
  const release = await held;

  interruption.abort();

  await expect(run).rejects.toThrow();
  await expect.poll(() => relay.audit()).toContainEqual(expect.objectContaining({ tool: "workflow" }));
  release();
  await expectNoMoreClicks(agent, site);
});
