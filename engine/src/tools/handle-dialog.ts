import { type handleDialog, type secretPrompt, ToolError } from "@hermes-tabs/shared-protocol";
import type { Dialog } from "../browser/dialogs.ts";
import type { Handler, Outcome } from "../gate/handler.ts";
import type { Reader } from "../gate/powers/reader.ts";
import { Action } from "../steps/watching/action.ts";

/** `expected` is the dialog that was judged, which may have closed while the person was asked. */
function openDialog({ dialog }: Reader, expected?: Dialog): Dialog {
  if (dialog && dialog.id === (expected ?? dialog).id) return dialog;
  throw new ToolError("not_actionable", {
    cause: "No dialog is open in this tab.",
    next: "A dialog that is drawn in the page is answered by clicking its buttons.",
  });
}

/** The answer has to go out first, as the page cannot be watched while its dialog is open. */
async function follow(reader: Reader, dialog: Dialog, answered: Promise<void>, leaves: boolean): Promise<Outcome> {
  const perform = async (action: Action<Reader>): Promise<void> => {
    action.effects.navigationRequested = leaves;
    await answered;
  };
  return { ...(await Action.run(reader, perform)), data: { dialog } };
}

export const answerDialog: Handler<typeof handleDialog> = {
  runsWithout: "page",
  async read(reader) {
    const dialog = openDialog(reader);
    return follow(reader, dialog, reader.dismissDialog(`Dismissed the ${dialog.type} dialog.`), false);
  },
  async act(actor, { promptText }) {
    const dialog = openDialog(actor);
    const frame = actor.frames.get(dialog.frameId) ?? actor.top;
    const clearance = await actor.clear("dialog", { frame });
    if (promptText !== undefined) actor.checkTyping(frame, { mention: "The prompt", secret: false });
    await clearance.intend({ named: [{ name: dialog.message }], did: `Accepted the ${dialog.type} dialog.` });
    openDialog(actor, dialog);
    return follow(actor, dialog, clearance.acceptDialog(promptText), dialog.type === "beforeunload");
  },
};

export const answerWithSecret: Handler<typeof secretPrompt> = {
  runsWithout: "page",
  async act(actor, { secret }) {
    const dialog = openDialog(actor);
    const frame = actor.frames.get(dialog.frameId) ?? actor.top;
    const clearance = await actor.clear("dialog", { frame });
    await actor.admitSecretAnswer(frame, secret);
    await clearance.intend({ did: `Accepted the ${dialog.type} dialog.`, secret: true });
    openDialog(actor, dialog);
    return follow(actor, dialog, clearance.acceptDialog(secret.value), false);
  },
};
