import * as z from "zod";
import { cluesSchema } from "../recording.ts";
import { defineTool, onTab, summarised } from "./define.ts";

export const workflow = defineTool({
  name: "workflow",
  description:
    "Routines that the user has recorded. list them, show one's inputs and steps, or run one in a single call. A failure names its step; do that by hand and go on with from_step.",
  listing: "default",
  target: "relay",
  effect: "steps",
  input: z
    .strictObject({
      action: z.enum(["list", "show", "run"]),
      name: z.string().min(1).optional(),
      inputs: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])).optional(),
      from_step: z.int().positive().optional(),
      ...onTab,
    })
    .refine((input) => input.action === "list" || input.name, { error: 'give "name"' }),
  typed: ["inputs"],
  example: { action: "run", name: "report-hours", inputs: { hours: 8 } },
});

export const replayStep = defineTool({
  name: "replay_step",
  description: "One step of a workflow: waits for its element, then clicks, drags or fills it, or presses a key on it.",
  listing: "internal",
  target: "tab",
  effect: "act",
  input: z.strictObject({
    /** A key without one goes to the page. */
    element: cluesSchema.optional(),
    gesture: z.enum(["double", "right"]).optional(),
    /** Drags the element there. */
    onto: cluesSchema.optional(),
    value: z.union([z.string(), z.array(z.string())]).optional(),
    /** The value is a secret of this origin. `masked` lets it into a plain field. */
    secret: z.strictObject({ origin: z.string(), masked: z.boolean() }).optional(),
    key: z.string().optional(),
    /** A run begins or goes on with this step, on whatever page the tab shows. */
    first: z.boolean().optional(),
    ...onTab,
    ...summarised,
  }),
  typed: ["value"],
  example: { element: { role: "button", name: "Save" } },
});
