import { quote } from "@hermes-tabs/shared-protocol";
import type { BrowserStatus } from "../browsers/browser.ts";
import { print } from "../terminal.ts";
import { type ClientFlags, clientCommand, RelayClient } from "./relay-client.ts";

export const disconnect = clientCommand("disconnect")
  .description("drop the CDP browser, closing only what the relay opened")
  .action(async (flags: ClientFlags) => {
    const { name } = await new RelayClient(flags).admin<BrowserStatus>("/admin/disconnect", {});
    print(`Disconnected from ${quote(name)}.`);
  });
