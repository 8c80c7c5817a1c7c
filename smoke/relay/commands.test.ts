import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Client as Client2026 } from "@modelcontextprotocol/client";
import { StdioClientTransport as Stdio2026 } from "@modelcontextprotocol/client/stdio";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { describe, expect, onTestFinished, test } from "vitest";
import {
  CLI,
  freePort,
  LAUNCH_FLAGS,
  processesNaming,
  Relay,
  Running,
  removeFolder,
  runCli,
  Site,
  scratchFolder,
  until,
  WirePeer,
} from "../harness/index.ts";

/** The variables of someone who has set nothing but a free port. */
async function newcomer() {
  const home = scratchFolder();
  onTestFinished(() => removeFolder(home));
  return { HERMES_TABS_HOME: home, HERMES_TABS_PORT: String(await freePort()) };
}

async function startRelay(options) {
  const relay = await Relay.start(options);
  onTestFinished(() => relay.close());
  return relay;
}

describe("a first run", () => {
  test("makes three private tokens, the same for commands that race", async () => {
    const env = await newcomer();
    const [agent, again, admin, pair] = await Promise.all(
      [["token", "agent"], ["token", "agent"], ["token", "admin"], ["pair"]].map((args) => runCli(args, env)),
    );
    const secret = /Secret: +(\S+)/.exec(pair.stdout)[1];

    expect(again.stdout).toBe(agent.stdout);
    expect(new Set([agent.stdout.trim(), admin.stdout.trim(), secret]).size).toBe(3);
    expect(pair.stdout).toContain(`ws://127.0.0.1:${env.HERMES_TABS_PORT}/ext`);
    if (process.platform !== "win32")
      expect(statSync(join(env.HERMES_TABS_HOME, "tokens.json")).mode & 0o777).toBe(0o600);
  });

  test("takes a flag before a variable, and that before .env as Notepad saves it", async () => {
    const { HERMES_TABS_HOME } = await newcomer();
    writeFileSync(
      join(HERMES_TABS_HOME, ".env"),
      '\ufeffHERMES_TABS_PORT = "1001" # mine\r\nexport HERMES_TABS_HOST=localhost\r\n',
    );
    const address = async (flags, env) => (await runCli(["pair", ...flags], { HERMES_TABS_HOME, ...env })).stdout;

    expect(await address([])).toContain("ws://localhost:1001/ext");
    expect(await address([], { HERMES_TABS_PORT: "1002" })).toContain(":1002/");
    expect(await address(["--port", "1003"], { HERMES_TABS_PORT: "1002" })).toContain(":1003/");

    writeFileSync(join(HERMES_TABS_HOME, ".env"), "HERMES_TABS_TOKEN=long#secret\n");
    expect((await runCli(["token", "agent"], { HERMES_TABS_HOME })).stderr).toMatch(
      /HERMES_TABS_TOKEN has a #.*quotes/,
    );
  });

  test.for([
    [["strat"], {}, /Did you mean start/],
    [["config", "emacs"], {}, /claude-code, claude-desktop/],
    [["start", "--port", "http"], {}, /"http" is not a port/],
    [["start", "--host", "http://localhost"], {}, /is not a host/],
    [["start", "--backend", "netscape"], {}, /netscape.*extension/s],
    [["start", "--launch", "--browser-path", "/no/such/browser"], {}, /no browser program at/],
    [["start", "--launch", "--browser-path", process.execPath], {}, /did not start/],
    [["start"], { HERMES_TABS_TOKEN: "same", HERMES_TABS_ADMIN_TOKEN: "same" }, /must differ/],
    [["call", "navigate", "{url:example.com}"], {}, /not valid JSON/],
    [["status"], {}, /No relay is running.*start/],
    [["doctor"], {}, /ok +tokens.*\nFAIL +port: No relay is running/],
    [["doctor"], { HERMES_TABS_BACKEND: "browserbase" }, /FAIL +backend: BROWSERBASE_API_KEY is not set/],
  ])("%j fails with its cause", async ([args, env, words]) => {
    const { exitCode, output } = await runCli(args, { ...(await newcomer()), ...env });
    expect([exitCode, output]).toEqual([1, expect.stringMatching(words)]);
    expect(output).not.toMatch(/\n\s+at /);
  });

  test.runIf(process.platform === "linux")("says what to install when there is no browser", async () => {
    const env = await newcomer();
    const bare = { PATH: env.HERMES_TABS_HOME, XDG_CACHE_HOME: env.HERMES_TABS_HOME, HERMES_TABS_BROWSER_PATH: "" };
    expect(await runCli(["start", "--launch"], { ...env, ...bare })).toMatchObject({
      exitCode: 1,
      output: expect.stringMatching(/^No browser is installed.*apt install chromium.*\n$/),
    });
  });
});

