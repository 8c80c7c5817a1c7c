import type { JobTool } from "../jobs/job.ts";

/** By name, the tools that run as jobs. Each declares `onJob` among its arguments, and is loaded on first use. */
export const JOB_TOOLS: Partial<Record<string, () => Promise<JobTool>>> = {
  extract: async () => (await import("../extraction/tool.ts")).runExtraction,
  run_program: async () => (await import("../programs/tool.ts")).runAgentsProgram,
  workflow: async () => (await import("../workflows/tool.ts")).useWorkflows,
};
