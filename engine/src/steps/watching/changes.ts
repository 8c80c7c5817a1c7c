import type { Line, View } from "@hermes-tabs/shared-protocol";
import { noticesAmong, parseUrl, wordLines } from "@hermes-tabs/shared-protocol";
import type { Changes } from "../../../page/api.ts";
import type { Frame } from "../../browser/frame.ts";
import { MORE_CHANGED } from "../../gate/news/meanwhile.ts";
import type { Reader } from "../../gate/powers/reader.ts";
import { originOf } from "../../policy/urls.ts";
import { abridge } from "../reading/abridge.ts";
import { askFrame, unlessLeaving } from "../reading/frame-calls.ts";
import { isYetUnsent } from "../reading/new-page.ts";
import { keepChanges, topOfPage, viewOfNewPage } from "../reading/outline.ts";
import { awaitFrames, httpFailure } from "./arrival.ts";
import type { Settled } from "./settle.ts";

export interface Aftermath {
  /** Watched frames whose document is still there. */
  frames: Frame[];
  /** All that were watched when the action began. */
  watched: Frame[];
  /** Child frames that went to another document. */
  replaced: Frame[];
  settled: Settled;
  /** The address changed without a load. */
  routed: boolean;
}

export interface Description {
  lines: Line[];
  invalid: string[];
  error?: string;
  /** Changes in looks alone, for a reply that has no other. */
  faint: string[];
  /** Something that keeps changing by itself did so, and is left out. */
  ticked: boolean;
  /** The frames of which `lines` say that they are still loading. */
  loading: Frame[];
}

const CHANGES_WAIT_MS = 10_000;
const FRAME_TOP_CHARS = 1_500;
const MAX_NEW_FRAMES = 3;
/** Fewer are a filter or a tab of the same view, whose changes may lie below its top. */
const MIN_CHANGES_OF_VIEW = 12;
const LEFT_OUT = "an iframe went to a site that you may not read";

/** It is still there, in a document that the agent may read. */
function isInSight(reader: Reader, frame: Frame): boolean {
  return reader.frames.get(frame.id) === frame && frame.parent !== undefined && reader.mayRead(frame.parent);
}

async function topOfFrame(reader: Reader, frame: Frame, wasRead: boolean): Promise<Line[]> {
  const site = frame.pending ? parseUrl(frame.pending.url) : frame.site();
  if (!site || !reader.mayRead(frame) || !reader.mayShow([site])) return wasRead ? [LEFT_OUT] : [];
  if (frame.pending) return [`iframe ${originOf(site)} is still loading`];
  if (frame.failed) return [`iframe ${originOf(site)} did not load`];
  const lines = await askFrame(reader, frame, () => topOfPage(reader, frame, FRAME_TOP_CHARS));
  if (!lines) return [`iframe ${originOf(site)} is loading or not responding`];
  if (lines.length > 0) return [`iframe ${originOf(site)} now shows:`, ...lines];
  return wasRead ? [`iframe ${originOf(site)} is now empty`] : [];
}

async function viewOfFrame(reader: Reader, frame: Frame, wasRead: boolean): Promise<View[]> {
  const shown = await topOfFrame(reader, frame, wasRead);
  const status = reader.mayRead(frame) && httpFailure(reader, frame);
  const failure = status ? [`${status} in an iframe`] : [];
  // A single line says only that the frame is empty, loading or off limits, which stays true of its step.
  const frameId = shown.length > 1 ? frame.id : undefined;
  const mayBeOutdated = frameId !== undefined && !reader.isLastStep;
  const alerts = mayBeOutdated ? await askFrame(reader, frame, () => reader.page(frame).listNotices()) : [];
  const lines = [...failure, ...shown];
  const notices = [...failure, ...(alerts ?? [])];
  return lines.length > 0 ? [{ shown: lines, notices, changes: [], isAside: true, frameId }] : [];
}

/** Ends the action in its frames, and words what changed in them. */
export async function describeChanges(
  reader: Reader,
  { frames, watched, replaced, settled, routed }: Aftermath,
): Promise<Description> {
  const collect = async (frame: Frame): Promise<Changes> => {
    const added = Array.from({ length: settled.pulses.get(frame)?.addedScopes ?? 0 }, (_, index) =>
      reader.discover(frame, { added: index }),
    );
    if (added.length > 0) await Promise.all([...added, reader.linkFrames(frame)]);
    const found = await reader.page(frame).endAction(settled.gaveUp);
    return { ...found, changes: found.changes.map((change) => ({ ...change, frameId: frame.id })) };
  };
  const all = (
    await Promise.all(
      frames.map((frame) =>
        unlessLeaving(
          reader,
          frame,
          askFrame(reader, frame, () => collect(frame)),
          CHANGES_WAIT_MS,
        ),
      ),
    )
  ).flatMap((each) => each ?? []);
  const rest = all.flatMap((changes) => changes.rest);
  const incomplete = all.some((changes) => changes.incomplete);
  const isCut = incomplete || rest.length > 0;
  const invalid = all.flatMap((changes) => changes.invalid);
  const changes = all.flatMap((each) => each.changes);
  // A single-page application has drawn a new view. Its top says more than a diff that is cut off, or that is against
  // a view which the agent never got.
  const replacing = routed ? changes : changes.filter(({ is }) => is === undefined);
  if ((routed && isCut) || (replacing.length >= MIN_CHANGES_OF_VIEW && isYetUnsent(reader))) {
    const view = await viewOfNewPage(reader);
    const notices = reader.isLastStep ? noticesAmong(changes) : [];
    const shownText = wordLines(view.shown);
    const unshown = notices.filter((notice) => !shownText.includes(notice.replace(/^[+~] +/, "")));
    return { lines: [...unshown, view], invalid, faint: [], ticked: false, loading: [] };
  }

  const lines: Line[] = all.flatMap(({ passed }) => passed);
  const added = all.flatMap((changes) => changes.newFrameIds).flatMap((frameId) => reader.frames.get(frameId) ?? []);
  const fresh = [...replaced.filter((frame) => isInSight(reader, frame)), ...added].slice(0, MAX_NEW_FRAMES);
  if (fresh.length > 0) await awaitFrames(reader);
  const beside: Line[] = all.flatMap(({ looks }) => looks.plain);
  const aside: View[] = beside.length > 0 ? [{ shown: beside, notices: [], changes: [], isAside: true }] : [];
  for (const frame of fresh) aside.push(...(await viewOfFrame(reader, frame, watched.includes(frame))));
  const focused = all.find((changes) => changes.focus)?.focus;
  const focus = focused ? `focus ${focused}` : undefined;
  const changed = all.flatMap((each) => each.lines);
  const shown: Line[] = [...(reader.repliesToAgent ? abridge(changed) : changed), ...(focus ? [focus] : [])];
  if (isCut) shown.push(MORE_CHANGED, keepChanges(reader, incomplete ? undefined : rest));
  const view =
    shown.length > 0 ? [{ shown, notices: noticesAmong(changes), changes, isPartial: incomplete, focus }] : [];
  // A cursor has to be the last line.
  lines.push(...(isCut ? [...aside, ...view] : [...view, ...aside]));
  return {
    lines,
    invalid,
    error: all.find(({ error }) => error)?.error,
    faint: all.flatMap(({ looks }) => looks.faint),
    ticked: all.some(({ ticked }) => ticked),
    loading: fresh.filter(({ pending }) => pending),
  };
}
