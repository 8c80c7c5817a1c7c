import { shellWord } from "../../terminal.ts";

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
}

function json(value: unknown): string {
  return JSON.stringify(value, null, 2);
}

function overHttp({ url, token }: Connection): { url: string; headers: Record<string, string> } {
  return { url, headers: { Authorization: `Bearer ${token}` } };
}

export const SETUPS = {
  "claude-code": ({ url, token }) => ({
    advice: "Run this:",
    text: `claude mcp add --transport http --scope user tabs ${shellWord(url)} --header ${shellWord(`Authorization: Bearer ${token}`)}`,
  }),
  "claude-desktop": ({ stdio }) => ({
    advice: "Merge this into claude_desktop_config.json (Settings, Developer, Edit Config), then restart the app:",
    text: json({ mcpServers: { tabs: stdio } }),
  }),
  cursor: (connection) => ({
    advice: "Merge this into ~/.cursor/mcp.json:",
    text: json({ mcpServers: { tabs: overHttp(connection) } }),
  }),
  vscode: (connection) => ({
    advice: "Merge this into .vscode/mcp.json, and keep that file out of version control, as it holds your token:",
    text: json({ servers: { tabs: { type: "http", ...overHttp(connection) } } }),
  }),
  codex: ({ url, token }) => ({
    advice: "Add this to ~/.codex/config.toml:",
    text: [
      "[mcp_servers.tabs]",
      `url = ${json(url)}`,
      'bearer_token_env_var = "HERMES_TABS_TOKEN"',
      `# In the shell that starts Codex: export HERMES_TABS_TOKEN=${shellWord(token)}`,
    ].join("\n"),
  }),
  gemini: (connection) => ({
    advice: "Merge this into ~/.gemini/settings.json:",
    text: json({ mcpServers: { tabs: { type: "http", ...overHttp(connection) } } }),
  }),
  hermes: ({ url, token }) => ({
    advice: "Merge this into ~/.hermes/config.yaml:",
    text: [
      "mcp_servers:",
      "  tabs:",
      `    url: ${json(url)}`,
      "    headers:",
      `      Authorization: "Bearer \${HERMES_TABS_TOKEN}"`,
      `# In ~/.hermes/.env: HERMES_TABS_TOKEN=${shellWord(token)}`,
    ].join("\n"),
  }),
} satisfies Record<string, (connection: Connection) => Setup>;

export type Client = keyof typeof SETUPS;
export const CLIENTS = Object.keys(SETUPS) as Client[];
