import type * as z from "zod";
import { LEFT_TO_THE_USER } from "../../advice.ts";
import type { ToolReply, Wording } from "../../reply.ts";
import type { ToolDeclaration } from "../define.ts";
import { type PageFacts, pageFacts } from "../facts.ts";
import { parseInput } from "../validate.ts";

export const HERMES_WORDING: Wording = {
  refPrefix: "@e",
  omit: ["code", "heading", "newTab", "cursor"],
  standIns: {
    ...LEFT_TO_THE_USER,
    navigate: "browser_navigate",
    tabs_create: "browser_navigate",
    tabs_context: "browser_snapshot",
    read_page: "browser_snapshot",
    find: "browser_snapshot",
    get_page_text: "browser_snapshot",
    wait_for: "browser_snapshot",
    computer: "browser_click",
    form_input: "browser_type",
    handle_dialog: "browser_dialog",
  },
};

/** What the relay lends to a mapping. */
export interface Steps {
  /** Runs a tool of the catalog through the gate. Rejects with a `StepFailed`. */
  run(tool: string, input: object, timeoutMs?: number): Promise<ToolReply>;
  /** Each saves a file on the relay's machine, and gives its path. */
  keepSnapshot(text: string): Promise<string>;
  keepScreenshot(image: { mimeType: string; data: string }): Promise<string>;
}

export class StepFailed extends Error {
  readonly reply: ToolReply;
  /** The words that Hermes uses for this failure. */
  readonly knownAs: string | undefined;

  constructor(reply: ToolReply, knownAs?: string) {
    super(reply.text);
    this.reply = reply;
    this.knownAs = knownAs;
  }
}

/** The fields of a JSON reply, beside `success`. `attached` goes beside the JSON. */
export type Fields = Record<string, unknown> & { attached?: ToolReply["images"] };

export interface HermesTool extends Pick<ToolDeclaration, "name" | "description" | "input"> {
  answer(input: unknown, steps: Steps): Promise<Fields>;
}

export function hermesTool<Input extends z.ZodObject>(tool: {
  name: string;
  description: string;
  input: Input;
  example: z.input<Input>;
  run(input: z.output<Input>, steps: Steps): Promise<Fields>;
}): HermesTool {
  return { ...tool, answer: async (raw, steps) => tool.run(parseInput(tool, raw), steps) };
}

export async function factsAbout<About extends keyof PageFacts>(
  about: About,
  steps: Steps,
  tabId?: number,
): Promise<PageFacts[About]> {
  const { data } = await steps.run(pageFacts.name, { about, tabId });
  return data as unknown as PageFacts[About];
}
