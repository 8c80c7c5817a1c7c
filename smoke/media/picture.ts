import { decode } from "jpeg-js";
import type { Reply } from "../harness/index.ts";

const COLORS = { red: [255, 0, 0], green: [0, 255, 0], blue: [0, 0, 255] };
const TOLERANCE = 60;

/** A reply's screenshot, decoded. */
export class Picture {
  readonly width: number;
  readonly height: number;
  readonly pixels: Buffer;

  constructor(reply: Reply) {
    const { width, height, data } = decode(reply.images[0]?.bytes ?? Buffer.of());
    this.width = width;
    this.height = height;
    this.pixels = data;
  }

  pointsOf(color: keyof typeof COLORS): [number, number][] {
    const points: [number, number][] = [];
    for (let at = 0; at < this.width * this.height; at++) {
      if (COLORS[color].every((value, part) => Math.abs((this.pixels[at * 4 + part] ?? 0) - value) <= TOLERANCE))
        points.push([at % this.width, Math.floor(at / this.width)]);
    }
    return points;
  }

  /** The middle of all that has this colour, or undefined where nothing has. */
  centreOf(color: keyof typeof COLORS): [number, number] | undefined {
    const points = this.pointsOf(color);
    const mean = (axis: 0 | 1): number =>
      Math.round(points.reduce((sum, point) => sum + point[axis], 0) / points.length);
    return points.length > 0 ? [mean(0), mean(1)] : undefined;
  }
}
