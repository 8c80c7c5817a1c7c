import type { ElementName, Line } from "@hermes-tabs/shared-protocol";
import { type inspect, quote } from "@hermes-tabs/shared-protocol";
import type { Inspection } from "../../page/api.ts";
import type { LineSource } from "../base/pager.ts";
import type { Frame } from "../browser/frame.ts";
import type { Handler } from "../gate/handler.ts";
import type { Reader } from "../gate/powers/reader.ts";
import { coordinateScale } from "../steps/capture/coordinates.ts";
import { inTopViewport } from "../steps/reading/boxes.ts";
import { askAllFrames } from "../steps/reading/frame-calls.ts";
import { prepareReading, readableFrame } from "../steps/reading/frames.ts";
import { locate } from "../steps/reading/locate.ts";
import { splitOutlineLine } from "../steps/reading/outline.ts";

const MATCHES_AT_A_TIME = 100;

async function linesOf(reader: Reader, frame: Frame, inspections: Inspection[]): Promise<string[]> {
  const boxes = await inTopViewport(
    reader,
    frame,
    inspections.map(({ box }) => box),
  );
  const scale = coordinateScale(await reader.page().viewport());
  const unitNote = scale === 1 ? "" : ` (screenshot pixels: CSS pixels × ${scale.toFixed(3)})`;
  return inspections.flatMap(({ line, facts, frameId }, index) => {
    const child = reader.frames.get(frameId);
    if (child && !readableFrame(reader, frameId)) return "iframe (left out: not loaded, or you may not read its site)";
    const box = boxes[index];
    const place =
      box &&
      `box: ${Object.entries(box)
        .map(([side, px]) => `${side}=${Math.round(px * scale)}`)
        .join(" ")}${unitNote}`;
    return [
      box ? line : `${line} hidden`,
      ...[...facts, place].flatMap((fact) => (fact ? ` ${reader.word(fact)}` : [])),
    ];
  });
}

/** Elements are inspected only as far as the list is read. */
async function listMatches(reader: Reader, selector: string, styles: string[]): Promise<Line[]> {
  const counts = await askAllFrames(reader, async (frame) => {
    await prepareReading(reader, frame);
    return (await reader.page(frame).matchSelector(selector)).count;
  });
  const total = counts.reduce((sum, { value }) => sum + value, 0);
  if (total === 0) return [`Nothing matches the selector ${quote(selector, 120)}.`];
  const pending = counts.filter(({ value }) => value > 0).map(({ frame, value }) => ({ frame, count: value, from: 0 }));
  const source: LineSource<Reader> = async (reader) => {
    const [next] = pending;
    if (!next) return undefined;
    const inspections = await reader.page(next.frame).inspectMatches(selector, next.from, MATCHES_AT_A_TIME, styles);
    const lines = await linesOf(reader, next.frame, inspections);
    next.from += MATCHES_AT_A_TIME;
    if (next.from >= next.count) pending.shift();
    return lines;
  };
  const list = await reader.pager.first(source, undefined, { split: splitOutlineLine });
  return total === 1 ? list : [`${total} matches`, ...list];
}

async function describe(reader: Reader, name: ElementName, styles: string[]): Promise<Line[]> {
  const { frame, id } = await locate(reader, name);
  await prepareReading(reader, frame, id);
  const lines = await linesOf(reader, frame, await reader.page(frame).inspectElement(id, styles));
  return reader.pager.first(lines, undefined, { split: splitOutlineLine });
}

export const inspectElements: Handler<typeof inspect> = {
  async read(reader, { ref, target, selector, styles = [], cursor }) {
    if (cursor) return { lines: await reader.pager.next(cursor), aboutPage: true };
    const lines = await ((ref ?? target) === undefined && selector
      ? listMatches(reader, selector, styles)
      : describe(reader, { ref, target }, styles));
    return { lines, aboutPage: true };
  },
};
