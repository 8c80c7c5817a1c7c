import type { ValidCall } from "./validate.ts";

type Input = ValidCall["input"];

const AIMS = ["ref", "target", "selector", "coordinate"];
const STARTS = AIMS.map((aim) => `start_${aim}`);
const CLICKING = [...AIMS, "modifiers", "repeat"];
const PICTURING = ["ref", "target", "selector", "region", "scale", "full_page", "annotate"];
const ALWAYS_USED = ["tabId", "action_summary"];

const BY_ACTION: Record<string, string[]> = {
  left_click: [...CLICKING, "duration"],
  right_click: CLICKING,
  double_click: CLICKING,
  triple_click: CLICKING,
  left_click_drag: [...AIMS, ...STARTS, "path", "modifiers", "duration"],
  type: [...AIMS, "text"],
  key: [...CLICKING, "text"],
  hover: AIMS,
  scroll: [...AIMS, "scroll_direction", "scroll_amount"],
  scroll_to: AIMS,
  screenshot: PICTURING,
  zoom: PICTURING,
  wait: ["duration"],
};

function besides(input: Input, used: string[]): string[] {
  return Object.keys(input).filter((name) => !used.includes(name));
}

const BY_TOOL: Record<string, (input: Input) => string[] | false> = {
  computer: (input) => besides(input, ["action", ...(BY_ACTION[String(input.action)] ?? [])]),
  form_input: (input) => (input.value !== undefined || input.fields !== undefined) && ["old", "new"],
  gif_creator: ({ action }) => action !== "export" && ["format", "filename", "download", "options"],
  handle_dialog: ({ accept }) => !accept && ["promptText"],
  page_tools: ({ name }) => name === undefined && ["input"],
  wait_for: (input) => [
    ...(AIMS.some((aim) => input[aim] !== undefined) ? [] : ["state"]),
    ...((input.text ?? input.text_gone) === undefined ? ["ref_id"] : []),
  ],
  workflow: (input) =>
    input.action !== "run" &&
    input.resume === undefined &&
    besides(input, ["action", "job", "stop", ...(input.action === "show" ? ["name"] : [])]),
};

/** A line that names the arguments which this call has no use for. Empty if there are none. */
export function noteOnUnused({ tool, input }: ValidCall): string {
  const isGiven = (name: string): boolean =>
    input[name] !== undefined && input[name] !== false && !ALWAYS_USED.includes(name);
  // Of several ways to name one element, the first counts.
  const outranked = [["ref_id", ...AIMS], STARTS].flatMap((ways) =>
    ways.filter((way) => isGiven(way) && !(tool.name === "wait_for" && way === "ref_id")).slice(1),
  );
  const besideCursor = input.cursor === undefined ? [] : besides(input, ["cursor", "max_chars"]);
  const unused = [...new Set([...(BY_TOOL[tool.name]?.(input) || []), ...outranked, ...besideCursor])].filter(isGiven);
  return unused.length > 0 && tool.listing !== "internal" ? `(not used in this call: ${unused.join(", ")})` : "";
}
