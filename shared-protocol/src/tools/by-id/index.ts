import * as z from "zod";
import { formInput } from "../acting.ts";
import { ref, summarised, type ToolDeclaration } from "../define.ts";
import { readConsoleMessages, readNetworkRequests } from "../diagnostics.ts";
import { fileUpload } from "../files.ts";
import { listTool } from "../listing.ts";
import { inspect, waitFor } from "../reading.ts";
import { parseInput } from "../validate.ts";

/** A call of the catalog, or the whole answer. */
export type Translation = { tool: string; input: object } | { text: string };

export interface ByIdTool extends Pick<ToolDeclaration, "name" | "description" | "input"> {
  /** Throws `invalid_input`. */
  translate(input: unknown): Translation;
}

/** Every tool also takes `tab_id`. */
function mapped<Shape extends z.ZodRawShape>(tool: {
  name: string;
  description: string;
  shape: Shape;
  example: object;
  to(input: z.output<z.ZodObject<Shape>>): Translation;
}): ByIdTool {
  const declaration = { ...tool, input: z.strictObject({ ...tool.shape, tab_id: z.int().optional() }) };
  return { ...declaration, translate: (raw) => tool.to(parseInput(declaration, raw) as z.output<z.ZodObject<Shape>>) };
}

/** Renames the two arguments that differ from the catalog's, and passes the others on. */
function call(tool: string, { element_id, tab_id, ...rest }: Record<string, unknown>): Translation {
  return { tool, input: { ...rest, ref: element_id, tabId: tab_id } };
}

function shapeWithout({ input }: ToolDeclaration, ...names: string[]): z.ZodRawShape {
  return Object.fromEntries(Object.entries(input.shape).filter(([name]) => !["tabId", "ref", ...names].includes(name)));
}

const byId = { element_id: ref.describe("e12, or ref_12 as read_page shows it") };
const bySelector = { selector: z.string().min(1).describe("CSS") };
const byEither = z.object({ ...byId, ...bySelector }).partial().shape;

function actions(suffix: string, aim: z.ZodRawShape, example: object): ByIdTool[] {
  return [
    mapped({
      name: `browser_click${suffix}`,
      description: "Click an element. Replies with what changed.",
      shape: { ...aim, ...summarised },
      example,
      to: (input) => call("computer", { ...input, action: "left_click" }),
    }),
    mapped({
      name: `browser_type${suffix}`,
      description: "Type text into an element key by key, keeping what it holds. For search boxes and autocompletes.",
      shape: { ...aim, text: z.string(), ...summarised },
      example: { ...example, text: "Ada" },
      to: (input) => call("computer", { ...input, action: "type" }),
    }),
    mapped({
      name: `browser_fill${suffix}`,
      description: "Replace the value of a field, dropdown or editor, and verify it.",
      shape: { ...aim, value: formInput.input.shape.value.unwrap(), ...summarised },
      example: { ...example, value: "Ada" },
      to: (input) => call("form_input", input),
    }),
  ];
}

/** Callable, but listed only by `load_selector_tools`. */
export const SELECTOR_TOOLS = actions("", bySelector, { selector: "#name" });

export const BY_ID_TOOLS: readonly ByIdTool[] = [
  ...actions("_by_id", byId, { element_id: "e12" }),
  mapped({
    name: "browser_input",
    description:
      "Put text into any field or rich editor. mode fill (the default) replaces and verifies; type adds keys.",
    shape: { ...byEither, text: z.string(), mode: z.enum(["fill", "type"]).optional(), ...summarised },
    example: { element_id: "e12", text: "Hello" },
    to: ({ mode, text, ...aim }) =>
      mode === "type"
        ? call("computer", { ...aim, action: "type", text })
        : call("form_input", { ...aim, value: text }),
  }),
  mapped({
    name: "browser_probe",
    description: inspect.description,
    shape: { ...shapeWithout(inspect), ...byEither },
    example: { element_id: "e12" },
    to: (input) => call("inspect", input),
  }),
  mapped({
    name: "browser_upload_file",
    description: `${fileUpload.description} file_path is one path.`,
    shape: { ...shapeWithout(fileUpload), ...byEither, file_path: z.string().min(1).optional() },
    example: { element_id: "e12", file_path: "report.pdf" },
    to: ({ file_path, ...rest }) => call("file_upload", file_path ? { ...rest, paths: [file_path] } : rest),
  }),
  mapped({
    name: "browser_wait_for",
    description: `${waitFor.description} timeout_ms is the same in milliseconds.`,
    shape: { ...shapeWithout(waitFor), ...byEither, timeout_ms: z.number().min(0).optional() },
    example: { text: "Saved" },
    to: ({ timeout_ms, ...rest }) =>
      call("wait_for", timeout_ms === undefined ? rest : { ...rest, timeout: timeout_ms / 1_000 }),
  }),
  mapped({
    name: "browser_console_messages",
    description: readConsoleMessages.description,
    shape: shapeWithout(readConsoleMessages),
    example: readConsoleMessages.example,
    to: (input) => call("read_console_messages", input),
  }),
  mapped({
    name: "browser_network_requests",
    description: readNetworkRequests.description.replace("stop ends", "browser_network_capture_stop ends"),
    shape: shapeWithout(readNetworkRequests, "stop"),
    example: readNetworkRequests.example,
    to: (input) => call("read_network_requests", input),
  }),
  mapped({
    name: "browser_network_capture_stop",
    description: "Stop capturing network requests.",
    shape: {},
    example: {},
    to: (input) => call("read_network_requests", { ...input, stop: true }),
  }),
  mapped({
    name: "load_selector_tools",
    description: "Describe browser_click, browser_type and browser_fill, which aim by CSS selector instead of by id.",
    shape: {},
    example: {},
    to: () => ({ text: `You can call these now:\n${JSON.stringify(SELECTOR_TOOLS.map(listTool))}` }),
  }),
];

/** Tools of the catalog that this set lists under their own names. */
export const LISTED_BESIDE = [
  "tabs_context",
  "tabs_create",
  "tabs_close",
  "tabs_switch",
  "navigate",
  "read_page",
  "find",
  "get_page_text",
  "computer",
  "javascript",
  "handle_dialog",
  "ask_user",
];
