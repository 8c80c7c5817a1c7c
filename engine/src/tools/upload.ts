import { checkUploadSize, type fileUpload, type uploadImage } from "@hermes-tabs/shared-protocol";
import type { Handler } from "../gate/handler.ts";
import type { Images } from "../steps/capture/images.ts";
import { SCREENSHOT_TYPE } from "../steps/capture/screenshot.ts";
import { elementOf, targetOf } from "../steps/input/targets.ts";
import { upload } from "../steps/input/upload.ts";
import { locate } from "../steps/reading/locate.ts";
import { afterLostLink } from "../steps/watching/arrival.ts";

export const uploadFiles: Handler<typeof fileUpload> = {
  afterLostLink,
  async act(actor, { files = [], paths, ...element }) {
    checkUploadSize(files);
    const target = await locate(actor, element, "press");
    const clearance = await actor.clear("upload", target);
    if (paths) await actor.confirmUpload(target.frame, paths);
    return upload(actor, target, clearance, files);
  },
};

export const uploadScreenshot = (images: Images): Handler<typeof uploadImage> => ({
  async act(actor, { imageId, filename = "screenshot.jpg", ...spot }) {
    const target = await elementOf(actor, await targetOf(actor, spot));
    const clearance = await actor.clear("upload", target);
    const data = images.find(actor.session, imageId);
    return upload(actor, target, clearance, [{ name: filename, mimeType: SCREENSHOT_TYPE, data }]);
  },
});
