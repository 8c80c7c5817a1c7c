import { MAX_IMAGE_SIDE_PX, ToolError } from "@hermes-tabs/shared-protocol";
import type { Visit } from "../gate/visit.ts";
import { linkFrames } from "../tab/discovery.ts";
import type { Frame } from "../tab/frame.ts";
import { askAllFrames, askFrame } from "../tab/frame-calls.ts";
import { housekeeping } from "../tab/page-call.ts";

export interface Screenshot {
  mimeType: string;
  data: string;
  width: number;
  height: number;
}

const JPEG_QUALITY = 75;

/** Hides the overlay, secret values and frames that may not be read. Gives the frames to unmask afterwards. */
async function mask(visit: Visit): Promise<Frame[]> {
  const masked = await askAllFrames(visit, async (frame) => {
    await linkFrames(visit, frame);
    const unreadable = visit.tab.frames
      .childrenOf(frame)
      .filter((child) => !visit.mayRead(child) || child.world?.stuck);
    await visit.page(frame).maskForCapture(
      unreadable.map((child) => child.id),
      !visit.allowsSecrets,
    );
    return true;
  });
  return masked.map(({ frame }) => frame);
}

/** The viewport, one image pixel to a CSS pixel at `scale` 1. */
export async function takeScreenshot(visit: Visit, scale = 1): Promise<Screenshot> {
  await visit.painted();
  const [view, masked] = await Promise.all([visit.page().viewport(), mask(visit)]);
  const unmaskAll = (): Promise<(boolean | undefined)[]> =>
    Promise.all(masked.map((frame) => askFrame(visit, frame, () => housekeeping(visit.tab, frame).unmask())));
  const factor = Math.min(scale, MAX_IMAGE_SIDE_PX / Math.max(view.width, view.height));
  const clip = {
    x: view.scrollX,
    y: view.scrollY,
    width: view.width,
    height: view.height,
    scale: factor / view.devicePixelRatio,
  };
  const capture = {
    format: "jpeg",
    quality: JPEG_QUALITY,
    optimizeForSpeed: true,
    clip: clip.scale === 1 ? undefined : clip,
  } as const;
  const { data } = await visit.send("Page.captureScreenshot", capture).catch((error: unknown) => {
    for (const frame of masked) void housekeeping(visit.tab, frame).unmask();
    throw error;
  });
  if ((await unmaskAll()).includes(false)) {
    throw new ToolError("denied", {
      cause: "The page uncovered something that screenshots must not show.",
      next: "Use read_page instead.",
    });
  }
  return {
    mimeType: "image/jpeg",
    data,
    width: Math.round(view.width * factor),
    height: Math.round(view.height * factor),
  };
}
