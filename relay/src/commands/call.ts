import { parseMessage } from "@hermes-tabs/shared-protocol";
import * as z from "zod";
import { saveScreenshot } from "../files/saved-files.ts";
import { print } from "../terminal.ts";
import { callToEnd } from "./jobs.ts";
import { agentCommand, type ClientFlags, parseJsonArgument, RelayClient } from "./relay-client.ts";

/** Hermes's tools fail without `isError`. */
const hermesFailure = z.object({ success: z.literal(false) });

export const call = agentCommand("call")
  .description("call one tool on the running relay and print its reply")
  .argument("<tool>")
  .argument("[json]", "its arguments", "{}")
  .action(async (name: string, json: string, flags: ClientFlags) => {
    const relay = new RelayClient(flags);
    const input = parseJsonArgument(json, '{"url":"example.com"}');
    const { content, isError } = await callToEnd(relay, name, input);
    for (const part of content) {
      if (part.type === "text") print(part.text);
      if (part.type === "image") print(await saveScreenshot(part, relay.config));
    }
    const failedForHermes = content.some((part) => part.type === "text" && parseMessage(hermesFailure, part.text));
    if (isError || failedForHermes) process.exitCode = 1;
  });
