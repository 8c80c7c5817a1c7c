import {
  advise,
  asToolError,
  type Effect,
  type ErrorCode,
  type Result,
  ToolError,
  type ValidCall,
} from "@hermes-tabs/shared-protocol";
import { DocumentGone } from "../browser/page-call.ts";
import type { Call } from "./call.ts";
import type { Ledger } from "./ledger.ts";
import type { Permit } from "./permit.ts";

/** One use of one tool: a whole call, or an entry of a batch. */
export interface Step extends ValidCall {
  call: Call;
  effect: Effect;
  /** The agent's own words for it. */
  summary: string | undefined;
  ledger: Ledger;
  /** No step of its call came before, so the agent has seen all that its call has shown. */
  isFirst: boolean;
  /** No step of its call follows. */
  isLast: boolean;
  /** Without an id, for a tab that is yet to be opened. */
  permitFor(tabId: number | undefined): Permit;
  /** Takes a further step through the gate, within this call. `later` are those that will follow it. */
  run(inner: ValidCall, later?: ValidCall[]): Promise<Result>;
}

/** Runs steps on one kind of browser. A failure may be thrown. */
export type Driver = (step: Step) => Promise<Result>;

/** After these, nobody has seen what became of the input. */
const INCONCLUSIVE: ErrorCode[] = ["timeout", "debugger_unavailable", "tab_closed"];

/** Puts a failure so that it claims neither more nor less than the ledger holds. */
export function failureOf({ call, ledger }: Step, thrown: unknown): ToolError {
  // A step that goes on for an instant after Stop trips over what Stop took away, which is not the cause.
  const error = call.endsFor ?? thrown;
  const isGone = error instanceof DocumentGone;
  const failure = isGone
    ? new ToolError("navigation_failed", {
        cause: "The page went away under this call.",
        next: advise`Use ${"wait_for"}, then read the page.`,
      })
    : asToolError(error);
  const { cause } = failure.explanation;
  if (ledger.did) return failure.withCause(`${ledger.did} Then: ${cause}`);
  if (ledger.fate !== "unknown") return failure;
  if (!(error instanceof ToolError) || INCONCLUSIVE.includes(failure.code)) {
    return new ToolError("result_unknown", {
      cause: `The action was sent, but whether it took effect is not known. ${cause}`,
      next: "Read the page before you decide whether to do it again.",
    });
  }
  return call.endsFor ? failure.withCause(`${cause} Input had already been sent, and may have taken effect.`) : failure;
}
