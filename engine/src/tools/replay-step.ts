import { type replayStep, ToolError } from "@hermes-tabs/shared-protocol";
import type { Handler } from "../gate/handler.ts";
import type { Actor } from "../gate/powers/actor.ts";
import { fillFields } from "../steps/fields/fill.ts";
import { CLICKS, click } from "../steps/input/click.ts";
import { drag } from "../steps/input/drag.ts";
import { pressKeys } from "../steps/input/keyboard.ts";
import { parseKeys } from "../steps/input/keys.ts";
import { findElement } from "../steps/replay.ts";
import { Action, type ActionOutcome } from "../steps/watching/action.ts";

const WRITE_PATIENCE_MS = 8_000;

/** An agent would read a setback in the reply and stop; a replay has to do so itself. */
function checked(outcome: ActionOutcome): ActionOutcome {
  const { setback } = outcome;
  if (!setback) return outcome;
  throw new ToolError(setback.by === "server" ? "navigation_failed" : "value_rejected", {
    cause: `The page did not take it: ${setback.line}.`,
    next: "Check the inputs, and what the site has saved, before you repeat it.",
  });
}

async function pressOnPage(actor: Actor, key: string): Promise<ActionOutcome> {
  const outcome = await Action.run(actor, (action) => {
    action.writePatienceMs = WRITE_PATIENCE_MS;
    return pressKeys(action, parseKeys(key), key, undefined);
  });
  return checked(outcome);
}

export const runReplayStep: Handler<typeof replayStep> = {
  suitsAnyPage: ({ first }) => first === true,
  async act(actor, { element = {}, gesture, onto, value, key, secret }) {
    if (key !== undefined && !Object.values(element).some(Boolean)) return pressOnPage(actor, key);
    const target = await findElement(actor, element, value !== undefined);
    const end = onto && (await findElement(actor, onto, false));
    if (secret)
      await actor.admitSecret(target, element.name ?? element.field ?? "", { ...secret, value: String(value) });
    if (key === "Enter") actor.admitRecordedEnter();
    const outcome = await Action.run(actor, async (action) => {
      if (value === undefined) action.writePatienceMs = WRITE_PATIENCE_MS;
      if (value !== undefined) await fillFields(action, [{ target, value }]);
      else if (end) await drag(action, [target, end], { holdMs: 0, modifiers: 0 });
      else if (key === undefined) await click(action, target, gesture && CLICKS[gesture]);
      else await pressKeys(action, parseKeys(key), key, target);
    });
    return value === undefined ? checked(outcome) : outcome;
  },
};
