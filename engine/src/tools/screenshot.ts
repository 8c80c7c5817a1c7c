import type { Line } from "@hermes-tabs/shared-protocol";
import { advise, type computer, type InputOf, joinAdvice, ToolError } from "@hermes-tabs/shared-protocol";
import type { Viewport } from "../../page/api.ts";
import type { Frame } from "../browser/frame.ts";
import type { Outcome } from "../gate/handler.ts";
import type { Reader } from "../gate/powers/reader.ts";
import { coordinateScale, showSize } from "../steps/capture/coordinates.ts";
import type { Images } from "../steps/capture/images.ts";
import {
  type Area,
  type Framing,
  SCREENSHOT_TYPE,
  type Screenshot,
  takeScreenshot,
  visibleArea,
} from "../steps/capture/screenshot.ts";
import { drawPdf, pageOpenedIn } from "../steps/pdf/pdf-image.ts";
import { type Pdfs, showsPdf } from "../steps/pdf/pdfs.ts";
import { inTopViewport } from "../steps/reading/boxes.ts";
import { askFrame } from "../steps/reading/frame-calls.ts";
import { prepareReading } from "../steps/reading/frames.ts";
import { type Located, locateIfNamed } from "../steps/reading/locate.ts";

type Input = InputOf<typeof computer>;

/** At a sixth of its size, a page's layout can only just be made out. */
const MAX_PAGE_SIDE_PX = 10_000;
const ZOOMED_SIDE_PX = 1_000;
const MAX_ZOOM = 4;
const MAX_LABELS = 300;
const PAINT_WAIT_MS = 200;

/** As x0, y0, x1, y1 in the top page's viewport. */
async function regionOf(reader: Reader, { frame, id }: Located): Promise<number[]> {
  const [box] = await inTopViewport(reader, frame, [await reader.page(frame).boxInView(id)]);
  return box ? [box.x, box.y, box.x + box.width, box.y + box.height] : [0, 0, 0, 0];
}

/** `region` is in CSS pixels, and `unit` is how many coordinates go to one of those. */
function partOf(whole: Area, region: number[], unit: number): Area {
  const [x0 = 0, y0 = 0, x1 = 0, y1 = 0] = region;
  const [left, top] = [Math.max(Math.floor(x0), 0), Math.max(Math.floor(y0), 0)];
  const width = Math.min(Math.ceil(x1), whole.width) - left;
  const height = Math.min(Math.ceil(y1), whole.height) - top;
  if (width > 0 && height > 0) return { x: whole.x + left, y: whole.y + top, width, height };
  throw new ToolError("invalid_input", {
    cause: `The region ${showPlace(region, unit)} is empty or outside ${showPlace([0, 0, whole.width, whole.height], unit)}.`,
    next: "Give its top left and bottom right corners as [x0,y0,x1,y1], or an element that is shown.",
  });
}

function showPlace(cssPixels: number[], unit: number): string {
  return `[${cssPixels.map((px) => Math.round(px * unit))}]`;
}

function wholeOf(view: Viewport, fullPage: boolean): Area {
  if (!fullPage) return visibleArea(view);
  return { x: 0, y: 0, width: view.pageWidth, height: Math.max(view.pageHeight, view.height) };
}

function frameShot(view: Viewport, fullPage: boolean, elementRegion: number[] | undefined, input: Input): Framing {
  const whole = wholeOf(view, fullPage);
  const unit = coordinateScale(view);
  const region = elementRegion ?? input.region?.map((coordinate) => coordinate / unit);
  const part = region ? partOf(whole, region, unit) : whole;
  const area = {
    ...part,
    width: Math.min(part.width, MAX_PAGE_SIDE_PX),
    height: Math.min(part.height, MAX_PAGE_SIDE_PX),
  };
  const zoom = Math.min(Math.max(ZOOMED_SIDE_PX / Math.max(area.width, area.height), 1), MAX_ZOOM);
  const usual = input.action === "zoom" ? zoom : unit;
  const wanted = input.scale === undefined ? usual : input.scale * unit;
  // No side may shrink to nothing.
  return { area, scale: Math.max(wanted, 1 / Math.min(area.width, area.height)) };
}

