import { type Advice, wordAdvice } from "./advice.ts";

export const ERROR_CODES = [
  "no_browser",
  "disabled",
  "not_shared",
  "stopped",
  "blocked_site",
  "restricted_url",
  "private_address",
  "denied",
  "password_field",
  "foreign_frame",
  "script_blocked",
  "stale_ref",
  "not_actionable",
  "value_rejected",
  "dialog_open",
  "navigation_failed",
  "script_error",
  "tab_busy",
  "tab_closed",
  "debugger_unavailable",
  "timeout",
  "result_unknown",
  "invalid_input",
  "too_large",
  "unsupported",
  "backend_error",
] as const;

export type ErrorCode = (typeof ERROR_CODES)[number];

/** Every failure names its cause and what to do next, each as a full sentence. */
export interface Explanation {
  /** Stands before the cause, for a tool set that knows the failure by these words alone. */
  headline?: string;
  cause: string;
  next: Advice | string;
}

export class ToolError extends Error {
  readonly code: ErrorCode;
  readonly explanation: Explanation;

  constructor(code: ErrorCode, explanation: Explanation) {
    const { headline, cause, next } = explanation;
    super([`${code}:`, headline, cause, wordAdvice(next)].filter(Boolean).join(" "));
    this.code = code;
    this.explanation = explanation;
  }

  /** The same failure and advice, with more said of how it came about. */
  withCause(cause: string): ToolError {
    return new ToolError(this.code, { ...this.explanation, cause });
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** For `catch`: gives null for that one failure, and throws any other on. */
export function nullFor(code: ErrorCode): (error: unknown) => null {
  return (error) => {
    if (error instanceof ToolError && error.code === code) return null;
    throw error;
  };
}
