import { extensionAddressOf } from "../home/address.ts";
import { say } from "../terminal.ts";
import { type ClientFlags, clientCommand, RelayClient } from "./relay-client.ts";

export const pair = clientCommand("pair")
  .description("print the address and secret that pair a browser by hand")
  .action((flags: ClientFlags) => {
    const { origin, tokens } = new RelayClient(flags);
    say("Paste these into the extension's options page. Keep the secret from your agent.");
    console.log(`Address: ${extensionAddressOf(origin)}\nSecret:  ${tokens.pairing}`);
  });
