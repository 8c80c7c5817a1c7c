import { type handleDialog, ToolError } from "@hermes-tabs/shared-protocol";
import type { TabHandler } from "../gate/handler.ts";
import { Action } from "../steps/watching/action.ts";

export const answerDialog: TabHandler<typeof handleDialog> = {
  runsWithout: "page",
  async onTab(visit, { accept, promptText }) {
    const { dialogs, frames } = visit.tab;
    const dialog = dialogs.open;
    const noDialog = new ToolError("not_actionable", {
      cause: "No dialog is open in this tab.",
      next: "A dialog that is drawn in the page is answered by clicking its buttons.",
    });
    visit.permit.checkNotRefused(visit.top.site(), accept ? "script" : "read");
    if (!dialog) throw noDialog;
    const frame = frames.get(dialog.frameId) ?? visit.top;
    if (accept) await visit.clear(frame);
    if (accept && promptText !== undefined) visit.checkTyping(frame, { mention: "The prompt", secret: false });
    if (dialogs.open !== dialog) throw noDialog;
    const data = visit.mayRead(frame) ? { dialog } : undefined;
    visit.tab.requests.watch();
    visit.call.stage = "sent";
    const answered = dialogs.answer(accept, promptText);
    const outcome = await Action.run(
      visit,
      async (action) => {
        action.sending(`${accept ? "Accepted" : "Dismissed"} the ${dialog.type} dialog.`);
        action.effects.navigationRequested = accept && dialog.type === "beforeunload";
        await answered;
      },
      true,
    );
    return { ...outcome, data };
  },
};
