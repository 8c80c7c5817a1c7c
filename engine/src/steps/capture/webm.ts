import { BufferTarget, EncodedPacket, EncodedVideoPacketSource, Output, WebMOutputFormat } from "mediabunny";
import type { Picture, Size } from "./gif.ts";

const RIFF_HEADER_BYTES = 12;
const CHUNK_HEADER_BYTES = 8;
const VP8_CHUNK = 0x56503820;

/** A lossy WebP picture is one VP8 key frame in a RIFF file, so a video needs no encoder. */
export function keyFrameOf(webp: Uint8Array): Uint8Array {
  const view = new DataView(webp.buffer, webp.byteOffset, webp.byteLength);
  for (let at = RIFF_HEADER_BYTES; ; ) {
    const [start, size] = [at + CHUNK_HEADER_BYTES, view.getUint32(at + 4, true)];
    if (view.getUint32(at) === VP8_CHUNK) return webp.subarray(start, start + size);
    at = start + size + (size % 2);
  }
}

/** Takes WebP pictures. */
export async function encodeWebm(pictures: AsyncIterable<Picture>, { width, height }: Size): Promise<Uint8Array> {
  const output = new Output({ format: new WebMOutputFormat(), target: new BufferTarget() });
  const packets = new EncodedVideoPacketSource("vp8");
  output.addVideoTrack(packets);
  await output.start();
  let seconds = 0;
  for await (const { bytes, durationMs } of pictures) {
    const packet = new EncodedPacket(keyFrameOf(bytes), "key", seconds, durationMs / 1000);
    await packets.add(packet, { decoderConfig: { codec: "vp8", codedWidth: width, codedHeight: height } });
    seconds += packet.duration;
  }
  await output.finalize();
  return new Uint8Array(output.target.buffer as ArrayBuffer);
}
