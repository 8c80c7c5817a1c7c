import * as z from "zod";
import { ERROR_CODES } from "./errors.ts";
import { jobProgressSchema } from "./jobs.ts";

/** How a tool set wants its replies worded. Without one they are as the catalog's. */
const wordingSchema = z.object({
  refPrefix: z.enum(["ref_", "@e"]).optional(),
  /** By a name that replies propose: what to propose instead. */
  standIns: z.record(z.string(), z.string()).optional(),
  /** What the caller says in its own way. */
  omit: z.array(z.enum(["code", "heading", "newTab", "cursor"])).optional(),
});
export type Wording = z.infer<typeof wordingSchema>;

/** Whether a step's input reached the page. */
export const FATES = ["unsent", "unknown", "arrived"] as const;
export type Fate = (typeof FATES)[number];

export const toolCallSchema = z.object({
  /** The agent's name, from `?session=`. */
  session: z.string(),
  /** Tells apart the programs that use one session name, such as two windows, where their transport can. */
  client: z.string().optional(),
  tool: z.string(),
  input: z.unknown(),
  wording: wordingSchema.optional(),
  /** Of the job that this call is a step of, for the person to see. */
  jobProgress: jobProgressSchema.optional(),
});
export type ToolCall = z.infer<typeof toolCallSchema>;

/** A file in the output folder. `uri` reads it as an MCP resource. */
const savedFileSchema = z.object({
  path: z.string(),
  name: z.string(),
  uri: z.string(),
  mimeType: z.string(),
  size: z.number(),
});
export type SavedFile = z.infer<typeof savedFileSchema>;

export const toolReplySchema = z.object({
  /** What the agent reads. For a failure: `<code>: <cause and next step>`. */
  text: z.string(),
  /** A code of a later release still counts as a failure. */
  error: z.enum(ERROR_CODES).catch("backend_error").optional(),
  images: z.array(z.object({ mimeType: z.string(), data: z.string() })).optional(),
  /** Base64 files for the relay to save; it adds their paths to the text. */
  files: z
    .array(z.object({ name: z.string(), data: z.string(), folder: z.enum(["media", "downloads", "output"]) }))
    .optional(),
  /** What the relay has put in the output folder for this call. A client gets a link to each. */
  saved: z.array(savedFileSchema).optional(),
  /** Where the call ended, for the audit log and for tool sets that reply in JSON. */
  page: z.object({ tabId: z.number(), title: z.string(), url: z.string() }).optional(),
  /** The reply's facts as values, for tool sets that reply in JSON. */
  data: z.record(z.string(), z.unknown()).optional(),
  /** All of the call's typed text went into fields that are not secret, so the audit log may show it. */
  typedInPlainFields: z.boolean().optional(),
  fate: z.enum(FATES).catch("unknown").optional(),
  /** The id of the job that goes on after this reply. */
  job: z.string().optional(),
});
export type ToolReply = z.infer<typeof toolReplySchema>;
