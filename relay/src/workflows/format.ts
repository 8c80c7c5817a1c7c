import { cluesSchema, MAX_RECORDED_STEPS } from "@hermes-tabs/shared-protocol";
import * as z from "zod";

const tab = z.int().positive().optional();
/** Strict, so that a slip in an edited file is reported rather than ignored. */
const element = z.strictObject(cluesSchema.shape);
const scalar = z.union([z.string(), z.number(), z.boolean()]).transform(String);

const stepSchema = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("navigate"), url: z.string().min(1), tab }),
  z.strictObject({ type: z.literal("click"), element, gesture: z.enum(["double", "right"]).optional(), tab }),
  z.strictObject({ type: z.literal("drag"), element, onto: element, tab }),
  z.strictObject({
    type: z.literal("input"),
    element,
    value: z.union([scalar, z.array(z.string())]),
    /** Where a secret goes. */
    origin: z.string().optional(),
    /** The secret may go into a plain field. */
    masked: z.boolean().optional(),
    tab,
  }),
  z.strictObject({ type: z.literal("key"), element, key: z.string().min(1), tab }),
  z.strictObject({
    type: z.literal("dialog"),
    accept: z.boolean(),
    value: z.string().optional(),
    origin: z.string().optional(),
    tab,
  }),
  z.strictObject({ type: z.literal("manual"), text: z.string(), tab }),
]);
export type Step = z.infer<typeof stepSchema>;

export const workflowSchema = z.object({
  version: z.literal(1),
  description: z.string().default(""),
  /** An input without a default must be given. */
  inputs: z.record(z.string(), z.strictObject({ default: scalar.optional() })).default({}),
  steps: z.array(stepSchema).min(1).max(MAX_RECORDED_STEPS),
});
export type Workflow = z.infer<typeof workflowSchema>;

export const PLACEHOLDER = /\{\{\s*([\p{L}\p{N}_-]+)\s*\}\}/gu;

export function placeholder(input: string): string {
  return `{{${input}}}`;
}
