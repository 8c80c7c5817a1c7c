import { ToolError } from "@hermes-tabs/shared-protocol";
import type { Frame } from "../../browser/frame.ts";
import { DocumentGone, housekeeping } from "../../browser/page-call.ts";
import { isRunning } from "../../browser/requests.ts";
import { showUrl } from "../../gate/compose.ts";
import type { Visit } from "../../gate/visit.ts";
import { unlessLeaving } from "../reading/frame-calls.ts";
import { topOfPage } from "../reading/outline.ts";
import { settle } from "./settle.ts";

const RESPONSE_WAIT_MS = 10_000;
const PARSE_WAIT_MS = 3_000;
const FRAMES_WAIT_MS = 2_000;
/** Many applications start drawing only at `load`, but one slow image must not hold up the reply. */
const LOAD_WAIT_MS = 400;
const MAX_REDIRECTS = 8;
const LOADING = "loading: more is coming; wait_for what you need";

async function isParsed(visit: Visit, frame: Frame, timeoutMs: number): Promise<boolean> {
  const parsed = housekeeping(visit.tab, frame)
    .whenParsed()
    .then(() => true);
  return (await unlessLeaving(visit, frame, parsed, timeoutMs)) === true;
}

/** Parsing one frame can reveal more, so this goes on until a round finds no new document. */
export async function awaitFrames(visit: Visit): Promise<boolean> {
  const endMs = Date.now() + FRAMES_WAIT_MS;
  const children = (): Frame[] => visit.tab.frames.all().slice(1);
  const seen = new Set<Frame["world"]>();
  while (Date.now() < endMs && !visit.top.pending) {
    await visit.until(
      () => children().every((frame) => !frame.pending) || visit.top.pending !== undefined,
      endMs - Date.now(),
    );
    const fresh = children().filter((frame) => !seen.has(frame.world));
    if (fresh.length === 0) return children().every((frame) => !frame.pending);
    for (const frame of fresh) seen.add(frame.world);
    await Promise.all(fresh.map((frame) => isParsed(visit, frame, endMs - Date.now())));
  }
  return false;
}

/** Gives whether the page is complete. */
async function awaitUsable(visit: Visit): Promise<boolean> {
  const { top, tab } = visit;
  const world = await visit.worldOf(top);
  const isOver = (): boolean => top.pending !== undefined || top.world !== world;
  if (!(await isParsed(visit, top, PARSE_WAIT_MS))) return false;
  const [framesCame] = await Promise.all([
    awaitFrames(visit),
    unlessLeaving(visit, top, housekeeping(tab).whenLoaded(), LOAD_WAIT_MS),
  ]);
  // The page has had its time, and the frame's open request would only use up the next wait too.
  if (!framesCame) return false;
  await unlessLeaving(visit, top, visit.page().beginAction(), PARSE_WAIT_MS);
  const { gaveUp } = await settle(visit, () => [top], { patienceMs: 0, isOver });
  void housekeeping(tab).dropAction(gaveUp);
  return !tab.requests.seen().some(isRunning);
}

/** Set where the page that this step led to came with an error's status. */
export function httpFailure({ tab, top }: Visit): string | undefined {
  const { status = 0 } =
    tab.requests.seen().findLast(({ type, frameId }) => type === "Document" && frameId === top.id) ?? {};
  return status >= 400 ? `HTTP ${status}` : undefined;
}

function loadFailed(visit: Visit): ToolError {
  const failure = visit.tab.requests
    .seen()
    .findLast((request) => request.type === "Document" && request.failure)?.failure;
  return new ToolError("navigation_failed", {
    cause: `${showUrl(visit.top.url)} did not load${failure ? ` (${failure})` : ""}.`,
    next: 'Check the address, or navigate "back".',
  });
}

/** Follows a navigation that has begun, through the page's own redirects, and gives the top of where it ends. */
export async function arrive(visit: Visit): Promise<string> {
  for (let hops = 0; hops < MAX_REDIRECTS; hops++) {
    if (!(await visit.until(() => !visit.top.pending, Math.min(RESPONSE_WAIT_MS, visit.call.remainingMs() / 2)))) {
      return "loading: the server has not answered yet; wait_for what you need";
    }
    await visit.enter();
    if (visit.top.failed) throw loadFailed(visit);
    try {
      const world = await visit.worldOf(visit.top);
      const complete = await awaitUsable(visit);
      if (visit.top.pending || visit.top.world !== world) continue;
      return [httpFailure(visit), !complete && LOADING, await topOfPage(visit)].filter(Boolean).join("\n");
    } catch (error) {
      if (!(error instanceof DocumentGone)) throw error;
    }
  }
  return LOADING;
}
