import { type replayStep, ToolError } from "@hermes-tabs/shared-protocol";
import type { Handler } from "../gate/handler.ts";
import { fillFields } from "../steps/fields/fill.ts";
import { click } from "../steps/input/click.ts";
import { pressKeys } from "../steps/input/keyboard.ts";
import { parseKeys } from "../steps/input/keys.ts";
import { findElement } from "../steps/replay.ts";
import { Action } from "../steps/watching/action.ts";

const WRITE_PATIENCE_MS = 8_000;

export const runReplayStep: Handler<typeof replayStep> = {
  suitsAnyPage: ({ first }) => first === true,
  async act(actor, { element, value, key, secret }) {
    const target = await findElement(actor, element, value !== undefined);
    if (secret)
      await actor.admitSecret(target, element.name ?? element.field ?? "", { ...secret, value: String(value) });
    if (key === "Enter") actor.admitRecordedEnter();
    const outcome = await Action.run(actor, async (action) => {
      if (value === undefined) action.writePatienceMs = WRITE_PATIENCE_MS;
      if (value !== undefined) await fillFields(action, [{ target, value }]);
      else if (key === undefined) await click(action, target);
      else await pressKeys(action, parseKeys(key), key, target);
    });
    // An agent would read this in the reply and stop; a replay has to do so itself.
    const { setback } = outcome;
    if (!setback || value !== undefined) return outcome;

    throw new ToolError(setback.by === "server" ? "navigation_failed" : "value_rejected", {
      cause: `The page did not take it: ${setback.line}.`,
      next: "Check the inputs, and what the site has saved, before you repeat it.",
    });
  },
};
