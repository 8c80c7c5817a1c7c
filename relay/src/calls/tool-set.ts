import type { ListedTool, ToolReply, Wording } from "@hermes-tabs/shared-protocol";
import type { Caller } from "../browsers/browser.ts";
import type { Config } from "../home/config.ts";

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
  wording?: Wording;
  list(): ListedTool[];
  /** May reject with a `ToolError`. */
  call(name: string, input: unknown, context: CallContext): Promise<ToolReply>;
}
