import { statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { Command, Option } from "commander";
import { Failure } from "../failure.ts";
import { loadConfig } from "../home/config.ts";
import { readTextFile, writePrivateFile, writeStored } from "../home/stored.ts";
import { commandLine } from "../installation.ts";
import { print } from "../terminal.ts";
import { findRecording, listRecordings, parseName, readRecording, slugOf, workflowPath } from "../workflows/files.ts";
import type { Step } from "../workflows/format.ts";
import { learn as learnFrom } from "../workflows/learn.ts";
import { describeGuesses, withDecisions } from "../workflows/secrecy.ts";
import { commandToSet, secretsNeededBy } from "../workflows/secrets.ts";
import { skillFor } from "../workflows/skill.ts";
import { describeInputs, numberedSteps } from "../workflows/wording.ts";

interface LearnFlags {
  name?: string;
  force?: boolean;
  secret: string[];
  input: string[];
  extract?: string;
  save?: "pdf" | "markdown" | "screenshot";
}

function endingsOf({ extract, save }: LearnFlags, tab: number | undefined): Step[] {
  if (extract !== undefined && !/\.(csv|json)$/i.test(extract.trim()))
    throw new Failure("--extract takes the name of a file that ends in .csv or .json.");
  return [
    ...(save ? [{ type: "save", what: save, tab } as const] : []),
    ...(extract ? [{ type: "extract", all: true, save_as: extract.trim(), tab } as const] : []),
  ];
}

function collect(name: string, earlier: string[]): string[] {
  return [...earlier, name];
}

export const learn = new Command("learn")
  .description("turn a recording into a workflow and a skill, with no model")
  .argument("<file>", "the recording, or its slug for the newest")
  .option("--name <name>", "the workflow's name (default: the slug)")
  .option("--force", "replace a workflow of that name")
  .option("--secret <field>", "make a secret of this field, and take its value out of the recording", collect, [])
  .option("--input <field>", "make an input of this field, which was taken for a secret", collect, [])
  .option("--extract <file>", "end by writing the page's table, over all its pages, to this .csv or .json file")
  .addOption(new Option("--save <what>", "end by saving the page").choices(["pdf", "markdown", "screenshot"]))
  .action((file: string, flags: LearnFlags) => {
    const { home } = loadConfig();
    const isPath = file !== basename(file) || statSync(file, { throwIfNoEntry: false })?.isFile();
    const source = isPath ? file : findRecording(home, file);
    const name = parseName(flags.name ?? slugOf(source));
    const decisions = { secrets: flags.secret, inputs: flags.input };
    const recording = withDecisions(readRecording(source), decisions);
    const workflow = learnFrom(recording, name);
    workflow.steps.push(...endingsOf(flags, workflow.steps.at(-1)?.tab));
    const path = workflowPath(home, name);
    const skillPath = join(dirname(path), "SKILL.md");
    const files = new Map([
      [path, `${JSON.stringify(workflow, null, 2)}\n`],
      [skillPath, skillFor(name, workflow)],
    ]);
    const refuseOther = (target: string, text: string): void => {
      if (!flags.force && (readTextFile(target) ?? text) !== text)
        throw new Failure(`${target} exists already. Choose another --name, or replace it with --force.`);
    };
    for (const [target, text] of files) refuseOther(target, text);
    for (const [target, text] of files) {
      // Another `learn` may have been quicker.
      if (!writePrivateFile(target, text, { keepExisting: !flags.force })) refuseOther(target, text);
    }
    const isOurs = listRecordings(home).includes(resolve(source));
    if (flags.secret.length > 0 && isOurs) writeStored(source, recording);
    const lines = [
      ...numberedSteps(workflow),
      `Inputs: ${describeInputs(workflow).join(", ") || "none"}`,
      ...describeGuesses(recording, decisions),
      "",
      `Wrote ${path}`,
      `Wrote ${skillPath}`,
      `To install the skill, copy SKILL.md into ~/.hermes/skills/${name}/ or ~/.claude/skills/${name}/.`,
      ...secretsNeededBy(workflow.steps).map((secret) => `Store its secret: ${commandToSet(secret)}`),
      `Run it: ${commandLine("replay", name)}`,
    ];
    print(lines.join("\n"));
  });
