import { quote } from "@hermes-tabs/shared-protocol";
import type { BrowserStatus } from "../browsers/browser.ts";
import { print } from "../terminal.ts";
import { type ClientFlags, clientCommand, RelayClient } from "./relay-client.ts";

export const connect = clientCommand("connect")
  .description("send the agents' calls to a browser that speaks CDP")
  .argument("[url]", "its http: or ws: address (default: 127.0.0.1:9222, launched if nothing listens)")
  .action(async (url: string | undefined, flags: ClientFlags) => {
    const { name } = await new RelayClient(flags).admin<BrowserStatus>("/admin/connect", { url });
    print(`Connected to ${quote(name)}. Calls go there until you disconnect.`);
  });
