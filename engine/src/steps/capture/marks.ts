import { dropFailure, quote } from "@hermes-tabs/shared-protocol";
import type { Box, Viewport } from "../../../page/api.ts";
import type { Outcome } from "../../gate/handler.ts";
import type { Reader } from "../../gate/powers/reader.ts";
import { inTopViewport } from "../reading/boxes.ts";
import { askAllFrames } from "../reading/frame-calls.ts";
import { type Framing, SCREENSHOT_TYPE, takeScreenshot } from "./screenshot.ts";

const MARGIN_PX = 60;
/** Marks that lie further apart would each be a speck. */
const MAX_SIDE_PX = 2_000;

function around(boxes: Box[], { scrollX, scrollY, pageWidth, pageHeight, width, height }: Viewport): Framing {
  const span = (starts: number[], ends: number[], offset: number, limit: number): [number, number] => {
    const start = Math.min(Math.max(Math.floor(Math.min(...starts) + offset - MARGIN_PX), 0), limit - 1);
    const end = Math.min(Math.ceil(Math.max(...ends) + offset + MARGIN_PX), limit, start + MAX_SIDE_PX);
    return [start, Math.max(end - start, 1)];
  };
  const [x, across] = span(
    boxes.map((box) => box.x),
    boxes.map((box) => box.x + box.width),
    scrollX,
    Math.max(pageWidth, width),
  );
  const [y, down] = span(
    boxes.map((box) => box.y),
    boxes.map((box) => box.y + box.height),
    scrollY,
    Math.max(pageHeight, height),
  );
  return { area: { x, y, width: across, height: down }, scale: 1 };
}

/** What the person has marked in this tab: the lines, their note, and a picture of that part of the page. */
export async function describeMarks(reader: Reader, note: string): Promise<Outcome> {
  await reader.enter();
  const found = (await askAllFrames(reader, (frame) => reader.page(frame).takeMarks())).filter(
    ({ value }) => value.length > 0,
  );
  const lines = found.flatMap(({ value }) => value.map(({ line }) => line));
  const noted = note ? `The user's note: ${quote(note)}` : "";
  if (lines.length === 0)
    return { lines: ["The user has marked nothing that is still on the page.", noted], aboutPage: true };
  const lifted = await Promise.all(
    found.map(({ frame, value }) =>
      inTopViewport(
        reader,
        frame,
        value.map(({ box }) => box),
      ),
    ),
  );
  const boxes = lifted.flat().filter((box) => box !== null);
  const shoot = (): ReturnType<typeof takeScreenshot> =>
    takeScreenshot(reader, {
      frame: (view) => around(boxes, view),
      async decorate(shown) {
        for (const { frame, value } of found)
          if (shown.includes(frame)) await reader.page(frame).drawLabels(value.map(({ id, ref }) => ({ id, ref })));
      },
    });
  // The marks have been taken, so a picture that fails must not cost the lines.
  const shot = boxes.length > 0 ? await dropFailure(shoot()) : undefined;
  const images = shot ? [{ mimeType: SCREENSHOT_TYPE, data: shot.data }] : [];
  return { lines: ["The user has marked:", ...lines, noted], images, aboutPage: true };
}
