#!/usr/bin/env node
import { Command } from "commander";
import { browser } from "./commands/browser.ts";
import { call } from "./commands/call.ts";
import { config } from "./commands/config.ts";
import { connect } from "./commands/connect.ts";
import { disconnect } from "./commands/disconnect.ts";
import { doctor } from "./commands/doctor.ts";
import { journal } from "./commands/journal.ts";
import { learn } from "./commands/learn.ts";
import { pair } from "./commands/pair.ts";
import { record } from "./commands/record.ts";
import { replay } from "./commands/replay.ts";
import { secret } from "./commands/secret.ts";
import { service } from "./commands/service.ts";
import { settings } from "./commands/settings.ts";
import { skill } from "./commands/skill.ts";
import { start } from "./commands/start.ts";
import { status } from "./commands/status.ts";
import { stdio } from "./commands/stdio.ts";
import { stop } from "./commands/stop.ts";
import { token } from "./commands/token.ts";
import { Failure } from "./failure.ts";
import { say } from "./terminal.ts";
import { VERSION } from "./version.ts";

const COMMANDS = [
  start,
  stop,
  config,
  skill,
  call,
  status,
  journal,
  settings,
  connect,
  disconnect,
  doctor,
  record,
  learn,
  replay,
  secret,
  stdio,
  service,
  pair,
  token,
  browser,
];

const EXAMPLES = `
Examples:
  hermes-tabs start --launch                        run the relay, with a browser to try it in
  hermes-tabs config claude-code --write            connect an agent
  hermes-tabs call navigate '{"url":"example.com"}' call a tool by hand
  hermes-tabs settings '{"allowAll":"1h"}'          let the agent act on every site for an hour
  hermes-tabs journal --since 2h --changes          see what agents have changed in your name
  hermes-tabs doctor                                find out why it does not work`;

const program = new Command("hermes-tabs")
  .description("Lets an AI agent work in single tabs of your own browser, in plain sight and with permission per site.")
  .version(VERSION)
  .addHelpText("after", EXAMPLES);
for (const command of COMMANDS) program.addCommand(command.showHelpAfterError("Add --help to see how it is used."));

program.parseAsync().catch((error: unknown) => {
  if (!(error instanceof Failure)) throw error;
  say(error.message);
  process.exitCode = 1;
});
