import { fromBase64, toBase64 } from "../../common/base64.ts";
import type { Point } from "../dom/geometry.ts";

// A recording's frames are drawn here because the relay, unlike a page, has no image decoder and no fonts.

export interface FilmFrame {
  /** Base64 of a screenshot. */
  data: string;
  label?: string;
  /** In the screenshot's pixels. */
  click?: Point;
}

const LABEL_HEIGHT_PX = 34;

/** Gives base64 of a WebP file, or of bare RGBA pixels. */
export async function drawFilmFrame(
  { data, label, click }: FilmFrame,
  { width, height }: { width: number; height: number },
  as: "webp" | "rgba",
): Promise<string> {
  const picture = await createImageBitmap(new Blob([fromBase64(data)]));
  const canvas = new OffscreenCanvas(width, height);
  const pen = canvas.getContext("2d", { alpha: false, willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
  const fit = Math.min(width / picture.width, height / picture.height, 1);
  pen.drawImage(picture, 0, 0, picture.width * fit, picture.height * fit);
  picture.close();
  if (click) {
    pen.arc(click.x * fit, click.y * fit, 15, 0, 2 * Math.PI);
    Object.assign(pen, { fillStyle: "#ff6d0055", strokeStyle: "#ff6d00", lineWidth: 3 });
    pen.fill();
    pen.stroke();
  }
  if (label) {
    Object.assign(pen, { font: "600 15px system-ui, sans-serif", textAlign: "center", textBaseline: "middle" });
    const textWidth = Math.min(pen.measureText(label).width, width - 60);
    const middle = height - LABEL_HEIGHT_PX;
    pen.beginPath();
    pen.roundRect((width - textWidth) / 2 - 16, middle - LABEL_HEIGHT_PX / 2, textWidth + 32, LABEL_HEIGHT_PX, 17);
    pen.fillStyle = "#1e1b2e";
    pen.fill();
    pen.fillStyle = "#fff";
    pen.fillText(label, width / 2, middle, textWidth);
  }
  if (as === "rgba") return toBase64(pen.getImageData(0, 0, width, height).data);
  const file = await canvas.convertToBlob({ type: "image/webp", quality: 0.85 });
  return toBase64(new Uint8Array(await file.arrayBuffer()));
}
