import type { Line } from "@hermes-tabs/shared-protocol";
import { advise } from "@hermes-tabs/shared-protocol";
import type { Changes } from "../../../page/api.ts";
import type { Frame } from "../../browser/frame.ts";
import type { Reader } from "../../gate/powers/reader.ts";
import { originOf } from "../../policy/urls.ts";
import { askFrame, unlessLeaving } from "../reading/frame-calls.ts";
import { keepChanges, topOfPage } from "../reading/outline.ts";
import { awaitFrames } from "./arrival.ts";
import type { Settled } from "./settle.ts";

export interface Aftermath {
  /** Watched frames whose document is still there. */
  frames: Frame[];
  /** Child frames that went to another document. */
  replaced: Frame[];
  settled: Settled;
  /** The address changed without a load. */
  routed: boolean;
}

const CHANGES_WAIT_MS = 10_000;
const FRAME_TOP_CHARS = 1_500;
const MAX_NEW_FRAMES = 3;

async function topOfFrame(reader: Reader, frame: Frame): Promise<Line[]> {
  const site = frame.site();
  if (!site || frame.failed || frame.pending || !reader.mayRead(frame)) return [];
  const lines = await askFrame(reader, frame, () => topOfPage(reader, frame, FRAME_TOP_CHARS));
  return lines?.length ? [`iframe ${originOf(site)} now shows:`, ...lines] : [];
}

/** Ends the frames' watch and words what changed in them. */
export async function describeChanges(
  reader: Reader,
  { frames, replaced, settled, routed }: Aftermath,
): Promise<{ lines: Line[]; invalid: string[] }> {
  const collect = async (frame: Frame): Promise<Changes> => {
    const added = Array.from({ length: settled.pulses.get(frame)?.addedScopes ?? 0 }, (_, index) =>
      reader.discover(frame, { added: index }),
    );
    if (added.length > 0) await Promise.all([...added, reader.linkFrames(frame)]);
    return reader.page(frame).endAction(settled.gaveUp);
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
  // A single-page application has drawn a new view, of which the top says more than a cut-off diff.
  if (routed && isCut) return { lines: await topOfPage(reader), invalid: [] };

  const invalid = all.flatMap((changes) => changes.invalid);
  const lines: Line[] = all.flatMap((changes) => changes.lines);
  const added = all.flatMap((changes) => changes.newFrameIds).flatMap((frameId) => reader.frames.get(frameId) ?? []);
  const loading = [...replaced, ...added].slice(0, MAX_NEW_FRAMES);
  if (loading.length > 0) await awaitFrames(reader);
  for (const frame of loading) lines.push(...(await topOfFrame(reader, frame)));
  const focus = all.find((changes) => changes.focus)?.focus;
  if (focus) lines.push(`focus ${focus}`);
  if (isCut)
    lines.push(advise`(more changed; ${"read_page"} shows it)`, keepChanges(reader, incomplete ? undefined : rest));
  return { lines, invalid };
}
