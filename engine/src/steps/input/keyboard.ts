import { quote, ToolError } from "@hermes-tabs/shared-protocol";
import type { Copy, FocusedField, InputReport } from "../../../page/api.ts";
import type { Frame } from "../../browser/frame.ts";
import type { Clearance } from "../../gate/powers/clearance.ts";
import { PersonAtWork } from "../../gate/powers/turns.ts";
import { isPasteKey } from "../../policy/clipboard.ts";
import { passwordField } from "../../policy/refusals.ts";
import type { Located } from "../reading/locate.ts";
import type { Action } from "../watching/action.ts";
import { FOR_SUGGESTIONS } from "../watching/settle.ts";
import { click, LEFT_CLICK } from "./click.ts";
import { type Keystroke, onlyLeaves, strokeForCharacter } from "./keys.ts";
import { sendKeystroke } from "./keystrokes.ts";
import { verifyTyping } from "./typed.ts";

export interface Focused extends FocusedField {
  frame: Frame;
}

/** All that a key needs to be sent. A paste has `copy` where it gives what the agent copied itself. */
interface Prepared {
  focused: Focused;
  clearance: Clearance;
  copy?: Copy;
}

/** A key takes about 5 ms, so past this many the rest goes in a line at a time. */
const MAX_KEYED_CHARACTERS = 2_000;
const SHIELD_RENEWAL_MS = 1_000;

export function strokesForText(text: string): Keystroke[] {
  const normal = text.replace(/\r\n?/g, "\n").replace(/[^\P{Cc}\n\t]/gu, "");
  const strokes: Keystroke[] = [];
  for (const { segment, index } of new Intl.Segmenter().segment(normal)) {
    if (strokes.length === MAX_KEYED_CHARACTERS)
      return [...strokes, ...(normal.slice(index).match(/[^\n\t]+|./gs) ?? []).map(strokeForCharacter)];
    strokes.push(strokeForCharacter(segment));
  }
  return strokes;
}

/** Presses keys, and before each one judges the element that has the focus then. */
export class Keyboard {
  private focused: Focused | undefined;
  private clearance: Clearance | undefined;
  private shieldedAtMs = 0;

  /** `takesFocusAsFound` is for keys that the agent has aimed at no element. */
  constructor(
    private readonly action: Action,
    private readonly takesFocusAsFound = false,
  ) {}

  /** Puts the focus on an element first. */
  async focusOn(target: Located): Promise<void> {
    const { powers } = this.action;
    this.action.watch(target.frame);
    const clearance = await powers.clear("type", target);
    if (await clearance.page.takeFocus(target.id)) return;
    await click(this.action, target, LEFT_CLICK, { did: "Clicked it to give it the focus.", partial: true });
  }

  /** `describe` words what has been done once that many keys are pressed, unless they are part of something larger. Gives the element that got the first. */
  async press(
    strokes: Keystroke[],
    describe?: (count: number, first: Focused) => string,
  ): Promise<{ first: Focused; report: InputReport | undefined }> {
    const { action } = this;
    await action.powers.painted();
    let first: Focused | undefined;
    let sentKeys = false;
    for (const [index, stroke] of strokes.entries()) {
      const { focused, clearance, copy } = await this.prepare(stroke).catch((error: unknown) =>
        this.failPartWay(error, index),
      );
      first ??= focused;
      const did = describe?.(index + 1, first);
      await clearance.intend({
        element: focused.mention,
        named: [focused.named],
        secret: focused.secret,
        did,
        partial: index + 1 < strokes.length,
      });
      sentKeys ||= !copy;
      if (copy) action.remarks.push(`That pasted what you copied last: ${quote(copy["text/plain"] ?? "", 80)}.`);
      await (copy ? clearance.page.pasteCopy(copy) : sendKeystroke(clearance, stroke, focused.onMac)).catch(
        (error: unknown) => this.failPartWay(error, error instanceof PersonAtWork ? index : 0),
      );
    }
    if (!first || !this.focused)
      throw new ToolError("invalid_input", { cause: "There is nothing to type.", next: 'Give some "text".' });
    const report = await action.inputReport(this.focused.frame);
    if (sentKeys) {
      await this.checkArrival(report).catch((error: unknown) =>
        this.failPartWay(error, error instanceof PersonAtWork ? strokes.length : 0),
      );
    }

    if (this.focused.suggests) action.wait = FOR_SUGGESTIONS;
    else if (report?.edited) action.wait = { patienceMs: 0 };
    return { first, report };
  }

