import { keepNewest, quote, ToolError } from "@hermes-tabs/shared-protocol";

/** Over all agents. At most 550 kB each. */
const MAX_KEPT_IMAGES = 40;

/** The latest screenshots, kept for `upload_image`. Each is its agent's alone. */
export class Images {
  private readonly kept = new Map<string, { session: string; data: string }>();
  /** Starts anywhere, so that an id from before the worker's death is not taken for a new one. */
  private lastNumber = Math.floor(Math.random() * 36 ** 3);

  keep(session: string, data: string): string {
    const imageId = `img_${(++this.lastNumber).toString(36)}`;
    this.kept.set(imageId, { session, data });
    keepNewest(this.kept, MAX_KEPT_IMAGES);
    return imageId;
  }

  find(session: string, imageId: string): string {
    const image = this.kept.get(imageId.trim());
    if (image?.session === session) return image.data;
    throw new ToolError("invalid_input", {
      cause: `${quote(imageId, 40)} is not one of your screenshots; the last ${MAX_KEPT_IMAGES} are kept.`,
      next: "Take a screenshot, and use the imageId in its reply.",
    });
  }
}
