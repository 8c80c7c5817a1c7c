import { advise } from "@hermes-tabs/shared-protocol/advice";
import type { Passage } from "../../common/search/passage.ts";
import { elementOf } from "../dom/ids.ts";
import { Refusal } from "../dom/refusal.ts";
import { contains } from "../dom/tree.ts";
import { isShown } from "../dom/visibility.ts";
import { pageCovers } from "../outline/covers.ts";
import { type Content, mainContent } from "./main-content.ts";
import { Writer } from "./markdown.ts";

export interface TextRequest {
  markdown: boolean;
  scope: "main" | "page";
  rootId?: number;
  /** For an agent to read, and not for a file or a program. */
  brief?: boolean;
}

const MAX_TEXT_CHARS = 8_000_000;

function write({ roots, skip }: Content, { markdown, brief }: TextRequest): Passage[] {
  return roots.flatMap((root, index) => {
    const earlier = roots.slice(0, index);
    if (earlier.some((done) => contains(done, root))) return [];
    return new Writer({ markdown, brief, skip: (element) => earlier.includes(element) || skip(element) }).write(root);
  });
}

export function readPassages(request: TextRequest): Passage[] {
  const { scope, rootId } = request;
  const root = rootId === undefined ? (document.body ?? document.documentElement) : elementOf(rootId);
  if (!root || (rootId !== undefined && !isShown(root))) return [];
  const main = scope === "main" && rootId === undefined ? write(mainContent(root), request) : [];
  const whole = (): Content => ({ roots: rootId === undefined ? [...pageCovers(), root] : [root], skip: () => false });
  const passages = main.length > 0 ? main : write(whole(), request);
  if (passages.reduce((sum, { text }) => sum + text.length, 0) <= MAX_TEXT_CHARS) return passages;
  throw new Refusal("too_large", {
    cause: `The text has over ${MAX_TEXT_CHARS} characters.`,
    next: advise`Name a part with ref_id or selector, or use ${"read_page"}.`,
  });
}
