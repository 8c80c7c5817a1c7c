import { parseRef, quote, ToolError } from "@hermes-tabs/shared-protocol";
import { discover } from "../../browser/discovery.ts";
import type { Frame } from "../../browser/frame.ts";
import type { Visit } from "../../gate/visit.ts";
import { askAllFrames } from "./frame-calls.ts";

/** An element, by the id that its document gave it. */
export interface Located {
  frame: Frame;
  id: number;
}

export interface ElementName {
  ref?: string;
  selector?: string;
}

function staleRef(ref: number | undefined, why: string): ToolError {
  return new ToolError("stale_ref", { cause: `ref_${ref} ${why}.`, next: "Use find or read_page to get a fresh ref." });
}

async function locateRef(visit: Visit, text: string): Promise<Located> {
  const ref = parseRef(text);
  const { refs, grants } = visit.services;
  const home = ref === undefined ? undefined : refs.homeOf(ref);
  if (home && home.tabId !== visit.tab.tabId && grants.isUsable(home.tabId, visit.call.session)) {
    throw new ToolError("stale_ref", {
      cause: `ref_${ref} is in tab ${home.tabId}, not in tab ${visit.tab.tabId}.`,
      next: "Pass that tabId.",
    });
  }
  if (home?.tabId !== visit.tab.tabId) throw staleRef(ref, "is not a ref of this tab");
  const find = (): Frame | undefined =>
    visit.tab.frames.all().find((frame) => frame.world?.documentId === home.documentId);
  // After the worker's death, each document has to say again which one it is.
  if (!find()) await askAllFrames(visit, async (frame) => frame.world?.documentId ?? visit.page(frame).viewport());
  const frame = find();
  if (!frame) throw staleRef(ref, "belongs to a page that is gone");
  return { frame, id: home.id };
}

async function locateSelector(visit: Visit, selector: string): Promise<Located> {
  const search = async (deep: boolean): Promise<{ frame: Frame; id: number; mention: string; count: number }[]> => {
    const found = await askAllFrames(visit, async (frame) => {
      if (deep) await discover(visit, frame, "document");
      return visit.page(frame).matchSelector(selector);
    });
    return found.flatMap(({ frame, value }) =>
      value.first.map((match, index) => ({ frame, ...match, count: index === 0 ? value.count : 0 })),
    );
  };
  const shallow = await search(false);
  const matches = shallow.length > 0 ? shallow : await search(true);
  const [only] = matches;
  const count = matches.reduce((sum, match) => sum + match.count, 0);
  if (only && count === 1) return only;
  if (!only) {
    throw new ToolError("not_actionable", {
      cause: `Nothing matches the selector ${quote(selector, 120)}.`,
      next: "Use find, or wait_for it.",
    });
  }
  throw new ToolError("invalid_input", {
    cause: `The selector ${quote(selector, 120)} matches ${count} elements.`,
    next: `Use the ref of one:\n${matches
      .slice(0, 10)
      .map((match) => match.mention)
      .join("\n")}`,
  });
}

/** Undefined where the call names no element. */
export async function locateIfNamed(visit: Visit, { ref, selector }: ElementName): Promise<Located | undefined> {
  if (ref !== undefined) return locateRef(visit, ref);
  return selector === undefined ? undefined : locateSelector(visit, selector);
}

export async function locate(visit: Visit, name: ElementName): Promise<Located> {
  const located = await locateIfNamed(visit, name);
  if (located) return located;
  throw new ToolError("invalid_input", { cause: "The call names no element.", next: 'Give "ref" or "selector".' });
}