describe("start", () => {
  test("on a port in use fails, and leaves the running relay alone", async () => {
    const relay = await startRelay();
    expect(await relay.cli(["start"])).toMatchObject({
      exitCode: 1,
      stderr: expect.stringMatching(/already in use by your own relay/),
    });
    expect((await relay.cli(["doctor"])).stdout).toMatch(
      /ok +relay.*\nFAIL +browser.*\n.*load unpacked[\s\S]*--launch/,
    );
    expect((await runCli(["start"], { ...(await newcomer()), HERMES_TABS_PORT: String(relay.port) })).stderr).toMatch(
      /already in use by another program.*--port/,
    );
    const stranger = await runCli(["doctor"], { ...relay.env, HERMES_TABS_TOKEN: "another" });
    expect(stranger.stdout).toMatch(/FAIL +relay: .*refused the token/);
  });

  test("ends on stop, which frees the port and is not for the agent", async () => {
    const relay = await startRelay();
    const asAgent = { method: "POST", headers: { authorization: `Bearer ${relay.token}` } };
    expect((await fetch(`${relay.url}/admin/stop`, asAgent)).status).toBe(401);
    expect((await relay.cli(["stop"])).exitCode).toBe(0);

    const next = relay.spawnCli(["start"]);
    onTestFinished(() => next.stop());
    await next.waitForOutput(new RegExp(`${relay.url}/mcp`));
    await relay.process.waitForOutput(/The relay has stopped/);
  });

  test("on another port leaves the extension and the commands with the first relay", async () => {
    const relay = await startRelay();
    const files = () =>
      ["relay.json", "extension/pairing.json"].map((name) => readFileSync(join(relay.home, name), "utf8"));
    const before = files();
    const second = relay.spawnCli(["start", "--port", "0"]);
    onTestFinished(() => second.stop());
    await second.waitForOutput(new RegExp(`another relay already runs.*${relay.url}`));
    await second.stop();
    expect(files()).toEqual(before);

    relay.pairCopyWith("ws://127.0.0.1:1/ext");
    expect((await relay.cli(["doctor"])).stdout).toMatch(
      /FAIL +browser: .*pairing.json points at "ws:..127.0.0.1:1.ext"/,
    );
  });

  test("names a mistyped variable, and so does doctor", async () => {
    const relay = await startRelay({ env: { HERMES_TABS_PROT: "1", HERMES_TABS_RELAY: "for the plugin" } });
    for (const output of [relay.process.stderr, (await relay.cli(["doctor"])).stdout]) {
      expect(output.match(/The variable .*/g)).toEqual([expect.stringMatching(/_PROT.*mean HERMES_TABS_PORT/)]);
    }
  });

  test("with a port flag is found by the other commands", async () => {
    const { HERMES_TABS_HOME } = await newcomer();
    const relay = new Running(process.execPath, [CLI, "start", "--port", "0"], { env: { HERMES_TABS_HOME } });
    const [origin] = await relay.waitForOutput(/http:[^\s]+(?=\/mcp)/);
    expect((await runCli(["status"], { HERMES_TABS_HOME })).stdout).toContain(`at ${origin}\n  no browser connected`);
    expect((await relay.stop()).exitCode).toBe(0);
  });

  test("--launch gives a browser that works, keeps its settings, and never outlives the relay", async () => {
    const site = await Site.start();
    onTestFinished(() => site.close());
    const relay = await startRelay({ args: ["--launch", ...LAUNCH_FLAGS] });
    await relay.process.waitForOutput(/trial profile[\s\S]*Browser connected/);

    expect(JSON.parse((await relay.cli(["settings", '{"tier":"full"}'])).stdout).tier).toBe("full");
    const opened = await relay.cli([
      "call",
      "navigate",
      JSON.stringify({ url: site.page("<title>a&#x202e;b</title><h1>Hello</h1>") }),
    ]);
    expect(opened.stdout).toContain('"a\\u202eb"');
    expect(opened).toMatchObject({ exitCode: 0, stdout: expect.stringContaining('h1 "Hello"') });
    const shot = await relay.cli(["call", "computer", '{"action":"screenshot"}']);
    expect(statSync(shot.stdout.trim().split("\n").at(-1)).size).toBeGreaterThan(1_000);
    expect(await relay.cli(["call", "read_page", '{"tabId":1}'])).toMatchObject({ exitCode: 1 });
    const hermes = await relay.cli(["call", "--tools", "hermes", "browser_click", '{"ref":"@e999"}']);
    expect([hermes.exitCode, JSON.parse(hermes.stdout).success]).toEqual([1, false]);
    expect(await relay.cli(["doctor"])).toMatchObject({ exitCode: 0, stdout: expect.stringContaining("All is well") });

    const pairing = () => readFileSync(join(relay.home, "launched", "extension", "pairing.json"), "utf8");
    const paired = pairing();
    expect((await relay.cli(["start", "--port", "0", "--launch", ...LAUNCH_FLAGS])).exitCode).toBe(1);
    expect(pairing()).toBe(paired);

    const click = relay.cli(["call", "computer", '{"action":"left_click","selector":"h1"}']);
    await relay.process.waitForOutput(/has no window, so allow it with/);
    await relay.settings({ allowAll: "1h" });
    expect((await click).exitCode).toBe(0);

    expect((await relay.admin("/admin/reload", {})).status).toBe(200);
    await relay.process.waitForOutput(/Browser disconnected.*--launch[\s\S]*Browser connected/);
    await relay.settings({ enabled: false });
    expect(await relay.cli(["doctor"])).toMatchObject({
      exitCode: 1,
      stdout: expect.stringMatching(/FAIL +master switch/),
    });

    await relay.stop("SIGKILL");
    await until("the browser to end", () => processesNaming(relay.home).length === 0);
    await relay.run();
    expect(await relay.settings()).toMatchObject({ tier: "full", enabled: false });
    expect((await relay.stop("SIGTERM")).exitCode).toBe(0);
    await until("the browser to end", () => processesNaming(relay.home).length === 0);
  });

  test("--trial launches only until a browser of the person's own has connected", async () => {
    // Node stands in for a browser that does not start, which must not stop a trial.
    const relay = await startRelay({ args: ["--trial", "--browser-path", process.execPath] });
    await relay.process.waitForOutput(/trial profile[\s\S]*did not start/);
    await WirePeer.connect(relay);
    expect((await relay.cli(["doctor"])).stdout).toMatch(/FAIL +extension: It is version 0.0.1/);
    expect((await relay.cli(["doctor", "--browser", "nope"])).stdout).toMatch(/"nope".*one of: "peer"\.\n$/);
    await relay.stop();
    await relay.run();
    expect((await relay.stop()).output).not.toContain("trial profile");
  });
});

