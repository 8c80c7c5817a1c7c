import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { CLI, Running, removeFolder, runCli, scratchFolder } from "../harness/index.ts";

test("service install writes a unit that systemd accepts, and uninstall takes it away", async () => {
  const scratch = scratchFolder();
  onTestFinished(() => removeFolder(scratch));
  // A stand-in, so that the test never touches the services of whoever runs it.
  mkdirSync(join(scratch, "bin"));
  writeFileSync(join(scratch, "bin", "systemctl"), '#!/bin/sh\necho "$@" >> "$XDG_CONFIG_HOME/calls"\n', {
    mode: 0o755,
  });
  const home = join(scratch, "100% mine");
  const env = {
    XDG_CONFIG_HOME: scratch,
    XDG_RUNTIME_DIR: scratch,
    PATH: join(scratch, "bin") + delimiter + process.env.PATH,
    HERMES_TABS_HOME: home,
    HERMES_TABS_TOKEN: 'pa$$"word',
  };
  const path = join(scratch, "systemd", "user", "hermes-tabs-relay.service");

  expect((await runCli(["service", "install"], env)).exitCode).toBe(0);

  const unit = readFileSync(path, "utf8");
  expect(unit).toContain(`ExecStart="${process.execPath}" "${CLI}" "start"`);
  expect(unit).toContain(`EnvironmentFile=-${scratch}/100%% mine/service.env`);
  expect(unit).not.toContain("word");
  expect(readFileSync(join(home, "service.env"), "utf8")).toContain('HERMES_TABS_TOKEN="pa\\$\\$\\"word"');
  expect(statSync(join(home, "service.env")).mode & 0o777).toBe(0o600);
  const verified = await new Running("systemd-analyze", ["--user", "verify", path], { env }).finish();
  expect(verified).toMatchObject({ exitCode: 0, output: expect.not.stringContaining("hermes-tabs-relay") });

  expect((await runCli(["service", "uninstall"], env)).exitCode).toBe(0);

  expect([path, join(home, "service.env")].filter(existsSync)).toEqual([]);
  expect(readFileSync(join(scratch, "calls"), "utf8")).toMatch(
    /--user enable hermes[\s\S]*--user disable --now hermes/,
  );
});
