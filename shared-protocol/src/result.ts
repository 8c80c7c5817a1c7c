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
  | { step: number; lines: Line[] }
  | View;

/** A line of the page that is new, changed or gone. */
export interface Change {
  /** As a reply gives it. */
  text: string;
  /** The line as it is and as it was, in a form for comparing. */
  is?: string;
  was?: string;
  isNotice?: boolean;
  /** Nothing but its ref is new. */
  isRenewal?: boolean;
  frameId?: string;
}

/** What a step shows of the page, which a later step of its call may outdate. */
export interface View {
  shown: Line[];
  /** Its alerts and complaints, which are told even so. */
  notices: string[];
  /** Without these, it shows a page from its top. */
  changes?: Change[];
  /** More has changed than these say. */
  isPartial?: boolean;
  focus?: string;
  /** It stays with its step, unless another page follows. */
  isAside?: boolean;
  /** It shows this frame from its top. */
  frameId?: string;
}

/** What a step or a call came to, before a tool set has worded it. */
export interface Result extends Omit<ToolReply, "text" | "error"> {
  failure?: ToolError;
  lines: Line[];
}
