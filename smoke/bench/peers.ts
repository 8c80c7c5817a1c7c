// The tools that we compare with. They are installed on first use, into the user's cache folder.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { getDefaultEnvironment, StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import { Reply } from "../harness/agent.ts";
import { writeBrowserWrapper } from "../harness/chromium.ts";
import { removeFolder, scratchFolder } from "../harness/folders.ts";
import type { Json } from "../harness/relay.ts";

export const PEER_NAMES = ["Playwright MCP", "Chrome DevTools MCP", "agent-browser"] as const;
export type PeerName = (typeof PEER_NAMES)[number];

export interface Peer {
  name: PeerName;
  client: Client;
  /** Rejects on a tool error. */
  must(tool: string, input?: Json): Promise<Reply>;
  close(): Promise<void>;
}

export const PEER_PACKAGES = ["@playwright/mcp@0.0.86", "chrome-devtools-mcp@1.13.0", "agent-browser@0.41.2"];
const FOLDER = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "hermes-tabs", "peers");
const CALL_LIMIT_MS = 120_000;

function commandOf(name: string): string {
  const command = join(FOLDER, "node_modules", ".bin", name);
  if (!existsSync(command)) {
    mkdirSync(FOLDER, { recursive: true });
    const install = ["install", "--prefix", FOLDER, "--ignore-scripts", "--no-save", ...PEER_PACKAGES];
    execFileSync("npm", install, { stdio: ["ignore", "ignore", "inherit"] });
  }
  return command;
}

/** `fastest` has Playwright skip its waits and its snapshot after each action; without it, all run as they ship. */
export async function startPeer(name: PeerName, { fastest = false } = {}): Promise<Peer> {
  const folder = scratchFolder();
  const browser = writeBrowserWrapper(folder);
  const alone = ["--headless", "--isolated"];
  const [command = "", ...args] = {
    "Playwright MCP": [
      "playwright-mcp",
      ...alone,
      "--executable-path",
      browser,
      ...(fastest ? ["--timeout-settle", "0", "--snapshot-mode", "none"] : []),
    ],
    "Chrome DevTools MCP": [
      "chrome-devtools-mcp",
      ...alone,
      "-e",
      browser,
      "--no-usage-statistics",
      "--no-performance-crux",
    ],
    "agent-browser": ["agent-browser", "mcp", "--tools", "all"],
  }[name];
  const env = {
    ...getDefaultEnvironment(),
    AGENT_BROWSER_EXECUTABLE_PATH: browser,
    AGENT_BROWSER_SESSION: `bench-${process.pid}`,
    CHROME_DEVTOOLS_MCP_NO_UPDATE_CHECKS: "1",
  };
  const client = new Client({ name: "bench", version: "1" });
  await client.connect(
    new StdioClientTransport({
      command: commandOf(command),
      args,
      env,
      cwd: folder,
      stderr: "ignore",
      maxBufferSize: 100e6,
    }),
  );

  async function must(tool: string, input: Json = {}): Promise<Reply> {
    const result = await client.callTool({ name: tool, arguments: input }, undefined, { timeout: CALL_LIMIT_MS });
    const reply = new Reply(result as CallToolResult);
    if (reply.isError) throw new Error(`${name}: ${tool} failed: ${reply.text.slice(0, 600)}`);
    return reply;
  }

  return {
    name,
    client,
    must,
    async close() {
      // Its browser belongs to a daemon that outlives the server.
      if (name === "agent-browser") await must("agent_browser_close");
      await client.close();
      removeFolder(folder);
    },
  };
}
