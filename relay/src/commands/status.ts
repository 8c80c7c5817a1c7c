import { quote } from "@hermes-tabs/shared-protocol";
import type { RelayStatus } from "../http/admin.ts";
import { commandLine } from "../installation.ts";
import { print } from "../terminal.ts";
import { type ClientFlags, clientCommand, RelayClient } from "./relay-client.ts";

function describe(browser: RelayStatus["browsers"][number]): string {
  const facts = [
    browser.connected ? "connected" : `not ready (${browser.problem})`,
    [browser.backend, browser.version].filter(Boolean).join(" "),
    browser.paused && "paused",
    browser.launched && "launched",
    browser.default && "default",
    `id ${quote(browser.id)}`,
    browser.liveView && `live view ${browser.liveView}`,
  ];
  const sessions = (browser.sessions ?? []).map(({ session, liveView }) =>
    `\n    session ${quote(session)} ${liveView ?? ""}`.trimEnd(),
  );
  return `  ${quote(browser.name)}: ${facts.filter(Boolean).join(", ")}${sessions.join("")}`;
}

export const status = clientCommand("status")
  .description("list the connected browsers and backends")
  .option("--json", "print the answer of /admin/status")
  .action(async (flags: ClientFlags & { json?: boolean }) => {
    const relay = new RelayClient(flags);
    const answer = await relay.status();
    if (flags.json) return print(JSON.stringify(answer, null, 2));
    print(`Relay ${answer.version} at ${relay.origin}`);
    print(answer.browsers.map(describe).join("\n") || `  no browser connected; to see why: ${commandLine("doctor")}`);
  });
