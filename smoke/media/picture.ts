import { decode } from "jpeg-js";
import type { Reply } from "../harness/index.ts";

const COLORS = { red: [255, 0, 0], green: [0, 255, 0], blue: [0, 0, 255] } as const;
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
    const [red, green, blue] = COLORS[color];
    const isNear = (at: number, value: number): boolean => Math.abs((this.pixels[at] ?? 0) - value) <= TOLERANCE;
    for (let at = 0; at < this.width * this.height; at++) {
      if (isNear(at * 4, red) && isNear(at * 4 + 1, green) && isNear(at * 4 + 2, blue))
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
