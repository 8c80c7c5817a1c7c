import {
  findTool,
  type ListedTool,
  listTool,
  SERVER_INSTRUCTIONS,
  type ToolReply,
  toolsIn,
  unknownTool,
} from "@hermes-tabs/shared-protocol";
import type { Config } from "../home/config.ts";
import { LEFT_TO_THE_USER, type StandIns } from "./stand-ins.ts";

/** Who calls, from the query of `/mcp`. */
export interface Caller {
  session: string;
  browser: string | undefined;
}

export interface CallContext extends Caller {
  config: Config;
  /** Ends at the call's deadline, or when its client has gone. */
  signal: AbortSignal;
  /** Runs a tool of the catalog in the caller's browser. Never rejects. */
  run(tool: string, input: unknown, timeoutMs?: number): Promise<ToolReply>;
}

/** A family of tool names, chosen with `?tools=`. */
export interface ToolSet {
  instructions: string;
  /** A failure is told in the reply's text alone, without `isError`. */
  failsQuietly?: boolean;
  standIns?: StandIns;
  list(): ListedTool[];
  /** May reject with a `ToolError`. */
  call(name: string, input: unknown, context: CallContext): Promise<ToolReply>;
}

/** A smaller listing saves tokens and is no boundary: the tools that it leaves out can still be called. */
export function catalogSet(listing: Parameters<typeof toolsIn>[0]): ToolSet {
  return {
    instructions: SERVER_INSTRUCTIONS,
    list: () => toolsIn(listing).map(listTool),
    async call(name, input, { run }) {
      const tool = findTool(name);
      if (!tool || tool.listing === "internal") throw unknownTool(name, toolsIn(listing));
      return run(name, input);
    },
  };
}

export const TOOL_SETS: ReadonlyMap<string, () => Promise<ToolSet>> = new Map([
  ["default", async () => catalogSet("default")],
  ["core", async () => ({ ...catalogSet("core"), standIns: LEFT_TO_THE_USER })],
  ["full", async () => catalogSet("full")],
  ["hermes", async () => (await import("./hermes-set.ts")).toolSet],
  ["by-id", async () => (await import("./by-id-set.ts")).toolSet],
]);
