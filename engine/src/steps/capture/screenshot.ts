import { MAX_IMAGE_CHARS, ToolError } from "@hermes-tabs/shared-protocol";
import type { Viewport } from "../../../page/api.ts";
import { TIMED_OUT } from "../../base/waiting.ts";
import type { Frame } from "../../browser/frame.ts";
import type { Reader } from "../../gate/powers/reader.ts";
import { largestScale } from "./coordinates.ts";
import { whileMasked } from "./masking.ts";

/** In CSS pixels, from the top left of the whole page. */
export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Framing {
  area: Area;
  /** Image pixels wanted for each CSS pixel. */
  scale: number;
}

export interface ScreenshotRequest {
  frame(view: Viewport): Framing;
  /** For a file, which need not fit a model or a reply. */
  fileFormat?: "png" | "jpeg";
  /** Draws on the page while the masks are up. */
  decorate?(shown: Frame[]): Promise<void>;
}

export interface Screenshot extends Framing {
  /** Base64 of a JPEG file, unless another format was asked for. */
  data: string;
  width: number;
  height: number;
  view: Viewport;
  /** How many frames were left blank. */
  blanked: number;
}

export const SCREENSHOT_TYPE = "image/jpeg";
/** Tried in turn until the image is small enough. Size goes last, as coordinates depend on it. */
const COMPROMISES = [
  { quality: 80, shrink: 1 },
  { quality: 40, shrink: 1 },
  { quality: 15, shrink: 1 },
  { quality: 15, shrink: 0.5 },
];
const ASK_AGAIN_MS = 700;

export function visibleArea({ scrollX: x, scrollY: y, width, height }: Viewport): Area {
  return { x, y, width, height };
}

/**
 * A capture waits for a draw, and one that was dropped is not repeated on a page at rest; asking again forces another.
 * Two clipped captures at once would restore each other's view size, so for those the page is made to draw instead.
 */
async function askForPicture(reader: Reader, params: Parameters<Reader["picture"]>[0]): Promise<string> {
  const ask = (): Promise<string> => reader.picture(params);
  // Not awaited: the frame that hiding it takes is then the capture's own, which would else wait for the next.
  void reader.housekeeping().hideOverlay(true);
  const first = ask();
  const answer = await reader.progress.within(first, ASK_AGAIN_MS);
  if (answer !== TIMED_OUT) return answer;
  if (!params?.clip) return Promise.race([first, ask()]);
  void reader.housekeeping().redraw();
  return first;
}

async function capture(
  reader: Reader,
  view: Viewport,
  { area, scale: wanted }: Framing,
  fileFormat: ScreenshotRequest["fileFormat"],
): Promise<Framing & { data: string }> {
  const [left, top] = [area.x - view.scrollX, area.y - view.scrollY];
  const beyond = left < 0 || top < 0 || left + area.width > view.width + 1 || top + area.height > view.height + 1;
  const isViewport = !beyond && area.width === view.width && area.height === view.height;
  const clipAt = async (scale: number): Promise<Area & { scale: number }> => {
    // A clip counts in CSS pixels times the browser's zoom, and the image is larger again by the display's scale.
    const zoom = await reader.browserZoom();
    // Rounding up could take the image past the size that models take.
    const [width, height] = [Math.max(Math.floor(area.width * zoom), 1), Math.max(Math.floor(area.height * zoom), 1)];
    return { x: area.x * zoom, y: area.y * zoom, width, height, scale: scale / view.devicePixelRatio };
  };
  for (const { quality, shrink } of COMPROMISES) {
    const scale = fileFormat ? wanted : shrink * Math.min(wanted, largestScale(area));
    const data = await askForPicture(reader, {
      format: fileFormat ?? "jpeg",
      quality,
      optimizeForSpeed: true,
      captureBeyondViewport: beyond,
      // Without a clip the browser need not lay the view out anew.
      clip: isViewport && scale === view.devicePixelRatio ? undefined : await clipAt(scale),
    });
    if (fileFormat || data.length <= MAX_IMAGE_CHARS) return { area, scale, data };
  }
  throw new ToolError("too_large", { cause: "The image does not fit in a reply.", next: "Give a smaller scale." });
}

export async function takeScreenshot(reader: Reader, request: ScreenshotRequest): Promise<Screenshot> {
  await reader.painted();
  const { value, blanked } = await whileMasked(reader, async (shown, view) => {
    const framing = request.frame(view);
    await request.decorate?.(shown);
    return { view, ...(await capture(reader, view, framing, request.fileFormat)) };
  });
  const { area, scale } = value;
  return { ...value, blanked, width: Math.round(area.width * scale), height: Math.round(area.height * scale) };
}
