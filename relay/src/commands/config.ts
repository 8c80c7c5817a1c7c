import { Argument } from "commander";
import { CLI_PATH } from "../installation.ts";
import { say } from "../terminal.ts";
import { CLIENTS, type Client, type Connection, SETUPS } from "./config/client-setups.ts";
import { agentCommand, type ClientFlags, RelayClient } from "./relay-client.ts";

function connectionFor(flags: ClientFlags): Connection {
  const relay = new RelayClient(flags);
  const url = new URL(relay.urlOf("/mcp"));
  const query = [...url.searchParams].flatMap(([name, value]) => [`--${name}`, value]);
  // A desktop app starts its servers without the shell's PATH or variables.
  const env = {
    HERMES_TABS_HOME: relay.config.home,
    HERMES_TABS_PORT: url.port || "80",
    ...(url.hostname !== "127.0.0.1" && { HERMES_TABS_HOST: url.hostname }),
    ...(process.env.HERMES_TABS_TOKEN && { HERMES_TABS_TOKEN: relay.tokens.agent }),
  };
  return {
    url: url.href,
    token: relay.tokens.agent,
    stdio: { command: process.execPath, args: [CLI_PATH, "stdio", ...query], env },
  };
}

export const config = agentCommand("config")
  .description("print the set-up for an MCP client, or write it")
  .option("--write", "put the entry into the client's own file, and keep the rest of that file")
  .addArgument(new Argument("<client>").choices(CLIENTS))
  .action(async (client: Client, { write, ...flags }: ClientFlags & { write?: boolean }) => {
    const { advice, text, changes } = SETUPS[client](connectionFor({ session: client, ...flags }));
    if (!write) {
      say(advice);
      return console.log(text);
    }
    const { writeClientFiles } = await import("./config/client-file.ts");
    writeClientFiles(changes);
    say(`Wrote the server "tabs" to ${changes.map(({ file }) => file).join(" and ")}. Restart ${client} to use it.`);
  });
