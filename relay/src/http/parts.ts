import type { BrowserRegistry } from "../browsers/registry.ts";
import type { AuditLog } from "../calls/audit.ts";
import type { Dispatcher } from "../calls/dispatcher.ts";
import type { Config } from "../home/config.ts";
import type { Tokens } from "../home/tokens.ts";

/** What the routes work with. */
export interface RelayParts {
  config: Config;
  tokens: Tokens;
  browsers: BrowserRegistry;
  audit: AuditLog;
  dispatcher: Dispatcher;
  /** Aborted when the admin asks the relay to stop. */
  stopRequest: AbortController;
}
