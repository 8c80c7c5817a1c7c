import { queryKnown } from "../dom/tree.ts";
import { isRendered, touchesViewport } from "../dom/visibility.ts";

// Drawing on a canvas is no mutation, so a small copy of each is compared with the one before.

export interface Redrawn {
  canvas: HTMLCanvasElement;
  /** `animated`: it is redrawn all the time. `unreadable`: it holds another site's picture, so nobody can tell. */
  how: "once" | "animated" | "unreadable";
}

interface Sample {
  /** Undefined where the browser does not give them out. */
  pixels: Uint32Array | undefined;
  /** In how many comparisons in a row it had changed. */
  streak: number;
  /** Set while a stream waits for its next drawing. */
  stream?: { hasDrawn: boolean; stop(): void };
}

/** Not yet in TypeScript's own types. */
declare const MediaStreamTrackProcessor: new (init: {
  track: MediaStreamTrack;
}) => { readable: ReadableStream<VideoFrame> };

const MAX_OF_A_KIND = 4;
const SAMPLE_PX = 96;
const ANIMATED_AFTER = 3;

const samples = new Map<HTMLCanvasElement, Sample>();

function pixelsOf(canvas: HTMLCanvasElement): Uint32Array | undefined {
  const copy = new OffscreenCanvas(SAMPLE_PX, SAMPLE_PX).getContext("2d");
  if (!copy) return undefined;
  // A lower quality skips pixels, and with them a thin line.
  copy.imageSmoothingQuality = "high";
  try {
    copy.drawImage(canvas, 0, 0, SAMPLE_PX, SAMPLE_PX);
    return new Uint32Array(copy.getImageData(0, 0, SAMPLE_PX, SAMPLE_PX).data.buffer);
  } catch {
    return undefined;
  }
}

/** WebGL clears its pixels once they are on screen, but a stream of the canvas gets a frame for each drawing. */
function awaitDrawing(canvas: HTMLCanvasElement): Sample["stream"] {
  const [track] = canvas.captureStream().getVideoTracks();
  if (!track) return undefined;
  const stream = { hasDrawn: false, stop: (): void => track.stop() };
  const frames = new MediaStreamTrackProcessor({ track }).readable.getReader();
  void frames.read().then(({ value }) => {
    stream.hasDrawn = value !== undefined;
    value?.close();
    track.stop();
  });
  return stream;
}

function sample(canvas: HTMLCanvasElement, streak: number): Sample {
  const pixels = pixelsOf(canvas);
  const isBlank = pixels?.every((pixel) => pixel === pixels[0]);
  return { pixels, streak, stream: isBlank ? awaitDrawing(canvas) : undefined };
}

/** The first few by a measure, the least first. */
function least(canvases: HTMLCanvasElement[], measure: (box: DOMRect) => number): HTMLCanvasElement[] {
  return canvases
    .map((canvas) => ({ canvas, value: measure(canvas.getBoundingClientRect()) }))
    .sort((one, other) => one.value - other.value)
    .slice(0, MAX_OF_A_KIND)
    .map(({ canvas }) => canvas);
}

/** Samples the largest canvases in view and those nearest to the input's target, unless they have a sample. */
export function noteCanvases(target?: Element): void {
  // An action begins without a target, so a page with no canvas is searched only then.
  if (target && samples.size === 0) return;
  const drawn = (queryKnown("canvas") as HTMLCanvasElement[]).filter(
    (canvas) => canvas.width * canvas.height > 0 && isRendered(canvas),
  );
  const at = target?.getBoundingClientRect();
  const chosen = new Set([
    ...least(drawn, (box) => (touchesViewport(box) ? -box.width * box.height : 0)),
    ...(at ? least(drawn, ({ x, y }) => Math.hypot(x - at.x, y - at.y)) : []),
  ]);
  for (const [canvas, { stream }] of samples) {
    if (chosen.has(canvas)) continue;
    stream?.stop();
    samples.delete(canvas);
  }
  for (const canvas of chosen) if (!samples.has(canvas)) samples.set(canvas, sample(canvas, 0));
}

/** Since they were last sampled. */
export function redrawnCanvases(): Redrawn[] {
  return [...samples].flatMap(([canvas, before]): Redrawn | [] => {
    if (!isRendered(canvas)) return [];
    const pixels = pixelsOf(canvas);
    if (!pixels) return { canvas, how: "unreadable" };
    if (!before.stream?.hasDrawn && pixels.every((pixel, index) => pixel === before.pixels?.[index])) {
      before.streak = 0;
      return [];
    }
    before.stream?.stop();
    samples.set(canvas, sample(canvas, before.streak + 1));
    return { canvas, how: before.streak + 1 < ANIMATED_AFTER ? "once" : "animated" };
  });
}

export function forgetCanvases(): void {
  for (const { stream } of samples.values()) stream?.stop();
  samples.clear();
}
