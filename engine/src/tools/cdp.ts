import { type cdp, quote, ToolError } from "@hermes-tabs/shared-protocol";
import type { Handler } from "../gate/handler.ts";

export const sendCommand: Handler<typeof cdp> = {
  suitsAnyPage: () => true,
  async act(actor, { method, frame_id, cursor }) {
    actor.checkCommand(method);
    if (cursor) return { lines: await actor.pager.next(cursor) };
    const frame = frame_id === undefined ? actor.top : actor.frames.get(frame_id);
    if (!frame) {
      throw new ToolError("invalid_input", {
        cause: `The tab has no frame ${quote(frame_id ?? "", 40)}.`,
        next: "Leave frame_id out, or take one from Page.getFrameTree.",
      });
    }
    const clearance = await actor.clear("command", { frame });
    await clearance.intend({});
    const result = await clearance.agentsCommand();
    return { lines: await actor.pager.first([JSON.stringify(result)]), data: { result } };
  },
};
