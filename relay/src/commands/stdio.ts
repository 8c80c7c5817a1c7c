import { agentCommand, type ClientFlags } from "./relay-client.ts";

export const stdio = agentCommand("stdio")
  .description("speak MCP on stdin and stdout, and start a relay if none runs")
  .action(async (flags: ClientFlags) => (await import("./stdio/bridge.ts")).runBridge(flags));
