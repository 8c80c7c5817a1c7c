/// <reference path="./gifenc.d.ts" />
import { GIFEncoder, nearestColorIndex, quantize } from "gifenc";

export interface Size {
  width: number;
  height: number;
}

export interface Picture {
  bytes: Uint8Array<ArrayBuffer>;
  durationMs: number;
}

const TRANSPARENT = 255;
const SIX_BITS_EACH = 0xfcfcfc;
const KEEP_PREVIOUS_FRAME = 1;

/**
 * Pixels that have not changed are left transparent, which packs to little. The library's `applyPalette` tells only
 * five bits of red and blue apart, and so tints white.
 */
function indexPixels(pixels: Uint32Array, previous: Uint32Array | undefined, colors: number[][]): Uint8Array {
  const nearest = new Map<number, number>();
  const indexes = new Uint8Array(pixels.length).fill(TRANSPARENT);
  pixels.forEach((pixel, at) => {
    if (pixel === previous?.[at]) return;
    const shade = pixel & SIX_BITS_EACH;
    if (!nearest.has(shade))
      nearest.set(shade, nearestColorIndex(colors, [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255]));
    indexes[at] = nearest.get(shade) ?? 0;
  });
  return indexes;
}

/** Takes RGBA pictures one at a time. */
export async function encodeGif(pictures: AsyncIterable<Picture>, { width, height }: Size): Promise<Uint8Array> {
  const gif = GIFEncoder();
  let previous: Uint32Array | undefined;
  for await (const { bytes, durationMs } of pictures) {
    const pixels = new Uint32Array(bytes.buffer);
    const colors = quantize(bytes, TRANSPARENT);
    gif.writeFrame(indexPixels(pixels, previous, colors), width, height, {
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
