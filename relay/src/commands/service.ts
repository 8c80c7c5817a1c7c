import { spawnSync } from "node:child_process";
import { existsSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { Command } from "commander";
import { Failure } from "../failure.ts";
import { loadConfig } from "../home/config.ts";
import { writePrivateFile } from "../home/stored.ts";
import { CLI_PATH } from "../installation.ts";
import { say } from "../terminal.ts";
import { environmentFileFor, unitFor } from "./service/unit.ts";

const UNIT = "hermes-tabs-relay.service";
const ENVIRONMENT_FILE = "service.env";
const NO_SYSTEMD = /systemctl ENOENT|Failed to (connect to .*bus|get D-Bus)|not been booted with systemd/;
const RELAY_VARIABLES = /^(HERMES_TABS_(?!HOME$)|BROWSER(BASE|_USE|_INACTIVITY)_|FIRECRAWL_|CAMOFOX_|AGENT_BROWSER_)/;

function unitPath(): string {
  if (process.platform !== "linux") {
    throw new Failure(
      "The service needs systemd, which only Linux has. Add `hermes-tabs start` to your login items instead.",
    );
  }
  return join(process.env.XDG_CONFIG_HOME || join(homedir(), ".config"), "systemd", "user", UNIT);
}

/** Gives what went wrong, or undefined. */
function systemctl(...args: string[]): string | undefined {
  const { status, error, stderr } = spawnSync("systemctl", ["--user", ...args], { encoding: "utf8" });
  return status === 0 ? undefined : (error?.message ?? (stderr.trim() || `systemctl ${args[0]} failed`));
}

function install(): void {
  const path = unitPath();
  const { home, gifDir, outputDir } = loadConfig();
  const environmentFile = join(home, ENVIRONMENT_FILE);
  const unit = unitFor({
    command: [process.execPath, CLI_PATH, "start"],
    home,
    environmentFile,
    writable: [home, gifDir, outputDir],
  });
  const exported = Object.entries(process.env).filter(([name]) => RELAY_VARIABLES.test(name));
  writePrivateFile(environmentFile, environmentFileFor(Object.fromEntries(exported)));
  writePrivateFile(path, unit);
  console.log(`Wrote ${path}`);
  const problem = systemctl("daemon-reload") ?? systemctl("enable", UNIT) ?? systemctl("restart", UNIT);
  if (problem === undefined) {
    say(`The relay is started, and starts at each login. Its log: journalctl --user -u ${UNIT} -f -o cat`);
  } else if (NO_SYSTEMD.test(problem)) {
    say(
      `There is no systemd here to ask, so the unit is only written. Where one runs: systemctl --user enable --now ${UNIT}`,
    );
  } else {
    throw new Failure(`systemd refused to start it: ${problem}\nTo see more: systemctl --user status ${UNIT}`);
  }
}

function uninstall(): void {
  const path = unitPath();
  if (!existsSync(path)) {
    say(`There is no ${path}.`);
    return;
  }
  systemctl("disable", "--now", UNIT);
  rmSync(path);
  rmSync(join(loadConfig().home, ENVIRONMENT_FILE), { force: true });
  systemctl("daemon-reload");
  console.log(`Removed ${path}. The home folder stays as it is.`);
}

export const service = new Command("service").description("run the relay as a systemd user service");
service.command("install").description("write the unit and start it").action(install);
service.command("uninstall").description("stop it and remove the unit").action(uninstall);
