import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import type { CallToolResult, Tool } from "@modelcontextprotocol/sdk/types.js";
import type { Json } from "./relay.ts";

export interface Endpoint {
  url: string;
  token: string;
  fetch?: typeof fetch;
}

/** The query of `/mcp`. */
export interface AgentOptions {
  session?: string;
  browser?: string;
  tools?: string;
}

export interface RefChoice {
  role?: string;
  nth?: number;
}

const QUOTED = /"(?:\\.|[^"\\])*"/g;

export class Reply {
  readonly text: string;
  readonly isError: boolean;
  /** The error code, or undefined for a success. */
  readonly code: string | undefined;
  readonly images: { mimeType: string; bytes: Buffer }[];
  /** The addresses of its resource links. */
  readonly links: string[];

  constructor({ content, isError = false }: CallToolResult) {
    this.text = content.flatMap((part) => (part.type === "text" ? part.text : [])).join("\n");
    this.isError = isError;
    this.code = isError ? this.text.split(":")[0] : undefined;
    this.links = content.flatMap((part) => (part.type === "resource_link" ? part.uri : []));
    this.images = content.flatMap((part) =>
      part.type === "image" ? { mimeType: part.mimeType, bytes: Buffer.from(part.data, "base64") } : [],
    );
  }

  get tabId(): number {
    const digits = /^tab (\d+)/.exec(this.text)?.[1];
    if (!digits) throw new Error(`The reply names no tab:\n${this.text}`);
    return Number(digits);
  }

  /** The path on its last `saved:` line. */
  get savedPath(): string {
    const quoted = [...this.text.matchAll(/^saved: (".*")$/gm)].at(-1)?.[1];
    if (!quoted) throw new Error(`The reply names no saved file:\n${this.text}`);
    return JSON.parse(quoted);
  }

  json<Value = Json>(): Value {
    return JSON.parse(this.text);
  }

  /** The ref of the line with this name. An exact name comes before a line that merely holds the words. */
  ref(name: string, { role, nth = 0 }: RefChoice = {}): string {
    const lines = this.text.split("\n").flatMap((line) => {
      const ours = line.replace(QUOTED, '""');
      const ref = /\[(ref_\d+)\]/.exec(ours)?.[1];
      return ref && line.includes(name) && (!role || ours.split(" ").includes(role)) ? { line, ref } : [];
    });
    const found = lines.filter(({ line }) => line.includes(JSON.stringify(name)))[nth] ?? lines[nth];
    if (!found) throw new Error(`No ref for ${role ?? "anything"} "${name}" in:\n${this.text}`);
    return found.ref;
  }
}

/** An agent on the official MCP client. */
export class Agent {
  readonly client = new Client({ name: "smoke", version: "1" });
  readonly options: AgentOptions;

  private constructor(options: AgentOptions) {
    this.options = options;
  }

  static async connect({ url, token, fetch }: Endpoint, options: AgentOptions = {}): Promise<Agent> {
    const agent = new Agent(options);
    const address = new URL(`${url}/mcp`);
    for (const [name, value] of Object.entries(options)) if (value) address.searchParams.set(name, value);
    const requestInit = { headers: { authorization: `Bearer ${token}` } };
    await agent.client.connect(new StreamableHTTPClientTransport(address, { requestInit, fetch }));
    return agent;
  }

  async listTools(): Promise<Tool[]> {
    return (await this.client.listTools()).tools;
  }

  async call(name: string, input: Json = {}, signal?: AbortSignal): Promise<Reply> {
    return new Reply((await this.client.callTool({ name, arguments: input }, undefined, { signal })) as CallToolResult);
  }

  /** Like `call`, and rejects on a tool error. */
  async must(name: string, input: Json = {}): Promise<Reply> {
    const reply = await this.call(name, input);
    if (reply.isError) throw new Error(`${name} ${JSON.stringify(input).slice(0, 300)} failed: ${reply.text}`);
    return reply;
  }

  /** Opens a new tab of the agent's own. */
  open(url: string): Promise<Reply> {
    return this.must("tabs_create", { url });
  }

  /** Reads the page, and picks a ref by name. */
  async ref(name: string, { tabId, ...choice }: RefChoice & { tabId?: number } = {}): Promise<string> {
    return (await this.must("read_page", { tabId, max_chars: 500_000 })).ref(name, choice);
  }

  async click(name: string, choice: RefChoice & { tabId?: number } = {}): Promise<Reply> {
    return this.call("computer", { action: "left_click", ref: await this.ref(name, choice), tabId: choice.tabId });
  }

  async tabs(): Promise<{ tabId: number; owner: "user" | "agent"; title: string; url: string; active: boolean }[]> {
    return (await this.must("tabs_context")).json();
  }

  /** Closes the tabs of its session as far as it may, and hangs up. */
  async close(): Promise<void> {
    const tabs = await this.tabs().catch(() => []);
    const own = tabs.filter(({ owner }) => owner === "agent");
    await Promise.allSettled(own.map(({ tabId }) => this.call("tabs_close", { tabId })));
    await this.client.close();
  }
}
