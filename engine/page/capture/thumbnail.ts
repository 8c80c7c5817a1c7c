import { fromBase64 } from "../../common/base64.ts";

/** Takes and gives base64 of a JPEG file. To have the browser scale its capture would make the page flicker. */
export async function shrinkPicture(data: string, maxSidePx: number): Promise<string> {
  const picture = await createImageBitmap(new Blob([fromBase64(data)]));
  const scale = Math.min(maxSidePx / Math.max(picture.width, picture.height), 1);
  // An `OffscreenCanvas` encodes only when the page is idle, which can take seconds.
  const canvas = document.createElementNS("http://www.w3.org/1999/xhtml", "canvas") as HTMLCanvasElement;
  Object.assign(canvas, { width: Math.ceil(picture.width * scale), height: Math.ceil(picture.height * scale) });
  const pen = canvas.getContext("2d", { alpha: false, willReadFrequently: true }) as CanvasRenderingContext2D;
  pen.imageSmoothingQuality = "medium";
  pen.drawImage(picture, 0, 0, canvas.width, canvas.height);
  picture.close();
  return canvas.toDataURL("image/jpeg", 0.6).replace(/^.*?,/, "");
}
