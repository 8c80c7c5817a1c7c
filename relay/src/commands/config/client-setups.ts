import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { inspect } from "node:util";
import { isRecord, parseUrl } from "@hermes-tabs/shared-protocol";
import { Failure } from "../../failure.ts";
import { shellWord } from "../../terminal.ts";
import type { Entry, FileChange } from "./client-file.ts";

export interface Connection {
  url: string;
  token: string;
  /** How to run `stdio`, for a client without HTTP. */
  stdio: { command: string; args: string[]; env: Record<string, string> };
}

export interface Setup {
  /** What to do with the text. */
  advice: string;
  text: string;
  /** What `--write` does in its place. */
  changes: FileChange[];
}

function json(value: unknown): string {
  return JSON.stringify(value, null, 2);
}

function overHttp({ url, token }: Pick<Connection, "url" | "token">): { url: string; headers: Record<string, string> } {
  return { url, headers: { Authorization: `Bearer ${token}` } };
}

/** A client's folder: the one that its variable names, or its usual one in the person's home. */
export function clientFolder(variable: string, usual: string): string {
  return process.env[variable] || join(homedir(), usual);
}

function desktopAppsFolder(): string {
  if (process.platform === "darwin") return join(homedir(), "Library", "Application Support");
  return process.platform === "win32"
    ? clientFolder("APPDATA", "AppData/Roaming")
    : clientFolder("XDG_CONFIG_HOME", ".config");
}

/** An entry of ours has the relay's address or its `stdio` command. */
function isOurs(server: unknown): boolean {
  const { url, httpUrl, args } = isRecord(server) ? server : {};
  if (Array.isArray(args)) return args.includes("stdio") && /hermes[-_]tabs|cli\.js/i.test(inspect(server));
  const address = parseUrl(String(url ?? httpUrl));
  return (
    address !== undefined &&
    (address.searchParams.has("session") || ["127.0.0.1", "localhost"].includes(address.hostname))
  );
}

function serverEntry(list: string, server: object): Entry {
  return {
    path: [list, "tabs"],
    value(present) {
      if (present === undefined || isOurs(present)) return server;
      throw new Failure(
        'The client has another server named "tabs", so nothing was changed. Rename or remove that one.',
      );
    },
  };
}

function serverIn(file: string, list: string, server: object): FileChange[] {
  return [{ file, entries: [serverEntry(list, server)] }];
}

/** Hermes would offer its own browser, which has none of the person's logins, and hide our tools behind a search. */
const HERMES_PREFERS_OURS: Entry[] = [
  { path: ["agent", "disabled_toolsets"], value: (listed) => [...new Set([listed ?? [], "browser"].flat())] },
  { path: ["tools", "tool_search"], value: (chosen) => chosen ?? { enabled: "off" } },
];

const HERMES_TOKEN = `\${HERMES_TABS_TOKEN}`;

export const SETUPS = {
  "claude-code": ({ url, token }) => ({
    advice: "Run this:",
    text: `claude mcp add --transport http --scope user tabs ${shellWord(url)} --header ${shellWord(`Authorization: Bearer ${token}`)}`,
    changes: serverIn(join(clientFolder("CLAUDE_CONFIG_DIR", ""), ".claude.json"), "mcpServers", {
      type: "http",
      ...overHttp({ url, token }),
    }),
  }),
  "claude-desktop": ({ stdio }) => ({
    advice: "Merge this into claude_desktop_config.json (Settings, Developer, Edit Config), then restart the app:",
    text: json({ mcpServers: { tabs: stdio } }),
    changes: serverIn(join(desktopAppsFolder(), "Claude", "claude_desktop_config.json"), "mcpServers", stdio),
  }),
  cursor: (connection) => ({
    advice: "Merge this into ~/.cursor/mcp.json:",
    text: json({ mcpServers: { tabs: overHttp(connection) } }),
    changes: serverIn(join(homedir(), ".cursor", "mcp.json"), "mcpServers", overHttp(connection)),
  }),
  vscode: ({ stdio, ...connection }) => ({
    advice: "Merge this into .vscode/mcp.json, and keep that file out of version control, as it holds your token:",
    text: json({ servers: { tabs: { type: "http", ...overHttp(connection) } } }),
    // A project's file gets committed, so it is given the entry that holds no token.
    changes: serverIn(resolve(".vscode", "mcp.json"), "servers", {
      type: "stdio",
      ...stdio,
      env: { ...stdio.env, HERMES_TABS_TOKEN: stdio.env.HERMES_TABS_TOKEN && `\${env:HERMES_TABS_TOKEN}` },
    }),
  }),
  codex: ({ url, token }) => ({
    advice: "Add this to ~/.codex/config.toml:",
    // Codex's app does not have the shell's variables, so the token stands in the file.
    text: `[mcp_servers.tabs]\nurl = ${json(url)}\nhttp_headers = { Authorization = ${json(`Bearer ${token}`)} }`,
    changes: serverIn(join(clientFolder("CODEX_HOME", ".codex"), "config.toml"), "mcp_servers", {
      url,
      http_headers: overHttp({ url, token }).headers,
    }),
  }),
  gemini: (connection) => ({
    advice: "Merge this into ~/.gemini/settings.json:",
    text: json({ mcpServers: { tabs: { type: "http", ...overHttp(connection) } } }),
    changes: serverIn(join(homedir(), ".gemini", "settings.json"), "mcpServers", {
      type: "http",
      ...overHttp(connection),
    }),
  }),
  hermes: ({ url, token }) => ({
    advice: "Merge this into ~/.hermes/config.yaml. It also turns Hermes's own browser off, which lacks your logins:",
    text: [
      "mcp_servers:",
      "  tabs:",
      `    url: ${json(url)}`,
      "    headers:",
      `      Authorization: "Bearer ${HERMES_TOKEN}"`,
      "agent:",
      "  disabled_toolsets: [browser]",
      "tools:",
      "  tool_search:",
      '    enabled: "off"',
      `# In ~/.hermes/.env: HERMES_TABS_TOKEN=${shellWord(token)}`,
    ].join("\n"),
    changes: [
      {
        file: join(clientFolder("HERMES_HOME", ".hermes"), "config.yaml"),
        entries: [serverEntry("mcp_servers", overHttp({ url, token: HERMES_TOKEN })), ...HERMES_PREFERS_OURS],
      },
      {
        file: join(clientFolder("HERMES_HOME", ".hermes"), ".env"),
        entries: [{ path: ["HERMES_TABS_TOKEN"], value: () => token }],
      },
    ],
  }),
} satisfies Record<string, (connection: Connection) => Setup>;

export type Client = keyof typeof SETUPS;
export const CLIENTS = Object.keys(SETUPS) as Client[];
