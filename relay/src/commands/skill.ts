import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { Command } from "commander";
import { Failure } from "../failure.ts";
import { loadConfig } from "../home/config.ts";
import { readTextFile, writePrivateFile } from "../home/stored.ts";
import { commandLine } from "../installation.ts";
import { print } from "../terminal.ts";
import { clientFolder } from "./config/client-setups.ts";
import { SKILL_MARK, skillText } from "./skill/text.ts";

/** Codex, Gemini CLI and Cursor share one folder. Claude Code and Hermes read only their own. */
function usualFolders(): string[] {
  const own = [clientFolder("CLAUDE_CONFIG_DIR", ".claude"), clientFolder("HERMES_HOME", ".hermes")];
  return [join(homedir(), ".agents"), ...own.filter((folder) => existsSync(folder))].map((folder) =>
    join(folder, "skills"),
  );
}

const install = new Command("install")
  .description("write hermes-tabs/SKILL.md, which teaches an agent with a shell the call command")
  .option("--to <folder>", "the agent's folder of skills (default: those of the agents that are installed)")
  .action(({ to }: { to?: string }) => {
    const folders = to ? [resolve(to.trim().replace(/^~(?=$|[/\\])/, homedir()))] : usualFolders();
    const paths = folders.map((folder) => join(folder, "hermes-tabs", "SKILL.md"));
    const foreign = paths.find((path) => readTextFile(path)?.includes(SKILL_MARK) === false);
    if (foreign) throw new Failure(`${foreign} was not written by this command. Move it away, or give another --to.`);
    for (const path of paths) {
      writePrivateFile(path, skillText(commandLine, process.env.HERMES_TABS_HOME && loadConfig({}).home), {
        advice: "Name another folder with --to.",
      });
      print(path);
    }
  });

export const skill = new Command("skill").description("teach an agent that works through a shell").addCommand(install);
