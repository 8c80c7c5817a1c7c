import { checkUploadSize, type fileUpload, ToolError, type uploadImage } from "@hermes-tabs/shared-protocol";
import type { Frame } from "../browser/frame.ts";
import type { TabHandler } from "../gate/handler.ts";
import type { Visit } from "../gate/visit.ts";
import { originOf } from "../policy/urls.ts";
import { SCREENSHOT_TYPE } from "../steps/capture/screenshot.ts";
import { elementOf, targetOf } from "../steps/input/targets.ts";
import { upload } from "../steps/input/upload.ts";
import { locate } from "../steps/reading/locate.ts";

async function confirmPaths({ services, tab, call }: Visit, frame: Frame, paths: string[]): Promise<void> {
  const site = frame.site();
  const question = { kind: "upload", tabId: tab.tabId, origin: site ? originOf(site) : "", paths } as const;
  if (services.settings.current().tier === "full" || (await services.questions.confirm(question, call.signal))) return;
  throw new ToolError("denied", {
    cause: "The user did not allow these files to be uploaded.",
    next: "Do not retry unasked; tell the user what you wanted to upload.",
  });
}

export const uploadFiles: TabHandler<typeof fileUpload> = {
  async onTab(visit, { files = [], paths, ...element }) {
    checkUploadSize(files);
    const target = await locate(visit, element);
    const clearance = await visit.clear(target.frame);
    if (paths) await confirmPaths(visit, target.frame, paths);
    return upload(visit, target, clearance, files);
  },
};

export const uploadScreenshot: TabHandler<typeof uploadImage> = {
  async onTab(visit, { imageId, filename = "screenshot.jpg", ...place }) {
    const target = await elementOf(visit, await targetOf(visit, place));
    const clearance = await visit.clear(target.frame);
    const data = visit.services.media.images.find(visit.call.session, imageId);
    return upload(visit, target, clearance, [{ name: filename, mimeType: SCREENSHOT_TYPE, data }]);
  },
};
