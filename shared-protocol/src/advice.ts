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
export type StandIns = { [Name in ToolName]?: string };

/** For tools that have no counterpart. A reply uses a tool's name as a noun. */
export const LEFT_TO_THE_USER: StandIns = { ask_user: "a message from you", file_upload: "the user's help" };

/** As in advise`Use ${["find", "read_page"]} to get a fresh ref.` */
export function advise(words: readonly string[], ...tools: Advice["tools"]): Advice {
  return { words: [...words], tools };
}

/** Joins advice with words that are made at run time. */
export function joinAdvice(...parts: (Advice | string)[]): Advice {
  const joined = { words: [""], tools: [] as Advice["tools"] };
  for (const part of parts) {
    const {
      words: [first, ...rest],
      tools,
    } = typeof part === "string" ? advise([part]) : part;
    joined.words.push(`${joined.words.pop()}${first}`, ...rest);
    joined.tools.push(...tools);
  }
  return joined;
}

export function wordAdvice(advice: Advice | string, standIns: StandIns = {}): string {
  if (typeof advice === "string") return advice;
  const choices = advice.tools.map((tools) => {
    const names = [...new Set([tools].flat().map((tool) => standIns[tool] ?? tool))];
    return [names.slice(0, -1).join(", "), names.at(-1)].filter(Boolean).join(" or ");
  });
  return advice.words.map((words, index) => words + (choices[index] ?? "")).join("");
}
