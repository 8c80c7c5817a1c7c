import { PassThrough } from "node:stream";
import { type ListedTool, messageOf } from "@hermes-tabs/shared-protocol";
import { StdioServerTransport, serveStdio } from "@modelcontextprotocol/server/stdio";
import { createServer } from "../../mcp/revision-2026.ts";
import { INVALID_PARAMS, type McpResult, type McpService, SERVER_INFO, toMcpResult } from "../../mcp/service.ts";
import { REFINE_PROMPT } from "../../workflows/prompt.ts";
import { type ClientFlags, RelayClient, RelayLost, RelayRefused } from "../relay-client.ts";
import { withSharedRelay } from "./shared-relay.ts";

function failedCall(error: unknown): McpResult {
  if (error instanceof RelayRefused && error.code === INVALID_PARAMS) throw error;
  const code = error instanceof RelayLost ? "result_unknown" : "backend_error";
  const advice = error instanceof RelayLost ? " The call may have run: read the page before you repeat it." : "";
  return toMcpResult({ error: code, text: `${code}: ${messageOf(error)}${advice}` });
}

/** Serves every revision of MCP on stdio, and passes each request on to the relay. */
export async function runBridge(flags: ClientFlags): Promise<void> {
  const relay = new RelayClient(flags, crypto.randomUUID());
  const reach = withSharedRelay(relay);
  const ask = <Result>(method: string, params: object, signal?: AbortSignal): Promise<Result> =>
    reach(() => relay.mcp<Result>(method, params, { signal }));

  const greeting = { protocolVersion: "2025-11-25", capabilities: {}, clientInfo: SERVER_INFO };
  const service: McpService = {
    instructions: (await ask<{ instructions: string }>("initialize", greeting)).instructions,
    prompts: [REFINE_PROMPT],
    prompt: (name, input) => ask("prompts/get", { name, arguments: input }),
    resource: (uri) => ask("resources/read", { uri }),
    list: async () => (await ask<{ tools: ListedTool[] }>("tools/list", {})).tools,
    call: (name, input, signal) => ask<McpResult>("tools/call", { name, arguments: input }, signal).catch(failedCall),
  };
  // Told of the end of stdin, the transport would drop the answers to piped requests. The process ends once they are out.
  const requests = process.stdin.pipe(new PassThrough(), { end: false });
  serveStdio(() => createServer(service), { transport: new StdioServerTransport(requests) });
}
