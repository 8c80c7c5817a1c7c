import {
  advise,
  historyMove,
  keepNewest,
  navigate,
  quote,
  ToolError,
  tabsContext,
  tabsCreate,
  type ValidCall,
} from "@hermes-tabs/shared-protocol";
import type { BrowserStatus } from "../browsers/browser.ts";
import { onlyReads, stepsOf } from "./steps.ts";

const MAX_SESSIONS = 10_000;
const PLACES = ["tabId", "ref", "start_ref", "target", "start_target", "selector", "coordinate", "start_coordinate"];

/** How a call stands to those before it. One that `continues` would do harm in another browser. */
export type Footing = "afresh" | "reads" | "continues";

function startsAfresh(call: ValidCall): boolean {
  const steps = stepsOf(call) ?? [call];
  if ([call, ...steps].some(({ input }) => PLACES.some((key) => input[key] !== undefined))) return false;
  const { tool, input } = steps[0] ?? call;
  if (tool.name === navigate.name) return !historyMove(String(input.url));
  return tool.name === tabsCreate.name || tool.name === tabsContext.name;
}

export function footingOf(call: ValidCall): Footing {
  if (startsAfresh(call)) return "afresh";
  return onlyReads(call) ? "reads" : "continues";
}

/** Keeps a session that names no browser from slipping into another, where its refs mean other elements. */
export class Continuity {
  /** By session, the longest unused first. */
  readonly #last = new Map<string, { id: string; name: string; warned: boolean }>();

  /** Throws a `ToolError` if the call must not go there. Actions stay refused, as several may be under way at once. */
  admit(session: string, { id, name }: BrowserStatus, footing: Footing): void {
    const last = this.#last.get(session);
    if (last && last.id !== id && footing !== "afresh" && !(footing === "reads" && last.warned)) {
      last.warned = true;
      throw new ToolError("stale_ref", {
        cause: `Your last call went to the browser ${quote(last.name, 80)}, but calls now go to another, ${quote(name, 80)}. Tabs and refs do not carry over, so nothing was sent.`,
        next: advise`Start afresh there with ${["navigate", "tabs_context"]}, or ask the user to bring the earlier browser back.`,
      });
    }
    this.#last.delete(session);
    this.#last.set(session, { id, name, warned: false });
    keepNewest(this.#last, MAX_SESSIONS);
  }
}
