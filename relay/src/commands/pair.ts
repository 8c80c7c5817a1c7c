import { PAIRING_CODE_LIFE_MS } from "@hermes-tabs/shared-protocol";
import { extensionAddressOf } from "../home/address.ts";
import { say } from "../terminal.ts";
import { type ClientFlags, clientCommand, RelayClient } from "./relay-client.ts";

export const pair = clientCommand("pair")
  .description("print the address and secret that pair a browser by hand")
  .option("--code", "print a short code in the secret's place; the relay must be running")
  .action(async (flags: ClientFlags & { code?: boolean }) => {
    const relay = new RelayClient(flags);
    const address = `Address: ${extensionAddressOf(relay.origin)}`;
    if (flags.code) {
      const { code } = await relay.admin<{ code: string }>("/admin/pair", {});
      say(
        `Type this code into the extension's options page within ${PAIRING_CODE_LIFE_MS / 60_000} minutes. It works once.`,
      );
      console.log(`${address}\nCode:    ${code}`);
    } else {
      say("Paste these into the extension's options page. Keep the secret from your agent.");
      console.log(`${address}\nSecret:  ${relay.tokens.pairing}`);
    }
  });
