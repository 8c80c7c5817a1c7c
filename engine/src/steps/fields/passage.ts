import { advise, ToolError } from "@hermes-tabs/shared-protocol";
import { RE2JS } from "re2js";
import type { Passage } from "./strategy.ts";

export interface Edit {
  start: number;
  end: number;
  inserted: string;
  /** The whole text afterwards. */
  result: string;
}

/** In `prose`, any white space matches any other, since the outline and an editor's own nodes differ in it. */
export function planEdit(mention: string, text: string, passage: Passage, prose = false): Edit {
  const [old = "", inserted = ""] = [passage.old, passage.new].map((each) => each.replace(/\r\n?/g, "\n"));
  const literal = RE2JS.quote(old);
  const pattern = new RegExp(prose ? literal.replace(/\s+/g, "\\s+") : literal, "g");
  const matches = [...text.matchAll(pattern)];
  const [match] = matches;
  if (!match || matches.length > 1) {
    throw new ToolError("invalid_input", {
      cause: `"old" occurs ${matches.length} times in ${mention}.`,
      next: match
        ? "Add some text around it, so that it occurs once."
        : advise`${"read_page"} with its ref_id shows all its text.`,
    });
  }
  const end = match.index + match[0].length;
  return { start: match.index, end, inserted, result: text.slice(0, match.index) + inserted + text.slice(end) };
}
