import type { Line } from "@hermes-tabs/shared-protocol";
import { advise, showUrl, ToolError } from "@hermes-tabs/shared-protocol";
import type { Frame } from "../../browser/frame.ts";
import { DocumentGone } from "../../browser/page-call.ts";
import type { Outcome } from "../../gate/handler.ts";
import type { Reader } from "../../gate/powers/reader.ts";
import { unlessLeaving } from "../reading/frame-calls.ts";
import { viewOfNewPage } from "../reading/outline.ts";
import { type Settled, settle } from "./settle.ts";

const RESPONSE_WAIT_MS = 10_000;
const PARSE_WAIT_MS = 3_000;
const FRAMES_WAIT_MS = 2_000;
/** Many applications start drawing only at `load`, but one slow image must not hold up the reply. */
const LOAD_WAIT_MS = 400;
/** By how much of the page a word such as "Loading" stands in for. */
const PLACEHOLDER_WAIT_MS = { whole: 6_000, part: 3_000 };
const PLACEHOLDER_LOOK_MS = 30;
const MAX_REDIRECTS = 8;
const LOADING = advise`loading: more is coming; ${"wait_for"} what you need`;

async function isParsed(reader: Reader, frame: Frame, timeoutMs: number): Promise<boolean> {
  const parsed = reader
    .housekeeping(frame)
    .whenParsed()
    .then(() => true);
  return (await unlessLeaving(reader, frame, parsed, timeoutMs)) === true;
}

/** Parsing one frame can reveal more, so this goes on until a round finds no new document. */
export async function awaitFrames(reader: Reader): Promise<boolean> {
  const { progress, top } = reader;
  const children = (): Frame[] => reader.frames.all().slice(1);
  const haveCome = (): boolean => children().every((frame) => !frame.pending);
  const seen = new Set<Frame["world"]>();
  const complete = await progress.retry(
    { waitsFor: "the page's frames", limitMs: FRAMES_WAIT_MS, pauseMs: 0 },
    async ({ waitedMs }) => {
      const endMs = progress.now() + FRAMES_WAIT_MS - waitedMs;
      await reader.untilLoaded(() => haveCome() || top.pending !== undefined, endMs - progress.now());
      const fresh = children().filter((frame) => !seen.has(frame.world));
      if (top.pending || fresh.length === 0) return !top.pending && haveCome();
      for (const frame of fresh) seen.add(frame.world);
      await Promise.all(fresh.map((frame) => isParsed(reader, frame, endMs - progress.now())));
      return undefined;
    },
  );
  return complete === true;
}

/** `gaveUp`: the page was still changing when the wait ended. */
async function awaitUsable(reader: Reader): Promise<{ complete: boolean; gaveUp?: boolean }> {
  const { top } = reader;
  const world = await reader.worldOf(top);
  const isOver = (): boolean => top.pending !== undefined || top.world !== world;
  if (!(await isParsed(reader, top, PARSE_WAIT_MS))) return { complete: false };
  const [framesCame] = await Promise.all([
    awaitFrames(reader),
    unlessLeaving(reader, top, reader.housekeeping().whenLoaded(), LOAD_WAIT_MS),
  ]);
  // The page has had its time, and the frame's open request would only use up the next wait too.
  if (!framesCame) return { complete: false };
  await unlessLeaving(reader, top, reader.page().beginAction(false, false), PARSE_WAIT_MS);
  const rest = (): Promise<Settled> => settle(reader, () => [top], { patienceMs: 0, isOver });
  const { gaveUp } = await rest();
  // A page that is blank and has fetched something is starting, however it is built.
  const findPlaceholder = (): Promise<"whole" | "part" | null> =>
    reader.page().findPlaceholder(reader.requests.seen().some(({ type }) => type === "Script"));
  const placeholder = isOver() ? null : await findPlaceholder();
  if (!placeholder) return { complete: reader.requests.running().length === 0, gaveUp };
  const limitMs = Math.min(PLACEHOLDER_WAIT_MS[placeholder], reader.progress.remainingMs() / 3);
  const isClear = async (): Promise<boolean> => isOver() || (await findPlaceholder()) === null;
  const settled = await reader.progress.retry(
    { waitsFor: "the page's content", limitMs, pauseMs: PLACEHOLDER_LOOK_MS },
    async () => {
      if (!(await isClear())) return undefined;
      const rested = await rest();
      // One placeholder often gives way to the next.
      return (await isClear()) ? rested : undefined;
    },
  );
  return settled ? { ...settled, complete: reader.requests.running().length === 0 } : { complete: false, gaveUp };
}

/** Set where the page that this step led to came with an error's status. */
export function httpFailure({ requests, top }: Reader, frame = top): string | undefined {
  const { status = 0 } =
    requests.seen().findLast(({ type, frameId }) => type === "Document" && frameId === frame.id) ?? {};
  return status >= 400 ? `HTTP ${status}` : undefined;
}

function loadFailed(reader: Reader): ToolError {
  const stop = reader.explainStop(showUrl(reader.top.url));
  if (stop) return new ToolError("navigation_failed", stop);
  const failure = reader.requests.seen().findLast((request) => request.type === "Document" && request.failure)?.failure;
  return new ToolError("navigation_failed", {
    cause: `${showUrl(reader.top.url)} did not load${failure ? ` (${failure})` : ""}.`,
    next: advise`Check the address, or ${"navigate"} "back".`,
  });
}

/** Follows a navigation that has begun, through the page's own redirects, and gives the top of where it ends. */
export async function arrive(reader: Reader): Promise<Line[]> {
  for (let hops = 0; hops < MAX_REDIRECTS; hops++) {
    if (
      !(await reader.untilLoaded(
        () => !reader.top.pending,
        Math.min(RESPONSE_WAIT_MS, reader.progress.remainingMs() / 2),
      ))
    ) {
      return [advise`loading: the server has not answered yet; ${"wait_for"} what you need`];
    }
    await reader.enter();
    if (reader.top.failed) throw loadFailed(reader);
    try {
      const world = await reader.worldOf(reader.top);
      const { complete, gaveUp } = await awaitUsable(reader);
      if (reader.top.pending || reader.top.world !== world) continue;
      void reader.housekeeping().watchFromNow(gaveUp);
      world.watched = true;
      return [httpFailure(reader) ?? "", complete ? "" : LOADING, await viewOfNewPage(reader)];
    } catch (error) {
      if (!(error instanceof DocumentGone)) throw error;
    }
  }
  return [LOADING];
}

/** Finishes the reply to an action that cost the debugger its link, as one that brings up the PDF viewer does. */
export async function afterLostLink(reader: Reader): Promise<Outcome> {
  return { lines: [reader.ledger.did ?? "", ...(await arrive(reader))], aboutPage: true };
}