  private async prepare(stroke: Keystroke): Promise<Prepared> {
    const { action } = this;
    const { powers } = action;
    if (this.focused && action.navigated) {
      throw new ToolError("not_actionable", {
        cause: "The page navigated, so the rest was not sent.",
        next: "Read the page, then go on.",
      });
    }
    const focused = await this.findFocus(powers.top, stroke);
    powers.noteCopy(focused.report.copied);
    if (focused.report.swallowed) await this.checkArrival(focused.report);
    if (!onlyLeaves(stroke)) powers.checkTyping(focused.frame, focused);
    if (!this.focused && this.takesFocusAsFound && focused.editable && powers.focusIsPersons) {
      throw new ToolError("not_actionable", {
        cause: `The user has clicked or typed in the page, and the focus is now in ${focused.mention}. Nothing was sent.`,
        next: "Give the ref of the field that you mean.",
      });
    }
    if (focused.readOnly && stroke.text && stroke.key !== "Enter" && stroke.key !== " ") {
      throw new ToolError("not_actionable", {
        cause: `${focused.mention} is read-only.`,
        next: "Leave it, or do what unlocks it first.",
      });
    }

    const moved = focused.frame !== this.focused?.frame;
    this.focused = focused;
    if (moved || !this.clearance) {
      action.watch(focused.frame);
      this.clearance = await powers.clear("type", focused);
      if (this.clearance.asked) {
        this.focused = undefined;
        return this.prepare(stroke);
      }
    }
    const source = isPasteKey(stroke.keyCode, stroke.modifiers)
      ? await powers.sourceOfPaste(focused.frame)
      : "clipboard";
    if (source === "asked") {
      this.focused = undefined;
      return this.prepare(stroke);
    }
    if (moved || powers.progress.now() - this.shieldedAtMs > SHIELD_RENEWAL_MS) {
      await action.shieldAllBut(focused.frame);
      await powers.answerTo(() => action.effects.interceptFileChooser(focused.frame.sessionId));
      this.shieldedAtMs = powers.progress.now();
    }
    return { focused, clearance: this.clearance, copy: source === "clipboard" ? undefined : source };
  }

  private async findFocus(frame: Frame, stroke: Keystroke, searchedId?: number): Promise<Focused> {
    const { powers } = this.action;
    await powers.linkFrames(frame);
    const focus = await powers
      .page(frame)
      .focus({ fresh: frame !== this.focused?.frame, secretsToo: powers.typesSecrets, stroke });
    if ("id" in focus) {
      const isKnown = focus.editable && frame === this.focused?.frame && focus.id === this.focused.id;
      if (!focus.mayHideRoot || isKnown || focus.id === searchedId) return { ...focus, frame };
      await powers.discoverRoots(frame, focus.id);
      // The second look also renews the input filter, which a slow search may have outlasted.
      return this.findFocus(frame, stroke, focus.id);
    }
    const child = powers.frames.get(focus.frameId);
    if (child) return this.findFocus(child, stroke);
    throw new ToolError("not_actionable", {
      cause: "The focus is in a frame that cannot be inspected.",
      next: "Click the field first.",
    });
  }

  private async checkArrival(report: InputReport | undefined): Promise<void> {
    if (report?.swallowed === "person") {
      this.action.powers.ledger.swallowed();
      throw new PersonAtWork();
    }
    if (report?.swallowed === "secret")
      throw passwordField("The page moved the focus into a secret field, and the keys were held back.");
    if (report?.swallowed || (report?.arrived === false && (await this.action.strayedElsewhere()))) {
      throw new ToolError("not_actionable", {
        cause: "The page moved the focus, and the keys were held back.",
        next: "Read the field, then go on.",
      });
    }
    if (report?.arrived === false) {
      throw new ToolError("result_unknown", {
        cause: "The keys were sent, but the page was not seen to receive them.",
        next: "Read the page first.",
      });
    }
  }

  private failPartWay(error: unknown, sent: number): never {
    if (!(error instanceof ToolError) || sent === 0 || error.code === "dialog_open") throw error;
    const did = this.action.powers.ledger.sentSoFar?.did;
    throw did ? error.withCause(`${error.explanation.cause} Before that: ${did}`) : error;
  }
}

export async function typeText(action: Action, text: string, target: Located | undefined): Promise<void> {
  const keyboard = new Keyboard(action, !target);
  const strokes = strokesForText(text);
  if (target) await keyboard.focusOn(target);
  const { first, report } = await keyboard.press(strokes, (count, { mention, editable }) => {
    const amount = count < strokes.length ? ` ${count} of ${strokes.length} keys` : "";
    return editable
      ? `Typed${amount} into ${mention}.`
      : `Pressed${amount || " the keys"} on ${mention || "the page"}, which is no text field.`;
  });
  if (first.editable && report?.arrived) verifyTyping(action, first, strokes, report.edited);
}

export async function pressKeys(
  action: Action,
  strokes: Keystroke[],
  label: string,
  target: Located | undefined,
): Promise<void> {
  const keyboard = new Keyboard(action, !target);
  if (target) await keyboard.focusOn(target);
  // Several characters are mostly meant for a field that the agent takes to have the focus.
  const nowhere = strokes.filter(({ text }) => text?.trim()).length > 1 ? ", but no field has the focus" : "";
  await keyboard.press(strokes, (count, { mention }) => {
    const keys = count < strokes.length ? `${count} of ${strokes.length} keys` : label;
    return `Pressed ${keys}${mention ? ` on ${mention}` : nowhere}.`;
  });
}
