import { setTimeout as sleep } from "node:timers/promises";
import { type ClientFlags, clientCommand, RelayClient } from "./relay-client.ts";

const POLL_MS = 50;

export const stop = clientCommand("stop")
  .description("stop the running relay, such as one that an MCP client started")
  .action(async (flags: ClientFlags) => {
    const relay = new RelayClient(flags);
    await relay.admin("/admin/stop", {});
    // The command waits until the port is free, so that a `start` may follow at once.
    while (await relay.status().catch(() => undefined)) await sleep(POLL_MS);
    console.log(`Stopped the relay at ${relay.origin}.`);
  });
