/// <reference path="./gifenc.d.ts" />
import { applyPalette, GIFEncoder, quantize } from "gifenc";

export interface Size {
  width: number;
  height: number;
}

export interface Picture {
  bytes: Uint8Array<ArrayBuffer>;
  durationMs: number;
}

const TRANSPARENT = 255;
const KEEP_PREVIOUS_FRAME = 1;

/** Takes RGBA pictures one at a time. Pixels that have not changed are left transparent, which packs to little. */
export async function encodeGif(pictures: AsyncIterable<Picture>, { width, height }: Size): Promise<Uint8Array> {
  const gif = GIFEncoder();
  let previous: Uint32Array | undefined;
  for await (const { bytes, durationMs } of pictures) {
    const pixels = new Uint32Array(bytes.buffer);
    const colors = quantize(bytes, TRANSPARENT);
    const indexes = applyPalette(bytes, colors);
    if (previous) for (let at = 0; at < pixels.length; at++) if (pixels[at] === previous[at]) indexes[at] = TRANSPARENT;
    gif.writeFrame(indexes, width, height, {
      palette: Array.from({ length: TRANSPARENT + 1 }, (_, index) => colors[index] ?? [0, 0, 0]),
      delay: durationMs,
      transparent: previous !== undefined,
      transparentIndex: TRANSPARENT,
      dispose: KEEP_PREVIOUS_FRAME,
    });
    previous = pixels;
  }
  gif.finish();
  return gif.bytes();
}
