import { messageOf, quote, ToolError } from "@hermes-tabs/shared-protocol";
import type { Protocol } from "devtools-protocol";
import type { Command } from "../../browser/cdp.ts";
import type { Rules } from "../rules.ts";
import type { Access } from "./access.ts";

// The commands that an agent names itself, through the `cdp` tool.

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

export function checkCommand({ settings, host }: Rules, method: string): void {
  if (settings.current().tier !== "full") {
    throw new ToolError("denied", {
      cause: "cdp needs tier full.",
      next: "Use another tool, or ask the user to set it.",
    });
  }
  if (!host.person || ALLOWED_WITH_A_PERSON.includes(method)) return;
  throw new ToolError("denied", {
    cause: `${quote(method, 80)} is not allowed in the user's browser.`,
    next: `Use the other tools, or one of ${ALLOWED_WITH_A_PERSON.join(", ")}.`,
  });
}

function readableTree(access: Access, { frame, childFrames }: Protocol.Page.FrameTree): Protocol.Page.FrameTree {
  const readable = childFrames?.filter((child) => {
    const known = access.tab.frames.get(child.frame.id);
    return known && access.mayRead(known);
  });
  return { frame, childFrames: readable?.map((child) => readableTree(access, child)) };
}

export async function sendCommand(
  access: Access,
  method: string,
  params: object | undefined,
  sessionId: string | undefined,
): Promise<unknown> {
  checkCommand(access.parts, method);
  const answer: unknown = await access
    .send(method as Command, params as never, sessionId, true)
    .catch(async (error: unknown) => {
      if (error instanceof ToolError) throw error;
      // A lost link fails its commands before it says that it is lost. Only one that still answers has refused.
      await access.send("Page.getNavigationHistory");
      throw new ToolError("invalid_input", {
        cause: `The browser refused ${quote(method, 80)}: ${quote(messageOf(error), 300)}.`,
        next: "Check the method's name and params.",
      });
    });
  if (method !== "Page.getFrameTree") return answer ?? {};
  return { frameTree: readableTree(access, (answer as Protocol.Page.GetFrameTreeResponse).frameTree) };
}
