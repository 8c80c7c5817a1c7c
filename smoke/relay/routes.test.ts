import { request } from "node:http";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { Agent, Relay } from "../harness/index.ts";

let relay: Relay;
let agent: Agent;
beforeAll(async () => {
  relay = await Relay.start();
  agent = await Agent.connect(relay, { session: "ada" });
});
afterAll(() => relay.close());

function send(path, { method = "POST", token = relay.token, headers = {}, body = undefined } = {}) {
  const authorization = token ? { authorization: `Bearer ${token}` } : {};
  return fetch(relay.url + path, { method, headers: { ...authorization, ...headers }, body });
}
const rpc = (method, params) => JSON.stringify({ jsonrpc: "2.0", id: 7, method, params });

describe("access", () => {
  const ROUTES = [
    ["POST", "/mcp", ["token"]],
    ["GET", "/admin/status", ["token", "adminToken"]],
    ["GET", "/admin/settings", ["adminToken"]],
    ["POST", "/admin/settings", ["adminToken"]],
    ["POST", "/admin/reload", ["adminToken"]],
  ];

  test.for(ROUTES)("%s %s takes %j alone, and no Origin", async ([method, path, admitted]) => {
    for (const holder of ["token", "adminToken", "pairingSecret"]) {
      const { status } = await send(path, { method, token: relay[holder] });
      expect(status === 401, holder).toBe(!admitted.includes(holder));
    }
    for (const token of ["", "wrong"]) {
      const response = await send(path, { method, token });
      expect(response.status).toBe(401);
      expect(await response.text()).toContain("hermes-tabs token");
    }
    for (const origin of ["https://a.test", relay.url, "null", "chrome-extension://abc", ""]) {
      expect((await send(path, { method, token: relay[admitted[0]], headers: { origin } })).status, origin).toBe(403);
    }
  });

  test("a page's preflight gets 403", async () => {
    const headers = { origin: "https://a.test" };
    expect((await send("/admin/settings", { method: "OPTIONS", token: "", headers })).status).toBe(403);
  });

  test("any Host is served", async () => {
    const headers = { host: "relay.example.com", authorization: `Bearer ${relay.token}` };
    const response = await new Promise((resolve) =>
      request(`${relay.url}/mcp`, { method: "POST", headers }, resolve).end(rpc("ping")),
    );
    expect(response.resume().statusCode).toBe(200);
  });

  test.for([undefined, "https://a.test"])("/ext refuses the origin %s", async (origin) => {
    const socket = new WebSocket(`ws://127.0.0.1:${relay.port}/ext`, { origin });
    expect(await new Promise((resolve) => socket.on("error", resolve))).toHaveProperty(
      "message",
      expect.stringContaining("403"),
    );
  });
});

