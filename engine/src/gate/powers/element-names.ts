import { parseRef, type ValidCall } from "@hermes-tabs/shared-protocol";
import type { Frame } from "../../browser/frame.ts";
import { type PageReads, remote } from "../../browser/page-call.ts";
import type { Access } from "./access.ts";

/** The name of the element that a step's arguments mean in the page as it stands, if that can be told. */
export async function nameElementMeant(
  access: Access,
  { ref, target, selector, tabId }: ValidCall["input"],
): Promise<string | undefined> {
  // Only an element that fits every word is acted on, so the words name it.
  if (typeof target === "string" && ref === undefined) return target;
  const { tab, top, parts } = access;
  if (!tab.ready || tab.dialogs.open || (tabId ?? tab.tabId) !== tab.tabId) return undefined;
  const page = (frame: Frame): PageReads => remote((name, args) => access.callFrame(frame, name, args));
  if (typeof ref === "string") {
    const home = parts.refs.homeOf(parseRef(ref) ?? 0);
    const frame = home && tab.frames.all().find(({ world }) => world?.documentId === home.documentId);
    return frame && access.mayRead(frame) ? page(frame).nameElement(home.id) : undefined;
  }
  if (typeof selector !== "string" || !access.mayRead(top)) return undefined;
  const { count, first } = await page(top).matchSelector(selector);
  return count === 1 && first[0] ? page(top).nameElement(first[0].id) : undefined;
}
