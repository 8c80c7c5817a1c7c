import type { ListedTool, ToolReply } from "@hermes-tabs/shared-protocol";
import { VERSION } from "../version.ts";
import type { RequestId } from "./cancellation.ts";

export const SERVER_INFO = { name: "hermes-tabs", version: VERSION };

/** A client repeats the id that it was given here. The relay keeps no list of them, so none ever expires. */
export const CLIENT_HEADER = "mcp-session-id";

export type McpContent =
  | { type: "text"; text: string }
  | { type: "image"; mimeType: string; data: string }
  | { type: "resource_link"; uri: string; name: string; mimeType: string; size: number };
export type McpResult = { content: McpContent[]; isError?: boolean; _meta?: { job?: string } };

export type FileContents = { uri: string; mimeType: string } & ({ text: string } | { blob: string });

export type McpPrompt = {
  name: string;
  description: string;
  arguments: { name: string; description: string; required: boolean }[];
};
export type McpPromptResult = { messages: { role: "user"; content: { type: "text"; text: string } }[] };

export const INVALID_PARAMS = -32_602;

/** Both SDKs answer with the `code` of an error that a handler throws. */
export class InvalidParams extends Error {
  readonly code = INVALID_PARAMS;
}

/** What one client gets, whichever revision of MCP it speaks. */
export interface McpService {
  instructions: string;
  list(): Promise<ListedTool[]>;
  call(name: string, input: unknown, signal: AbortSignal, id: RequestId): Promise<McpResult>;
  prompts: McpPrompt[];
  prompt(name: string, input: Record<string, string>): Promise<McpPromptResult>;
  /** A saved file, by the link in a reply. Links are never listed. */
  resource(uri: string): Promise<{ contents: FileContents[] }>;
}

export function toMcpResult({ text, images = [], saved = [], error, job }: ToolReply): McpResult {
  return {
    // Model APIs refuse a request that holds half a character, and every reply passes through here.
    content: [
      { type: "text", text: text.toWellFormed() },
      ...images.map((image) => ({ type: "image" as const, ...image })),
      ...saved.map(({ path: _, ...link }) => ({ type: "resource_link" as const, ...link })),
    ],
    ...(error && { isError: true }),
    ...(job && { _meta: { job } }),
  };
}
