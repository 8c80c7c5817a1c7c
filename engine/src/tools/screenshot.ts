import type { computer, InputOf } from "@hermes-tabs/shared-protocol";
import type { Outcome } from "../gate/handler.ts";
import type { Visit } from "../gate/visit.ts";
import { takeScreenshot } from "../media/screenshot.ts";

export async function screenshot(visit: Visit, input: InputOf<typeof computer>): Promise<Outcome> {
  const { mimeType, data, width, height } = await takeScreenshot(visit, input.scale);
  return { text: `Screenshot ${width}x${height}.`, images: [{ mimeType, data }], aboutPage: true };
}
