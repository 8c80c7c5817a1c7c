import { createInterface } from "node:readline";
import { stripVTControlCharacters } from "node:util";
import { Failure } from "../failure.ts";
import { loadConfig } from "../home/config.ts";
import { commandLine } from "../installation.ts";
import { say } from "../terminal.ts";
import { listRecordings, parseName, readRecording } from "../workflows/files.ts";
import type { Progress } from "../workflows/live-recording.ts";
import { maskedIn, RecordingFile } from "../workflows/recording-file.ts";
import { type ClientFlags, clientCommand, RelayClient } from "./relay-client.ts";

interface RecordFlags extends ClientFlags {
  slug?: string;
  agent?: boolean;
  list?: boolean;
  manual?: boolean;
}

function summarise(path: string): void {
  const { steps } = readRecording(path);
  const masked = maskedIn(steps);
  say(`Recorded ${steps.length} steps. ${masked.length > 0 ? `Masked: ${masked.join(", ")}.` : "Nothing was masked."}`);
  say(`Next: ${commandLine("learn", path)}`);
  console.log(path);
}

async function recordWords(slug: string): Promise<void> {
  const file = new RecordingFile(loadConfig().home, slug);
  if (process.stdin.isTTY) say("Type one step a line, and end with Ctrl-D.");
  const lines = createInterface({ input: process.stdin });
  process.once("SIGINT", () => lines.close());
  for await (const line of lines) {
    const text = stripVTControlCharacters(line)
      .replace(/\p{Cc}/gu, " ")
      .trim();
    if (text) file.add({ type: "manual", text });
  }
  if (file.steps.length === 0) throw new Failure("No step was given, so nothing was saved. Give one step a line.");
  summarise(file.path);
}

async function follow(relay: RelayClient): Promise<void> {
  for (let known = 0; ; ) {
    const { steps, ended, failure } = await relay.admin<Progress>("/admin/record/progress", { known });
    for (const step of steps) say(`${++known}. ${step}`);
    if (failure) throw new Failure(failure);
    if (ended) return;
  }
}

async function recordBrowser(slug: string, flags: RecordFlags): Promise<void> {
  const relay = new RelayClient(flags);
  say("If the browser asks, allow it there.");
  const { path } = await relay.admin<{ path: string }>("/admin/record", { slug, agent: flags.agent });
  // This fails only if the relay has gone, and `follow` reports that.
  const stop = (): void => void relay.admin("/admin/record/stop", {}).catch(() => {});
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, stop);
  say("Recording. Do the task in the browser, then press Ctrl-C here or Stop in the page.");
  await follow(relay).catch((error: unknown) => {
    if (!(error instanceof Failure)) throw error;
    say(`The recording ended early, and the steps so far are saved. ${error.message}`);
    process.exitCode = 1;
  });
  summarise(path);
}

export const record = clientCommand("record")
  .description("record a task as you do it in the browser")
  .option("--slug <slug>", "a short name for it")
  .option("--agent", "record what agents do too")
  .option("--manual", "read the steps from stdin instead, in words, one a line")
  .option("--list", "list the recordings")
  .option("--browser <name>", "which browser, if several are connected")
  .action(async (flags: RecordFlags) => {
    if (flags.list) {
      const paths = listRecordings(loadConfig().home);
      return paths.length > 0 ? console.log(paths.join("\n")) : say("There are no recordings yet.");
    }
    if (flags.slug === undefined) throw new Failure("Name the recording, as in --slug report-hours.");
    const slug = parseName(flags.slug);
    await (flags.manual ? recordWords(slug) : recordBrowser(slug, flags));
  });
