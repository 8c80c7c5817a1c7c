import { cluesSchema, expectationSchema, MAX_RECORDED_STEPS } from "@hermes-tabs/shared-protocol";
import * as z from "zod";

const tab = z.int().positive().optional();
const checked = { expect: expectationSchema.optional(), tab };
/** Strict, so that a slip in an edited file is reported rather than ignored. */
const element = z.strictObject(cluesSchema.shape);
const scalar = z.union([z.string(), z.number(), z.boolean()]).transform(String);

const click = z.strictObject({
  type: z.literal("click"),
  element,
  gesture: z.enum(["double", "right", "hover"]).optional(),
  ...checked,
});
const input = z.strictObject({
  type: z.literal("input"),
  element,
  value: z.union([scalar, z.array(z.string())]),
  /** Where a secret goes. */
  origin: z.string().optional(),
  /** The secret may go into a plain field. */
  masked: z.boolean().optional(),
  ...checked,
});
const key = z.strictObject({ type: z.literal("key"), element, key: z.string().min(1), ...checked });
const loginPart = z.discriminatedUnion("type", [click, input, key]);
export type LoginPart = z.infer<typeof loginPart>;

const stepSchema = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("navigate"), url: z.string().min(1), ...checked }),
  click,
  input,
  key,
  z.strictObject({ type: z.literal("drag"), element, onto: element, ...checked }),
  z.strictObject({ type: z.literal("upload"), element, paths: z.array(z.string()).min(1), ...checked }),
  z.strictObject({
    type: z.literal("dialog"),
    accept: z.boolean(),
    value: z.string().optional(),
    origin: z.string().optional(),
    ...checked,
  }),
  z.strictObject({ type: z.literal("login"), steps: z.array(loginPart).min(1).max(30), ...checked }),
  z.strictObject({
    type: z.literal("extract"),
    save_as: z.string(),
    target: z.string().optional(),
    selector: z.string().optional(),
    columns: z.array(z.string()).optional(),
    all: z.boolean().optional(),
    next: z.string().optional(),
    max_rows: z.int().optional(),
    tab,
  }),
  z.strictObject({
    type: z.literal("save"),
    what: z.enum(["pdf", "markdown", "screenshot", "url"]),
    url: z.string().optional(),
    filename: z.string().optional(),
    full_page: z.boolean().optional(),
    tab,
  }),
  z.strictObject({ type: z.literal("manual"), text: z.string(), tab }),
]);
export type Step = z.infer<typeof stepSchema>;
/** A step that has no parts. */
export type Move = Exclude<Step, { type: "login" }>;

export const workflowSchema = z.object({
  version: z.literal(1),
  description: z.string().default(""),
  /** An input without a default must be given. */
  inputs: z.record(z.string(), z.strictObject({ default: scalar.optional() })).default({}),
  steps: z.array(stepSchema).min(1).max(MAX_RECORDED_STEPS),
});
export type Workflow = z.infer<typeof workflowSchema>;

export const PLACEHOLDER = /\{\{\s*([\p{L}\p{N}_-]+)\s*\}\}/gu;

export function placeholder(name: string): string {
  return `{{${name}}}`;
}

export function movesOf(steps: Step[]): Move[] {
  return steps.flatMap((step): Move[] => (step.type === "login" ? step.steps : [step]));
}