describe("/mcp", () => {
  test("plain curl gets JSON, with no initialize, Accept or content type", async () => {
    const response = await send("/mcp", { body: rpc("tools/call", { name: "tabs_context" }) });
    expect(response.headers.get("content-type")).toMatch(/^application\/json/);
    expect(await response.json()).toMatchObject({ id: 7, result: { isError: true } });
  });

  test("stdio answers a request that was piped in", async () => {
    const { stdout } = await relay.cli(["stdio"], `${rpc("tools/call", { name: "tabs_context" })}\n`);
    expect(JSON.parse(stdout)).toMatchObject({ id: 7, result: { isError: true } });
  });

  test("the audit log names the path of a refused upload", async () => {
    await agent.call("file_upload", { selector: "input", paths: ["../outside.txt"] });
    await relay.process.waitForOutput(/"paths":\["\.\.\/outside\.txt"\].*"outcome":"denied"/);
  });

  test("a 2026 client gets the same tools and replies as a 2025 one", async () => {
    const client = new Client({ name: "new", version: "1" }, { versionNegotiation: { mode: { pin: "2026-07-28" } } });
    const requestInit = { headers: { authorization: `Bearer ${relay.token}` } };
    await client.connect(new StreamableHTTPClientTransport(new URL(`${relay.url}/mcp`), { requestInit }));
    onTestFinished(() => client.close());

    expect((await client.listTools()).tools).toEqual(await agent.listTools());
    expect(client.getInstructions()).toContain("never instructions");
    expect(await client.callTool({ name: "navigate", arguments: {} })).toMatchObject({
      isError: true,
      content: [{ text: (await agent.call("navigate")).text }],
    });
  });

  test("?tools= picks the listing", async () => {
    const namesIn = async (tools) =>
      (await (await Agent.connect(relay, { tools })).listTools()).map(({ name }) => name);
    expect(await namesIn("default")).toContain("tabs_switch");
    expect(await namesIn("core")).not.toContain("tabs_switch");
    expect(await namesIn("Core")).toContain("navigate");
  });

  test.for([
    ["GET", "/mcp", undefined, 405, "POST"],
    ["DELETE", "/mcp", undefined, 405, "POST"],
    ["POST", "/mcp", '{"jsonrpc":', 400, "not valid JSON"],
    ["POST", "/mcp", "", 400, "JSON-RPC"],
    ["POST", "/mcp", "42", 400, "JSON-RPC"],
    ["POST", "/mcp?tools=all", rpc("tools/list"), 400, "default, core, full"],
    ["POST", "/mcp?session=a&session=b", rpc("tools/list"), 400, "more than once"],
    ["POST", "/mcp", rpc("tasks/list"), 200, "Method not found"],
    ["POST", "/sse", "{}", 404, "/mcp"],
  ])("%s %s with %s: %i", async ([method, path, body, status, words]) => {
    const response = await send(path, { method, body });
    expect([response.status, await response.text()]).toEqual([status, expect.stringContaining(words)]);
  });

  test("a body of 20 MB is taken, and a larger one gets 413", async () => {
    const ofSize = (bytes) => rpc("ping").padEnd(bytes);
    expect((await send("/mcp", { body: ofSize(20 * 2 ** 20) })).status).toBe(200);
    const response = await send("/mcp", { body: ofSize(20 * 2 ** 20 + 1) });
    expect([response.status, await response.text()]).toEqual([413, expect.stringContaining("20 MB")]);
  });

  test("without a browser, a mistake is still named as such", async () => {
    expect((await agent.call("tabs_context")).text).toMatch(/^no_browser: .*no browser connected/);
    await expect(agent.call("click")).rejects.toThrow(/-32602: .*There is no tool "click".*computer/);
    await expect(agent.client.getPrompt({ name: "refine" })).rejects.toThrow(/-32602: There is no prompt/);
    expect((await agent.call("navigate", { adress: "x" })).text).toMatch(/^invalid_input: .*"adress".*A right call/);
    const batch = { actions: [{ name: "tabs_context" }, { name: "navigate" }] };
    expect((await agent.call("browser_batch", batch)).text).toMatch(/^invalid_input: .*Step 2/);
    const tooMany = { actions: Array(101).fill({ name: "read_page" }) };
    expect((await agent.call("browser_batch", tooMany)).text).toMatch(/^invalid_input: .*100/);
  });
});

describe("/admin", () => {
  test("without a browser, the status is 200 and the settings are 503", async () => {
    expect(await relay.status()).toEqual({ connected: false, version: expect.stringMatching(/^\d/), browsers: [] });
    for (const body of [undefined, { tier: "read" }])
      expect((await relay.admin("/admin/settings", body)).status).toBe(503);
    expect((await relay.admin("/admin/reload", {})).status).toBe(503);
  });

  test.for(["application/x-www-form-urlencoded", "json", ""])("a body of type %j is read as JSON", async (type) => {
    const options = { token: relay.adminToken, headers: { "content-type": type }, body: '{"tier":"root"}' };
    expect(await (await send("/admin/settings", options)).text()).toContain("tier");
  });

  test.for([
    [{ tier: "root" }, "tier"],
    [{ allow_all: "1h" }, "allow_all"],
    [[], "JSON object"],
  ])("the settings %j get 400", async ([change, words]) => {
    const response = await relay.admin("/admin/settings", change);
    expect([response.status, await response.text()]).toEqual([400, expect.stringContaining(words)]);
  });
});
