import { quote, type ToolReply } from "@hermes-tabs/shared-protocol";
import { Failure } from "../failure.ts";
import { print } from "../terminal.ts";
import { type ClientFlags, clientCommand, RelayClient } from "./relay-client.ts";

interface ReplayFlags extends ClientFlags {
  input?: string[];
  fromStep?: string;
}

function parseInput(pair: string): [string, string] {
  const [, key, value] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
  if (key === undefined || value === undefined)
    throw new Failure(`${quote(pair, 60)} has no "=". Write --input KEY=VALUE.`);
  return [key.trim(), value];
}

function parseStepNumber(typed = "1"): number {
  if (/^[1-9]\d*$/.test(typed.trim())) return Number(typed);
  throw new Failure(`${quote(typed, 40)} is not a step. Give --from-step a number from 1.`);
}

export const replay = clientCommand("replay")
  .description("run a workflow on the running relay, with no model")
  .argument("<name>")
  .option("--input <key=value>", "an input's value; repeatable", (pair, pairs: string[] = []) => [...pairs, pair])
  .option("--from-step <number>", "go on from this step")
  .option("--session <name>", "whose tabs to use")
  .option("--browser <name>", "which browser, if several are connected")
  .action(async (name: string, flags: ReplayFlags) => {
    const relay = new RelayClient(flags);
    const inputs = Object.fromEntries(flags.input?.map(parseInput) ?? []);
    const runFrom = (step: unknown): Promise<ToolReply> =>
      relay.admin("/admin/replay?for=terminal", { name, inputs, from_step: step });
    let reply = await runFrom(parseStepNumber(flags.fromStep));
    while (reply.data?.nextStep) reply = await runFrom(reply.data.nextStep);
    if (reply.error || reply.data?.byHand) throw new Failure(reply.text);
    print(reply.text);
  });
