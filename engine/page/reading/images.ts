import type { ImageFact } from "@hermes-tabs/shared-protocol";
import { allElements } from "../dom/tree.ts";

/** Without `data:` images, whose address is the whole picture. */
export function listImages(): ImageFact[] {
  return allElements()
    .filter((element) => element instanceof HTMLImageElement)
    .map((image) => ({
      src: image.currentSrc || image.src,
      alt: image.alt,
      width: image.naturalWidth || image.width,
      height: image.naturalHeight || image.height,
    }))
    .filter(({ src }) => src && !src.startsWith("data:"));
}
