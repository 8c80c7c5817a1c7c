import { messageOf, quote, ToolError } from "@hermes-tabs/shared-protocol";
import { RE2JS } from "re2js";

/** Matches the pattern as plain text or as a regular expression, in any case. RE2 takes linear time whatever it is. */
export function compilePattern(pattern: string | undefined): (text: string) => boolean {
  if (!pattern) return () => true;
  try {
    const expression = RE2JS.compile(pattern, RE2JS.CASE_INSENSITIVE);
    return (text) => text.includes(pattern) || expression.matcher(text).find();
  } catch (error) {
    throw new ToolError("invalid_input", {
      cause: `The pattern ${quote(pattern, 80)} is not a regular expression: ${quote(messageOf(error), 120)}.`,
      next: "Put a backslash before special characters, and use no lookaround or backreference.",
    });
  }
}
