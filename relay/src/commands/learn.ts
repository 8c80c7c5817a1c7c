import { statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { Command } from "commander";
import { Failure } from "../failure.ts";
import { loadConfig } from "../home/config.ts";
import { readTextFile, writePrivateFile } from "../home/stored.ts";
import { commandLine } from "../installation.ts";
import { print } from "../terminal.ts";
import { findRecording, parseName, readRecording, slugOf, workflowPath } from "../workflows/files.ts";
import { learn as learnFrom } from "../workflows/learn.ts";
import { commandToSet, secretsNeededBy } from "../workflows/secrets.ts";
import { skillFor } from "../workflows/skill.ts";
import { describeInputs, numberedSteps } from "../workflows/wording.ts";

export const learn = new Command("learn")
  .description("turn a recording into a workflow and a skill, with no model")
  .argument("<file>", "the recording, or its slug for the newest")
  .option("--name <name>", "the workflow's name (default: the slug)")
  .option("--force", "replace a workflow of that name")
  .action((file: string, flags: { name?: string; force?: boolean }) => {
    const { home } = loadConfig();
    const isPath = file !== basename(file) || statSync(file, { throwIfNoEntry: false })?.isFile();
    const source = isPath ? file : findRecording(home, file);
    const name = parseName(flags.name ?? slugOf(source));
    const workflow = learnFrom(readRecording(source), name);
    const path = workflowPath(home, name);
    const skillPath = join(dirname(path), "SKILL.md");
    const files = new Map([
      [path, `${JSON.stringify(workflow, null, 2)}\n`],
      [skillPath, skillFor(name, workflow)],
    ]);
    for (const [target, text] of files) {
      if (!flags.force && (readTextFile(target) ?? text) !== text)
        throw new Failure(`${target} exists already. Choose another --name, or replace it with --force.`);
    }
    for (const [target, text] of files) writePrivateFile(target, text);
    const lines = [
      ...numberedSteps(workflow),
      `Inputs: ${describeInputs(workflow).join(", ") || "none"}`,
      "",
      `Wrote ${path}`,
      `Wrote ${skillPath}`,
      "To install the skill, copy that folder into ~/.hermes/skills/ or ~/.claude/skills/.",
      ...secretsNeededBy(workflow.steps).map((secret) => `Store its secret: ${commandToSet(secret)}`),
      `Run it: ${commandLine("replay", name)}`,
    ];
    print(lines.join("\n"));
  });
