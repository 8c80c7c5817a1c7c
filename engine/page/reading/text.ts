import { advise } from "@hermes-tabs/shared-protocol/advice";
import type { Passage } from "../../common/search/passage.ts";
import { elementOf } from "../dom/ids.ts";
import { Refusal } from "../dom/refusal.ts";
import { isShown } from "../dom/visibility.ts";
import { type Content, mainContent } from "./main-content.ts";
import { Writer } from "./markdown.ts";

export interface TextRequest {
  markdown: boolean;
  scope: "main" | "page";
  rootId?: number;
}

const MAX_TEXT_CHARS = 8_000_000;

function write({ roots, skip }: Content, markdown: boolean): Passage[] {
  return roots.flatMap((root) => new Writer({ markdown, skip }).write(root));
}

export function readPassages({ markdown, scope, rootId }: TextRequest): Passage[] {
  const root = rootId === undefined ? (document.body ?? document.documentElement) : elementOf(rootId);
  if (!root || (rootId !== undefined && !isShown(root))) return [];
  const main = scope === "main" && rootId === undefined ? write(mainContent(root), markdown) : [];
  const passages = main.length > 0 ? main : write({ roots: [root], skip: () => false }, markdown);
  if (passages.reduce((sum, { text }) => sum + text.length, 0) <= MAX_TEXT_CHARS) return passages;
  throw new Refusal("too_large", {
    cause: `The text has over ${MAX_TEXT_CHARS} characters.`,
    next: advise`Name a part with ref_id or selector, or use ${"read_page"}.`,
  });
}
