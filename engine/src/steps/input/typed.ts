import { advise, ToolError } from "@hermes-tabs/shared-protocol";
import type { Frame } from "../../browser/frame.ts";
import { unlessLeaving } from "../reading/frame-calls.ts";
import type { Action } from "../watching/action.ts";
import type { Keystroke } from "./keys.ts";

const ANSWER_WAIT_MS = 5_000;

/** Once the page has settled, checks that the field holds what the keys spelled. `edited` is for an `input` event. */
export function verifyTyping(
  action: Action,
  { frame, mention }: { frame: Frame; mention: string },
  strokes: Keystroke[],
  edited: boolean,
): void {
  const { powers } = action;
  const text = strokes
    .map((stroke) => (stroke.key === "Enter" ? "\n" : stroke.key === "Tab" ? "\t" : stroke.text))
    .join("");
  if (text.trim() === "") return;
  if (edited) powers.ledger.arrived();
  action.verify = async () => {
    const fate = await unlessLeaving(powers, frame, powers.page(frame).fateOfTyping(text), ANSWER_WAIT_MS);
    // With no `input` event, a page may still have put the text in by script, as masks and editors do.
    if (fate && !edited && !fate.showed) {
      throw new ToolError("value_rejected", {
        cause: `${mention} took none of the text.`,
        next: advise`Check what it accepts, or use ${"form_input"}.`,
      });
    }
    if (!fate?.altered) return;
    action.remarks.push("The page altered the text as it came in, so the field does not hold it as given.");
    action.advice = advise`Check the field. ${"form_input"} sets a text whole, without auto-indent or completion.`;
  };
}
