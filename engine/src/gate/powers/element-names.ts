import { parseRef, type ValidCall } from "@hermes-tabs/shared-protocol";
import type { Named } from "../../../page/api.ts";
import { TIMED_OUT } from "../../base/waiting.ts";
import type { Frame } from "../../browser/frame.ts";
import { housekeeping } from "../../browser/page-call.ts";
import type { Access } from "./access.ts";

const ANSWER_WAIT_MS = 2_000;

/** The name is for the person alone, so it is also looked up where the agent has yet to be let in. */
export async function nameForPerson(
  { tab, permit, progress }: Access,
  frame: Frame,
  idOrSelector: number | string,
): Promise<Named | undefined> {
  const isOffLimits = frame.lineage().some((each) => permit.verdict(each.site(), "read").kind === "refuse");
  if (!tab.ready || tab.dialogs.open || isOffLimits) return undefined;
  const named = await progress.within(housekeeping(tab, frame).nameForPerson(idOrSelector), ANSWER_WAIT_MS);
  return named === TIMED_OUT ? undefined : named;
}

/** The element that a step's arguments mean in the page as it stands, if that can be told. */
export async function nameElementMeant(
  access: Access,
  { ref, target, selector, tabId }: ValidCall["input"],
): Promise<Named | undefined> {
  // Only an element that fits every word is acted on, so the words name it.
  if (typeof target === "string" && ref === undefined) return { name: target };
  const { tab, top, parts } = access;
  if ((tabId ?? tab.tabId) !== tab.tabId) return undefined;
  if (typeof ref !== "string") return typeof selector === "string" ? nameForPerson(access, top, selector) : undefined;
  const home = parts.refs.homeOf(parseRef(ref) ?? 0);
  const frame = home && tab.frames.all().find(({ world }) => world?.documentId === home.documentId);
  return frame && nameForPerson(access, frame, home.id);
}
