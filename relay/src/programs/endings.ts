import { advise, quote, ToolError } from "@hermes-tabs/shared-protocol";
import { MAX_COMPUTE_MS, MAX_INPUT_MB, MAX_MEMORY_MB, MAX_STEPS_AT_ONCE } from "./limits.ts";
import type { Ending, Limit } from "./messages.ts";

const LIMITS: Record<Limit, ConstructorParameters<typeof ToolError>> = {
  time: [
    "timeout",
    {
      cause: `The program computed for ${MAX_COMPUTE_MS / 1000} s without a step`,
      next: advise`Look for an endless loop. To wait for the page, use ${"wait_for"}.`,
    },
  ],
  memory: ["too_large", { cause: `The program used up its ${MAX_MEMORY_MB} MB of memory`, next: "Keep less." }],
  stepsAtOnce: [
    "too_large",
    { cause: `The program began more than ${MAX_STEPS_AT_ONCE} steps at once`, next: "Await each step." },
  ],
  input: ["too_large", { cause: `The steps under way had over ${MAX_INPUT_MB} MB of input`, next: "Send less." }],
};

export function atLine(line: number): string {
  return line > 0 ? ` at line ${line}` : "";
}

/** For a program that failed by itself, and not by a step. */
export function failureOf(ending: Exclude<Ending, { kind: "returned" }>): ToolError {
  if (ending.kind === "limit") {
    const [code, { cause, next }] = LIMITS[ending.limit];
    return new ToolError(code, { cause: `${cause}${atLine(ending.line)}.`, next });
  }
  if (ending.kind === "threw") {
    const lacksGlobal = /^ReferenceError.*\b(document|window|fetch|require|process|setTimeout)\b/.test(ending.message);
    return new ToolError("script_error", {
      cause: `The program threw${atLine(ending.line)}: ${quote(ending.message)}.`,
      next: lacksGlobal ? "It has only tools, files and console. tools.javascript runs code in the page." : "",
    });
  }
  if (ending.kind === "stuck")
    return new ToolError("script_error", {
      cause: "The program waits for a promise that nothing will settle.",
      next: "",
    });
  const { name, line } = ending.request;
  return new ToolError("script_error", {
    cause: `The program ended before its step ${quote(name, 40)}${atLine(line)} had been sent.`,
    next: "Await each step. forEach does not wait, and for…of does.",
  });
}
