import type { Clearance } from "../../gate/powers/clearance.ts";
import { CONTROL, type Keystroke, META, MODIFIER_KEYS } from "./keys.ts";
import { MAC_SHORTCUTS, macCommandOf } from "./mac-commands.ts";

/** Models say `cmd` and `ctrl` alike for the platform's shortcut key. */
function forPlatform(stroke: Keystroke, onMac: boolean): Keystroke {
  const [other, primary] = onMac ? [CONTROL, META] : [META, CONTROL];
  const swaps = stroke.modifiers & other && !(stroke.modifiers & primary) && (!onMac || MAC_SHORTCUTS.has(stroke.key));
  return swaps ? { ...stroke, modifiers: (stroke.modifiers & ~other) | primary } : stroke;
}

/** Sends all the events of one press together. */
export async function sendKeystroke(clearance: Clearance, asked: Keystroke, onMac: boolean): Promise<void> {
  const stroke = forPlatform(asked, onMac);
  const { key, code, keyCode, text, modifiers } = stroke;
  // A key event carries at most one UTF-16 unit whole; an emoji arrives as from an input method.
  if (text.length > 1) {
    await clearance.insertText(text);
    return;
  }
  const command = onMac && macCommandOf(stroke);
  const held = MODIFIER_KEYS.filter(({ bit }) => modifiers & bit);
  const modifierEvent = (type: "rawKeyDown" | "keyUp", each: (typeof held)[number]): Promise<unknown> =>
    clearance.key({
      type,
      key: each.key,
      code: each.code,
      windowsVirtualKeyCode: each.keyCode,
      location: 1,
      modifiers: type === "keyUp" ? modifiers & ~each.bit : modifiers,
    });
  const common = { key, code, windowsVirtualKeyCode: keyCode, modifiers };
  await Promise.all([
    ...held.map((each) => modifierEvent("rawKeyDown", each)),
    clearance.key({
      ...common,
      type: text ? "keyDown" : "rawKeyDown",
      text,
      unmodifiedText: text,
      commands: command ? [command] : [],
    }),
    clearance.key({ ...common, type: "keyUp" }),
    ...held.map((each) => modifierEvent("keyUp", each)),
  ]);
}
