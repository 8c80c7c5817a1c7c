import * as z from "zod";
import { onJob } from "../jobs.ts";
import { cluesSchema, expectationSchema } from "../recording.ts";
import { defineTool, onTab, summarised } from "./define.ts";
import { uploadedFile } from "./files.ts";

export const MAX_RUN_ROWS = 10_000;

export const workflow = defineTool({
  name: "workflow",
  description:
    "Routines that the user has recorded. list them, show one's inputs and steps, or run one in a single call. rows (a CSV or JSON file, or a list) runs it for each row. A failure names its step and a run: resume goes on with that run's inputs, and repeats nothing of unknown fate unless you add again. skip leaves its row out.",
  listing: "default",
  target: "relay",
  effect: "steps",
  input: z
    .strictObject({
      action: z.enum(["list", "show", "run"]).optional(),
      name: z.string().min(1).optional(),
      inputs: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])).optional(),
      rows: z.union([z.array(z.record(z.string(), z.unknown())).max(MAX_RUN_ROWS), z.string().min(1)]).optional(),
      resume: z.string().trim().min(1).max(80).optional(),
      again: z.boolean().optional(),
      skip: z.boolean().optional(),
      from_step: z.int().positive().optional(),
      ...onJob,
      ...onTab,
    })
    .refine(({ action, resume, job }) => action ?? resume ?? job, { error: 'give "action"' })
    .refine(({ action, name, resume, job }) => action === "list" || (name ?? resume ?? job), { error: 'give "name"' }),
  typed: ["inputs", "rows"],
  example: { action: "run", name: "report-hours", inputs: { hours: 8 } },
});

export const replayStep = defineTool({
  name: "replay_step",
  description: "One step of a workflow: waits for its element, then acts on it.",
  listing: "internal",
  target: "tab",
  effect: "act",
  input: z.strictObject({
    /** A key without one goes to the page. */
    element: cluesSchema.optional(),
    gesture: z.enum(["double", "right", "hover"]).optional(),
    /** Drags the element there. */
    onto: cluesSchema.optional(),
    value: z.union([z.string(), z.array(z.string())]).optional(),
    /** The value is a secret of this origin. `masked` lets it into a plain field. */
    secret: z.strictObject({ origin: z.string(), masked: z.boolean() }).optional(),
    key: z.string().optional(),
    /** As in `file_upload`. */
    paths: z.array(z.string()).optional(),
    files: z.array(uploadedFile).optional(),
    /** A run begins or goes on with this step, on whatever page the tab shows. */
    first: z.boolean().optional(),
    ...onTab,
    ...summarised,
  }),
  typed: ["value"],
  example: { element: { role: "button", name: "Save" } },
});

export const replayCheck = defineTool({
  name: "replay_check",
  description: "Waits for the answers to what the last step in the tab sent, and fails unless all went as recorded.",
  listing: "internal",
  target: "tab",
  effect: "read",
  input: z.strictObject({
    /** What that step was. */
    after: z.enum(["open", "fill", "press"]),
    expect: expectationSchema,
    ...onTab,
    ...summarised,
  }),
  typed: [],
  example: { after: "press", expect: {} },
});

/** The `data` of a reply to `replay_check`, also of a failure. */
export interface CheckFacts {
  /** Tells the tab's document from those before and after it. */
  document?: string;
  /** A server has taken a write. */
  wrote?: boolean;
  /** The step is known to have left nothing behind, so it may be repeated. */
  fruitless?: boolean;
}

export const replayLogin = defineTool({
  name: "replay_login",
  description: "Looks for the form of a workflow's login, or the link to it.",
  listing: "internal",
  target: "tab",
  effect: "read",
  input: z.strictObject({
    field: cluesSchema,
    link: cluesSchema.optional(),
    /** Waits for the field to go, and not to come. */
    gone: z.boolean().optional(),
    waitMs: z.number(),
    ...onTab,
    ...summarised,
  }),
  typed: [],
  example: { field: { name: "Password" }, waitMs: 1_000 },
});

/** The `data` of a reply to `replay_login`. */
export interface LoginFacts {
  showsForm?: boolean;
  showsLink?: boolean;
}
