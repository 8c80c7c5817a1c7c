import { readFileSync } from "node:fs";
import type { Running } from "../harness/command.ts";
import type { Person } from "../harness/person.ts";
import { answer } from "../harness/person-acts.ts";
import type { Json, Relay } from "../harness/relay.ts";

export interface Recorded {
  path: string;
  steps: Json[];
  output: string;
}

/** Starts `record`. With a person, they confirm it in the browser. */
export async function startRecording(relay: Relay, flags: string[], person?: Person): Promise<Running> {
  const command = relay.spawnCli(["record", ...flags]);
  if (person) await answer(person, "once");
  await command.waitForOutput(/^Recording\./m);
  return command;
}

/** Waits for the command's end, and reads the file that its last line names. */
export async function recordedBy(command: Running): Promise<Recorded> {
  const { stdout, output } = await command.finished;
  const path = stdout.trim().split("\n").at(-1) ?? "";
  return { path, steps: JSON.parse(readFileSync(path, "utf8")).steps, output };
}

export function pressCtrlC(command: Running): Promise<Recorded> {
  command.child.kill("SIGINT");
  return recordedBy(command);
}

/** Runs a command that has to succeed, and gives what it printed. */
export async function mustRun(relay: Relay, args: string[], input?: string): Promise<string> {
  const { exitCode, output } = await relay.cli(args, input);
  if (exitCode !== 0) throw new Error(`${args.join(" ")} failed:\n${output}`);
  return output;
}
