import { execFileSync } from "node:child_process";
import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { onTestFinished, test as plainTest } from "vitest";
import {
  CLI,
  chromiumPath,
  expect,
  LAUNCH_FLAGS,
  Person,
  Relay,
  ROOT,
  Running,
  removeFolder,
  saveShot,
  scratchFolder,
  test,
} from "../harness/index.ts";

/** Someone's home folder, in which commands also run. */
function household(env = {}) {
  const home = scratchFolder();
  onTestFinished(() => removeFolder(home));
  const unset = { XDG_CONFIG_HOME: "", CODEX_HOME: "", HERMES_HOME: "", CLAUDE_CONFIG_DIR: "" };
  const all = { ...unset, HOME: home, HERMES_TABS_HOME: join(home, "relay"), HERMES_TABS_TOKEN: "t0ken", ...env };
  return {
    home,
    run: (...args) => new Running(process.execPath, [CLI, ...args], { env: all, cwd: home }).finish(),
    shell: (line) => new Running("sh", ["-c", line], { env: all }).finish(),
    read: (path) => readFileSync(join(home, path), "utf8"),
    save(path, text) {
      mkdirSync(dirname(join(home, path)), { recursive: true });
      writeFileSync(join(home, path), text);
    },
  };
}

plainTest("config --write adds to each client's own file, and keeps the token out of a project's", async () => {
  const { home, run, read, save } = household();
  save("dotfiles/cursor.json", '\ufeff{\r\n  // mine\r\n  "mcpServers": { "other": { "url": "u" } }\r\n}');
  mkdirSync(join(home, ".cursor"));
  symlinkSync(join(home, "dotfiles/cursor.json"), join(home, ".cursor/mcp.json"));
  save(".hermes/config.yaml", "agent:\n  disabled_toolsets:\n    - memory\ntools:\n  tool_search: true\n");
  save(".hermes/.env", "export HERMES_TABS_TOKEN=old\nKEY=1");
  const clients = ["claude-code", "claude-desktop", "cursor", "vscode", "codex", "gemini", "hermes"];
  for (const { exitCode, output } of await Promise.all(clients.map((client) => run("config", client, "--write")))) {
    expect([exitCode, output]).toEqual([0, expect.stringMatching(/^Wrote/)]);
  }

  for (const path of [".claude.json", ".cursor/mcp.json", ".codex/config.toml", ".gemini/settings.json"]) {
    expect(read(path)).toMatch(/tabs.*\/mcp\?session=.*Bearer t0ken/s);
    expect(statSync(join(home, path)).mode & 0o777).toBe(0o600);
  }
  expect(read("dotfiles/cursor.json")).toMatch(/mine.*other.*tabs/s);
  expect(lstatSync(join(home, ".cursor/mcp.json")).isSymbolicLink()).toBe(true);
  expect(JSON.parse(read(".vscode/mcp.json")).servers.tabs.args).toContain("stdio");
  expect(read(".vscode/mcp.json")).not.toContain("t0ken");
  expect(read(".hermes/config.yaml")).toMatch(/- memory\n +- browser\ntools:\n {2}tool_search: true\nmcp_servers:/);
  expect(read(".hermes/.env")).toBe("KEY=1\nHERMES_TABS_TOKEN=t0ken\n");
});

plainTest("config --write renews an entry of ours, and leaves another server of that name alone", async () => {
  const { run, read, save } = household();
  for (const _ of ["first", "again"]) expect((await run("config", "claude-desktop", "--write")).exitCode).toBe(0);
  save(".cursor/mcp.json", '{"mcpServers": {"tabs": {"url": "http://127.0.0.1:1/mcp"}}}');
  expect((await run("config", "cursor", "--write")).exitCode).toBe(0);
  const foreign = '{"mcpServers": {"tabs": {"command": "guitar-tabs"}}}';
  save(".cursor/mcp.json", foreign);
  expect((await run("config", "cursor", "--write")).stderr).toContain('another server named "tabs"');
  expect(read(".cursor/mcp.json")).toBe(foreign);
});

plainTest("config --write changes no file if one is malformed", async () => {
  const { home, run, read, save } = household();
  save(".hermes/config.yaml", "model: [");
  expect(await run("config", "hermes", "--write")).toMatchObject({ exitCode: 1, stderr: /config.yaml is not valid/ });
  expect([read(".hermes/config.yaml"), existsSync(join(home, ".hermes/.env"))]).toEqual(["model: [", false]);
});

