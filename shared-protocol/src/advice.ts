/** The tools of the catalog that a reply may propose. */
export type ToolName =
  | "ask_user"
  | "computer"
  | "file_upload"
  | "find"
  | "form_input"
  | "get_page_text"
  | "handle_dialog"
  | "navigate"
  | "read_page"
  | "tabs_close"
  | "tabs_context"
  | "tabs_create"
  | "wait_for";

/** Words that propose tools. The tools stay values, since each tool set has its own names for them. */
export interface Advice {
  words: readonly string[];
  /** What stands between the words. A list holds alternatives. */
  tools: (ToolName | ToolName[])[];
}

/** By a tool of the catalog: what to propose instead, in a set that does not list it. */
export type StandIns = Partial<Record<ToolName, string>>;

/** As in advise`Use ${["find", "read_page"]} to get a fresh ref.` */
export function advise(words: readonly string[], ...tools: Advice["tools"]): Advice {
  return { words: [...words], tools };
}

/** Puts words that name no tool in front. */
export function before(lead: string, { words: [first, ...rest], tools }: Advice): Advice {
  return { words: [`${lead} ${first}`, ...rest], tools };
}

export function wordAdvice(advice: Advice | string, standIns: StandIns = {}): string {
  if (typeof advice === "string") return advice;
  const choices = advice.tools.map((tools) => {
    const names = [...new Set([tools].flat().map((tool) => standIns[tool] ?? tool))];
    return [names.slice(0, -1).join(", "), names.at(-1)].filter(Boolean).join(" or ");
  });
  return advice.words.map((words, index) => words + (choices[index] ?? "")).join("");
}
