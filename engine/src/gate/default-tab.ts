import { ToolError } from "@hermes-tabs/shared-protocol";
import type { Services } from "../services.ts";

/** The tab that a call means: the one it names, else the agent's last, else the newest that it may use. */
export function tabMeant({ grants, host }: Services, session: string, tabId: number | undefined): number {
  const meant = tabId ?? grants.lastUsedBy(session) ?? grants.usableBy(session).at(-1)?.tabId;
  if (meant !== undefined) return grants.resolve(meant);
  throw new ToolError("not_shared", {
    cause: host.person ? "You have no tab yet." : "You have no tab. Those of an idle session are closed.",
    next: `Open one with navigate${host.person ? ", or ask the user to share one with the toolbar button" : ""}.`,
  });
}
