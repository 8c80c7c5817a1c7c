import {
  findTool,
  LEFT_TO_THE_USER,
  listTool,
  SERVER_INSTRUCTIONS,
  toolsIn,
  unknownTool,
} from "@hermes-tabs/shared-protocol";

import type { ToolSet } from "./tool-set.ts";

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
  ["core", async () => ({ ...catalogSet("core"), wording: { standIns: LEFT_TO_THE_USER } })],
  ["full", async () => catalogSet("full")],
  ["hermes", async () => (await import("./hermes-set.ts")).toolSet],
  ["by-id", async () => (await import("./by-id-set.ts")).toolSet],
]);
