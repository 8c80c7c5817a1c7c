import type { McpResult } from "../mcp/service.ts";
import { say } from "../terminal.ts";
import type { OnProgress, RelayClient } from "./relay-client.ts";

const BAR_WIDTH = 24;
/** A log gets a line this often, where a terminal gets a bar. */
const LOG_PAUSE_MS = 5_000;
const CLEAR_LINE = "\r\u001b[K";

function showProgress(): OnProgress {
  let lastMs = performance.now() - LOG_PAUSE_MS / 2;
  return ({ progress, total, message }) => {
    const filled = total ? Math.round(Math.min(progress / total, 1) * BAR_WIDTH) : 0;
    const line = total ? `[${"#".repeat(filled).padEnd(BAR_WIDTH, "-")}] ${message}` : message;
    if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE + line);
    else if (performance.now() - lastMs > LOG_PAUSE_MS) {
      lastMs = performance.now();
      say(line);
    }
  };
}

/** Calls a tool and, if it goes on as a job, waits for its end. Ctrl-C stops the job, which still gives its account. */
export async function callToEnd(relay: RelayClient, name: string, input: unknown): Promise<McpResult> {
  const onProgress = showProgress();
  const id = crypto.randomUUID();
  const cancel = (): void => void relay.cancel(id).catch(() => process.exit(1));
  process.once("SIGINT", cancel);
  try {
    for (let given = input; ; ) {
      const result = await relay.mcp<McpResult>("tools/call", { name, arguments: given }, { id, onProgress });
      if (result._meta?.job === undefined) return result;
      given = { job: result._meta.job };
    }
  } finally {
    process.off("SIGINT", cancel);
    if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
  }
}
