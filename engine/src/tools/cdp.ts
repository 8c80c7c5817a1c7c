import { type cdp, messageOf, quote, ToolError } from "@hermes-tabs/shared-protocol";
import type { Protocol } from "devtools-protocol";
import type { Command } from "../browser/cdp.ts";
import type { TabHandler } from "../gate/handler.ts";
import type { Visit } from "../gate/visit.ts";
import { firstPage, nextPage } from "../steps/reading/pager.ts";

/** None of these runs code, sends input, navigates, or reads content, cookies or storage. */
const ALLOWED_WITH_A_PERSON: readonly string[] = [
  "Emulation.clearDeviceMetricsOverride",
  "Emulation.setCPUThrottlingRate",
  "Emulation.setDeviceMetricsOverride",
  "Emulation.setEmulatedMedia",
  "Emulation.setEmulatedVisionDeficiency",
  "Emulation.setLocaleOverride",
  "Emulation.setTimezoneOverride",
  "Network.emulateNetworkConditions",
  "Network.setCacheDisabled",
  "Page.getFrameTree",
  "Page.getLayoutMetrics",
  "Performance.disable",
  "Performance.enable",
  "Performance.getMetrics",
  "Runtime.getHeapUsage",
] satisfies Command[];

function checkMethod({ services }: Visit, method: string): void {
  if (services.settings.current().tier !== "full")
    throw new ToolError("denied", {
      cause: "cdp needs tier full.",
      next: "Use another tool, or ask the user to set it.",
    });
  if (!services.host.person || ALLOWED_WITH_A_PERSON.includes(method)) return;
  throw new ToolError("denied", {
    cause: `${quote(method, 80)} is not allowed in the user's browser.`,
    next: `Use the other tools, or one of ${ALLOWED_WITH_A_PERSON.join(", ")}.`,
  });
}

function readableTree(visit: Visit, { frame, childFrames }: Protocol.Page.FrameTree): Protocol.Page.FrameTree {
  const readable = childFrames?.filter((child) => {
    const known = visit.tab.frames.get(child.frame.id);
    return known && visit.mayRead(known);
  });
  return { frame, childFrames: readable?.map((child) => readableTree(visit, child)) };
}

export const sendCommand: TabHandler<typeof cdp> = {
  async onTab(visit, { method, params, frame_id, cursor }) {
    checkMethod(visit, method);
    if (cursor) return { text: await nextPage(visit, cursor) };
    const frame = frame_id === undefined ? visit.top : visit.tab.frames.get(frame_id);
    if (!frame) {
      throw new ToolError("invalid_input", {
        cause: `The tab has no frame ${quote(frame_id ?? "", 40)}.`,
        next: "Leave frame_id out, or take one from Page.getFrameTree.",
      });
    }
    const clearance = await visit.clear(frame);
    const answer: unknown = await clearance
      .send(method as Command, params as never, frame.sessionId)
      .catch((error: unknown) => {
        if (error instanceof ToolError) throw error;
        throw new ToolError("invalid_input", {
          cause: `The browser refused ${quote(method, 80)}: ${quote(messageOf(error), 300)}.`,
          next: "Check the method's name and params.",
        });
      });
    const result =
      method === "Page.getFrameTree"
        ? { frameTree: readableTree(visit, (answer as Protocol.Page.GetFrameTreeResponse).frameTree) }
        : (answer ?? {});
    return { text: await firstPage(visit, [JSON.stringify(result)]), data: { result } };
  },
};
