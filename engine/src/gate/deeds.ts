import { type Effect, isRecord, type Login, shorten, type ValidCall } from "@hermes-tabs/shared-protocol";
import type { Named } from "../../page/api.ts";
import type { Deed, DeedKind } from "../base/ports.ts";

type Input = ValidCall["input"];

const MAX_SUMMARY_CHARS = 200;
const MAX_DETAIL_CHARS = 1_000;

const TICKS = ["☐", "☑"];

const BY_EFFECT: Record<Effect, DeedKind> = {
  read: "read",
  navigate: "open",
  act: "act",
  script: "script",
  steps: "act",
};

const BY_ACTION: Record<string, DeedKind> = {
  left_click: "click",
  right_click: "click",
  double_click: "click",
  triple_click: "click",
  left_click_drag: "drag",
  type: "type",
  key: "press",
  hover: "point",
  scroll: "scroll",
  scroll_to: "scroll",
  screenshot: "picture",
  zoom: "picture",
  wait: "wait",
};

/** For the tools of which their effect says too little. */
const BY_TOOL: Record<string, (input: Input) => DeedKind | undefined> = {
  admit_file: () => "file",
  ask_user: () => "handOver",
  cdp: () => "command",
  computer: ({ action }) => BY_ACTION[String(action)],
  file_upload: () => "upload",
  form_input: () => "fill",
  gif_creator: () => "picture",
  handle_dialog: ({ accept }) => (accept ? "accept" : "dismiss"),
  page_tools: ({ name }) => (name === undefined ? undefined : "pageTool"),
  read_network_requests: () => "requests",
  read_rows: ({ turn }) => (turn ? "click" : "read"),
  replay_check: () => "wait",
  replay_step: ({ key, value, paths, onto, gesture }) => {
    if (key) return "press";
    if (paths) return "upload";
    if (onto) return "drag";
    if (gesture === "hover") return "point";
    return value === undefined ? "click" : "fill";
  },
  resize_window: () => "resize",
  secret_prompt: () => "accept",
  sign_in_step: () => "signIn",
  tabs_close: () => "close",
  tabs_switch: () => "show",
  upload_image: () => "upload",
  wait_for: () => "wait",
};

export function effectOf({ tool, input }: ValidCall): Effect {
  return tool.effectOf?.(input) ?? tool.effect;
}

export function summaryOf({ input }: ValidCall): string | undefined {
  return typeof input.action_summary === "string" ? shorten(input.action_summary, MAX_SUMMARY_CHARS) : undefined;
}

export function deedKindOf(step: ValidCall): DeedKind {
  return BY_TOOL[step.tool.name]?.(step.input) ?? BY_EFFECT[effectOf(step)];
}

/** What the step enters or opens. A workflow's secret is for nobody's eyes. */
function detailsOf(kind: DeedKind, input: Input): unknown[] {
  if (input.secret) return [];
  if (kind === "signIn") return [(input.login as Login | undefined)?.username];
  if (kind === "open") return [input.url];
  if (kind === "script") return [input.text];
  if (kind === "type" || kind === "press") return [input.text ?? input.key];
  if (kind !== "fill") return [];
  const fields = (input.fields ?? [input]) as Input[];
  return fields.map(({ value, ...edit }) => (isRecord(value) ? value.new : (value ?? edit.new)));
}

/** Each value gets the name of its field, where all of several fields have one. */
function wordDetails(values: unknown[], fieldNames: string[]): string {
  const shown = (value: unknown): unknown => (typeof value === "boolean" ? TICKS[Number(value)] : value);
  if (values.length > 1 && fieldNames.length === values.length)
    return values.map((value, index) => `${fieldNames[index]}: ${shown(value)}`).join("; ");
  const texts = values.flat().filter((each) => typeof each === "string" || typeof each === "number");
  return texts.join(", ");
}

/** A step as the person is told of it. */
export function deedOf(step: ValidCall, named: Named | undefined, fieldNames: string[] = []): Deed {
  const kind = deedKindOf(step);
  const detail = shorten(wordDetails(detailsOf(kind, step.input), fieldNames), MAX_DETAIL_CHARS);
  return { kind, element: named?.name, within: named?.within, detail, summary: summaryOf(step) };
}
