import { perRun } from "./per-run.ts";

/** The three channels run to 255, and alpha to 1. */
export type Colour = readonly [red: number, green: number, blue: number, alpha: number];

export const WHITE: Colour = [255, 255, 255, 1];
const BLACK: Colour = [0, 0, 0, 1];
/** The palest grey that pages write in on white has about 1.3. */
const MIN_CONTRAST = 1.15;
/** Red on a green of the same brightness has no contrast, and is still seen. */
const MAX_CHANNEL_GAP = 40;

let palette: OffscreenCanvasRenderingContext2D | null | undefined;

/** A canvas turns the other colour spaces, such as `oklch()`, into channels. */
function painted(css: string): Colour {
  palette ??= new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  if (!palette) return BLACK;
  palette.clearRect(0, 0, 1, 1);
  palette.fillStyle = css;
  palette.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0, alpha = 0] = palette.getImageData(0, 0, 1, 1).data;
  return [red, green, blue, alpha / 255];
}

/** Takes a computed colour. */
export const colourOf = perRun((css: string): Colour => {
  if (!css.startsWith("rgb")) return painted(css);
  const [red = 0, green = 0, blue = 0, alpha = 1] = css.match(/[\d.]+/g)?.map(Number) ?? [];
  return [red, green, blue, alpha];
});

/** What `top` looks like on an opaque colour. */
export function over(top: Colour, below: Colour, opacity = 1): Colour {
  const share = top[3] * opacity;
  const mix = (channel: 0 | 1 | 2): number => top[channel] * share + below[channel] * (1 - share);
  return [mix(0), mix(1), mix(2), 1];
}

export function luminance([red, green, blue]: Colour): number {
  return 0.2126 * (red / 255) ** 2.2 + 0.7152 * (green / 255) ** 2.2 + 0.0722 * (blue / 255) ** 2.2;
}

export function lookAlike(one: Colour, other: Colour): boolean {
  const gap = Math.max(Math.abs(one[0] - other[0]), Math.abs(one[1] - other[1]), Math.abs(one[2] - other[2]));
  if (gap > MAX_CHANNEL_GAP) return false;
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return Math.max(ratio, 1 / ratio) < MIN_CONTRAST;
}