test.runIf(process.platform === "linux").for([
  ["is not installed", undefined, 0, /no systemd here/],
  ["does not run", "Failed to connect to bus: No medium found", 0, /no systemd here/],
  ["refuses", "Unit is masked.", 1, /refused.*Unit is masked/],
])("service install where systemd %s", async ([, complaint, exitCode, words]) => {
  const env = await newcomer();
  const folder = env.HERMES_TABS_HOME;
  // A stand-in, so that the test never touches the services of whoever runs it.
  if (complaint)
    writeFileSync(join(folder, "systemctl"), `#!/bin/sh\necho "${complaint}" >&2\nexit 1\n`, { mode: 0o755 });
  expect(await runCli(["service", "install"], { ...env, PATH: folder, XDG_CONFIG_HOME: folder })).toMatchObject({
    exitCode,
    stderr: expect.stringMatching(words),
  });
});

describe("config", () => {
  const URL_OF = (client) => `http://127.0.0.1:8766/mcp?session=${client}`;
  const headers = { Authorization: "Bearer t0ken" };
  const setUp = async (client) =>
    (await runCli(["config", client], { ...(await newcomer()), HERMES_TABS_PORT: "", HERMES_TABS_TOKEN: "t0ken" }))
      .stdout;

  test.for([
    ["cursor", { mcpServers: { tabs: { url: URL_OF("cursor"), headers } } }],
    ["vscode", { servers: { tabs: { type: "http", url: URL_OF("vscode"), headers } } }],
    ["gemini", { mcpServers: { tabs: { type: "http", url: URL_OF("gemini"), headers } } }],
  ])("%s prints its JSON file", async ([client, expected]) => {
    expect(JSON.parse(await setUp(client))).toEqual(expected);
  });

  test.for([
    [
      "claude-code",
      `claude mcp add --transport http --scope user tabs '${URL_OF("claude-code")}' --header 'Authorization: Bearer t0ken'`,
    ],
    ["codex", `[mcp_servers.tabs]\nurl = "${URL_OF("codex")}"\nhttp_headers = { Authorization = "Bearer t0ken" }\n`],
    [
      "hermes",
      `mcp_servers:\n  tabs:\n    url: "${URL_OF("hermes")}"\n    headers:\n      Authorization: "Bearer \${HERMES_TABS_TOKEN}"\n`,
    ],
  ])("%s prints its text", async ([client, expected]) => {
    expect(await setUp(client)).toContain(expected);
  });

  test("claude-desktop runs stdio, whose clients of both eras start one relay and share it", async () => {
    const env = await newcomer();
    const server = JSON.parse((await runCli(["config", "claude-desktop"], env)).stdout).mcpServers.tabs;
    const older = new Client({ name: "older", version: "1" });
    const newer = new Client2026(
      { name: "newer", version: "1" },
      { versionNegotiation: { mode: { pin: "2026-07-28" } } },
    );
    const strayOutput = [];
    older.onerror = (error) => strayOutput.push(error);
    const note = join(env.HERMES_TABS_HOME, "relay.json");
    const stopRelay = async () => {
      process.kill(JSON.parse(readFileSync(note, "utf8")).pid);
      await until("the relay to stop", async () => !existsSync(note) && (await runCli(["status"], env)).exitCode === 1);
    };
    onTestFinished(async () => {
      await Promise.all([older.close(), newer.close()]);
      if (existsSync(note)) await stopRelay();
    });
    await Promise.all([older.connect(new StdioClientTransport(server)), newer.connect(new Stdio2026(server))]);

    expect((await newer.listTools()).tools).toEqual((await older.listTools()).tools);
    for (const client of [older, newer]) {
      await expect(client.callTool({ name: "click" })).rejects.toMatchObject({ code: -32_602 });
    }
    await newer.close();
    await stopRelay();
    const { content } = await older.callTool({ name: "tabs_context" });

    expect(content[0].text).toMatch(/^no_browser/);
    const log = readFileSync(join(env.HERMES_TABS_HOME, "relay.log"), "utf8");
    expect(log).toContain('"session":"claude-desktop"');
    expect(log.match(/is listening on/g)).toHaveLength(1);
    expect(strayOutput).toEqual([]);
  });
});
