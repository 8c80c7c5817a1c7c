import { mkdirSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { Agent, Relay, Running, removeFolder, Site, scratchFolder } from "../harness/index.ts";
import { startTap } from "./tap.ts";

const PACKAGES = ["@anthropic-ai/claude-code", "@openai/codex", "@google/gemini-cli"];
const INSTALLED = join(tmpdir(), "hermes-tabs-clients");

beforeAll(async () => {
  const { exitCode, output } = await new Running("npm", ["install", "--prefix", INSTALLED, ...PACKAGES]).finish();
  expect(exitCode, output).toBe(0);
});

/** An empty home, and a relay behind a tap that shows what the client asked for. No client gets a login or a model. */
async function setUp(client) {
  const home = scratchFolder();
  const relay = await Relay.start();
  const tap = await startTap(relay);
  onTestFinished(async () => {
    tap.close();
    await relay.close();
    removeFolder(home);
  });
  const env = {
    ...Object.fromEntries(Object.keys(process.env).map((name) => [name, undefined])),
    HOME: home,
    PATH: [join(INSTALLED, "node_modules", ".bin"), dirname(process.execPath), "/usr/bin", "/bin"].join(delimiter),
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
  };
  const setup = (await relay.cli(["config", client, "--port", String(tap.port)])).stdout;
  return {
    setup,
    relay,
    tap,
    tools: (await (await Agent.connect(relay)).listTools()).map(({ name }) => name),
    shell: (line, more) => new Running("sh", ["-c", line], { env: { ...env, ...more }, cwd: home }),
    save(path, text) {
      mkdirSync(dirname(join(home, path)), { recursive: true });
      writeFileSync(join(home, path), text);
    },
    home,
  };
}

test("Claude Code connects and lists the tools", async () => {
  const { setup, shell, tap } = await setUp("claude-code");
  expect((await shell(setup).finish()).exitCode).toBe(0);
  expect((await shell("claude mcp list").finish()).output).toMatch(/tabs: .*Connected/);
  expect(tap.answered).toContain("tools/list");
});

test("Codex connects and lists the tools", async () => {
  const { setup, shell, save, tools } = await setUp("codex");
  save(".codex/config.toml", `${setup}\n[analytics]\nenabled = false\n[features]\nplugins = false\napps = false\n`);
  // `codex mcp list` only reads the file. Its app server connects, and needs no model to do so.
  const codex = shell("exec codex app-server");
  const send = (message) => codex.child.stdin.write(`${JSON.stringify(message)}\n`);
  send({ id: 1, method: "initialize", params: { clientInfo: { name: "check", version: "1" } } });
  await codex.waitForOutput(/"id":1/);
  send({ method: "initialized" });
  send({ id: 2, method: "mcpServerStatus/list", params: {} });
  const [line] = await codex.waitForOutput(/^\{"id":2,.*\n/m);
  await codex.finish();
  const server = JSON.parse(line).result.data.find(({ name }) => name === "tabs");
  expect(Object.keys(server.tools).sort()).toEqual(tools.sort());
});

test("Gemini CLI connects and offers the tools to its model", async () => {
  const { setup, shell, save, home, tools } = await setUp("gemini");
  save(
    ".gemini/settings.json",
    JSON.stringify({
      ...JSON.parse(setup),
      privacy: { usageStatisticsEnabled: false },
      security: { auth: { selectedType: "gemini-api-key" } },
    }),
  );
  save(".gemini/trustedFolders.json", JSON.stringify({ [home]: "TRUST_FOLDER" }));
  expect((await shell("gemini mcp list").finish()).output).toMatch(/tabs: .*Connected/);

  // `gemini mcp list` only pings. A stand-in for the model's API shows what a real turn would be offered.
  const model = await Site.start();
  onTestFinished(() => model.close());
  const env = { GEMINI_API_KEY: "stand-in", GOOGLE_GEMINI_BASE_URL: `http://127.0.0.1:${model.port}` };
  const gemini = shell("gemini --model gemini-2.5-flash --approval-mode yolo --prompt hello", env);
  const turn = model.waitForRequest(({ body }) => body.includes("functionDeclarations"));
  await gemini.finish();
  const offered = JSON.parse(String((await turn).body)).tools[0].functionDeclarations.map(({ name }) => name);
  // With --prompt, Gemini holds back any tool of this name, as nobody is there to ask.
  const expected = tools.filter((name) => name !== "ask_user");
  expect(offered).toEqual(expect.arrayContaining(expected.map((name) => `mcp_tabs_${name}`)));
});
