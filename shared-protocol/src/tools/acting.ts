import * as z from "zod";
import { MAX_BATCH_STEPS } from "../limits.ts";
import { listIn } from "./coerce.ts";
import { coordinate, defineTool, namesElement, onElement, onTab, ref, summarised, target } from "./define.ts";

const CLICKS = ["left_click", "right_click", "double_click", "triple_click"] as const;
const ACTING = [...CLICKS, "left_click_drag", "type", "key"] as const;
const READING = ["hover", "scroll", "scroll_to", "screenshot", "zoom", "wait"] as const;
export type ActingAction = (typeof ACTING)[number];
export type ReadingAction = (typeof READING)[number];
const MAX_PATH_POINTS = 200;
const POINTING: readonly string[] = [...CLICKS, "hover", "scroll_to"];

function joinKeys(keys: unknown): unknown {
  const list = listIn(keys);
  return Array.isArray(list) ? list.join("+") : keys;
}

export const computer = defineTool({
  name: "computer",
  description:
    'Mouse, keyboard and screenshots. Aim with ref, or target: words for one element, such as "Save" or "Remove in row Ada" (or selector, or coordinate [x,y]). type: text as real keys at the focus or ref. key: text such as "Enter" or "ctrl+a Delete". Replies with what changed: + new, ~ changed, - gone.',
  listing: "core",
  target: "tab",
  effect: "act",
  effectOf: ({ action }): "read" | "act" => (READING.some((reading) => reading === action) ? "read" : "act"),
  input: z
    .strictObject({
      action: z.enum([...ACTING, ...READING]),
      ...onElement,
      coordinate: coordinate.optional(),
      start_ref: ref.optional(),
      start_target: target.optional(),
      start_selector: z.string().min(1).optional(),
      start_coordinate: coordinate.optional(),
      path: z.array(coordinate).max(MAX_PATH_POINTS).optional().describe("drag through [[x,y],…]"),
      text: z.string().max(100_000).optional(),
      modifiers: z.preprocess(joinKeys, z.string()).optional().describe("ctrl+shift"),
      repeat: z.int().min(1).max(100).optional(),
      scroll_direction: z.enum(["up", "down", "left", "right"]).optional(),
      scroll_amount: z.number().positive().optional().describe("100 px each; default one view"),
      duration: z.number().min(0).max(50).optional().describe("seconds to wait, or to hold a left_click"),
      region: z.array(z.number()).length(4).optional().describe("zoom: x0,y0,x1,y1"),
      scale: z.number().min(0.1).max(4).optional(),
      full_page: z.boolean().optional(),
      annotate: z.boolean().optional().describe("draw refs"),
      ...onTab,
      ...summarised,
    })
    .superRefine((input, context) => {
      const needs = (what: string): void => context.addIssue(`${input.action} needs ${what}`);
      const { action } = input;
      const isAimed = namesElement(input) || input.coordinate !== undefined;
      if (POINTING.includes(action) && !isAimed) needs('"ref", "target", "selector" or "coordinate"');
      const ends = [
        input.start_ref ?? input.start_target ?? input.start_selector ?? input.start_coordinate,
        isAimed,
      ].filter(Boolean);
      if (action === "left_click_drag" && ends.length + (input.path?.length ?? 0) < 2)
        needs(
          '"start_ref", "start_target" or "start_coordinate" and "ref", "target" or "coordinate", or a "path" of two points or more',
        );
      if ((action === "type" || action === "key") && !input.text) needs('"text"');
      if (action === "zoom" && !input.region && !namesElement(input)) needs('"region", "ref" or "target"');
    }),
  typed: ["text"],
  example: { action: "left_click", ref: "ref_12" },
});

const fieldValue = z.union([z.string(), z.number(), z.boolean(), z.array(z.string())]);
export type FieldValue = z.infer<typeof fieldValue>;

export const formInput = defineTool({
  name: "form_input",
  description:
    "Replace the value of any field, checkbox, dropdown (by option text) or editor, and verify it. target is its label. Set several at once with fields. old and new change one passage instead.",
  listing: "core",
  target: "tab",
  effect: "act",
  input: z
    .strictObject({
      ...onElement,
      value: fieldValue.optional(),
      old: z.string().min(1).optional(),
      new: z.string().optional(),
      fields: z
        .array(
          z
            .strictObject({ ...onElement, value: fieldValue })
            .refine(namesElement, { error: 'give "ref", "target" or "selector"' }),
        )
        .min(1)
        .max(200)
        .optional(),
      ...onTab,
      ...summarised,
    })
    .refine(
      (input) => {
        const replacesPassage = input.old !== undefined && input.new !== undefined;
        if (input.fields) return !namesElement(input) && input.value === undefined && !replacesPassage;
        return namesElement(input) && (input.value !== undefined) !== replacesPassage;
      },
      { error: 'give "ref" or "target" with "value" or with "old" and "new", or "fields" alone' },
    ),
  typed: ["value", "old", "new"],
  example: { ref: "ref_12", value: "Ada" },
});

export const javascript = defineTool({
  name: "javascript",
  description:
    "Evaluate text in the page like a console line (await allowed); returns the value as JSON. Use the other tools to act.",
  listing: "core",
  target: "tab",
  effect: "script",
  input: z
    .strictObject({ text: z.string().min(1).optional(), cursor: z.string().optional(), ...onTab, ...summarised })
    .refine((input) => input.text ?? input.cursor, { error: 'give "text"' }),
  typed: [],
  example: { text: "document.title" },
});

export const handleDialog = defineTool({
  name: "handle_dialog",
  description: "Accept or dismiss the page's open alert, confirm, prompt or leave-page dialog.",
  listing: "core",
  target: "tab",
  effect: "act",
  effectOf: ({ accept }): "read" | "act" => (accept ? "act" : "read"),
  input: z.strictObject({ accept: z.boolean(), promptText: z.string().optional(), ...onTab, ...summarised }),
  typed: ["promptText"],
  example: { accept: true },
});

export const browserBatch = defineTool({
  name: "browser_batch",
  description:
    "Run several of these tools in order, in one call (not extract, run_program, workflow or sign_in). With target in place of ref, steps go on into pages and dialogs that you have not seen yet. Stops at the first failure, or where a target is unclear. Replies with the end state, or far more briefly if the last step is a find: use that to check a result. verbose gives each step's changes.",
  listing: "core",
  target: "browser",
  effect: "steps",
  input: z.strictObject({
    actions: z
      .array(z.strictObject({ name: z.string(), input: z.record(z.string(), z.unknown()).optional() }))
      .min(1)
      .max(MAX_BATCH_STEPS),
    verbose: z.boolean().optional(),
    ...onTab,
    ...summarised,
  }),
  typed: ["text", "value", "old", "new", "promptText"],
  example: { actions: [{ name: "computer", input: { action: "key", text: "Enter" } }] },
});
