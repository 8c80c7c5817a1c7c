import { advise, type ElementName, parseRef, quote, ToolError } from "@hermes-tabs/shared-protocol";
import type { Use } from "../../../common/search/fit.ts";
import type { Frame } from "../../browser/frame.ts";
import type { Reader } from "../../gate/powers/reader.ts";
import { askAllFrames } from "./frame-calls.ts";
import { locateTarget } from "./target.ts";

/** An element, by the id that its document gave it. */
export interface Located {
  /** Finds it anew by the words that named it. */
  again?(): Promise<Located>;
  frame: Frame;
  id: number;
  /** The text in its row of which a target named only a part. */
  partOf?: string;
}

function staleRef(ref: number | undefined, why: string): ToolError {
  return new ToolError("stale_ref", {
    cause: `ref_${ref} ${why}.`,
    next: advise`Use ${["find", "read_page"]} to get a fresh ref.`,
  });
}

async function locateRef(reader: Reader, text: string): Promise<Located> {
  const ref = parseRef(text);

  const home = ref === undefined ? undefined : reader.homeOf(ref);
  if (home && home.tabId !== reader.tabId) {
    throw new ToolError("stale_ref", {
      cause: `ref_${ref} is in tab ${home.tabId}, not in tab ${reader.tabId}.`,
      next: "Pass that tabId.",
    });
  }
  if (home?.tabId !== reader.tabId) throw staleRef(ref, "is not a ref of this tab");
  const find = (): Frame | undefined =>
    reader.frames.all().find((frame) => frame.world?.documentId === home.documentId);
  // After the worker's death, each document has to say again which one it is.
  if (!find()) await askAllFrames(reader, async (frame) => frame.world?.documentId ?? reader.page(frame).viewport());
  const frame = find();
  if (!frame) throw staleRef(ref, "belongs to a page that is gone");
  return { frame, id: home.id };
}

async function locateSelector(reader: Reader, selector: string): Promise<Located> {
  const search = async (deep: boolean): Promise<{ frame: Frame; id: number; mention: string; count: number }[]> => {
    const found = await askAllFrames(reader, async (frame) => {
      if (deep) await reader.discover(frame, "document");
      return reader.page(frame).matchSelector(selector);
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
      next: advise`Use ${["find", "wait_for"]} to look for it.`,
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
export async function locateIfNamed(
  reader: Reader,
  { ref, target, selector }: ElementName,
  use: Use = "read",
): Promise<Located | undefined> {
  if (ref !== undefined) return locateRef(reader, ref);
  if (target !== undefined) return locateTarget(reader, target, use);
  return selector === undefined ? undefined : locateSelector(reader, selector);
}

export async function locate(reader: Reader, name: ElementName, use?: Use): Promise<Located> {
  const located = await locateIfNamed(reader, name, use);
  if (located) return located;
  throw new ToolError("invalid_input", {
    cause: "The call names no element.",
    next: 'Give "ref", "target" or "selector".',
  });
}
