import { messageOf, parseUrl, quote, ToolError } from "@hermes-tabs/shared-protocol";
import type { Protocol } from "devtools-protocol";
import type { Command } from "../../browser/cdp.ts";
import { refusalWhenHosted, refusalWithAPerson } from "../../policy/commands.ts";
import type { Rules } from "../rules.ts";
import type { Access } from "./access.ts";

// The commands that an agent names itself, through the `cdp` tool.

export function checkCommand({ settings, host }: Rules, method: string): void {
  if (settings.current().tier !== "full") {
    throw new ToolError("denied", {
      cause: "cdp needs tier full.",
      next: "Use another tool, or ask the user to set it.",
    });
  }
  const refusal = host.person ? refusalWithAPerson(method) : refusalWhenHosted(method);
  if (refusal) throw refusal;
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
  if (method === "Page.navigate")
    access.permit.check(parseUrl(String(params && Reflect.get(params, "url"))), "navigate");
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
