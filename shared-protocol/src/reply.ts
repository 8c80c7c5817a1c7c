import * as z from "zod";
import { ERROR_CODES, type Explanation, messageOf, ToolError } from "./errors.ts";
import { isBug, noteFault } from "./faults.ts";
import { quote } from "./text.ts";

export const toolCallSchema = z.object({
  /** The agent's name, from `?session=`. */
  session: z.string(),
  tool: z.string(),
  input: z.unknown(),
});
export type ToolCall = z.infer<typeof toolCallSchema>;

export const toolReplySchema = z.object({
  /** What the agent reads. For a failure: `<code>: <cause and next step>`. */
  text: z.string(),
  /** A code of a later release still counts as a failure. */
  error: z.enum(ERROR_CODES).catch("backend_error").optional(),
  images: z.array(z.object({ mimeType: z.string(), data: z.string() })).optional(),
  /** Base64 files for the relay to save; it adds their paths to the text. */
  files: z.array(z.object({ name: z.string(), data: z.string(), folder: z.enum(["media", "downloads"]) })).optional(),
  /** Where the call ended, for the audit log and for tool sets that reply in JSON. */
  page: z.object({ tabId: z.number(), title: z.string(), url: z.string() }).optional(),
  /** The reply's facts as values, for tool sets that reply in JSON. */
  data: z.record(z.string(), z.unknown()).optional(),
  /** All of the call's typed text went into fields that are not secret, so the audit log may show it. */
  typedInPlainFields: z.boolean().optional(),
});
export type ToolReply = z.infer<typeof toolReplySchema>;

function explainFault(error: unknown): Explanation {
  const next = "Read the page to see where it stands before you try again.";
  if (!isBug(error)) return { cause: `The browser failed unexpectedly (${messageOf(error)}).`, next };
  return {
    cause: `This is a fault in hermes-tabs, not in the page or your call (${quote(String(error), 200)}).`,
    next: `${next} Tell the user that \`hermes-tabs doctor --report\` writes a file for a bug report.`,
  };
}

/** An error that is no `ToolError` was not foreseen, so it is also noted as a fault. */
export function failureReply(error: unknown): ToolReply {
  if (error instanceof ToolError) return { text: error.message, error: error.code };
  noteFault(error);
  return failureReply(new ToolError("backend_error", explainFault(error)));
}
