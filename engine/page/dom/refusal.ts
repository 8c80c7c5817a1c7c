import type { ErrorCode, Explanation } from "@hermes-tabs/shared-protocol";

/** Thrown in the page; the engine turns it into a `ToolError`. */
export class Refusal {
  constructor(
    readonly code: ErrorCode,
    readonly explanation: Explanation,
  ) {}
}
