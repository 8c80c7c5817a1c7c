import { print } from "../terminal.ts";
import { type ClientFlags, clientCommand, parseJsonArgument, RelayClient } from "./relay-client.ts";

export const settings = clientCommand("settings")
  .description("print the settings, or change some of them")
  .argument("[json]", "the change")
  .option("--browser <name>", "which browser, if several are connected")
  .action(async (json: string | undefined, flags: ClientFlags) => {
    const change = json === undefined ? undefined : parseJsonArgument(json, '{"allowAll":"1h"}');
    print(JSON.stringify(await new RelayClient(flags).admin("/admin/settings", change), null, 2));
  });