test("the skill's command works as it is written, and a skill of the person's is kept", async ({ relay, site }) => {
  const { run, read, save, shell } = household(relay.env);
  save(".claude/settings.json", "{}");
  for (const _ of ["first", "again"]) expect((await run("skill", "install")).exitCode).toBe(0);
  const text = read(".claude/skills/hermes-tabs/SKILL.md");
  expect(read(".agents/skills/hermes-tabs/SKILL.md")).toBe(text);
  expect(text).toContain(`HERMES_TABS_HOME set to "${relay.home}"`);
  const url = site.page("<h1>From a shell</h1>");
  expect((await shell(/^node .* navigate .*/m.exec(text)[0].replace("example.com", url))).stdout).toContain(
    "From a shell",
  );

  save("skills/hermes-tabs/SKILL.md", "my own");
  expect((await run("skill", "install", "--to", "~/skills")).stderr).toMatch(/not written by this command/);
  expect(read("skills/hermes-tabs/SKILL.md")).toBe("my own");
});

plainTest("a browser that may not use its sandbox is named as the cause", async () => {
  const { home, run, save } = household({ HERMES_TABS_PORT: "0" });
  save("chrome", "#!/bin/sh\necho 'FATAL No usable sandbox!' >&2\n");
  chmodSync(join(home, "chrome"), 0o755);
  expect((await run("start", "--launch", "--browser-path", join(home, "chrome"))).stderr).toMatch(
    /its sandbox.*package/,
  );
});

plainTest("a snap gets a profile outside hidden folders, in which the extension outlives its own reload", async () => {
  const { home, save, read } = household();
  save("chromium", `#!/bin/sh\n# exec /snap/bin/chromium\nexec ${chromiumPath()} "$@"\n`);
  chmodSync(join(home, "chromium"), 0o755);
  const relay = await Relay.start({
    env: { HOME: home },
    args: ["--launch", ...LAUNCH_FLAGS, "--browser-path", join(home, "chromium")],
  });
  onTestFinished(() => relay.close());
  await relay.waitForBrowsers(1);
  await relay.loseBrowserTo(() => relay.admin("/admin/reload", {}));
  await relay.waitForBrowsers(1);
  await relay.stop();
  const folder = join("snap/chromium/common", readdirSync(join(home, "snap/chromium/common"))[0]);
  expect(JSON.parse(read(`${folder}/profile/Default/Preferences`)).extensions.ui.developer_mode).toBe(true);
});

test("each task that a client names has tabs of its own", async ({ agent, site }) => {
  await agent.must("navigate", { url: site.page("<h1>First</h1>"), _task: "one" });
  await agent.must("navigate", { url: site.page("<h1>Second</h1>"), _task: "two" });
  expect((await agent.must("read_page", { _task: "one" })).text).toContain("First");
  expect(await agent.tabs()).toEqual([]);
});

plainTest("the store's zip holds no key or pairing, and pairs by a code that works once", async () => {
  const { home, save, read } = household();
  execFileSync(process.execPath, [join(ROOT, "extension/store-zip.mjs"), join(home, "store.zip")]);
  const files = unzipSync(readFileSync(join(home, "store.zip")));
  for (const [path, bytes] of Object.entries(files)) save(`unpacked/${path}`, bytes);
  expect(JSON.parse(read("unpacked/manifest.json"))).not.toHaveProperty("key");
  expect(Object.keys(files).filter((path) => /pairing|\.map$/.test(path))).toEqual([]);

  const [relay, person] = await Promise.all([Relay.start(), Person.start(join(home, "unpacked"))]);
  onTestFinished(() => Promise.all([relay.close(), person.close()]));
  const options = await person.openOptions();
  async function enter(code) {
    await options.locator("[name=address]").fill(relay.url);
    await options.locator("[name=code]").fill(code);
    await options.keyboard.press("Enter");
  }
  const [, code] = /Code: +(\S+)/.exec((await relay.cli(["pair", "--code"])).stdout);
  await enter("AAAAA-AAAAA");
  await relay.process.waitForOutput(/turned away/);
  await saveShot(options, "pairing-by-code");
  await enter(code.toLowerCase());
  await relay.waitForBrowsers(1);

  await relay.stop();
  await relay.run();
  await relay.waitForBrowsers(1);
  const [, next] = /Code: +(\S+)/.exec((await relay.cli(["pair", "--code"])).stdout);
  await relay.loseBrowserTo(() => enter(next));
  await relay.waitForBrowsers(1);
  await enter(next);
  await relay.process.waitForOutput(/turned away/);
});
