import { type inspect, quote, wordAdvice } from "@hermes-tabs/shared-protocol";
import type { Inspection } from "../../page/reading/inspect.ts";
import type { Frame } from "../browser/frame.ts";
import type { TabHandler } from "../gate/handler.ts";
import type { Visit } from "../gate/visit.ts";
import { inTopViewport } from "../steps/reading/boxes.ts";
import { askAllFrames } from "../steps/reading/frame-calls.ts";
import { prepareReading, readableFrame } from "../steps/reading/frames.ts";
import { locate } from "../steps/reading/locate.ts";
import { splitOutlineLine } from "../steps/reading/outline.ts";
import { firstPage, type LineSource, nextPage } from "../steps/reading/pager.ts";

const MATCHES_AT_A_TIME = 100;

async function linesOf(visit: Visit, frame: Frame, inspections: Inspection[]): Promise<string[]> {
  const boxes = await inTopViewport(
    visit,
    frame,
    inspections.map(({ box }) => box),
  );
  return inspections.flatMap(({ line, facts, frameId }, index) => {
    const child = visit.tab.frames.get(frameId);
    if (child && !readableFrame(visit, frameId)) return "iframe (left out: not loaded, or you may not read its site)";
    const box = boxes[index];
    const place =
      box &&
      `box: ${Object.entries(box)
        .map(([side, px]) => `${side}=${Math.round(px)}`)
        .join(" ")}`;
    return [
      box ? line : `${line} hidden`,
      ...[...facts, place].flatMap((fact) => (fact ? ` ${wordAdvice(fact)}` : [])),
    ];
  });
}

/** Elements are inspected only as far as the list is read. */
async function listMatches(visit: Visit, selector: string, styles: string[]): Promise<string> {
  const counts = await askAllFrames(visit, async (frame) => {
    await prepareReading(visit, frame);
    return (await visit.page(frame).matchSelector(selector)).count;
  });
  const total = counts.reduce((sum, { value }) => sum + value, 0);
  if (total === 0) return `Nothing matches the selector ${quote(selector, 120)}.`;
  const pending = counts.filter(({ value }) => value > 0).map(({ frame, value }) => ({ frame, count: value, from: 0 }));
  const source: LineSource = async (reader) => {
    const [next] = pending;
    if (!next) return undefined;
    const inspections = await reader.page(next.frame).inspectMatches(selector, next.from, MATCHES_AT_A_TIME, styles);
    const lines = await linesOf(reader, next.frame, inspections);
    next.from += MATCHES_AT_A_TIME;
    if (next.from >= next.count) pending.shift();
    return lines;
  };
  const list = await firstPage(visit, source, undefined, { split: splitOutlineLine });
  return total === 1 ? list : `${total} matches\n${list}`;
}

async function describe(visit: Visit, ref: string | undefined, styles: string[]): Promise<string> {
  const { frame, id } = await locate(visit, { ref });
  await prepareReading(visit, frame, id);
  const lines = await linesOf(visit, frame, await visit.page(frame).inspectElement(id, styles));
  return firstPage(visit, lines, undefined, { split: splitOutlineLine });
}

export const inspectElements: TabHandler<typeof inspect> = {
  async onTab(visit, { ref, selector, styles = [], cursor }) {
    if (cursor) return { text: await nextPage(visit, cursor), aboutPage: true };
    const text = await (ref === undefined && selector
      ? listMatches(visit, selector, styles)
      : describe(visit, ref, styles));
    return { text, aboutPage: true };
  },
};