/** Draws refs in every frame, and gives their lines. */
async function annotate(reader: Reader, frames: Frame[], fullPage: boolean): Promise<Line[]> {
  const lines: Line[] = [];
  let crowdedOut = 0;
  for (const frame of frames) {
    await askFrame(reader, frame, async () => {
      await prepareReading(reader, frame);
      const labels = await reader.page(frame).listLabels(fullPage && !frame.parent, MAX_LABELS - lines.length);
      lines.push(...labels.map(({ line }) => line));
      crowdedOut += await reader.page(frame).drawLabels(labels.map(({ id, ref }) => ({ id, ref })));
      if (frame.sessionId !== undefined)
        await reader.progress.within(reader.housekeeping(frame).twoFrames(), PAINT_WAIT_MS);
    });
  }
  if (lines.length >= MAX_LABELS)
    lines.push(joinAdvice(`Only the first ${MAX_LABELS} are drawn; `, advise`${"read_page"} has all.`));
  if (crowdedOut > 0) lines.push(`${crowdedOut} of these had no room in the image.`);
  return lines;
}

function describeShot({ area, scale, view, blanked }: Screenshot, fullPage: boolean, hasRegion: boolean): string[] {
  const whole = wholeOf(view, fullPage);
  const unit = coordinateScale(view);
  const [left, top] = [area.x - whole.x, area.y - whole.y];
  const lines: string[] = [];
  if (fullPage || hasRegion || scale !== unit) {
    const shown = showPlace([left, top, left + area.width, top + area.height], unit);
    const of = `the ${showSize(whole, unit)} ${fullPage ? "page" : "viewport"}`;
    lines.push(`It shows ${shown} of ${of} at scale ${Number((scale / unit).toFixed(3))}.`);
    lines.push(
      fullPage
        ? "Clicks take viewport coordinates. For another part, or a closer look, add a region in page coordinates."
        : `To click, divide image coordinates by the scale${hasRegion ? ` and add ${showPlace([left, top], unit)}` : ""}.`,
    );
  }
  return [...lines, ...describeBlanked(blanked)];
}

export function describeBlanked(count: number): string[] {
  return count > 0 ? [`${count} frame(s) left blank: off limits, still loading or not responding.`] : [];
}

/** The viewer is no frame that may be read, so it would be left blank. */
async function pictureOfPdf(reader: Reader, images: Images, pdfs: Pdfs, { region, scale }: Input): Promise<Outcome> {
  const { top } = reader;
  const { data, shows } = await drawPdf(reader, pdfs.inFrame(top), { page: pageOpenedIn(top), region, scale });
  const imageId = images.keep(reader.session, data);
  return {
    lines: [`Screenshot of ${shows}, imageId: ${imageId}`, "For another page, add #page=N to the address."],
    images: [{ mimeType: SCREENSHOT_TYPE, data }],
    data: { imageId },
    aboutPage: true,
  };
}

export async function screenshot(reader: Reader, images: Images, pdfs: Pdfs, input: Input): Promise<Outcome> {
  const element = await locateIfNamed(reader, input);
  if (showsPdf(reader.top)) return pictureOfPdf(reader, images, pdfs, input);
  const elementRegion = element && (await regionOf(reader, element));
  const fullPage = input.full_page === true && !element;
  let legend: Line[] = [];
  const shot = await takeScreenshot(reader, {
    frame: (view) => frameShot(view, fullPage, elementRegion, input),
    async decorate(shown) {
      if (input.annotate) legend = await annotate(reader, shown, fullPage);
    },
  });
  const { data, width, height } = shot;
  const imageId = images.keep(reader.session, data);
  const lines = [
    `Screenshot ${width}x${height}, imageId: ${imageId}`,
    ...describeShot(shot, fullPage, Boolean(elementRegion ?? input.region)),
  ];
  return {
    lines: [...lines, ...legend],
    images: [{ mimeType: SCREENSHOT_TYPE, data }],
    data: { imageId },
    aboutPage: true,
  };
}
