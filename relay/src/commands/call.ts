import { saveScreenshot } from "../calls/saved-files.ts";
import type { McpResult } from "../mcp/service.ts";
import { agentCommand, type ClientFlags, parseJsonArgument, RelayClient } from "./relay-client.ts";

export const call = agentCommand("call")
  .description("call one tool on the running relay and print its reply")
  .argument("<tool>")
  .argument("[json]", "its arguments", "{}")
  .action(async (name: string, json: string, flags: ClientFlags) => {
    const relay = new RelayClient(flags);
    const input = parseJsonArgument(json, '{"url":"example.com"}');
    const { content, isError } = await relay.mcp<McpResult>("tools/call", { name, arguments: input });
    for (const part of content)
      console.log(part.type === "text" ? part.text : await saveScreenshot(part, relay.config));
    if (isError) process.exitCode = 1;
  });
