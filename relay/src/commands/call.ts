import { saveFile } from "../calls/saved-files.ts";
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
    for (const part of content) {
      if (part.type === "text") console.log(part.text);
      else {
        const fileName = `screenshot-${Date.now()}.${part.mimeType.replace("image/", "")}`;
        console.log(await saveFile(relay.config.mediaDir, fileName, Buffer.from(part.data, "base64")));
      }
    }
    if (isError) process.exitCode = 1;
  });
