import type { Advice } from "./advice.ts";
import type { ToolError } from "./errors.ts";
import type { ToolReply } from "./reply.ts";

/** One line of a result. A string is said as it is; every other kind is put into words by `wording.ts`. */
export type Line =
  | string
  | Advice
  /** `page` is given where the title and address are news. */
  | { heading: { tabId: number; page?: { title: string; url: string } } }
  | { newTab: { tabId: number; url?: string } }
  | { cursor: string }
  | { step: number; lines: Line[] };

/** What a step or a call came to, before a tool set has worded it. */
export interface Result extends Omit<ToolReply, "text" | "error"> {
  failure?: ToolError;
  lines: Line[];
}
